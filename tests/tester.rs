//! `quadrille test` against a program with planted bugs, and one in each other language.

#[path = "fixtures/tools.rs"]
mod tools;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use serde_json::{Value, json};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/planted.rs");

static PLANTED: LazyLock<PathBuf> = LazyLock::new(|| {
    let name = format!("planted{}", std::env::consts::EXE_SUFFIX);
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "-Copt-level=1", SOURCE, "-o"]);
    assert!(rustc.arg(&path).status().unwrap().success());
    path
});

fn quadrille_test(options: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
    command.arg("test").args(options.split(' '));
    // A busy machine must not turn a right answer into a timeout.
    if !options.contains("--time-limit") {
        command.args(["--time-limit", "30"]);
    }
    command
}

fn with_bug(options: &str, bug: &str) -> Command {
    let mut command = quadrille_test(options);
    command.arg("--").arg(&*PLANTED).arg(bug);
    command
}

fn text(options: &str, bug: &str) -> String {
    let output = with_bug(options, bug).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn report(options: &str, bug: &str) -> Value {
    let output = with_bug(&format!("{options} --json"), bug)
        .output()
        .unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let status = i32::from(report["verdict"] != "right");
    assert_eq!(output.status.code(), Some(status));
    report
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in:\n{text}");
}

#[track_caller]
fn assert_refused(output: Output, words: &str) {
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(output.stdout, b"");
    assert_says(&String::from_utf8_lossy(&output.stderr), words);
}

#[test]
fn a_right_program_passes_in_every_form() {
    let right = json!({"verdict": "right", "tried": 30, "failed": 0, "simplest": null});
    assert_eq!(report("flip --count 30", "none"), right);
    assert_eq!(report("flip --count 30 --form counted", "none"), right);
    assert_eq!(report("flip --count 30 --form stream", "none"), right);
    assert_eq!(report("numbers --count 30", "none"), right);
}

#[test]
fn a_pass_says_how_much_it_proves() {
    assert_says(&text("flip --count 16", "none"), "some of every kind");
    assert_says(&text("flip --count 3", "none"), "may not be among them");
}

#[test]
fn solve_is_proved_right_under_other_rules() {
    let mut command = quadrille_test("flip --all --size 2x3 --goal white");
    command.arg("--").arg(env!("CARGO_BIN_EXE_quadrille"));
    command.args(["solve", "--size", "2x3", "--goal", "white"]);
    let text = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert_says(&text, "It passes all 64 boards of this size");
}

#[test]
fn all_tries_each_board_once() {
    let report = report("flip --all --size 2x3", "silent");
    assert_eq!(report["tried"], 64);
    assert_eq!(report["failed"], 64);
}

#[test]
fn failures_of_one_kind_are_named() {
    let shallow = text("flip --count 60", "five-deep");
    assert_says(&shallow, "every board that takes 6 presses");
    let largest = text("numbers --count 20", "largest");
    assert_says(&largest, "every board with several solutions");
}

#[test]
fn one_failure_is_no_evidence_of_a_trait() {
    let text = text("flip --count 2", "white-only");
    assert_says(&text, "It fails on 1 of 2 boards.\n\n");
}

#[test]
fn a_forgotten_goal_fails_on_the_black_board() {
    let report = report("flip --count 60", "white-only");
    assert_eq!(report["simplest"]["input"], "bbbb\n".repeat(4));
    assert_eq!(report["simplest"]["expected"], "0\n");
    assert_says(
        &text("flip --count 60", "white-only"),
        "all black is nearer",
    );
}

#[test]
fn the_report_does_not_depend_on_the_jobs() {
    let one = report("flip --count 60 --form stream --jobs 1", "five-deep");
    let five = report("flip --count 60 --form stream --jobs 5", "five-deep");
    assert_eq!(one, five);
}

#[test]
fn state_kept_between_cases_shrinks_to_two_boards() {
    let text = text("numbers --count 20", "no-reset");
    assert_says(&text, "right alone, and wrong after another case");
    assert_says(&text, "The simplest input that fails:\n  2\n");
}

#[test]
fn a_board_that_fails_alone_does_not_hide_the_others_in_its_file() {
    let text = text("flip --count 60 --form stream", "two-bugs");
    assert_says(&text, "Wrong answer");
    assert!(!text.contains("on no other"), "{text}");
}

#[test]
fn a_pass_of_every_board_names_the_longest_file() {
    let mut command = quadrille_test("flip --all --size 2x3 --form stream");
    command.arg("--").arg(env!("CARGO_BIN_EXE_quadrille"));
    command.args(["solve", "--size", "2x3"]);
    let text = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert_says(&text, "at most 64 to a file");
}

#[test]
fn saving_over_the_program_or_into_a_missing_folder_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.rs"), "fn main() {}").unwrap();
    let mut command = quadrille_test("flip mine.rs --save ./mine.rs");
    assert_refused(
        command.current_dir(&folder).output().unwrap(),
        "would overwrite",
    );
    let mut command = quadrille_test("flip mine.rs --save absent/failing.in");
    assert_refused(
        command.current_dir(&folder).output().unwrap(),
        "does not exist",
    );
}

