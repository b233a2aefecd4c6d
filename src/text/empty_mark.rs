//! The guess that a `0` or `-1`, which was read as a number, was meant as an empty cell.

use crate::numbers::Square;

/// A number that many people write for an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EmptyMark {
    /// 0 or -1.
    pub number: i32,
    /// Whether the board has it more than once, which makes the guess surer.
    pub is_repeated: bool,
}

/// The `0` or `-1` of a board that has no empty cell, and so would be no puzzle as it stands.
///
/// Of the two, one that is repeated comes first, and then the earlier on the board.
pub(crate) fn likely_empty_mark(square: &Square) -> Option<EmptyMark> {
    if square.empty_cells().next().is_some() {
        return None;
    }
    let numbers = square.clues().filter_map(|cell| square.get(cell));
    let marks: Vec<i32> = numbers.filter(|number| matches!(number, 0 | -1)).collect();
    let is_repeated = |number: i32| marks.iter().filter(|&&mark| mark == number).count() > 1;
    let repeated = marks.iter().find(|&&number| is_repeated(number));
    Some(EmptyMark {
        number: *repeated.or(marks.first())?,
        is_repeated: repeated.is_some(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Options, Puzzles, read};

    fn mark(rows: &str) -> Option<(i32, bool)> {
        let text = format!("numbers: any\n{rows}");
        let reading = read(text.as_bytes(), &Options::default()).unwrap();
        let Puzzles::OtherNumbers { boards, .. } = reading.puzzles else {
            panic!("{reading:?}");
        };
        likely_empty_mark(&boards[0]).map(|mark| (mark.number, mark.is_repeated))
    }

    #[test]
    fn a_repeated_mark_is_likelier_than_a_single_one() {
        assert_eq!(mark("0 7 6 / 9 -1 1 / 4 3 -1"), Some((-1, true)));
        assert_eq!(mark("0 7 6 / 9 -1 1 / 4 3 8"), Some((0, false)));
    }

    #[test]
    fn a_board_with_an_empty_cell_or_with_neither_number_has_no_mark() {
        assert_eq!(mark("0 7 6 / 9 0 1 / 4 3 _"), None);
        assert_eq!(mark("2 7 6 / 9 5 1 / 4 3 8"), None);
    }
}
