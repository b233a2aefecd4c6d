//! Judges that expect something else, and the bytes that a strict one rejects.

use super::*;

const OTHER_SOLUTION: &str = "Case 1:\n16 15 2 1\n11 6 10 7\n4 5 13 12\n3 8 9 14\n";

fn strict_with_word(word: &str) -> Options {
    Options {
        impossible: Some(word.to_owned()),
        ..STRICT
    }
}

#[test]
fn another_word_can_stand_for_an_impossible_board() {
    let impossible_numbers = format!("rules: diagonals\n{NUMBERS}");
    for word in ["-1", "inf", "No solution", "0", "无解"] {
        let options = strict_with_word(word);
        let flip = judge(FLIP, format!("4\n{word}\n0\n"), &options);
        assert!(flip.is_right(), "{flip:?}");
        let numbers = judge(&impossible_numbers, format!("Case 1:\n{word}\n"), &options);
        assert!(numbers.is_right(), "{numbers:?}");
    }
    assert!(!judge(FLIP, "4\n有解\n0\n", &strict_with_word("无解")).is_right());
}

#[test]
fn verdicts_use_the_word_that_the_judge_expects() {
    let options = strict_with_word("-1");
    assert_one_fault(
        &judge(FLIP, "4\nImpossible\n0\n", &options),
        "2: found \"Impossible\", expected a number of presses or -1",
    );
    assert_one_fault(
        &judge(FLIP, "-1\n-1\n0\n", &options),
        "1: printed -1, but it takes 4 presses",
    );
}

#[test]
fn a_word_is_suggested_only_if_it_makes_the_answers_right() {
    for word in ["-1", "inf", "No solution", "999"] {
        let judgement = judge(FLIP, format!("4\n{word}\n0\n"), &LENIENT);
        let word = word.to_owned();
        assert_eq!(judgement.remarks, [Remark::OtherImpossibleWord { word }]);
        assert_eq!(judgement.wrong_cases(), [1]);
    }
    assert_eq!(judge(FLIP, "5\n-1\n0\n", &LENIENT).remarks, []);
    assert_eq!(judge(FLIP, "4\n6\n0\n", &LENIENT).remarks, []);
}

#[test]
fn any_solution_accepts_a_larger_solution_but_no_flawed_board() {
    let options = Options {
        any_solution: true,
        ..STRICT
    };
    assert!(judge(NUMBERS, OTHER_SOLUTION, &options).is_right());
    assert_one_fault(
        &judge(NUMBERS, OTHER_SOLUTION.replace("16 15", "15 16"), &options),
        "1: column A sums to 33, not 34",
    );
    assert_one_fault(
        &judge(NUMBERS, OTHER_SOLUTION.replace("16 15", "16  15"), &options),
        "1: line 2 is \"16  15 2 1\", a strict judge expects \"16 15 2 1\"",
    );
}

#[test]
fn a_name_may_end_in_an_equals_sign() {
    let judgement = judge(FLIP, "ans = 4\nans = Impossible\nans = 0\n", &LENIENT);
    assert!(judgement.is_right());
    let judgement = judge(FLIP, "ans = 5\nans = Impossible\nans = 0\n", &LENIENT);
    assert_eq!(judgement.wrong_cases(), [0]);
}

#[test]
fn a_nul_byte_makes_the_output_wrong() {
    let judgement = judge(FLIP, "4\nImpossible\n0\n\0", &LENIENT);
    assert!(!judgement.is_right());
    assert_eq!(judgement.wrong_cases(), [0; 0]);
    assert_eq!(judgement.remarks[0], Remark::NotText);
}

#[test]
fn only_a_strict_judge_rejects_bytes_that_cannot_be_seen() {
    let utf_16 = "\u{feff}4\nImpossible\n0\n".encode_utf16();
    let utf_16: Vec<u8> = utf_16.flat_map(u16::to_le_bytes).collect();
    for (output, fault) in [
        (
            "\u{feff}4\nImpossible\n0\n".as_bytes(),
            "1: the output starts with a byte order mark, which a strict judge does not expect",
        ),
        (
            &utf_16,
            "1: the output is in UTF-16, which a strict judge does not expect",
        ),
        (
            b"4\nImpossible\n0\n\x1a",
            "3: line 4 has a Ctrl-Z, which a strict judge does not expect",
        ),
        (
            "4\nImpossible\n0\u{a0}\n".as_bytes(),
            r#"3: line 3 is "0\u{a0}", a strict judge expects "0""#,
        ),
    ] {
        assert!(judge(FLIP, output, &LENIENT).is_right(), "{fault}");
        assert_one_fault(&judge(FLIP, output, &STRICT), fault);
    }
}
