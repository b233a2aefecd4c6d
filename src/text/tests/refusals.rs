//! What is refused, and where the message points.

use super::*;
use crate::text::reader::{MAX_BYTES, MAX_CASES};

#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, place: Option<(usize, usize)>, words: &str) {
    let error = read_text(text).unwrap_err();
    assert_eq!(error.line().zip(error.column()), place, "{error}");
    assert!(error.to_string().contains(words), "{error}");
}

#[test]
fn a_row_with_a_typo_is_a_row() {
    assert_refused(
        FLIP.replacen("ww", "wx", 1),
        Some((1, 3)),
        "found \"x\", expected b or w",
    );
    assert_refused(FLIP.replace("bbwb", "bЬwb"), Some((2, 2)), "found \"Ь\"");
    assert_refused(ROWS.replace("13", "l3"), Some((3, 6)), "found \"l3\"");
    assert_refused(
        bits(&spread(" ")).replacen('0', "2", 1),
        Some((1, 3)),
        "expected 0 or 1",
    );
    assert_refused(
        bits(FLIP).replacen('0', "2", 1),
        Some((1, 2)),
        "expected 0 or 1",
    );
}

#[test]
fn numbers_out_of_range() {
    for number in ["17", "-2", "1.5", "99999999999999999999999"] {
        assert_refused(ROWS.replace("13", number), Some((3, 6)), number);
    }
}

#[test]
fn rows_of_the_wrong_length_or_number() {
    assert_refused(
        FLIP.replace("bbwb", "bbw"),
        Some((2, 1)),
        "3 cells, expected 4",
    );
    assert_refused(
        FLIP.replace("bbwb", "bbwbw"),
        Some((2, 5)),
        "5 cells, expected 4",
    );
    assert_refused(
        bits(FLIP).replace("1101", "110"),
        Some((2, 1)),
        "3 cells, expected 4",
    );
    assert_refused(&FLIP[5..], Some((3, 1)), "ends after 3 rows, expected 4");
    assert_refused(format!("{FLIP}bwww"), Some((5, 1)), "ends after 1 row");
    assert_refused("bwwb/bbwb/bwwb\nbwww", Some((1, 11)), "ends after 3 rows");
    assert_refused("bw/wb/bw/wb", Some((1, 7)), "extra row");
    assert_refused(
        "Case 1:\nbw\nCase 2:\nwb\n",
        Some((2, 1)),
        "ends after 1 row",
    );
    assert_refused(
        FLIP.replace("bbwb", "oops"),
        Some((1, 1)),
        "line 2, \"oops\", is not a row",
    );
}

#[test]
fn counts_sizes_and_settings_that_do_not_hold() {
    assert_refused(
        format!("3\n{ROWS}{ROWS}"),
        Some((1, 1)),
        "count says 3, but found only 2",
    );
    assert_refused(
        format!("2\n4\n{FLIP}5\n{FLIP}"),
        Some((7, 1)),
        "found \"5\" above a 4×4 board",
    );
    assert_refused(format!("4000000000\n{ROWS}"), Some((1, 1)), "100,000");
    assert_refused(
        format!("{}\n", "b".repeat(21)).repeat(21),
        Some((1, 1)),
        "2 to 20",
    );
    assert_refused(format!("4 5\n{ROWS}"), Some((1, 1)), "5×5 or 6×6");
    assert_refused(
        format!("goal: red\n{FLIP}"),
        Some((1, 7)),
        "\"either\" or \"white\" or \"black\"",
    );
    assert_refused(
        format!("{FLIP}goal: white\n{FLIP}"),
        Some((5, 1)),
        "above the boards",
    );
}

#[test]
fn what_could_pass_for_another_puzzle() {
    assert_refused(format!("{FLIP}{ROWS}"), Some((5, 1)), "not both");
    assert_refused(format!("{ROWS}{FLIP}"), Some((5, 1)), "not both");
    assert_refused(
        "? . ?\n. ? .\n? . ?\n",
        Some((1, 3)),
        "two kinds of empty mark",
    );
    assert_refused(
        ",1,2,3,4\n1,,,,\n2,,,,\n3,,5,13,12\n4,3,8,9,14\n",
        Some((1, 1)),
        "headings",
    );
    assert_refused(
        ",0,1,2,3\n0,,,,\n1,,,,\n2,,5,13,12\n3,3,8,9,14\n",
        Some((1, 1)),
        "headings",
    );
    assert_refused(
        "[[1, 2, 3], [4, 5, 6], [7, 8, 9]",
        Some((1, 1)),
        "never closed",
    );
}

#[test]
fn no_board_and_the_limits() {
    assert_refused("", None, "no board");
    assert_refused("Flip Game\n", Some((1, 1)), "no board");
    assert_refused(b"\x89PNG\r\n\x1a\n\0\0", None, "binary");
    assert_refused("[".repeat(1000), Some((1, 6)), "nested");
    assert_refused(
        "bw\nwb\n".repeat(MAX_CASES + 1),
        Some((200_001, 1)),
        "100,000",
    );
    assert_refused(vec![b' '; MAX_BYTES + 1], None, "16 MiB");
    let most = read_text("bw\nwb\n".repeat(MAX_CASES)).unwrap();
    assert_eq!(most.puzzles.count(), MAX_CASES);
}

#[test]
fn a_five_by_five_table_with_headings_is_no_six_by_six_board() {
    let rows: String = (1..=5).map(|row| format!("{row},,,,,\n")).collect();
    let table = format!(",1,2,3,4,5\n{rows}");
    assert_refused(&table, Some((1, 1)), "headings");
    assert_refused(format!("numbers: any\n{table}"), Some((2, 1)), "headings");
}

#[test]
fn rules_that_do_not_suit_the_boards() {
    assert_refused(format!("numbers: 1..10\n{ROWS}"), Some((2, 1)), "evenly");
    assert_refused(
        format!("numbers: 1..16\nsum: 30\n{ROWS}"),
        Some((3, 1)),
        "make it 34",
    );
    assert_refused(
        format!("sum: 30\n{ROWS}sum: 31\n{ROWS}"),
        Some((6, 6)),
        "says \"30\"",
    );
    let large = format!("{}\n", "b".repeat(19)).repeat(19);
    assert_refused(
        format!("press: row-column\n{large}"),
        Some((2, 1)),
        "quiet sets",
    );
    assert_refused(ROWS.replace("14", "-2"), Some((4, 7)), "--numbers");
}

#[test]
fn only_a_file_that_is_not_unicode_is_told_to_be_saved_as_utf_8() {
    assert_refused(b"bwwb\nb\xe9wb\n", Some((2, 2)), "save it as UTF-8");
    let error = read_text("bwwb\nbéwb\n").unwrap_err();
    assert!(!error.to_string().contains("UTF-8"), "{error}");
}
