//! What is read, and what is said about it.

use super::*;

#[track_caller]
fn assert_quiet(text: impl AsRef<[u8]>, clean: &str) {
    let shown = String::from_utf8_lossy(text.as_ref()).into_owned();
    let reading = read_text(text).unwrap_or_else(|error| panic!("{error} in\n{shown}"));
    assert_eq!(write(&reading.puzzles), clean, "{shown}");
    assert_eq!(reading.notices, [""; 0], "{shown}");
}

#[track_caller]
fn assert_noticed(text: impl AsRef<[u8]>, clean: &str, notice: &str) {
    let reading = read_text(text).unwrap();
    assert_eq!(write(&reading.puzzles), clean);
    let is_noticed = reading.notices.iter().any(|found| found.contains(notice));
    assert!(is_noticed, "{:?}", reading.notices);
}

fn counted_rows() -> String {
    format!("1\n{ROWS}")
}

#[test]
fn encodings_and_line_ends() {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{FLIP}")
            .encode_utf16()
            .flat_map(order)
            .collect::<Vec<_>>()
    };
    assert_quiet(utf16(u16::to_le_bytes), FLIP);
    assert_quiet(utf16(u16::to_be_bytes), FLIP);
    for text in [
        format!("\u{feff}{FLIP}"),
        FLIP.replace('\n', "\r"),
        FLIP.replace('\n', "\r\n") + "\x1a",
        FLIP.trim().into(),
    ] {
        assert_quiet(text, FLIP);
    }
    let wide = |c: char| {
        if c > ' ' {
            char::from_u32(u32::from(c) + 0xfee0).unwrap()
        } else {
            c
        }
    };
    for text in [
        ROWS.replace('-', "−").replace(' ', "\u{a0}"),
        ROWS.replace('-', "–"),
        ROWS.chars().map(wide).collect(),
    ] {
        assert_quiet(text, &counted_rows());
    }
    assert_noticed(
        [b"\xd1\xf9\xc0\xfd\xca\xe4\xc8\xeb\n", FLIP.as_bytes()].concat(),
        FLIP,
        "样例输入",
    );
}

#[test]
fn flip_cells_with_any_separator() {
    for gap in [" ", "\t", ",", ", ", ";", " | "] {
        assert_quiet(spread(gap), FLIP);
        assert_noticed(bits(&spread(gap)), FLIP, "--puzzle");
    }
    assert_quiet(FLIP.to_uppercase(), FLIP);
    assert_quiet(FLIP.replace('\n', "\n\n"), FLIP);
    assert_quiet(each_line(FLIP, |row| format!("\t{row}  ")), FLIP);
    let padded = each_line(&spread(","), |row| format!("{row},"));
    assert_quiet(format!("1,,,,\n{padded}"), FLIP);
}

#[test]
fn number_cells_with_any_separator_and_empty_mark() {
    for mark in [
        "-1", "0", ".", "_", "?", "-", "x", "X", "*", "None", "null", "-1.0",
    ] {
        for gap in [" ", "\t", ",", ";", " | "] {
            assert_quiet(ROWS.replace(' ', gap).replace("-1", mark), &counted_rows());
        }
    }
    for gap in ["\t", ",", ";"] {
        let sheet = ROWS.replace("-1", "").replace(' ', gap);
        assert_quiet(&sheet, &counted_rows());
        assert_quiet(format!("1{}\n{sheet}", gap.repeat(3)), &counted_rows());
    }
    let quoted = each_line(ROWS, |row| format!("\"{}\"", row.replace(' ', "\",\"")));
    assert_quiet(quoted, &counted_rows());
    let tabbed = each_line(ROWS, |row| format!("{}\t", row.replace(' ', "\t")));
    assert_quiet(tabbed, &counted_rows());
    assert_quiet(each_line(ROWS, |row| format!("\t{row}")), &counted_rows());
    assert_quiet(ROWS.replace(' ', ".0 "), &counted_rows());
}

