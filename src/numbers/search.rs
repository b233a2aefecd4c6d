//! The pruned depth-first search for the smallest solution.
//!
//! It fills the first empty cell with each number in ascending order, so the first solution that it
//! meets is the smallest. Two prunings never lose a solution: a line's last cell is filled at once,
//! since only one number can go there, and a branch ends when no two unused numbers complete a line
//! with two empty cells.

use super::board::{Board, Rules};
use super::masks::{bits, lowest_bit};
use super::partial::Partial;

/// The smallest solution, if there is one.
pub(super) fn smallest(board: &Board, rules: Rules) -> Option<Board> {
    let start = Partial::new(board, rules)?;
    let mut filled = *board;
    let is_solved = fill(&mut filled, &start);
    if is_solved { Some(filled) } else { None }
}

/// Fills the empty cells, and returns whether that could be done. Failed branches leave numbers
/// behind on `board`, but a successful one overwrites them all.
fn fill(board: &mut Board, partial: &Partial) -> bool {
    if partial.empty == 0 {
        return true;
    }
    if !can_complete_nearly_full_lines(partial) {
        return false;
    }
    // A line's last cell comes before the first empty cell, since it leaves no choice.
    let index = match bits(partial.lines_with_open(1)).next() {
        Some(line) => lowest_bit(partial.empty & partial.geometry.cells_of[line]),
        None => lowest_bit(partial.empty),
    };
    for number in bits(candidates(partial, index)) {
        board.numbers[index] = number as u8;
        if fill(board, &partial.placed(index, number)) {
            return true;
        }
    }
    false
}

/// Whether the unused numbers can complete each line that has one or two empty cells.
#[inline(always)]
fn can_complete_nearly_full_lines(partial: &Partial) -> bool {
    let has_number = |line: usize| partial.single(partial.need[line]) != 0;
    let has_pair = |line: usize| partial.pairs(partial.need[line]) != 0;
    bits(partial.lines_with_open(1)).all(has_number)
        && bits(partial.lines_with_open(2)).all(has_pair)
}

/// The unused numbers that suit each line through the cell that has one or two empty cells.
#[inline(always)]
fn candidates(partial: &Partial, cell: usize) -> u64 {
    let through_cell = partial.geometry.lines_of[cell];
    let mut candidates = partial.unused;
    for line in bits(through_cell & partial.lines_with_open(1)) {
        candidates &= partial.single(partial.need[line]);
    }
    for line in bits(through_cell & partial.lines_with_open(2)) {
        candidates &= partial.pairs(partial.need[line]);
    }
    candidates
}