#[test]
fn a_crash_shows_its_status_and_its_last_words() {
    let text = text("flip --count 10", "crashes");
    assert_says(&text, "exit status 101");
    assert_says(&text, "nothing to press");
}

#[test]
fn endless_output_is_cut_off() {
    assert_eq!(
        report("flip --count 4", "floods")["verdict"],
        "output-limit"
    );
}

#[test]
fn testing_gives_up_on_a_program_that_keeps_timing_out() {
    let report = report("flip --time-limit 0.05", "sleeps");
    assert_eq!(report["verdict"], "timeout");
    assert_eq!(report["tried"], 5);
}

#[test]
fn silence_gets_the_usual_causes() {
    assert_says(&text("flip --count 4", "silent"), "in.txt");
}

#[test]
fn a_failure_with_crlf_alone_is_a_notice() {
    assert_eq!(report("flip --count 4", "needs-lf")["verdict"], "right");
    assert_says(&text("flip --count 4", "needs-lf"), "(CRLF)");
}

#[test]
fn the_judges_word_for_impossible_is_suggested_and_accepted() {
    assert_says(&text("flip --count 16", "minus-one"), "--impossible");
    let report = report("flip --count 16 --impossible -1", "minus-one");
    assert_eq!(report["verdict"], "right");
}

#[test]
fn saved_boards_fail_again_as_input() {
    let folder = tempfile::tempdir().unwrap();
    let mut reports = Vec::new();
    for options in ["--count 40 --save failing.in", "--input failing.in"] {
        let mut command = with_bug(&format!("flip --json {options}"), "five-deep");
        let output = command.current_dir(&folder).output().unwrap();
        reports.push(serde_json::from_slice::<Value>(&output.stdout).unwrap());
    }
    assert_eq!(reports[1]["tried"], reports[0]["failed"]);
    assert_eq!(reports[1]["failed"], reports[0]["failed"]);
    assert_eq!(reports[1]["simplest"], reports[0]["simplest"]);
}

#[test]
fn a_source_file_is_compiled_and_leaves_no_files() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = quadrille_test("flip --count 4");
    command.arg(SOURCE).env("TMPDIR", folder.path());
    assert!(command.output().unwrap().status.success());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_program_that_cannot_run_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let broken = folder.path().join("my broken.rs");
    fs::write(&broken, "fn main() { undeclared_name }").unwrap();
    let mut command = quadrille_test("flip");
    command.arg(&broken);
    assert_refused(command.output().unwrap(), "undeclared_name");
    command.env("PATH", folder.path());
    assert_refused(command.output().unwrap(), "PATH: rustc");

    let absent = quadrille_test("flip").args(["--", "./absent"]).output();
    assert_refused(absent.unwrap(), "Could not start ./absent");
    let too_many = with_bug("flip --all --size 5x5", "none").output();
    assert_refused(too_many.unwrap(), "up to 16 cells");
}

