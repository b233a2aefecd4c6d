//! Number boards that can be read, but were probably meant as something else.
//!
//! Each would get a plausible answer, usually `Impossible`, so the reader says what it suspects.

use std::collections::BTreeSet;

use super::numbers::NumberEntry;
use crate::numbers::{Numbering, Square};
use crate::text::likely_empty_mark;
use crate::text::reader::table::{Row, Table};
use crate::text::reader::{Notice, Source, Span, grammar};

/// A value in fewer cells than this is more likely a repeated clue than a colour.
const FEWEST_PIECES: usize = 3;
/// The highest state that a light is taken to have.
const HIGHEST_STATE: i32 = 6;

/// A notice if one number ends every row and every column, as the sums on a worksheet do.
pub(super) fn totals(source: &Source, square: &Square, entries: &[NumberEntry]) -> Option<Notice> {
    let side = square.side();
    // With its sums, the smallest board is one wider than 3.
    if side <= 3 {
        return None;
    }
    let last = side - 1;
    let total = entries[last];
    if !is_clue(total.value, square) {
        return None;
    }
    for index in 0..last {
        let row_end = entries[index * side + last];
        let column_end = entries[last * side + index];
        if row_end.value != total.value || column_end.value != total.value {
            return None;
        }
    }
    Some(Notice::CouldBeTotals(source.quote_line(total.place)))
}

/// A notice if an outer row and an outer column are left out, as around a smaller board.
pub(super) fn margin(source: &Source, square: &Square, entries: &[NumberEntry]) -> Option<Notice> {
    let side = square.side();
    let is_left_out = |row, column| {
        let entry: &NumberEntry = &entries[row * side + column];
        entry.place.is_empty()
    };
    let is_blank_row = |row| (0..side).all(|column| is_left_out(row, column));
    let is_blank_column = |column| (0..side).all(|row| is_left_out(row, column));
    let edges = [0, side - 1];
    if side <= 3 || !edges.into_iter().any(is_blank_row) || !edges.into_iter().any(is_blank_column)
    {
        return None;
    }
    // A clue that is too large for the smaller board leaves no doubt.
    let largest = entries.iter().filter_map(|entry| entry.value).max()?;
    if square.numbering() == Numbering::Usual && largest as usize > (side - 1).pow(2) {
        return None;
    }
    Some(Notice::CouldBeMargin {
        line: source.line_number(entries[0].place),
        size: square.size(),
    })
}

/// A notice if the board has only two values, and a clue among them is repeated like a colour.
pub(super) fn two_values(
    source: &Source,
    square: &Square,
    entries: &[NumberEntry],
) -> Option<Notice> {
    let first = entries.first()?;
    let second = entries.iter().find(|entry| entry.value != first.value)?;
    let is_one_of_them = |value| value == first.value || value == second.value;
    if !entries.iter().all(|entry| is_one_of_them(entry.value)) {
        return None;
    }
    for value in [first.value, second.value] {
        let occurrences = entries.iter().filter(|entry| entry.value == value).count();
        if is_clue(value, square) && occurrences >= FEWEST_PIECES {
            let line = source.line_number(first.place);
            return Some(Notice::CouldBePieces { line });
        }
    }
    None
}

/// A notice if every cell is a small number, and the clues occur twice each on average.
pub(super) fn few_values(source: &Source, entries: &[NumberEntry]) -> Option<Notice> {
    let is_state = |entry: &NumberEntry| matches!(entry.value, Some(0..=HIGHEST_STATE));
    if !entries.iter().all(is_state) {
        return None;
    }
    let lit = entries
        .iter()
        .filter_map(|entry| entry.value)
        .filter(|&value| value > 0);
    let states: BTreeSet<i32> = lit.clone().collect();
    if states.len() < 2 || lit.count() < 2 * states.len() {
        return None;
    }
    let line = source.line_number(entries[0].place);
    Some(Notice::CouldBeStates { line })
}

/// A notice if a 6×6 board repeats a clue and has none above 9, as four 3×3 boards that touch do.
pub(super) fn four_boards(source: &Source, entries: &[NumberEntry]) -> Option<Notice> {
    if entries.len() != 6 * 6 {
        return None;
    }
    let numbers = entries.iter().filter_map(|entry| entry.value);
    let clues: Vec<i32> = numbers.filter(|&number| number > 0).collect();
    let different: BTreeSet<i32> = clues.iter().copied().collect();
    if different.len() == clues.len() || clues.iter().any(|&clue| clue > 9) {
        return None;
    }
    let line = source.line_number(entries[0].place);
    Some(Notice::CouldBeFourBoards { line })
}

/// A notice if a board that has no empty cell repeats `0` or `-1`, which usually mark empty cells.
pub(super) fn marks_as_numbers(
    source: &Source,
    square: &Square,
    entries: &[NumberEntry],
) -> Option<Notice> {
    let mark = likely_empty_mark(square).filter(|mark| mark.is_repeated)?;
    let first = entries
        .iter()
        .find(|entry| entry.value == Some(mark.number))?;
    Some(Notice::EmptyMarkAsNumber(source.quote_line(first.place)))
}

/// A notice if `0` or `-1` marks some empty cells and not all, since it may be meant as a number.
pub(super) fn mixed_empty_marks(
    source: &Source,
    square: &Square,
    entries: &[NumberEntry],
) -> Option<Notice> {
    let first_mark = |value| {
        let entry = entries.iter().find(|entry| entry.value == value)?;
        (!is_clue(value, square)).then_some(entry.place)
    };
    let zero = first_mark(Some(0));
    let minus_one = first_mark(Some(-1));
    let is_mixed = first_mark(None).is_some() || (zero.is_some() && minus_one.is_some());
    if !is_mixed {
        return None;
    }
    let place = zero.or(minus_one)?;
    Some(Notice::NumberAsEmptyMark(source.quote_line(place)))
}

