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
    let program = format!("{} none", PLANTED.display());
    let right = json!({
        "program": program, "verdict": "right", "tried": 30, "failed": 0,
        "simplest": null, "reason": null, "notices": [],
    });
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
    assert_refused(too_many.unwrap(), "up to 16 pieces");
}

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/programs");

fn is_installed(compiler: &str, version_option: &str) -> bool {
    let version = Command::new(compiler).arg(version_option).output();
    tools::is_present(
        version.is_ok_and(|version| version.status.success()),
        compiler,
    )
}

/// How a program is built and run, and what is said about its failure.
mod judging {
    use super::*;

    /// Tests the files, which are given by name and content, on six boards.
    fn test_files(options: &str, files: &[(&str, &[u8])]) -> Output {
        let folder = tempfile::tempdir().unwrap();
        let mut command = quadrille_test(format!("flip --count 6 {options}").trim());
        for (name, content) in files {
            fs::write(folder.path().join(name), content).unwrap();
            command.arg(name);
        }
        command.current_dir(&folder).output().unwrap()
    }

    fn report_on(name: &str, source: impl AsRef<[u8]>, options: &str) -> Value {
        let output = test_files(&format!("--json {options}"), &[(name, source.as_ref())]);
        let errors = String::from_utf8_lossy(&output.stderr);
        serde_json::from_slice(&output.stdout).expect(&errors)
    }

    fn text_on(name: &str, source: &str, options: &str) -> String {
        let output = test_files(options, &[(name, source.as_bytes())]);
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }

    /// The right program in this file, with more statements at the start of `main`.
    fn starting_with(name: &str, statements: &str) -> String {
        let source = fs::read_to_string(Path::new(PROGRAMS).join(name)).unwrap();
        let (before, main) = source.split_once(" main(").unwrap();
        let main = main.replacen('{', &format!("{{ {statements}\n"), 1);
        format!("{before} main({main}")
    }

    #[test]
    fn c_gets_the_judges_macro_a_large_stack_and_a_file() {
        if !is_installed("cc", "--version") {
            return;
        }
        let statements = "
            #ifndef ONLINE_JUDGE
            return 1;
            #endif
            volatile char large[40 << 20];
            large[0] = 1;
            if (fseek(stdin, 0, SEEK_END) != 0 || ftell(stdin) < 20) return 2;
            rewind(stdin);";
        let report = report_on("a.c", starting_with("flip.c", statements), "");
        assert_eq!(report["verdict"], "right", "{report}");
    }

    #[test]
    fn rust_gets_the_judges_configuration_and_the_flags() {
        let source = fs::read_to_string(SOURCE).unwrap();
        let source = source.replace("fn main", "#[cfg(all(ONLINE_JUDGE, mine))] fn main");
        let report = report_on("a.rs", source, "--flags=--cfg=mine");
        assert_eq!(report["verdict"], "right");
    }

