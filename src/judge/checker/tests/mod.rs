//! Outputs as programs print them.

mod alignment;
mod options;
mod problems;

use super::{words as judging, *};
use crate::puzzles::{Answer, Case};
use crate::text::reader;

/// Answers: 4, Impossible, 0.
const FLIP: &str = "3\nbwwb\nbbwb\nbwwb\nbwww\nbwbw\nwwww\nbbwb\nbwwb\nwwww\nwwww\nwwww\nwwww\n";
const NUMBERS: &str = "1\n-1 -1 -1 -1\n-1 -1 -1 -1\n-1 5 13 12\n3 8 9 14\n";
const SOLVED: &str = "Case 1:\n11 6 10 7\n16 15 2 1\n4 5 13 12\n3 8 9 14\n";

const LENIENT: Options = Options {
    strict: false,
    impossible: None,
    any_solution: false,
};
const STRICT: Options = Options {
    strict: true,
    impossible: None,
    any_solution: false,
};

fn judge(input: &str, output: impl AsRef<[u8]>, options: &Options) -> Judgement {
    let reading = reader::read(input.as_bytes(), &reader::Options::default()).unwrap();
    let cases: Vec<Case> = reading.puzzles.cases().collect();
    let answers: Vec<Answer> = cases.iter().map(Case::answer).collect();
    let problem = Problem::of_puzzle(reading.puzzles.kind());
    compare(
        &problem,
        &Input::new(cases),
        &answers,
        output.as_ref(),
        options,
    )
}

/// `expected` is the one wrong case's number and verdict.
#[track_caller]
fn assert_one_fault(judgement: &Judgement, expected: &str) {
    let mut faults = Vec::new();
    for index in judgement.wrong_cases() {
        let verdict = judging::verdict(&judgement.cases[index].verdict);
        faults.push(format!("{}: {verdict}", index + 1));
    }
    assert_eq!(faults, [expected]);
    assert!(!judgement.is_right());
}

fn remarks(judgement: &Judgement) -> Vec<String> {
    judgement.remarks.iter().map(judging::remark).collect()
}

#[test]
fn letter_case_spacing_and_labels_are_forgiven() {
    for output in [
        "4 IMPOSSIBLE 0",
        "#1 4\r\n\r\n#2 impossible\r\n#3 0",
        "Case #0: 4\nCase #1: Impossible\nCase #2: 0",
    ] {
        assert!(judge(FLIP, output, &LENIENT).is_right(), "{output}");
    }
    let one_line = "11 6 10 7  16 15 2 1  4 5 13 12  3 8 9 14";
    assert!(judge(NUMBERS, one_line, &LENIENT).is_right());
}

#[test]
fn each_case_has_a_verdict_with_its_data_and_the_text_printed_for_it() {
    let judgement = judge(FLIP, "5\r\n  Impossible\r\n", &LENIENT);
    let too_many = CaseVerdict::TooManyPresses {
        printed: 5,
        fewest: 4,
    };
    assert_eq!(judgement.cases[0].verdict, too_many);
    assert_eq!(judgement.cases[0].printed, "5\n");
    assert_eq!(judgement.cases[1].verdict, CaseVerdict::Right);
    assert_eq!(judgement.cases[1].printed, "  Impossible\n");
    assert_eq!(judgement.cases[2].verdict, CaseVerdict::Missing);
    assert_eq!(judgement.wrong_cases(), [0, 2]);
}

#[test]
fn wrong_flip_answers_are_named() {
    for (output, fault) in [
        (
            "5000 Impossible 0",
            "1: too many presses: printed 5000, but the fewest is 4",
        ),
        (
            "3 Impossible 0",
            "1: too few presses: printed 3, but it takes 4",
        ),
        ("4 6 0", "2: printed 6, but the board is impossible"),
        (
            "4 -1 0",
            "2: found \"-1\", expected a number of presses or Impossible",
        ),
        (
            "4.0 Impossible 0",
            "1: found \"4.0\", expected a number of presses or Impossible",
        ),
        (
            "4 Impossible Impossible",
            "3: printed Impossible, but it takes 0 presses",
        ),
        ("4 Impossible", "3: answer missing"),
    ] {
        assert_one_fault(&judge(FLIP, output, &LENIENT), fault);
    }
}

#[test]
fn labels_keep_one_fault_from_shifting_the_later_answers() {
    for (output, fault) in [
        ("Case 1: 4\nCase 3: 0", "2: answer missing"),
        (
            "Case 1:\nCase 2: Impossible\nCase 3: 0",
            "1: answer missing",
        ),
        (
            "Case 1: 4 4\nCase 2: Impossible\nCase 3: 0",
            "1: found \"4 4\", expected a number of presses or Impossible",
        ),
    ] {
        assert_one_fault(&judge(FLIP, output, &LENIENT), fault);
    }
}