#[test]
fn markdown_tables() {
    let table = each_line(ROWS, |row| format!("| {} |", row.replace(' ', " | ")));
    let rule = "|:--|---|---|--:|\n";
    let bare = table.replace("-1", "");
    assert_quiet(format!("| A | B | C | D |\n{rule}{bare}"), &counted_rows());
    assert_quiet(format!("| | | | |\n{rule}{bare}"), &counted_rows());
    assert_quiet(
        table.replacen('\n', &format!("\n{rule}"), 1),
        &counted_rows(),
    );
    assert_quiet(format!("```text\n{FLIP}```\n"), FLIP);
}

#[test]
fn bracketed_lists() {
    let nested = "[[0, 0, 0, 0], [0, 0, 0, 0], [0, 5, 13, 12], [3, 8, 9, 14]]";
    for text in [
        nested.into(),
        nested.replace("], ", "],\n "),
        nested
            .replace(", ", ",\n  ")
            .replace('[', "[\n")
            .replace(']', "\n]"),
        nested.replace(',', "").replace("] ", "]\n "),
        format!(
            "int a[4][4] = {};",
            nested.replace('[', "{").replace(']', ",}")
        ),
        format!("board = np.array({nested})"),
        format!("[{}]", nested.replace(['[', ']'], "")),
    ] {
        assert_quiet(text, &counted_rows());
    }
    assert_quiet("[\"bwwb\", \"bbwb\",\n 'bwwb', 'bwww']", FLIP);
    assert_noticed(
        format!("[{nested},\n{nested}]"),
        &format!("2\n{ROWS}{ROWS}"),
        "2 boards of 4×4",
    );
}

#[test]
fn a_board_on_one_line() {
    for count in ["", "1 "] {
        assert_quiet(format!("{count}{}", FLIP.replace('\n', " ")), FLIP);
        assert_quiet(format!("{count}{}", spread(" ").replace('\n', " ")), FLIP);
        assert_quiet(
            format!("{count}{}", ROWS.replace('\n', " ")),
            &counted_rows(),
        );
        assert_noticed(
            format!("{count}{}", bits(FLIP).replace('\n', " ")),
            FLIP,
            "--puzzle",
        );
    }
    assert_quiet(FLIP.trim().replace('\n', "/"), FLIP);
    assert_quiet(ROWS.trim().replace('\n', " / "), &counted_rows());
}

#[test]
fn labels_comments_and_settings() {
    assert_quiet(
        format!("2\nCase 1:\n{FLIP}# note\nCase #2 // hard\n{FLIP}"),
        &format!("2\n{FLIP}{FLIP}"),
    );
    assert_quiet(
        format!("Goal: White # lights out\n{FLIP}"),
        &format!("goal: white\n{FLIP}"),
    );
    assert_quiet(
        "rules: diagonals\n0 0 0\n0 0 0\n0 0 0",
        &format!("rules: diagonals\n1\n{}", "-1 -1 -1\n".repeat(3)),
    );
}

#[test]
fn a_size_line_holds_until_the_next_and_options_override_the_file() {
    let mixed = "3\n2 3\nbbw\nbww\nwww\nbbb\n2 2\nbw\nwb\n";
    assert_quiet(mixed, mixed);
    let options = Options {
        size: Size::new(2, 4),
        goal: Some(Goal::Black),
        ..Options::default()
    };
    let reading = read(format!("goal: white\n4 4\n{FLIP}").as_bytes(), &options).unwrap();
    assert_eq!(
        write(&reading.puzzles),
        format!("goal: black\n2\n2 4\n{FLIP}")
    );

    let options = Options {
        puzzle: Some(Kind::Numbers),
        ..Options::default()
    };
    let reading = read("0 0 0\n".repeat(3).as_bytes(), &options).unwrap();
    assert_eq!(reading.puzzles.kind(), Kind::Numbers);
}

