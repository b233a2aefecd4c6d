//! The binary, as scripts use it.

mod export;
mod own_games;
mod problems;
mod rules;

use std::fs;
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::NamedTempFile;

const BINARY: &str = env!("CARGO_BIN_EXE_quadrille");
/// It takes 4 presses.
const SAMPLE: &str = "bwwb\nbbwb\nbwwb\nbwww\n";
const CHECK_SAMPLE: &str = "check assets/examples/flip-sample.in -";
const CHECK_IMPOSSIBLE: &str = "check assets/examples/flip-impossible.in -";

#[derive(Debug)]
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

fn run(arguments: &str, input: &str) -> Run {
    let mut command = Command::new(BINARY);
    command.args(arguments.split_whitespace());
    finish(command, input)
}

fn finish(mut command: Command, input: &str) -> Run {
    command.env_remove("DISPLAY");
    command.env_remove("WAYLAND_DISPLAY");
    command.write_stdin(input);
    let output = command.output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The standard output of a run that succeeds with nothing to remark.
#[track_caller]
fn printed(arguments: &str, input: &str) -> String {
    let run = run(arguments, input);
    assert_eq!(run.stderr, "");
    assert_eq!(run.status, 0);
    run.stdout
}

/// The standard error of a run that is refused.
#[track_caller]
fn refusal(arguments: &str, input: &str) -> String {
    let run = run(arguments, input);
    assert_eq!(run.stdout, "");
    assert_eq!(run.status, 2);
    run.stderr
}

fn solved_as_json(input: &str) -> Value {
    serde_json::from_str(&printed("solve --json", input)).unwrap()
}

fn file_with(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    file
}

/// Runs the command with nobody reading its standard output.
fn run_into_closed_pipe(command: &mut std::process::Command) -> std::process::Output {
    command.stdout(Stdio::piped());
    command.stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    child.wait_with_output().unwrap()
}

#[test]
fn solve_prints_what_a_judge_expects() {
    assert_eq!(printed("solve", SAMPLE), "4\n");
    assert_eq!(
        printed("solve assets/examples/numbers-sample.in", ""),
        "Case 1:\n11 6 10 7\n16 15 2 1\n4 5 13 12\n3 8 9 14\n"
    );
}

#[test]
fn options_override_the_file() {
    let all_black = "goal: white\nbb\nbb\n";
    assert_eq!(printed("solve", all_black), "4\n");
    assert_eq!(printed("solve --goal black", all_black), "0\n");
    assert_eq!(printed("solve --size 2x3", "bbw\nbww\n"), "1\n");
    assert_eq!(
        printed("solve --diagonals", "1 . .\n. . .\n. . .\n"),
        "Case 1:\nImpossible\n"
    );
}

#[test]
fn flip_json_has_every_field_and_null_where_one_does_not_apply() {
    let expected = json!({
        "case": 1,
        "puzzle": "flip",
        "solvable": true,
        "presses": [[1, 1], [2, 2], [2, 4], [3, 1]],
        "ends": "white",
        "solutions": 2,
        "proof": null,
        "repair": null,
    });
    assert_eq!(solved_as_json(SAMPLE), expected);
    let impossible = solved_as_json("bwww\nwwww\nwwww\nwwww\n");
    assert_eq!(impossible["repair"], json!([[1, 1]]));
}

#[test]
fn numbers_json_has_every_field_and_null_where_one_does_not_apply() {
    let record = solved_as_json("7 . .\n. 7 .\n. . .\n");
    let repair = &record["repair"];
    assert!(
        [json!([[1, 1]]), json!([[2, 2]])].contains(repair),
        "{repair}"
    );
    let expected = json!({
        "case": 1,
        "puzzle": "numbers",
        "solvable": false,
        "smallest": null,
        "solutions": 0,
        "exact": true,
    "missing": null,
        "conflict": [[1, 1], [2, 2]],
        "repair": repair,
    });
    assert_eq!(record, expected);
}

#[test]
fn a_refusal_marks_the_place_and_prints_no_answer() {
    let error = refusal("solve", "bwwb\nbbxb\nbwwb\nbwww\n");
    assert!(
        error.starts_with("quadrille: standard input: line 2, column 3: "),
        "{error}"
    );
    assert!(error.ends_with("\n  2 | bbxb\n    |   ^\n"), "{error}");
}

#[test]
fn bad_files_and_usage_are_explained() {
    for (arguments, reason) in [
        (
            "solve missing.in",
            "missing.in: cannot be read: no such file or directory",
        ),
        ("solve assets", "assets: found a folder, expected a file"),
        (
            "check - -",
            "only one of INPUT and OUTPUT can be standard input",
        ),
        (
            "generate flip --unique",
            "--unique is an option of `generate numbers`",
        ),
        (
            "generate numbers --size 3x4",
            "a number board is 3x3, 4x4, 5x5 or 6x6, not 3×4",
        ),
        (
            "generate numbers --clues 17",
            "a 4×4 board cannot hold 17 clues",
        ),
        (
            "generate flip --presses 7",
            "no 4×4 board needs 7 presses: with this goal none needs more than 6",
        ),
        (
            "generate flip --size 20x20 --count 100000",
            "the file could not be read back: the text is larger than the limit of 16 MiB; \
             lower --count",
        ),
    ] {
        assert_eq!(refusal(arguments, ""), format!("quadrille: {reason}\n"));
    }
}

#[test]
fn check_tells_right_from_wrong() {
    assert_eq!(
        printed(CHECK_IMPOSSIBLE, "Impossible\n"),
        "Right: 1 of 1 case.\n"
    );
    let wrong = run(CHECK_IMPOSSIBLE, "3\n");
    assert_eq!(wrong.status, 1);
    assert_eq!(
        wrong.stdout,
        "Case 1: printed 3, but the board is impossible\nWrong: 1 of 1 case.\n"
    );
}

#[test]
fn output_after_the_last_answer_is_wrong() {
    let run = run(CHECK_SAMPLE, "4\ndone\n");
    assert_eq!(run.status, 1);
    assert_eq!(
        run.stdout,
        "Output is left over after the last case, from line 2: \"done\"\n\
         Wrong: the answers are right, but there is more output.\n"
    );
}

#[test]
fn check_suggests_and_takes_another_word_for_impossible() {
    let without = run(CHECK_IMPOSSIBLE, "-1\n");
    assert_eq!(without.status, 1);
    assert!(without.stderr.ends_with("Add --impossible -1\n"));

    let with = format!("{CHECK_IMPOSSIBLE} --impossible -1 --strict");
    assert_eq!(printed(&with, "-1\n"), "Right: 1 of 1 case.\n");
    let left_out = format!("{CHECK_IMPOSSIBLE} --impossible --strict");
    assert!(refusal(&left_out, "").contains("such as -1 or inf"));
}

#[test]
fn check_takes_any_solution_when_asked() {
    let input = file_with("1\n-1 -1 -1 -1\n-1 -1 -1 -1\n-1 5 13 12\n3 8 9 14\n");
    let check = format!("check {} -", input.path().display());
    let larger = "Case 1:\n16 15 2 1\n11 6 10 7\n4 5 13 12\n3 8 9 14\n";
    assert_eq!(run(&check, larger).status, 1);
    assert_eq!(run(&format!("{check} --any-solution"), larger).status, 0);
}

#[test]
fn stray_lines_and_nul_bytes_are_wrong_answers() {
    let stray = run(CHECK_SAMPLE, "debug\n4\n");
    assert_eq!(stray.status, 1);
    assert_eq!(
        stray.stdout,
        "Stray output on line 1 belongs to no answer: \"debug\"\n\
         Wrong: the answers are right, but there is more output.\n"
    );
    assert_eq!(run(CHECK_SAMPLE, "4\0").status, 1);
}

#[test]
fn a_misprint_gets_a_notice_and_is_wrong_with_strict() {
    let misprint = "line 1 is \"IMPOSSIBLE\", a strict judge expects \"Impossible\"";
    let lenient = run(CHECK_IMPOSSIBLE, "IMPOSSIBLE\n");
    assert_eq!(lenient.status, 0);
    assert_eq!(
        lenient.stderr,
        format!("quadrille: standard input: notice: {misprint}. With --strict, that is wrong.\n")
    );

    let strict = run(&format!("{CHECK_IMPOSSIBLE} --strict"), "IMPOSSIBLE\n");
    assert_eq!(strict.status, 1);
    assert_eq!(
        strict.stdout,
        format!("Case 1: {misprint}\nWrong: 1 of 1 case.\n")
    );
}

#[test]
fn generate_repeats_with_a_seed_and_meets_the_request() {
    let request = "generate flip --size 5x6 --presses 9 --count 3 --seed 7";
    let file = printed(request, "");
    assert_eq!(printed(request, ""), file);
    assert_eq!(printed("solve", &file), "9\n9\n9\n");

    let unique = printed("generate numbers --clues 6 --unique --seed 7", "");
    assert_eq!(solved_as_json(&unique)["solutions"], 1);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let input = file_with(&format!("50000\n{}", SAMPLE.repeat(50_000)));
    let mut command = std::process::Command::new(BINARY);
    command.arg("solve").arg(input.path());
    let output = run_into_closed_pipe(&mut command);
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(output.stderr, b"");
}

#[test]
fn a_closed_pipe_does_not_hide_a_wrong_answer() {
    let input = file_with(&format!("5000\n{}", SAMPLE.repeat(5_000)));
    let answers = file_with(&"5\n".repeat(5_000));
    let mut command = std::process::Command::new(BINARY);
    command.arg("check").arg(input.path()).arg(answers.path());
    let output = run_into_closed_pipe(&mut command);
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(output.stderr, b"");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_under_standard_output_is_reported() {
    let mut command = std::process::Command::new(BINARY);
    command.args(["generate", "flip"]);
    command.stdout(fs::File::options().write(true).open("/dev/full").unwrap());
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(
        output.stderr,
        b"quadrille: cannot write the output: no space left on device\n"
    );
}

#[cfg(all(feature = "window", target_os = "linux"))]
#[test]
fn with_no_display_the_message_points_to_solve() {
    let error = refusal("", "");
    assert_eq!(error.lines().count(), 2, "{error}");
    assert!(error.contains("no display"), "{error}");
    assert!(error.contains("quadrille solve"), "{error}");
}

#[cfg(not(feature = "window"))]
#[test]
fn a_build_with_no_window_points_to_the_commands() {
    assert_eq!(
        refusal("", ""),
        "quadrille: this build has no window. Use a command: see quadrille --help\n"
    );
}

#[test]
fn a_mistyped_command_or_size_gets_a_hint() {
    let error = refusal("slove board.in", "");
    assert!(error.contains("'solve'"), "{error}");
    let error = refusal("solve --size 21x2", "");
    assert!(error.contains("from 1 to 20, as in 5x6"), "{error}");
}

#[test]
fn joined_files_may_each_have_a_count() {
    let board = "8. 1. 6.\n3. 5. 7.\n4. 9. 0.\n";
    assert_eq!(run("solve", board).stdout, "Case 1:\n8 1 6\n3 5 7\n4 9 2\n");
    let joined = run("solve", &format!("1\n{board}1\n{board}"));
    assert!(joined.stdout.ends_with("Case 2:\n8 1 6\n3 5 7\n4 9 2\n"));
}

#[test]
fn check_notices_that_its_two_files_are_mixed_up() {
    let run = run(CHECK_SAMPLE, SAMPLE);
    assert_eq!(run.status, 1);
    assert!(
        run.stderr.ends_with("Input and output may be mixed up.\n"),
        "{run:?}"
    );
}
