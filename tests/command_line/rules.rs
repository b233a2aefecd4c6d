//! Other presses, other numbers and levels, in every command.

use serde_json::{Value, json};

use crate::{BINARY, file_with, printed, refusal, run};

/// In -4 to 4 its solution starts with -1.
const SIGNED: &str = "numbers: -4..4\nrules: diagonals\n-1 4 _\n_ 0 _\n_ _ _\n";
const SIGNED_SOLVED: &str = "Case 1:\n-1 4 -3\n-2 0 2\n3 -4 1\n";
/// It needs one more clue.
const OPEN: &str = "numbers: any\nrules: diagonals\n8 _ _\n_ 5 _\n_ _ _\n";
const NO_CLUES: &str = "_ _ _\n_ _ _\n_ _ _\n";

fn records(arguments: &str, input: &str) -> Vec<Value> {
    let text = printed(&format!("solve --json {arguments}"), input);
    let lines = text.lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// The first line of the report.
fn checked(options: &str, input: &str, output: &str) -> String {
    let input = file_with(input);
    let name = input.path().display();
    let report = run(&format!("check {name} - {options}"), output).stdout;
    report.lines().next().unwrap().to_owned()
}

#[track_caller]
fn assert_right(options: &str, input: &str, output: &str) {
    assert_eq!(checked(options, input, output), "Right: 1 of 1 case.");
}

#[test]
fn negative_values_parse_as_typed() {
    let solved = printed(
        "solve --numbers -4..4 --diagonals",
        "-1 4 _\n_ 0 _\n_ _ _\n",
    );
    assert_eq!(solved, SIGNED_SOLVED);
    let open = printed("solve --sum -3 --diagonals", NO_CLUES);
    assert_eq!(open, "Case 1:\nUndetermined\n");
}

#[test]
fn json_says_how_many_clues_are_missing() {
    let expected = json!({
        "case": 1, "puzzle": "numbers", "solvable": true, "smallest": null, "solutions": null,
        "exact": null, "missing": 1, "conflict": null, "repair": null,
    });
    assert_eq!(records("", OPEN), [expected]);
    assert_eq!(records("", SIGNED)[0]["missing"], Value::Null);
    assert_eq!(records("", SIGNED)[0]["smallest"][0], json!([-1, 4, -3]));
}

#[test]
fn a_sum_that_needs_fractions_blames_no_clue() {
    let record = &records("--sum 10 --diagonals", NO_CLUES)[0];
    assert_eq!(record["solvable"], false);
    assert_eq!(record["solutions"], 0);
    assert_eq!(record["conflict"], json!([]));
}

#[test]
fn an_undetermined_board_takes_the_word_or_any_valid_board() {
    assert_right("--strict", OPEN, "Case 1:\nUndetermined\n");
    assert_right("", OPEN, "first undetermined\n");
    assert_right("--strict", OPEN, "Case 1:\n8 1 6\n3 5 7\n4 9 2\n");
    assert_right("", OPEN, "8 -19998 20005\n20002 5 -19992\n-19995 20008 2\n");
    assert_eq!(
        checked("", OPEN, "8 2 6\n3 5 7\n4 9 2\n"),
        "Case 1: row 1 sums to 16, not 15"
    );
    assert_eq!(
        checked("", OPEN, "Impossible\n"),
        "Case 1: printed Impossible, but the board has a solution"
    );
}

#[test]
fn undetermined_is_wrong_for_a_board_with_one_solution() {
    let pinned = OPEN.replace("8 _", "8 1");
    assert_eq!(
        checked("", &pinned, "Undetermined\n"),
        "Case 1: printed Undetermined, but the board has exactly one solution"
    );
}

#[test]
fn huge_numbers_do_not_wrap_round_to_the_right_sum() {
    let output = "2147483647 2147483647 2\n2147483647 2 2147483647\n2 2147483647 2147483647\n";
    assert_eq!(
        checked("--sum 0", NO_CLUES, output),
        "Case 1: row 1 sums to 4294967296, not 0"
    );
}

#[test]
fn minus_one_can_be_both_a_number_and_the_word_for_impossible() {
    let option = "--impossible -1";
    assert_right(option, SIGNED, SIGNED_SOLVED);
    assert_right(option, SIGNED, "-1 4 -3 -2 0 2 3 -4 1\n");
    assert_right(option, SIGNED, "-1\n4\n-3\n-2\n0\n2\n3\n-4\n1\n");
    assert_eq!(
        checked(option, SIGNED, "Case 1:\n-1\n"),
        "Case 1: printed -1, but the board has a solution"
    );
    let both = "numbers: -4..4\nrules: diagonals\n2\n4 4 _\n_ _ _\n_ _ _\n-1 4 _\n_ 0 _\n_ _ _\n";
    let output = "-1\n-1 4 -3\n-2 0 2\n3 -4 1\n";
    assert_eq!(checked(option, both, output), "Right: 2 of 2 cases.");
}

#[test]
fn a_range_takes_another_solution_only_if_asked() {
    let larger = "21 18 6\n3 15 27\n24 12 9\n";
    let valid = "24 3 18\n9 15 21\n12 27 6\n";
    assert_right("--numbers 3..27 --any-solution", NO_CLUES, valid);
    assert!(checked("--numbers 3..27", NO_CLUES, valid).contains("not the smallest"));
    assert!(checked("--numbers 3..27 --any-solution", NO_CLUES, larger).contains("sums to"));
    assert!(checked("--numbers 3..27", NO_CLUES, "4 1 1\n").contains("3 to 27 in steps of 3"));
}

#[test]
fn generated_files_carry_their_rules_and_can_be_joined() {
    for options in [
        "flip --press wrap --size 3x4",
        "flip --press row-column --level hard",
        "numbers --numbers -4..4 --size 3x3 --diagonals",
        "numbers --numbers any --size 6x6",
        "numbers --sum -30 --unique",
        "numbers --numbers 0..15 --sum 30 --level easy",
    ] {
        let file = printed(&format!("generate {options} --count 2 --seed 1"), "");
        let records = records("", &file.repeat(2));
        assert_eq!(records.len(), 4, "{options}");
        for record in records {
            assert_eq!(record["solvable"], true, "{options}");
            assert_eq!(record["missing"], Value::Null, "{options}");
        }
    }
}

#[test]
fn rules_that_cannot_hold_are_refused_with_the_cause() {
    for (arguments, words) in [
        ("generate numbers --numbers 2..10", "divide evenly"),
        ("generate numbers --numbers 9..1", "must rise"),
        ("generate numbers --numbers 0..15 --sum 34", "make it 30"),
        ("generate numbers --sum 60000", "within ±59,994"),
        (
            "generate numbers --sum 10 --size 3x3 --diagonals",
            "a third",
        ),
        ("generate numbers --press wrap", "`generate flip`"),
        ("generate flip --sum 3", "`generate numbers`"),
        (
            "generate flip --press row-column --size 19x19",
            "2^36 quiet",
        ),
        (
            "generate flip --level easy --presses 2",
            "cannot be used with",
        ),
        ("generate flip --level easy --mixed", "cannot be used with"),
        (
            "generate numbers --level easy --clues 9",
            "cannot be used with",
        ),
        ("test flip --numbers any -- none", "`test numbers`"),
    ] {
        let message = refusal(arguments, "");
        assert!(message.contains(words), "{arguments}: {message}");
    }
}

#[test]
fn black_decides_which_symbol_is_lit() {
    let board = "+--\n---\n---\n";
    let presses = |black: &str| {
        let arguments = format!("solve --goal white --black {black}");
        run(&arguments, board).stdout
    };
    assert_eq!(
        presses("+"),
        printed("solve --goal white", "bww\nwww\nwww\n")
    );
    assert_eq!(
        presses("-"),
        printed("solve --goal white", "wbb\nbbb\nbbb\n")
    );
}

/// The report on `solve`, which is told `solving` and tested under `testing`.
fn tested(testing: &str, solving: &str) -> Value {
    let mut command = std::process::Command::new(BINARY);
    command.args(["test", "--json", "--count", "12", "--time-limit", "30"]);
    command.args(testing.split_whitespace());
    command.args(["--", BINARY, "solve"]);
    command.args(solving.split_whitespace());
    serde_json::from_slice(&command.output().unwrap().stdout).unwrap()
}

#[test]
fn solve_passes_the_test_under_each_rule() {
    for (puzzle, rules) in [
        ("flip", "--press wrap --size 3x3"),
        ("flip", "--press row-column --size 5x5"),
        ("numbers", "--numbers -4..4 --size 3x3"),
        ("numbers", "--numbers any --diagonals"),
        ("numbers", "--sum 0 --size 6x6"),
    ] {
        let report = tested(&format!("{puzzle} {rules}"), rules);
        assert_eq!(report["verdict"], "right", "{rules}");
        assert_eq!(report["tried"], 12, "{rules}");
    }
}

#[test]
fn a_program_for_the_usual_press_fails_on_one_press_of_another_rule() {
    let simplest = &tested("flip --press row-column", "")["simplest"];
    assert_eq!(simplest["expected"], "1\n");
    assert_eq!(simplest["input"].as_str().unwrap().lines().count(), 4);
}

#[test]
fn solve_names_the_options_that_give_a_school_square_its_answer() {
    for (given, board, named) in [
        ("--numbers any", "12 _ 10\n_ _ _\n_ 13 _\n", "--diagonals"),
        ("", "5 5 5\n5 _ _\n_ _ _\n", "--numbers any --diagonals"),
    ] {
        let unsolved = run(&format!("solve {given}"), board);
        assert!(
            unsolved.stderr.contains(&format!("but {named} does")),
            "{unsolved:?}"
        );
        let solved = printed(&format!("solve {given} {named}"), board);
        assert_eq!(solved.lines().count(), 4);
    }
}

#[test]
fn generating_ends_where_every_press_turns_the_whole_board() {
    let file = printed("generate flip --size 1x5 --press row-column", "");
    assert_eq!(printed("solve", &file), "0\n");
}

#[test]
fn a_ring_a_pattern_and_a_picture_are_options() {
    let ring = "solve --size 1x8 --press wrap --goal white";
    assert_eq!(printed(ring, "bbwwwwwb\n"), "1\n");

    let options = "--press x.x/.x./x.x --goal bwb/wbw/bwb";
    let record = &records(options, "www\nwww\nwww\n")[0];
    assert_eq!(record["presses"], json!([[2, 2]]));
    assert_eq!(record["ends"], Value::Null);

    // With no size given, the picture has it.
    let file = printed(&format!("generate flip {options} --presses 2"), "");
    assert!(file.starts_with("goal: bwb/wbw/bwb\npress: x.x/.x./x.x\n"));
    assert_eq!(printed("solve", &file), "2\n");
}

#[test]
fn an_own_games_proof_and_repair_name_the_lamp_that_no_switch_turns() {
    let game = "goal: www/...\npress: .\nholes: A2 B2 C2\npress A2: A1 B1\n2 3\nbbb\n...\n";
    let record = &records("", game)[0];
    assert_eq!(record["proof"], json!([[1, 3]]));
    assert_eq!(record["repair"], json!([[1, 3]]));
}

#[test]
fn a_pattern_or_a_picture_that_does_not_fit_is_refused() {
    for (arguments, words) in [
        ("solve --press xx/xx", "with a centre"),
        ("solve --goal bw/w", "rows of one length"),
        ("solve --goal bw/wb", "line 1, column 1: the goal is 2×2"),
        ("generate flip --goal bw/wb --size 3x3", "the goal is 2×2"),
        ("generate flip --goal b./wb", "names B1"),
    ] {
        let message = refusal(arguments, "www\nwww\nwww\n");
        assert!(message.contains(words), "{message}");
    }
}