    #[test]
    fn java_in_gbk_gets_the_judges_property_and_a_large_stack() {
        if !is_installed("javac", "-version") {
            return;
        }
        let statements = r#"// 翻转游戏的解法
            if (System.getProperty("ONLINE_JUDGE") == null) return;
            new Object() { int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); } }.down(500000);"#;
        let source = starting_with("flip.java", statements);
        let report = report_on("a.java", encoding_rs::GBK.encode(&source).0, "");
        assert_eq!(report["verdict"], "right", "{report}");
    }

    #[test]
    fn a_long_java_trace_shows_its_exception_and_no_escaped_tab() {
        if !is_installed("javac", "-version") {
            return;
        }
        let source = "\u{feff}class A { static int n; public static void main(String[] a) {
            if (++n < 50) main(a); else throw new IllegalStateException(); } }";
        let text = text_on("a.java", source, "");
        assert_says(&text, "IllegalStateException\n      at A.main");
    }

    #[test]
    fn an_old_program_is_built_as_of_old_with_a_notice() {
        if !is_installed("c++", "--version") {
            return;
        }
        let statements = "char line[9]; memset(line, 0, 9); if (line[0]) gets(line);";
        let source = starting_with("flip.cpp", statements);
        let report = report_on("a.cpp", &source, "");
        assert_eq!(report["verdict"], "right");
        assert_says(report["notices"][0].as_str().unwrap(), "built as C++11");
        let text = text_on("a.cpp", &source, "--flags=-std=c++17");
        assert_says(&text, "does not compile");
    }

    #[test]
    fn warnings_are_shown_only_with_a_failure() {
        if !is_installed("cc", "--version") {
            return;
        }
        let unfinished = "int unfinished(void) {}\n";
        let right = starting_with("flip.c", "") + unfinished;
        assert!(!text_on("a.c", &right, "").contains("-Wreturn-type"));
        let crashing = starting_with("flip.c", "return 3;") + unfinished;
        assert_says(&text_on("a.c", &crashing, ""), "-Wreturn-type");
    }

    #[test]
    fn damage_from_a_web_page_is_named_before_the_compilers_words() {
        let text = text_on(
            "a.rs",
            "// “Flip”\nfn main() { 1 &lt; 2;\n‘b‘;\n\u{a0}}",
            "",
        );
        let lines: Vec<&str> = text.lines().collect();
        assert_says(lines[1], "Line 3 has the typographic quote ‘");
        assert_says(lines[2], "Line 2 has the HTML entity &lt;");
        assert_says(lines[3], "Line 4 has a non-breaking");
    }

    #[test]
    fn utf_16_is_named_instead_of_the_compilers_words() {
        let units = "\u{feff}fn main() {}".encode_utf16();
        let source: Vec<u8> = units.flat_map(u16::to_le_bytes).collect();
        let output = test_files("", &[("a.rs", &source)]);
        let text = String::from_utf8(output.stderr).unwrap();
        assert!(text.trim_end().ends_with("Save it as UTF-8."), "{text}");
    }

    #[test]
    fn a_program_that_prints_the_same_may_not_be_reading() {
        let hint = "may not be reading its input";
        let source = r#"fn main() { println!("4"); }"#;
        assert_says(&text_on("a.rs", source, ""), hint);
        assert!(!text("flip --count 60", "five-deep").contains(hint));
        assert!(!text("flip --count 6", "silent").contains(hint));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_sanitizers_report_is_a_crash_and_is_shown_from_its_start() {
        if !is_installed("cc", "--version") {
            return;
        }
        let heap = "volatile char *volatile heap = __builtin_malloc(4);";
        let leaking = starting_with("flip.c", &format!("{heap} heap = 0;"));
        for option in ["--sanitize", "--flags=-fsanitize=address"] {
            assert_eq!(report_on("a.c", &leaking, option)["verdict"], "right");
        }
        let beyond = starting_with("flip.c", &format!("{heap} heap[4] = 1;"));
        assert_says(
            &text_on("a.c", &beyond, "--sanitize"),
            "ERROR: AddressSanitizer: heap-buffer",
        );
        // Built in this way, the program goes on after the report.
        let overflow = starting_with("flip.c", "volatile int most = 2147483647; most += 1;");
        let report = report_on("a.c", overflow, "--flags=-fsanitize=undefined");
        assert_eq!(report["verdict"], "crash");
    }

    #[test]
    fn memory_is_measured_and_limited() {
        let text = text("flip --count 2", "takes-64-mib");
        let (_, peak) = text.split_once("Peak memory: ").unwrap();
        let mib: u32 = peak.split(' ').next().unwrap().parse().unwrap();
        assert!((64..80).contains(&mib), "{text}");
        let over = report("flip --count 2 --memory-limit 60", "takes-64-mib");
        assert_eq!(over["verdict"], "memory-limit");
        // Quadrille's own memory does not count.
        assert_eq!(
            report("flip --count 30 --memory-limit 6", "none")["verdict"],
            "right"
        );
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_run_that_passes_the_memory_limit_is_ended_before_it_answers() {
        let over = report("flip --count 1 --memory-limit 60", "keeps-64-mib");
        assert_eq!(over["verdict"], "memory-limit");
        assert_eq!(over["simplest"]["output"], "");
    }

    #[test]
    fn options_that_do_nothing_get_a_notice() {
        let report = report("flip --count 2 --sanitize --flags=-O0", "none");
        assert_eq!(report["notices"].as_array().unwrap().len(), 2);
    }

    #[test]
    fn several_files_get_a_line_each() {
        let right = fs::read(SOURCE).unwrap();
        let files: [(&str, &[u8]); 3] = [
            ("broken.rs", b"fn main() { undeclared }"),
            ("right.rs", &right),
            ("silent.rs", b"fn main() {}"),
        ];
        let output = test_files("--json", &files);
        assert_eq!(output.status.code(), Some(1));
        let text = String::from_utf8(output.stdout).unwrap();
        assert_eq!(text.lines().count(), 3);
        let verdicts = ["compile-error", "right", "wrong"];
        for (index, line) in text.lines().enumerate() {
            let report: Value = serde_json::from_str(line).unwrap();
            assert_eq!(report["program"], files[index].0);
            assert_eq!(report["verdict"], verdicts[index]);
            assert_eq!(report["reason"].is_null(), verdicts[index] == "right");
        }
        let text = String::from_utf8(test_files("", &[files[0], files[2]]).stdout).unwrap();
        assert_eq!(text.lines().count(), 2);
        assert_says(&text, "broken.rs  Compile error  error[E0425]");
        assert_refused(test_files("", &[files[0], ("notes.txt", b"")]), "notes.txt");
        assert_refused(test_files("--save failing.in", &files), "a single program");
    }

    #[cfg(unix)]
    #[test]
    fn a_launcher_with_no_python_is_not_blamed_on_the_program() {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink("/usr/bin/false", folder.path().join("python3")).unwrap();
        let mut command = quadrille_test("flip");
        command.arg(Path::new(PROGRAMS).join("flip.py"));
        command.env("PATH", folder.path());
        assert_refused(
            command.output().unwrap(),
            "Found no compiler or interpreter",
        );
    }
}

mod languages {
    use super::*;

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
        if !is_installed(compiler, version_option) {
            return;
        }
        let source = fs::read_to_string(Path::new(PROGRAMS).join(name)).unwrap();
        let right = report_on_source(name, &source, 16);
        assert_eq!(right["verdict"], "right");
        assert_eq!(right["tried"], 16);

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

    use rustix::process::{Pid, Signal, getpgid, kill_process};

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
    fn time_spent_stopped_is_no_timeout() {
        let id_file = tempfile::NamedTempFile::new().unwrap();
        let mut command = with_bug("flip --count 1 --time-limit 2", "starts-a-child");
        command.stdout(std::process::Stdio::null());
        let mut quadrille = command.arg(id_file.path()).arg("1").spawn().unwrap();
        let has_started = || fs::read(id_file.path()).unwrap().ends_with(b"\n");
        wait_until("the child had started", has_started);

        // The program is stopped too, so that it is still running when Quadrille goes on.
        let child = fs::read_to_string(id_file.path()).unwrap();
        let group = getpgid(Pid::from_raw(child.trim().parse().unwrap())).unwrap();
        kill_process(Pid::from_child(&quadrille), Signal::STOP).unwrap();
        kill_process(group, Signal::STOP).unwrap();
        thread::sleep(Duration::from_millis(2500));
        kill_process(Pid::from_child(&quadrille), Signal::CONT).unwrap();
        thread::sleep(Duration::from_millis(100));
        kill_process(group, Signal::CONT).unwrap();

        assert!(quadrille.wait().unwrap().success());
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
