//! The judges' problems, against a program that solves them in another way.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::*;

const NAMES: [&str; 10] = [
    "poj-1753",
    "poj-2965",
    "poj-1222",
    "poj-3279",
    "poj-1681",
    "uva-10309",
    "acwing-95",
    "kattis-flipfive",
    "luogu-p1764",
    "luogu-p2040",
];

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let name = format!("problems{}", std::env::consts::EXE_SUFFIX);
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut rustc = Command::new("rustc");
    rustc.args([
        "--edition=2021",
        "-O",
        "tests/fixtures/programs/problems.rs",
    ]);
    rustc.arg("-o").arg(&path).assert().success();
    path
});

/// The report of `quadrille test`, for the program with these arguments.
fn tested(options: &str, arguments: &str) -> String {
    let mut command = Command::new(BINARY);
    command.arg("test").args(options.split(' '));
    if !options.contains("--time-limit") {
        command.args(["--time-limit", "30"]);
    }
    command.arg("--").arg(&*PROGRAM).args(arguments.split(' '));
    let output = command.output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    let is_right = report.starts_with("Right") || report.contains(r#""verdict":"right""#);
    assert_eq!(output.status.code(), Some(i32::from(!is_right)), "{report}");
    report
}

/// `quadrille test` with the boards of `input`, for the program with these arguments.
fn tested_on(options: &str, input: &str, arguments: &str) -> Run {
    let mut command = Command::new(BINARY);
    command.arg("test").args(options.split(' '));
    command.args(["--time-limit", "30", "--input", "-", "--"]);
    command.arg(&*PROGRAM).args(arguments.split(' '));
    finish(command, input)
}

fn simplest_input(options: &str, arguments: &str) -> String {
    let report: Value =
        serde_json::from_str(&tested(&format!("{options} --json"), arguments)).unwrap();
    report["simplest"]["input"].as_str().unwrap().to_owned()
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in:\n{text}");
}

#[test]
fn a_right_program_passes_each_problem_byte_for_byte() {
    for name in NAMES {
        let report = tested(&format!("{name} --count 60 --strict"), name);
        assert_says(&report, "Right\nIt passes 60 boards");
    }
}

#[test]
fn a_generated_input_is_solved_as_the_program_solves_it() {
    for name in NAMES.into_iter().filter(|&name| name != "poj-2965") {
        for seed in 0..3 {
            let input = printed(&format!("generate {name} --seed {seed}"), "");
            let mut program = Command::new(&*PROGRAM);
            let answers = printed(&format!("solve --puzzle {name}"), &input);
            program
                .arg(name)
                .write_stdin(input)
                .assert()
                .stdout(answers);
        }
    }
}

#[test]
fn seven_boards_are_those_of_0_to_6_presses() {
    for name in ["poj-1753", "poj-3279", "acwing-95", "luogu-p1764"] {
        let report = tested(&format!("{name} --count 7"), name);
        for presses in 0..=6 {
            assert_says(&report, &format!("  {presses} press"));
        }
    }
}

#[test]
fn a_program_that_never_presses_the_whole_first_row_is_wrong() {
    for name in ["poj-1753", "poj-1222", "uva-10309", "acwing-95"] {
        let options = format!("{name} --count 30");
        assert_says(&tested(&options, &format!("{name} one-short")), "Wrong");
    }
}

#[test]
fn a_program_that_relies_on_the_names_of_boards_is_wrong() {
    for program in ["uva-10309 own-names", "uva-10309 early-end"] {
        assert_says(&tested("uva-10309 --count 7", program), "Wrong");
    }
}

#[test]
fn a_given_board_keeps_its_name_when_it_is_run_alone() {
    let dark = "##########\n".repeat(10);
    let input = format!("hall\n{dark}endless\n{dark}end\n");
    let run = tested_on("uva-10309 --json", &input, "uva-10309 early-end");
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(report["failed"], 1);
    assert_eq!(report["simplest"]["input"], format!("endless\n{dark}end\n"));
}

#[test]
fn a_wrong_count_is_shrunk_to_a_small_board() {
    let input = simplest_input("poj-1681 --count 20", "poj-1681 three-is-four");
    assert!(
        input.starts_with("1\n2\n") || input.starts_with("1\n3\n"),
        "{input}"
    );
    let report = tested("acwing-95 --count 30", "acwing-95 no-limit");
    assert_says(&report, "it takes 7 presses, and above 6 the answer is -1");
}

#[test]
fn a_wrong_list_is_judged_by_making_its_presses() {
    let report = tested("poj-2965 --count 30", "poj-2965 column-first");
    assert_says(&report, "These presses leave ");
    assert_says(&report, "The right answer:\n  1\n");
}

#[test]
fn a_wrong_grid_is_too_long_or_not_the_first() {
    let options = "poj-3279 --size 4x4 --count 40";
    assert_says(
        &tested(options, "poj-3279 not-shortest"),
        "This works, but ",
    );
    assert_says(
        &tested(options, "poj-3279 last-tie"),
        "not the first as text",
    );
    let any = format!("{options} --any-solution");
    assert_says(&tested(&any, "poj-3279 last-tie"), "Right");
}

#[test]
fn a_label_that_breaks_at_case_10_is_shrunk_to_ten_boards() {
    let input = simplest_input("poj-1222 --count 100", "poj-1222 one-digit");
    assert!(input.starts_with("10\n"), "{input}");
}

#[test]
fn one_run_has_a_hundred_boards() {
    let options = "kattis-flipfive --count 100 --time-limit 2";
    let input = simplest_input(options, "kattis-flipfive slow-on-many");
    assert!(input.starts_with("100\n"), "{input}");
}

#[test]
fn saved_boards_of_any_size_are_tried_again() {
    let file = NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    let mut command = Command::new(BINARY);
    // That program fails on every board of this problem.
    command.args(["test", "poj-3279", "--count", "20", "--save", path, "--"]);
    command.arg(&*PROGRAM).arg("uva-10309").assert().code(1);
    let saved = fs::read_to_string(path).unwrap();
    assert_says(&saved, "\n1 1\n");
    assert_eq!(tested_on("poj-3279", &saved, "poj-3279").status, 0);
}

#[test]
fn given_boards_are_sent_in_their_own_symbols_or_else_in_b_and_w() {
    let stars = "2\n*..\n**.\n*..\n***\n*..\n..*\n";
    let one_star = "1\n*..\n...\n...\n";
    let large_stars = "*..*\n**.*\n*..*\n*...\n";
    for (options, input, name) in [
        ("flip --goal white --form counted", stars, "kattis-flipfive"),
        (
            "flip --goal white --form counted --black *",
            one_star,
            "kattis-flipfive",
        ),
        ("kattis-flipfive", stars, "kattis-flipfive"),
        ("flip", large_stars, "poj-1753"),
    ] {
        let run = tested_on(options, input, name);
        assert_eq!(run.status, 0, "{run:?}");
        assert_eq!(run.stderr.contains("is for b and w"), name == "poj-1753");
    }
}

#[test]
fn a_program_for_a_problem_with_the_same_rules_or_symbols_is_told_its_name() {
    let notice = "look like those of poj-2965";
    let options = "flip --press row-column --goal white --count 20 --json";
    assert_says(&tested(options, "poj-2965"), notice);
    assert_says(
        &tested_on("flip", "+---\n----\n----\n----\n", "poj-2965").stderr,
        notice,
    );
    let report = tested("flip --count 20 --json", "poj-2965");
    assert_says(&report, r#""notices":[]"#);
}

#[test]
fn a_judges_input_is_held_against_the_size_that_was_asked_for() {
    let input = "1 2\n1 1\n";
    assert_eq!(
        tested_on("poj-3279 --size 1x2", input, "poj-3279").status,
        0
    );
    let other = tested_on("poj-3279 --size 2x2", input, "poj-3279");
    assert_says(&other.stderr, "never sends");
}

#[test]
fn what_a_judge_would_not_send_is_refused() {
    for (arguments, words) in [
        ("generate poj-1681 --count 21", "at most 20 boards"),
        ("generate poj-3279 --count 2", "only 1 board"),
        ("generate poj-1222 --size 4x4", "no board of 4×4"),
        ("solve --puzzle poj-2965 --goal black", "--goal cannot"),
        ("test poj-1222 --form single a.c", "--form cannot"),
        ("test poj-1222 --input - a.c", "line 1, column 1"),
        ("solve --puzzle poj-2965", "  1 | bwwb\n    | ^\n"),
    ] {
        assert_says(&refusal(arguments, SAMPLE), words);
    }
}

#[test]
fn generated_boards_lie_on_both_sides_of_a_problems_limit() {
    let boards = printed("generate acwing-95 --count 30 --seed 1", "");
    let answers = printed("solve --puzzle acwing-95", &boards);
    for answer in ["6", "-1"] {
        assert!(answers.lines().any(|line| line == answer), "{answers}");
    }
}
