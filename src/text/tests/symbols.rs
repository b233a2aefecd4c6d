//! Flip boards in other symbols and layouts.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;

/// Each with its black symbol first.
const PAIRS: [(&str, &str); 14] = [
    ("*", "."),
    ("#", "."),
    ("X", "O"),
    ("#", "O"),
    ("y", "w"),
    ("+", "-"),
    ("■", "□"),
    ("●", "○"),
    ("⬛\u{fe0f}", "⬜"),
    ("1", "0"),
    ("True", "False"),
    ("ON", "off"),
    ("yes", "no"),
    ("黑", "白"),
];

#[derive(Clone, Copy, Debug)]
enum Layout {
    Plain,
    Spaced,
    Commas,
    Python,
    Java,
    Matlab,
    MatlabLines,
    Box,
    Page,
}

const LAYOUTS: [Layout; 9] = [
    Layout::Plain,
    Layout::Spaced,
    Layout::Commas,
    Layout::Python,
    Layout::Java,
    Layout::Matlab,
    Layout::MatlabLines,
    Layout::Box,
    Layout::Page,
];

fn laid_out(rows: &[Vec<&str>], layout: Layout) -> String {
    let joined = |between_cells: &str, between_rows: &str| {
        let lines: Vec<String> = rows.iter().map(|row| row.join(between_cells)).collect();
        lines.join(between_rows)
    };
    let has_words = rows
        .iter()
        .flatten()
        .any(|cell| cell.is_ascii() && cell.len() > 1);
    match layout {
        Layout::Plain if !has_words => joined("", "\n"),
        Layout::Plain | Layout::Spaced => joined(" ", "\n"),
        Layout::Commas => joined(",", "\r\n"),
        Layout::Python => format!("grid = [['{}']]", joined("', '", "'], ['")),
        Layout::Java => format!(
            "int[][] a = new int[][]{{\n{{{}}}\n}};",
            joined(", ", "},\n{")
        ),
        Layout::Matlab => format!("A = [{}];", joined(" ", "; ")),
        Layout::MatlabLines => format!("A = [{}];", joined(" ", "\n     ")),
        Layout::Box => format!("╭───╮\n│ {} │\n╰───╯", joined(" │ ", " │\n├───┤\n│ ")),
        Layout::Page => format!("bw\nwb\n输入样例 #1\n{}\n输出样例 #1\n4", joined(" ", "\n")),
    }
}

/// A square board in `b` and `w`, with three pieces or more of each.
fn board() -> impl Strategy<Value = Vec<String>> {
    let rows = (3..=6_usize).prop_flat_map(|side| vec(vec(select(&['b', 'w'][..]), side), side));
    let rows = rows.prop_map(|rows| rows.iter().map(String::from_iter).collect::<Vec<_>>());
    rows.prop_filter("a colour is too rare", |rows| {
        let pieces = rows.concat();
        pieces.matches('b').count() > 2 && pieces.matches('w').count() > 2
    })
}

fn in_symbols(
    board: &[String],
    (black, white): (&'static str, &'static str),
) -> Vec<Vec<&'static str>> {
    let symbol = |piece| if piece == 'b' { black } else { white };
    board
        .iter()
        .map(|row| row.chars().map(symbol).collect())
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_pair_in_any_layout_is_the_same_board_with_a_notice(
        board in board(),
        pair in select(&PAIRS[..]),
        layout in select(&LAYOUTS[..]),
    ) {
        let text = laid_out(&in_symbols(&board, pair), layout);
        let reading = read_text(&text).map_err(|error| format!("{error} in\n{text}")).unwrap();
        prop_assert_eq!(write(&reading.puzzles), board.join("\n") + "\n", "{}", text);
        prop_assert!(reading.notices.concat().contains("black"));
    }

    #[test]
    fn a_third_symbol_is_refused(
        board in board(),
        pair in select(&PAIRS[..]),
        layout in select(&LAYOUTS[..]),
        row: Index,
        column: Index,
    ) {
        let mut rows = in_symbols(&board, pair);
        let side = rows.len();
        rows[row.index(side)][column.index(side)] = "Q";
        let text = laid_out(&rows, layout);
        prop_assert!(read_text(&text).is_err(), "{}", text);
    }
}

fn with_black(text: &str, black: &str) -> Result<String, ReadError> {
    let options = Options {
        black: Symbol::new(black),
        ..Options::default()
    };
    Ok(write(&read(text.as_bytes(), &options)?.puzzles))
}

#[test]
fn the_caller_decides_which_symbol_is_black() {
    assert_eq!(with_black("XO\nOO", "o").unwrap(), "wb\nbb\n");
    assert_eq!(with_black("01\n11", "0").unwrap(), "bw\nww\n");
    assert_eq!(with_black("OO\nOO", "X").unwrap(), "ww\nww\n");
    assert!(with_black("XO\nOO", "#").is_err());
}

#[test]
fn a_typo_among_symbols_is_refused_at_its_place() {
    let error = read_text("on off on\non onn off\noff off on").unwrap_err();
    assert_eq!(error.line().zip(error.column()), Some((2, 4)));
    assert!(error.to_string().contains("\"onn\""), "{error}");
}

#[test]
fn rows_that_start_with_a_hash_are_not_lost_as_comments() {
    let text = format!("{}{}", "# . .\n".repeat(3), ". . .\n".repeat(3));
    assert_eq!(read_text(text).unwrap().puzzles.count(), 2);
}

#[test]
fn a_remedy_names_its_flag_for_commands_only() {
    for (text, flag) in [
        ("XO\nOO", "--black \"o\""),
        ("11\n11", "--goal white"),
        ("2 _ _\n_ 0 _\n_ _ _", "--numbers"),
    ] {
        let reading = reader::read(text.as_bytes(), &Options::default()).unwrap();
        let notice = reading
            .notices
            .iter()
            .find(|notice| notice.remedy().is_some())
            .unwrap();
        assert!(crate::text::reader::words::notice(notice).contains(flag));
        assert!(!crate::text::reader::words::notice_without_flag(notice).contains("--"));
    }
}
