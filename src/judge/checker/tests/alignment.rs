//! Names, labels and stray lines.

use super::*;

/// The stray lines are the only complaint, even for a strict judge.
#[track_caller]
fn assert_only_strays(input: &str, output: &str, first_line: usize, lines: usize) {
    let judgement = judge(input, output, &STRICT);
    assert_eq!(judgement.wrong_cases(), [0; 0], "{output}");
    let [Remark::Stray { line, count, .. }] = judgement.remarks[..] else {
        panic!("{output}: {:?}", judgement.remarks);
    };
    assert_eq!(line, first_line, "{output}");
    assert_eq!(count, lines, "{output}");
    assert!(!judgement.is_right());
}

/// The three cases of `FLIP`, over and over.
fn many_flips(times: usize) -> String {
    FLIP.strip_prefix("3\n").unwrap().repeat(times)
}

#[test]
fn a_name_before_an_answer_is_a_label() {
    let output = "first 4\nsecond Impossible\nthe last one: 0\n";
    assert!(judge(FLIP, output, &LENIENT).is_right());
    assert!(!judge(FLIP, output, &STRICT).is_right());
    assert!(judge(NUMBERS, SOLVED.replace("Case 1:\n", "mine "), &LENIENT).is_right());
    assert_one_fault(
        &judge(FLIP, output.replace('4', "5"), &LENIENT),
        "1: too many presses: printed 5, but the fewest is 4",
    );
    assert!(!judge(FLIP, "4\nnot impossible\n0\n", &LENIENT).is_right());
}

#[test]
fn labels_in_the_wrong_order_are_wrong() {
    let judgement = judge(FLIP, "Case 2: 4\nCase 1: Impossible\nCase 3: 0", &LENIENT);
    assert_eq!(judgement.wrong_cases(), [0, 1]);
    assert_eq!(judgement.remarks.len(), 1, "only the notice about spelling");
    assert_one_fault(
        &judge(FLIP, "Case 1: 4\nCase 1: Impossible\nCase 3: 0", &LENIENT),
        "2: labelled as case 1, expected case 2",
    );
}

#[test]
fn one_debug_line_before_many_right_answers_is_one_complaint() {
    let answers = "4\nImpossible\n0\n".repeat(17);
    for stray in [
        "debug: start",
        "17",
        "dbg 5",
        "dbg 4",
        "1 2 3",
        "test 1 starts",
    ] {
        assert_only_strays(&many_flips(17), &format!("{stray}\n{answers}"), 1, 1);
    }
    assert_eq!(
        remarks(&judge(FLIP, "4\nhere\nImpossible\n0\n", &LENIENT)),
        ["Stray output on line 2 belongs to no answer: \"here\""]
    );
}

#[test]
fn stray_lines_are_counted_wherever_they_are() {
    assert_only_strays(FLIP, "a\n4\nb\nImpossible\nc\n0\n", 1, 3);
    assert_only_strays(FLIP, "9\n4\n9\nImpossible\n9\n0\n", 1, 3);
    for stray in ["bwwb\n", "77\n"] {
        let output = format!("4\n{}Impossible\n0\n", stray.repeat(100));
        assert_only_strays(FLIP, &output, 2, 100);
    }
}

#[test]
fn a_stray_line_may_come_before_a_label_after_it_or_between_rows() {
    assert_only_strays(NUMBERS, &format!("dbg 5\n{SOLVED}"), 1, 1);
    assert_only_strays(NUMBERS, &SOLVED.replace(":\n", ":\ndbg 5\n"), 2, 1);
    assert_only_strays(NUMBERS, &SOLVED.replace(":\n", ":\n99\n"), 2, 1);
    assert_only_strays(NUMBERS, &SOLVED.replace("7\n", "7\ndbg 5\n"), 3, 1);
}

#[test]
fn answers_after_a_stray_line_are_judged_against_their_own_cases() {
    assert_one_fault(
        &judge(FLIP, "debug\n5\nImpossible\n0\n", &LENIENT),
        "1: too many presses: printed 5, but the fewest is 4",
    );
    assert_one_fault(
        &judge(FLIP, "debug\n4\nImpossible\n", &LENIENT),
        "3: answer missing",
    );
}

#[test]
fn a_wrong_answer_is_not_taken_for_a_stray_line() {
    let judgement = judge(FLIP, "0\n4\nImpossible\n", &LENIENT);
    assert_eq!(judgement.wrong_cases(), [0, 1, 2]);
    assert_eq!(judgement.remarks, []);
    assert_one_fault(
        &judge(FLIP, "no idea\nImpossible\n0\n", &LENIENT),
        "1: found \"no idea\", expected a number of presses or Impossible",
    );
}

#[test]
fn a_missing_row_is_the_fault_of_its_own_case_only() {
    let input = NUMBERS.strip_prefix("1\n").unwrap().repeat(2);
    let first = SOLVED.replace("16 15 2 1\n", "");
    let second = SOLVED.replace("Case 1", "Case 2");
    let judgement = judge(&input, first + &second, &LENIENT);
    assert_one_fault(&judgement, "1: found 12 numbers, expected 16");
    assert_eq!(judgement.remarks, []);
}

#[test]
fn the_largest_file_is_lined_up_again() {
    let answers = "4\nImpossible\n0\n".repeat(33_333);
    assert_only_strays(&many_flips(33_333), &format!("7\n{answers}"), 1, 1);
}