mod languages {

    use super::*;

    const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/programs");

    #[test]
    fn c_is_compiled_and_tested() {
        assert_right_passes_and_wrong_fails("flip.c", "cc", "--version");
    }

    #[test]
    fn cpp_is_compiled_and_tested() {
        assert_right_passes_and_wrong_fails("flip.cpp", "c++", "--version");
    }

    #[test]
    fn java_is_compiled_and_tested() {
        assert_right_passes_and_wrong_fails("flip.java", "javac", "-version");
    }

    #[test]
    fn python_is_compiled_and_tested() {
        let python = if cfg!(windows) { "py" } else { "python3" };
        assert_right_passes_and_wrong_fails("flip.py", python, "--version");
    }

    /// Each program lists its goals as `"bw"`. The wrong one forgets that all black will do.
    fn assert_right_passes_and_wrong_fails(name: &str, compiler: &str, version_option: &str) {
        let version = Command::new(compiler).arg(version_option).output();
        let is_installed = version.is_ok_and(|version| version.status.success());
        if !crate::tools::is_present(is_installed, compiler) {
            return;
        }
        let source = fs::read_to_string(Path::new(PROGRAMS).join(name)).unwrap();
        let right = json!({"verdict": "right", "tried": 16, "failed": 0, "simplest": null});
        assert_eq!(report_on_source(name, &source, 16), right);

        let wrong = report_on_source(name, &source.replace(r#""bw""#, r#""w""#), 2);
        assert_eq!(wrong["verdict"], "wrong");
        let simplest = json!({"input": "bbbb\n".repeat(4), "expected": "0\n", "output": "4\n"});
        assert_eq!(wrong["simplest"], simplest);
    }

    fn report_on_source(name: &str, source: &str, boards: usize) -> Value {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, source).unwrap();
        let mut command = quadrille_test(&format!("flip --count {boards} --json"));
        let output = command.arg(&path).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        let files_there = fs::read_dir(&folder).unwrap().count();
        assert_eq!(files_there, 1, "something was left beside the source");
        serde_json::from_slice(&output.stdout).unwrap()
    }
}

#[cfg(target_os = "linux")]
mod children {
    use std::os::unix::process::ExitStatusExt;
    use std::thread;
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    fn wait_until(what: &str, is_true: impl Fn() -> bool) {
        for _ in 0..3000 {
            if is_true() {
                return;
            }
            thread::sleep(Duration::from_millis(10));
        }
        panic!("waited in vain until {what}");
    }

    fn assert_ended(id_file: &Path) {
        let id = fs::read_to_string(id_file).unwrap();
        let executable = PathBuf::from(format!("/proc/{}/exe", id.trim()));
        wait_until("the child had ended", || !executable.exists());
    }

    #[test]
    fn a_child_ends_with_its_run() {
        let id_file = tempfile::NamedTempFile::new().unwrap();
        let mut command = with_bug("flip --count 1", "starts-a-child");
        command.arg(id_file.path()).arg("0");
        assert!(command.output().unwrap().status.success());
        assert_ended(id_file.path());
    }

    #[test]
    fn an_interrupt_ends_the_program_and_its_child() {
        assert_all_end_after(Signal::INT);
    }

    #[test]
    fn a_hang_up_ends_the_program_and_its_child() {
        assert_all_end_after(Signal::HUP);
    }

    fn assert_all_end_after(signal: Signal) {
        let id_file = tempfile::NamedTempFile::new().unwrap();
        let mut command = with_bug("flip --count 1", "starts-a-child");
        let mut quadrille = command.arg(id_file.path()).arg("60").spawn().unwrap();
        let has_started = || fs::read(id_file.path()).unwrap().ends_with(b"\n");
        wait_until("the child had started", has_started);

        kill_process(Pid::from_child(&quadrille), signal).unwrap();

        let status = quadrille.wait().unwrap();
        assert_eq!(status.signal(), Some(signal.as_raw()));
        assert_ended(id_file.path());
    }
}
