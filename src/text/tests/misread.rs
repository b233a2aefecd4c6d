//! Texts that would give the answer to another puzzle if a part of them were skipped.

use super::*;
use crate::puzzles::Kind;

const SQUARE: &str = "_ _ _\n_ _ 2\n_ _ 7\n";
const PLUS: &str = ",,,,\n,1,,,\n1,1,1,,\n,1,,,\n,,,,\n";

fn saved(text: &str, options: &Options) -> String {
    write(&read(text.as_bytes(), options).unwrap().puzzles)
}

fn assert_read_alike(text: &str, plain: &str) {
    let options = Options::default();
    assert_eq!(saved(text, &options), saved(plain, &options), "{text}");
}

fn to_white() -> Options {
    Options {
        goal: Some(Goal::White),
        ..Options::default()
    }
}

#[test]
fn a_mistyped_rule_is_refused_with_the_right_form() {
    for (line, board, form) in [
        ("press: row column", FLIP, "press: row-column"),
        ("press: wrap around", FLIP, "press: wrap"),
        ("press: X shape", FLIP, "press: x.x/.x./x.x"),
        ("press: the whole 3x3 square", FLIP, "press: x.x/.x./x.x"),
        ("press: all eight neighbours", FLIP, "press: wrap"),
        ("Press wrap # edges", "#.#\n.#.\n##.", "press: wrap"),
        ("press x.x/.x./x.x", FLIP, "press: x.x/.x./x.x"),
        ("press:\nx.x\n.x.\nx.x", FLIP, "press: x.x/.x./x.x"),
        ("press:\n.#.\n###\n.#.", FLIP, "press: x.x/.x./x.x"),
        ("press:\n010\n111\n010", "110\n100\n000", "press: x.x"),
        ("press C1 C1", FLIP, "press B2: C1"),
        ("press C2 -> B1", FLIP, "press B2: C1"),
        ("pres C2: B1", FLIP, "press B2: C1"),
        ("press .#./###/.#.", FLIP, "press: x.x/.x./x.x"),
        ("goal black", "1 . 1\n. 1 .\n1 . 1", "goal: black"),
        ("holes A1", FLIP, "holes: A1"),
        ("goal black", FLIP, "goal: black"),
        ("gaol = white", FLIP, "goal: white"),
        ("The goal is all off", FLIP, "goal: white"),
        ("rule: diagonals", SQUARE, "rules: diagonals"),
        ("numbers 2..10", SQUARE, "numbers: 2..10"),
    ] {
        let error = read_text(format!("Week 3\n{line}\n{board}")).unwrap_err();
        assert_eq!(error.line(), Some(2), "{line}: {error}");
        assert!(error.to_string().contains(form), "{line}: {error}");
    }
}

#[test]
fn a_title_that_changes_no_rule_is_skipped() {
    for title in [
        "Goal of the week",
        "Goal black or white",
        "Press the buttons",
        "Press the buttons in a row",
        "Press: any key",
        "Press F5",
        "Press A1 to start",
        "Numbers 1 to 9",
        "Numbers 1..9",
        "Sum 3",
        "Corner sum = 20",
        "The corners add up to 20",
        "# Magic sum = 12",
    ] {
        for board in [FLIP, SQUARE] {
            assert_read_alike(&format!("{title}\n{board}"), board);
        }
    }
    assert_read_alike(&format!("{FLIP}Moves\npress A1 B2"), FLIP);
    let overridden = saved(&format!("goal black\n{FLIP}"), &to_white());
    assert_eq!(overridden, saved(FLIP, &to_white()));
}

#[test]
fn a_misspelt_name_before_a_clear_value_is_read() {
    assert_read_alike("gaol: black\nbw\nww", "goal: black\nbw\nww");
    assert_read_alike(
        &format!("pres: #.#/.#./#.# # a cross\n{FLIP}"),
        &format!("press: x.x/.x./x.x\n{FLIP}"),
    );
}

#[test]
fn on_is_black_and_off_is_white() {
    assert_read_alike("goal: on\nbw\nww", "goal: black\nbw\nww");
    assert_read_alike("goal: off\nbw\nww", "goal: white\nbw\nww");
}

