//! The binary, as scripts use it.

use std::fs;
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::{Value, json};

const BINARY: &str = env!("CARGO_BIN_EXE_quadrille");
const SAMPLE: &str = "bwwb\nbbwb\nbwwb\nbwww\n";

/// The exit status, standard output and standard error.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(BINARY);
    let command = command
        .args(arguments.split_whitespace())
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    let output = command.write_stdin(input).output().unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, error)
}

fn solved_as_json(input: &str) -> Value {
    serde_json::from_str(&run("solve --json", input).1).unwrap()
}

#[test]
fn solve_prints_what_a_judge_expects() {
    assert_eq!(run("solve", SAMPLE), (0, "4\n".into(), String::new()));
    let numbers = "Case 1:\n11 6 10 7\n16 15 2 1\n4 5 13 12\n3 8 9 14\n";
    assert_eq!(
        run("solve assets/examples/numbers-sample.in", ""),
        (0, numbers.into(), String::new())
    );
}

#[test]
fn options_override_the_file() {
    assert_eq!(run("solve", "goal: white\nbb\nbb\n").1, "4\n");
    assert_eq!(run("solve --goal black", "goal: white\nbb\nbb\n").1, "0\n");
    assert_eq!(run("solve --size 2x3", "bbw\nbww\n").1, "1\n");
    assert_eq!(
        run("solve --diagonals", "1 . .\n. . .\n. . .\n").1,
        "Case 1:\nImpossible\n"
    );
}

#[test]
fn json_has_every_field_and_null_where_one_does_not_apply() {
    let flip = json!({
        "case": 1, "puzzle": "flip", "solvable": true, "presses": [[1, 1], [2, 2], [2, 4], [3, 1]], "ends": "white",
        "solutions": 2, "proof": null, "repair": null,
    });
    assert_eq!(solved_as_json(SAMPLE), flip);
    assert_eq!(
        solved_as_json("bwww\nwwww\nwwww\nwwww\n")["repair"],
        json!([[1, 1]])
    );

    let mut repeated = solved_as_json("7 . .\n. 7 .\n. . .\n");
    assert_eq!(repeated["repair"].take().as_array().unwrap().len(), 1);
    let numbers = json!({
        "case": 1, "puzzle": "numbers", "solvable": false, "smallest": null, "solutions": 0, "exact": true,
        "conflict": [[1, 1], [2, 2]], "repair": null,
    });
    assert_eq!(repeated, numbers);
}

#[test]
fn a_refusal_marks_the_place_and_prints_no_answer() {
    let (status, out, error) = run("solve", "bwwb\nbbxb\nbwwb\nbwww\n");
    assert_eq!((status, out.as_str()), (2, ""));
    assert!(
        error.contains("line 2, column 3") && error.ends_with("  2 | bbxb\n    |   ^\n"),
        "{error}"
    );
}

#[test]
fn check_tells_right_from_wrong_and_strict_minds_the_spelling() {
    let check = |options: &str, output| {
        run(
            &format!("check assets/examples/flip-impossible.in - {options}"),
            output,
        )
    };
    assert_eq!(
        check("", "Impossible\n"),
        (0, "Right: 1 of 1 case.\n".into(), String::new())
    );
    assert!(matches!(check("", "3\n"), (1, out, _) if out.starts_with("Case 1: printed 3")));
    assert!(matches!(check("", "IMPOSSIBLE\n"), (0, _, notice) if notice.contains("--strict")));
    assert_eq!(check("--strict", "IMPOSSIBLE\n").0, 1);
}

#[test]
fn generate_repeats_with_a_seed_and_meets_or_refuses_the_request() {
    let (_, file, _) = run(
        "generate flip --size 5x6 --presses 9 --count 3 --seed 7",
        "",
    );
    assert_eq!(
        run(
            "generate flip --size 5x6 --presses 9 --count 3 --seed 7",
            ""
        )
        .1,
        file
    );
    assert_eq!(run("solve", &file).1, "9\n9\n9\n");
    assert_eq!(
        solved_as_json(&run("generate numbers --clues 6 --unique --seed 7", "").1)["solutions"],
        1
    );
    assert!(
        matches!(run("generate flip --presses 7", ""), (2, out, error) if out.is_empty() && error.contains("6"))
    );
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("50000\n{}", SAMPLE.repeat(50_000))).unwrap();
    let mut command = std::process::Command::new(BINARY);
    let mut child = command
        .arg("solve")
        .arg(file.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_message_points_to_solve() {
    let (status, _, error) = run("", "");
    assert_eq!((status, error.lines().count()), (2, 2));
    assert!(
        error.contains("no display") && error.contains("quadrille solve"),
        "{error}"
    );
}

#[cfg(unix)]
#[test]
fn the_documented_loop_finds_a_planted_bug() {
    use std::os::unix::fs::PermissionsExt;

    let page = include_str!("../docs/command-line.md");
    let script = page
        .split("```sh\n")
        .find(|block| block.starts_with("for seed"))
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let search_with = |program: &str| {
        let folder = tempfile::tempdir().unwrap();
        let student = folder.path().join("my-program");
        fs::write(&student, format!("#!/bin/sh\n{program}\n")).unwrap();
        fs::set_permissions(&student, fs::Permissions::from_mode(0o755)).unwrap();
        let path = format!(
            "{}:{}",
            BINARY.trim_end_matches("/quadrille"),
            std::env::var("PATH").unwrap()
        );
        let output = Command::new("sh")
            .args(["-c", script])
            .env("PATH", path)
            .current_dir(&folder)
            .output()
            .unwrap();
        (
            String::from_utf8(output.stdout).unwrap(),
            fs::read_to_string(folder.path().join("board.in")).unwrap(),
        )
    };
    assert_eq!(search_with("quadrille solve").0, "");
    // The bug: it forgets that all black is finished too.
    let (report, board) = search_with("quadrille solve --goal white");
    assert!(report.contains("Case 1: too many presses"), "{report}");
    assert_ne!(run("solve", &board).1, run("solve --goal white", &board).1);
}

#[test]
fn common_slips_get_a_hint() {
    assert!(run("slove board.in", "").2.contains("'solve'"));
    let board = "8. 1. 6.\n3. 5. 7.\n4. 9. 0.\n";
    assert_eq!(run("solve", board).1, "Case 1:\n8 1 6\n3 5 7\n4 9 2\n");
    assert!(
        run("solve", &format!("1\n{board}1\n{board}"))
            .2
            .contains("line 5, column 1: found a count")
    );
    assert!(
        run("check assets/examples/flip-sample.in -", SAMPLE)
            .2
            .contains("mixed up")
    );
}
