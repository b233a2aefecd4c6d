//! Outputs as programs print them.

use super::*;
use crate::cancel::Cancel;
use crate::text::{self, Options};

/// Answers: 4, Impossible, 0.
const FLIP: &str = "3\nbwwb\nbbwb\nbwwb\nbwww\nbwbw\nwwww\nbbwb\nbwwb\nwwww\nwwww\nwwww\nwwww\n";
const NUMBERS: &str = "1\n-1 -1 -1 -1\n-1 -1 -1 -1\n-1 5 13 12\n3 8 9 14\n";
const SOLVED: &str = "Case 1:\n11 6 10 7\n16 15 2 1\n4 5 13 12\n3 8 9 14\n";

/// Each fault or misprint with its case number, then any leftover.
fn judged(input: &str, output: &str, strict: bool) -> Vec<String> {
    let puzzles = text::read(input.as_bytes(), &Options::default())
        .unwrap()
        .puzzles;
    let output = Output::read(output.as_bytes(), puzzles.cases()).unwrap();
    let faults =
        puzzles
            .cases()
            .zip(&output.answers)
            .enumerate()
            .filter_map(|(index, (case, given))| {
                let right = case.answer(&Cancel::NEVER);
                let misprint = || {
                    misprint(&right.printed(puzzles.kind(), index).to_string(), given)
                        .filter(|_| strict)
                };
                Some(format!(
                    "{}: {}",
                    index + 1,
                    fault(&case, &right, &given.claim).or_else(misprint)?
                ))
            });
    faults.chain(output.leftover.clone()).collect()
}

#[track_caller]
fn assert_one_fault(input: &str, output: &str, strict: bool, start: &str) {
    let faults = judged(input, output, strict);
    assert!(
        faults.len() == 1 && faults[0].starts_with(start),
        "{faults:?}"
    );
}

#[test]
fn case_spacing_and_labels_are_forgiven() {
    for output in [
        "4 IMPOSSIBLE 0",
        "#1 4\r\n\r\n#2 impossible\r\n#3 0",
        "Case #0: 4\nCase #1: Impossible\nCase #2: 0",
    ] {
        assert_eq!(judged(FLIP, output, false), [""; 0]);
    }
    assert_eq!(
        judged(NUMBERS, &SOLVED[8..].replace('\n', "  "), false),
        [""; 0]
    );
}

#[test]
fn wrong_flip_answers_are_named() {
    assert_one_fault(FLIP, "5 Impossible 0", false, "1: too many presses");
    assert_one_fault(FLIP, "3 Impossible 0", false, "1: too few presses");
    assert_one_fault(
        FLIP,
        "4 6 0",
        false,
        "2: printed 6, but the board is impossible",
    );
    assert_one_fault(FLIP, "4 -1 0", false, "2: found \"-1\"");
    assert_one_fault(
        FLIP,
        "4 Impossible Impossible",
        false,
        "3: printed Impossible",
    );
    assert_one_fault(FLIP, "4 Impossible", false, "3: answer missing");
    assert_one_fault(
        FLIP,
        "4\nImpossible\n0\n7\n",
        false,
        "Output is left over after the last case, from line 4",
    );
}

#[test]
fn labels_keep_one_fault_from_shifting_the_later_answers() {
    assert_one_fault(FLIP, "Case 1: 4\nCase 3: 0", false, "2: answer missing");
    assert_one_fault(
        FLIP,
        "Case 1:\nCase 2: Impossible\nCase 3: 0",
        false,
        "1: answer missing",
    );
    assert_one_fault(
        FLIP,
        "Case 1: 4 4\nCase 2: Impossible\nCase 3: 0",
        false,
        "1: found \"4 4\"",
    );
}

#[test]
fn wrong_number_boards_are_named() {
    for (output, fault) in [
        (
            "16 15 2 1 11 6 10 7 4 5 13 12 3 8 9 14".into(),
            "1: a solution, but not the smallest: A1 can be 11, not 16",
        ),
        (
            SOLVED.replace("11 6", "6 11"),
            "1: column A sums to 29, not 34",
        ),
        (
            SOLVED.replace("3 8", "8 3"),
            "1: a clue was moved: A4 must be 3, not 8",
        ),
        (SOLVED.replace("11 6", "7 6"), "1: 7 is in both A1 and D1"),
        (SOLVED.replace("11 6", "-1 6"), "1: found \"-1\""),
        (
            SOLVED.replace(" 14", ""),
            "1: found 15 numbers, expected 16",
        ),
        (
            "Impossible".into(),
            "1: printed Impossible, but the board has a solution",
        ),
    ] {
        assert_one_fault(NUMBERS, &output, false, fault);
    }
    assert_one_fault(
        &format!("rules: diagonals\n{NUMBERS}"),
        SOLVED,
        false,
        "1: the board is impossible, and",
    );
}

#[test]
fn a_strict_judge_forgives_only_line_ends_and_trailing_space() {
    assert_eq!(judged(FLIP, "4 \r\nImpossible\t\r\n0\n\n", true), [""; 0]);
    assert_one_fault(
        FLIP,
        "4\nimpossible\n0",
        true,
        "2: line 2 is \"impossible\", a judge expects \"Impossible\"",
    );
    assert_one_fault(FLIP, "4\n\nImpossible\n0", true, "1: line 2 is one that");
    assert_one_fault(FLIP, "4\nImpossible\n 0", true, "3: line 3 is \" 0\"");
    assert_one_fault(FLIP, "4 Impossible\n0", true, "1: line 1 goes on after");
    assert_one_fault(
        NUMBERS,
        &SOLVED.replace("Case ", "Case #"),
        true,
        "1: line 1 is \"Case #1:\"",
    );
}
