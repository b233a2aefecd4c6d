//! What a board has in one line.

use crate::grid::Cell;
use crate::numbers::{Line, Rules, Square};

/// The line's numbers, in the order of its cells.
pub(crate) fn numbers_in(square: &Square, line: Line) -> impl Iterator<Item = i32> {
    line.cells(square.size())
        .filter_map(|cell| square.get(cell))
}

pub(super) fn total(square: &Square, line: Line) -> i32 {
    numbers_in(square, line).sum()
}

pub(super) fn empty_cells(square: &Square, line: Line) -> impl Iterator<Item = Cell> {
    line.cells(square.size())
        .filter(|&cell| square.get(cell).is_none())
}

pub(super) fn only_empty_cell(square: &Square, line: Line) -> Option<Cell> {
    let mut cells = empty_cells(square, line);
    match (cells.next(), cells.next()) {
        (Some(cell), None) => Some(cell),
        _ => None,
    }
}

pub(super) fn passes_through(square: &Square, line: Line, cell: Cell) -> bool {
    line.cells(square.size()).any(|other| other == cell)
}

/// Whether the board is full, uses all of its range if it has one, and has the right sums.
pub(crate) fn is_solved(square: &Square, rules: Rules) -> bool {
    if square.empty_cells().next().is_some() || !square.unused_numbers().is_empty() {
        return false;
    }
    let sum = square.stated_sum().unwrap_or(total(square, Line::Row(0)));
    Line::all(square.size(), rules).all(|line| total(square, line) == sum)
}