#[test]
fn wrong_number_boards_are_named() {
    for (right, wrong, fault) in [
        (
            "11 6 10 7\n16 15 2 1",
            "16 15 2 1\n11 6 10 7",
            "1: a solution, but not the smallest: A1 can be 11, not 16",
        ),
        ("11 6", "6 11", "1: column A sums to 29, not 34"),
        ("3 8", "8 3", "1: a clue was moved: A4 must be 3, not 8"),
        ("11 6", "7 6", "1: 7 is in both A1 and D1"),
        (
            "11 6",
            "-1 6",
            "1: found \"-1\", expected numbers from 1 to 16, or Impossible",
        ),
        (
            "11 6",
            "11 17",
            "1: found \"17\", expected a number from 1 to 16",
        ),
        (" 14", "", "1: found 15 numbers, expected 16"),
        (
            SOLVED,
            "Impossible",
            "1: printed Impossible, but the board has a solution",
        ),
    ] {
        let output = SOLVED.replace(right, wrong);
        assert_one_fault(&judge(NUMBERS, &output, &LENIENT), fault);
    }
}

#[test]
fn a_board_printed_for_an_impossible_case_has_its_flaw_named() {
    let input = format!("rules: diagonals\n{NUMBERS}");
    assert_one_fault(
        &judge(&input, SOLVED, &LENIENT),
        "1: the board is impossible, and in the output the falling diagonal sums to 53, not 34",
    );
}

#[test]
fn output_after_the_last_answer_is_wrong_though_no_case_is() {
    let judgement = judge(FLIP, "4\r\nImpossible\r\n0\r\n7 more\r\nlines", &LENIENT);
    assert!(!judgement.is_right());
    assert_eq!(judgement.wrong_cases(), [0; 0]);
    assert_eq!(
        remarks(&judgement),
        ["Output is left over after the last case, from line 4: \"7 more\""]
    );
}

#[test]
fn a_puzzle_file_given_as_the_output_gets_a_remark() {
    let board = "bwwb\nbbwb\nbwwb\nbwww\n";
    assert_eq!(
        judge(board, board, &LENIENT).remarks[0],
        Remark::MixedUpFiles
    );
    assert_eq!(judge(board, "four\n", &LENIENT).remarks, []);
}

#[test]
fn a_lenient_judge_remarks_on_the_first_misprint_only() {
    let judgement = judge(FLIP, "4\nimpossible\n 0\n", &LENIENT);
    assert!(judgement.is_right());
    assert_eq!(
        remarks(&judgement),
        ["Line 2 is \"impossible\", a strict judge expects \"Impossible\"."]
    );
}

#[test]
fn a_strict_judge_forgives_only_line_ends_and_trailing_space() {
    assert!(judge(FLIP, "4 \r\nImpossible\t\r\n0\n\n", &STRICT).is_right());
    for (output, fault) in [
        (
            "4\nimpossible\n0",
            "2: line 2 is \"impossible\", a strict judge expects \"Impossible\"",
        ),
        (
            "4\n\nImpossible\n0",
            "1: line 2 is one that a strict judge does not expect",
        ),
        (
            "4\nImpossible\n 0",
            "3: line 3 is \" 0\", a strict judge expects \"0\"",
        ),
        (
            "4 Impossible\n0",
            "1: line 1 goes on after \"4\", a strict judge expects a new line",
        ),
    ] {
        assert_one_fault(&judge(FLIP, output, &STRICT), fault);
    }
    assert_one_fault(
        &judge(NUMBERS, SOLVED.replace("Case ", "Case #"), &STRICT),
        "1: line 1 is \"Case #1:\", a strict judge expects \"Case 1:\"",
    );
}

#[test]
fn a_flood_of_output_is_read_only_far_enough_to_be_wrong() {
    let reading = crate::text::read(b"bwwb/bbwb/bwwb/bwww", &Default::default()).unwrap();
    let cases: Vec<Case> = reading.puzzles.cases().collect();
    let flood = "4\n".repeat(600_000);
    let form = Problem::of_puzzle(reading.puzzles.kind()).output;
    let output = Output::read_for(&form, &cases, flood.as_bytes());
    assert!(output.tokens.len() < 600_000);
    assert!(!judge("bwwb/bbwb/bwwb/bwww", flood, &LENIENT).is_right());
}