#[test]
fn a_title_gives_its_sum_after_any_label() {
    for title in [
        "1. Magic sum = 12",
        "(a) Sum: 12",
        "Case 1: sum = 12",
        "Question 4 (magic constant 12)",
        "The magic sum is 12.",
        "sum 12",
        "Every row, column and diagonal adds up to 12.",
        "All lines sum to 12",
    ] {
        assert_read_alike(&format!("{title}\n{SQUARE}"), &format!("sum: 12\n{SQUARE}"));
    }
}

#[test]
fn every_board_may_have_a_title_with_the_sum() {
    let sheet = |a, b| format!("(a) Magic sum = {a}\n{SQUARE}\n(b) Magic sum = {b}\n{SQUARE}");
    assert_read_alike(&sheet(15, 15), &SQUARE.repeat(2));
    assert_read_alike(&sheet(12, 12), &format!("sum: 12\n{SQUARE}{SQUARE}"));
    let twice = format!("sum: 12\n{SQUARE}{SQUARE}");
    assert_read_alike(&format!("2\n{}", sheet(12, 12)), &twice);
    assert_read_alike(&format!("Magic sum = 12\n1\n{SQUARE}").repeat(2), &twice);
    assert_eq!(read_text(sheet(15, 12)).unwrap_err().line(), Some(6));

    let answered = format!("Magic sum = 15\n{SQUARE}Answer: magic sum = 15\n{SQUARE}");
    assert_read_alike(&answered, SQUARE);
}

#[test]
fn lights_with_blanks_for_off_are_refused_at_the_first_blank() {
    let as_flip = Options {
        puzzle: Some(Kind::Flip),
        ..Options::default()
    };
    for text in [PLUS, ",,,\n,1,1,\n,1,1,\n,,,", ",1,,\n1,1,1,\n,1,,"] {
        for options in [to_white(), as_flip] {
            let error = read(text.as_bytes(), &options).unwrap_err();
            assert_eq!(error.line(), Some(1), "{error}");
            assert!(
                error.to_string().contains("empty cell, expected 0 or 1"),
                "{error}"
            );
        }
    }
    assert_read_alike("1,1,1,\n1,1,1,\n1,1,1,", "bbb\nbbb\nbbb");
    assert_eq!(
        saved(",1,\n,,\n,,", &to_white()),
        saved(",1,\n,,\n,,", &Options::default())
    );
}

#[test]
fn a_title_about_a_magic_square_names_the_option_for_diagonals() {
    let first_notice = |text: String| read_text(text).unwrap().notices.remove(0);
    for title in ["Complete the Magic Square", "Diagonals too", "三阶幻方"] {
        assert!(first_notice(format!("{title}\n{SQUARE}")).contains("--diagonals"));
        for rest in [FLIP, &format!("rules: rows and columns\n{SQUARE}")] {
            assert!(!first_notice(format!("{title}\n{rest}")).contains("--diagonals"));
        }
    }
}

#[test]
fn every_exercise_may_have_a_sentence_after_its_label() {
    let task = "Find the missing numbers in this square.";
    let sheet = format!("(a) {task}\n{SQUARE}\n(b) {task}\n{SQUARE}");
    assert_read_alike(&sheet, &SQUARE.repeat(2));
}

#[test]
fn the_names_of_rows_are_refused_even_if_the_last_column_is_empty() {
    for text in [
        ",A,B,C\n1,8,,\n2,,5,\n3,4,,",
        ",A,B,C\n1,8,,6\n2,,5,\n3,4,,2",
        "| | A | B | C |\n|---|---|---|---|\n| X | 8 | | |\n| Y | | 5 | |\n| Z | 4 | | |",
    ] {
        let error = read_text(text).unwrap_err();
        assert!(error.to_string().contains("headings"), "{text}: {error}");
    }
    assert_read_alike(
        "1,,,\n2,,,\n3,,,\n,,,",
        "1 _ _ _\n2 _ _ _\n3 _ _ _\n_ _ _ _",
    );
    assert_read_alike("8,,,\n3,5,,\n4,,,", "8 _ _\n3 5 _\n4 _ _");
}

#[test]
fn a_stated_size_makes_cells_of_headings_and_never_drops_them() {
    let text = ",1,2,3\n1,8,,6\n2,,5,\n3,4,,2";
    assert!(read_text(text).is_err());
    assert!(read_text(format!("3 3\n{text}")).is_err());
    assert_read_alike(
        &format!("4 4\n{text}"),
        "4 4\n_ 1 2 3\n1 8 _ 6\n2 _ 5 _\n3 4 _ 2",
    );
}
