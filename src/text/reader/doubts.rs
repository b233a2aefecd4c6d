//! Number boards that can be read, but were probably meant as something else.
//!
//! Each would get a plausible answer, usually `Impossible`, so the reader says what it suspects.

use super::cells::Entry;
use super::notice::Notice;
use super::number_cell::NumberCell;
use super::source::Source;
use crate::numbers::Square;
use crate::text::likely_empty_mark;

/// A value in fewer cells than this is more likely a repeated clue than a colour.
const FEWEST_PIECES: usize = 3;

/// A notice if one number ends every row and every column, as the sums on a worksheet do.
pub(super) fn totals(source: &Source, entries: &[Entry<NumberCell>]) -> Option<Notice> {
    let side = entries.len().isqrt();
    // With its sums, the smallest board is one wider than 3.
    if side <= 3 {
        return None;
    }
    let last = side - 1;
    let total = entries[last];
    if !matches!(total.value, NumberCell::Clue(_)) {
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

/// A notice if the board has only two values, and a clue among them is repeated like a colour.
pub(super) fn two_values(source: &Source, entries: &[Entry<NumberCell>]) -> Option<Notice> {
    let first = entries.first()?;
    let second = entries.iter().find(|entry| entry.value != first.value)?;
    let is_one_of_them = |value: NumberCell| value == first.value || value == second.value;
    if !entries.iter().all(|entry| is_one_of_them(entry.value)) {
        return None;
    }
    for value in [first.value, second.value] {
        if matches!(value, NumberCell::Clue(_)) && occurrences(entries, value) >= FEWEST_PIECES {
            let line = source.line_number(first.place);
            return Some(Notice::CouldBePieces { line });
        }
    }
    None
}

/// A notice if a board that has no empty cell repeats `0` or `-1`, which usually mark empty cells.
pub(super) fn marks_as_numbers(
    source: &Source,
    square: &Square,
    entries: &[Entry<NumberCell>],
) -> Option<Notice> {
    let mark = likely_empty_mark(square).filter(|mark| mark.is_repeated)?;
    let first = entries
        .iter()
        .find(|entry| entry.value == NumberCell::Clue(mark.number))?;
    Some(Notice::EmptyMarkAsNumber(source.quote_line(first.place)))
}

fn occurrences(entries: &[Entry<NumberCell>], value: NumberCell) -> usize {
    entries.iter().filter(|entry| entry.value == value).count()
}

#[cfg(test)]
mod tests {
    use crate::text::reader::{Notice, Options, read};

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
        assert_eq!(notices("2 1 2\n1 2 2\n2 2 1"), expected);
        assert_eq!(notices("1 -1 1\n-1 -1 -1\n-1 -1 -1"), []);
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
}