#[test]
fn every_guess_and_skip_gets_a_notice() {
    let two = format!("2\n{FLIP}{FLIP}");
    assert_noticed(
        format!("gaol: white\n{FLIP}"),
        &format!("goal: white\n{FLIP}"),
        "\"gaol: white\"",
    );
    assert_noticed(
        format!("Homework 3, question 2,,\n1\n{ROWS}"),
        &counted_rows(),
        "Homework 3",
    );
    assert_noticed(
        format!("{FLIP}\nSample Output\n4\n"),
        FLIP,
        "line 6, \"Sample Output\", and all after",
    );
    assert_noticed(FLIP.repeat(2), &two, "2 boards of 4×4");
    assert_noticed(format!("1\n{FLIP}{FLIP}"), &two, "count says 1");
    assert_noticed(FLIP.replacen('\n', "\n\n", 1), FLIP, "above line 3");
    assert_noticed(format!("4\n{FLIP}"), FLIP, "its size");
    let short = "1 -1 -1 -1 -1 -1 -1 -1 -1 5 13 12 3 8 9 14";
    assert_noticed(
        short,
        "1\n1 -1 -1 -1\n-1 -1 -1 -1\n-1 5 13 12\n3 8 9 14\n",
        "If it is the count",
    );
    assert_noticed("[[1. 0.]\n [0. 1.]]", "bw\nwb\n", "Only 0 and 1");
    assert_noticed("10\n01\n", "bw\nwb\n", "could be a count");
    assert_noticed(
        format!("10\n{}", bits(FLIP).repeat(10)),
        &format!("10\n{}", FLIP.repeat(10)),
        "goal \"either\"",
    );
}

#[test]
fn a_spreadsheets_empty_rows_are_spacing_only_where_they_cannot_be_cells() {
    let cells = "11,,10,\n,15,,\n,5,13,12\n3,8,9,14\n";
    let clean = "1\n11 -1 10 -1\n-1 15 -1 -1\n-1 5 13 12\n3 8 9 14\n";
    assert_noticed(format!("{cells},,,\n,,,\n"), clean, "rows of empty cells");
    assert_noticed(
        format!("Worksheet,,,\n,,,\n{cells}"),
        clean,
        "rows of empty cells",
    );
    assert!(read_text(cells.replacen('\n', "\n,,,\n", 1)).is_err());
}

#[test]
fn number_boards_in_tables_and_code() {
    let clean = "1\n2 7 -1\n9 -1 -1\n-1 -1 -1\n";
    for text in [
        "2,0;7,0;\n9,0;;\n;;",
        "+2 +7 NaN\n9.0e+00 NaN NaN\nNaN NaN NaN",
        "2 7 0 9 0 0 0 0 0",
        "[2 7 0; 9 0 0; 0 0 0]",
        "array([[ 2.,  7., nan],\n [ 9., nan, nan],\n [nan, nan, nan]], dtype=float32)",
        "+--+--+--+\n|2|7| |\n+--+--+--+\n|9| | |\n+--+--+--+\n| | | |\n+--+--+--+",
        r"$$\begin{bmatrix}2&7&\\9&&\\&&\end{bmatrix}$$",
    ] {
        assert_quiet(text, clean);
    }
    assert_noticed("2,7,,\n9,,,\n,,,", clean, "end of every row");
}

#[test]
fn shapes_that_the_text_gives() {
    assert_noticed("[[1,1,1],[0,1,0]]", "2 3\nbbb\nwbw\n", "2×3");
    assert_noticed("bbbbwbbbw", "bbb\nbwb\nbbw\n", "3×3");
    let two = format!("2\nbw\nwb\n{FLIP}");
    assert_quiet(format!("2\n2\nbw\nwb\n4\n{FLIP}"), &two);
    assert_noticed(format!("small\nbw\nwb\nlarge\n{FLIP}"), &two, "\"large\"");
}

#[test]
fn joined_files_keep_their_own_counts_and_sizes() {
    let joined = format!("press: wrap\n2 3\nbbb\nwww\npress: wrap\n2\n{FLIP}{FLIP}");
    assert_quiet(
        joined,
        &format!("press: wrap\n3\n2 3\nbbb\nwww\n4 4\n{FLIP}{FLIP}"),
    );
    assert!(read_text(format!("2\n{ROWS}1\n{ROWS}")).is_err());
}

#[test]
fn a_short_title_is_skipped_even_if_its_encoding_is_misjudged() {
    for title in ["本", "本本", "図1", "問 1", "表", "日本"] {
        let (title, _, _) = encoding_rs::SHIFT_JIS.encode(title);
        for clean in [FLIP, &counted_rows()] {
            let text = [&title, &b"\n"[..], clean.as_bytes()].concat();
            assert_noticed(text, clean, "line 1");
        }
    }
}