fn is_clue(value: Option<i32>, square: &Square) -> bool {
    value.is_some_and(|number| square.can_hold(number))
}

/// An empty corner, with the first row and the first column both counting up from 0 or 1.
pub(super) fn has_headings(table: &Table, rows: &[Row]) -> bool {
    let first_row = table.words(&rows[0]);
    let corner = table.source.get(first_row[0]);
    // With headings, the smallest board is one wider than 3. No spreadsheet has -1 in its corner.
    if rows.len() <= 3 || grammar::is_minus_one(corner) || !grammar::is_empty_cell(corner) {
        return false;
    }
    let above_columns = table.texts(&rows[0]).skip(1);
    let first_text = |row: &Row| table.source.get(table.words(row)[0]);
    let beside_rows = rows[1..].iter().map(first_text);
    counts_up(above_columns) && counts_up(beside_rows)
}

/// Whether the cells are 1, 2, 3, … or 0, 1, 2, …, where 0 is one way to write an empty cell.
fn counts_up<'a>(cells: impl Iterator<Item = &'a [u8]>) -> bool {
    let mut expected = 1;
    for (index, text) in cells.enumerate() {
        if index == 0 && grammar::is_empty_cell(text) {
            continue;
        }
        if grammar::number(text) != Some(expected) {
            return false;
        }
        expected += 1;
    }
    true
}

/// On a board with no clue, the first cell that is marked differently from the corner.
pub(super) fn second_empty_mark(table: &Table, rows: &[Row]) -> Option<Span> {
    if !rows
        .iter()
        .all(|row| table.texts(row).all(grammar::is_empty_cell))
    {
        return None;
    }
    let mark = |place: Span| grammar::empty_mark(table.source.get(place));
    let mut places = rows.iter().flat_map(|row| table.words(row)).copied();
    let corner = mark(places.next()?);
    places.find(|&place| mark(place) != corner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::{Options, read};

    fn notices(text: &str) -> Vec<Notice> {
        read(text.as_bytes(), &Options::default()).unwrap().notices
    }

    #[test]
    fn sums_beside_and_under_a_board_are_announced() {
        for text in [
            "8 _ 6 15\n_ 5 _ 15\n4 _ _ 15\n15 15 15 _",
            "numbers: any\n9 _ 7 18\n_ 6 _ 18\n5 _ _ 18\n18 18 18 18",
        ] {
            assert!(matches!(notices(text)[..], [Notice::CouldBeTotals(_)]));
        }
        assert_eq!(notices("8 _ 6 15\n_ 5 _ 14\n4 _ _ 15\n15 15 15 _"), []);
    }

    #[test]
    fn a_board_of_two_values_may_be_a_flip_board() {
        let expected = [Notice::CouldBePieces { line: 1 }];
        assert_eq!(notices("1 -1 1\n-1 1 -1\n-1 -1 1"), expected);
        assert_eq!(notices(",,,\n,1,,\n1,1,1,\n,1,,"), expected);
        assert_eq!(notices("2 1 2\n1 2 2\n2 2 1"), expected);
        assert_eq!(notices("1 -1 1\n-1 -1 -1\n-1 -1 -1"), []);
    }

    #[test]
    fn four_small_boards_that_touch_are_announced() {
        let sheet = "2,7,,8,,6\n9,,1,,5,\n,3,,4,,2\n4,,2,6,,8\n,5,,,5,\n8,,,2,,";
        assert_eq!(notices(sheet), [Notice::CouldBeFourBoards { line: 1 }]);
        assert_eq!(notices(&sheet.replace('9', "19")), []);
        let no_repeats = "2,,,,,6\n9,,,,,\n,3,,,,\n4,,,,,\n,5,,,,\n,,,,,8";
        assert_eq!(notices(no_repeats), []);
    }

    #[test]
    fn a_counted_file_is_doubted_only_under_numbers_from_the_options() {
        let board = "1\n12 -1 -1\n-1 9 -1\n-1 13 -1";
        assert_eq!(notices(&format!("sum: 27\n{board}")), []);

        let options = Options {
            sum: Some(27),
            ..Options::default()
        };
        let reading = read(board.as_bytes(), &options).unwrap();
        assert!(matches!(
            reading.notices[..],
            [Notice::EmptyMarkAsNumber(_)]
        ));
    }

    #[test]
    fn zeros_that_fill_a_board_of_other_numbers_are_announced() {
        for text in [
            "sum: 27\n12 0 0\n0 9 0\n0 13 0",
            "numbers: -4..4\n3 -1 -1\n-1 0 -1\n-1 4 -1",
        ] {
            assert!(matches!(notices(text)[..], [Notice::EmptyMarkAsNumber(_)]));
        }
        assert_eq!(notices("sum: 27\n12 0 _\n0 9 _\n_ 13 _"), []);
        assert_eq!(notices("numbers: 0..8\n7 0 5\n2 4 6\n3 8 1"), []);
    }

    #[test]
    fn zeros_that_mark_empty_cells_are_no_sums() {
        assert_eq!(
            notices("numbers: 2..17\n2 3 4 0\n5 6 7 0\n8 9 10 0\n0 0 0 0"),
            []
        );
    }
}
