//! What becomes of a board's clues when it gets other numbers.

use crate::grid::Size;
use crate::numbers::{Cause, Numbering, Square};
use crate::puzzles::Case;
use crate::text;

/// The range that has one number for each cell. It is the usual numbering if that is the same.
pub(crate) fn range_from(first: i32, step: i32, size: Size) -> Numbering {
    if first == 1 && step == 1 {
        return Numbering::Usual;
    }
    let last = first + step * (size.area() as i32 - 1);
    Numbering::Range { first, last }
}

/// The numbering at another size. A range keeps its start and its step.
pub(crate) fn numbering_at(board: &Square, size: Size) -> Numbering {
    match board.range() {
        Some(range) => range_from(range.first, range.step, size),
        None => board.numbering(),
    }
}

/// The ranges that people choose are consecutive numbers, or the multiples of one number. These are
/// the plainest range of each kind that holds the board's clues and one more number.
pub(crate) fn ranges_that_hold(board: &Square, number: i32) -> Vec<Numbering> {
    let size = board.size();
    let mut numbers = vec![number];
    numbers.extend(board.clues().filter_map(|cell| board.get(cell)));
    let smallest = numbers.iter().copied().fold(number, i32::min);
    let largest = numbers.iter().copied().fold(number, i32::max);
    let holds_all = |numbering: &Numbering| {
        let empty = Square::empty(size, *numbering);
        empty.is_some_and(|empty| numbers.iter().all(|&number| empty.can_hold(number)))
    };

    let mut ranges = Vec::new();
    // The consecutive numbers start as near to 1 as they can.
    let lowest_start = largest + 1 - size.area() as i32;
    let consecutive = range_from(smallest.min(1).max(lowest_start), 1, size);
    if holds_all(&consecutive) {
        ranges.push(consecutive);
    }
    let mut multiples = (2..=smallest.min(100)).map(|step| range_from(step, step, size));
    ranges.extend(multiples.find(holds_all));
    ranges
}

/// -1 or 0, if it seems to stand for an empty cell among any numbers: no cell is really empty, and
/// the first board has it more than once and cannot be right as it stands.
pub(crate) fn likely_empty_mark(cases: &[Case]) -> Option<i32> {
    let &Case::Numbers(first, rules) = cases.first()? else {
        return None;
    };
    if !first.may_repeat() || !cases.iter().all(is_full) || Cause::find(&first, rules).is_none() {
        return None;
    }
    let mark = text::likely_empty_mark(&first)?;
    mark.is_repeated.then_some(mark.number)
}

fn is_full(case: &Case) -> bool {
    match case {
        Case::Numbers(board, _) => board.empty_cells().next().is_none(),
        Case::Flip(..) => false,
    }
}

/// The case with this number cleared wherever it stands.
pub(crate) fn without_number(case: Case, number: i32) -> Case {
    match case {
        Case::Numbers(board, rules) => {
            let cells = board
                .clues()
                .filter(|&cell| board.get(cell) == Some(number));
            Case::Numbers(board.without(cells), rules)
        }
        Case::Flip(..) => case,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::Board;

    const ANY: Numbering = Numbering::Any { sum: None };

    fn board(top_row: [u8; 3]) -> Square {
        let numbers = [top_row, [0; 3], [0; 3]].concat();
        Board::from_numbers(&numbers).unwrap().into()
    }

    fn top_row(board: Option<Square>) -> String {
        board
            .unwrap()
            .to_string()
            .lines()
            .next()
            .unwrap()
            .to_owned()
    }

    #[test]
    fn clues_move_with_a_range_and_stay_with_any_numbers() {
        let threes = Numbering::Range { first: 3, last: 27 };
        assert_eq!(top_row(board([2, 7, 6]).renumbered(threes)), "6 21 18");
        let any = board([2, 7, 6]).renumbered(ANY);
        assert_eq!(top_row(any), "2 7 6");
        assert_eq!(top_row(any.unwrap().renumbered(threes)), "_ _ 6");
    }

    #[test]
    fn the_ranges_that_are_offered_hold_every_clue() {
        let range = |first, last| Numbering::Range { first, last };
        assert_eq!(ranges_that_hold(&board([3, 8, 0]), 10), [range(2, 10)]);
        assert_eq!(ranges_that_hold(&board([2, 0, 0]), -4), [range(-4, 4)]);
        assert_eq!(ranges_that_hold(&board([6, 9, 0]), 21), [range(3, 27)]);
        assert_eq!(ranges_that_hold(&board([1, 0, 0]), 10), []);
    }
}
