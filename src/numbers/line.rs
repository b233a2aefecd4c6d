//! The rows, columns and diagonals that must have the common sum.

use super::board::Rules;
use super::square::Square;
use crate::grid::{Cell, Size};

/// Rows and columns are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Line {
    Row(u8),
    Column(u8),
    /// From the top left to the bottom right.
    Falling,
    /// From the bottom left to the top right.
    Rising,
}

impl Line {
    /// The lines that the rules count: rows, then columns, then diagonals.
    pub fn all(size: Size, rules: Rules) -> impl Iterator<Item = Self> {
        let side = size.rows() as u8;
        let rows = (0..side).map(Self::Row);
        let columns = (0..side).map(Self::Column);
        let diagonals: &[Self] = match rules {
            Rules::RowsAndColumns => &[],
            Rules::Diagonals => &[Self::Falling, Self::Rising],
        };
        rows.chain(columns).chain(diagonals.iter().copied())
    }

    pub fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        (0..size.rows()).filter_map(move |along| match self {
            Self::Row(row) => size.cell(row.into(), along),
            Self::Column(column) => size.cell(along, column.into()),
            Self::Falling => size.cell(along, along),
            Self::Rising => size.cell(size.rows() - 1 - along, along),
        })
    }

    /// The sum of the numbers that stand on it.
    pub fn sum(self, board: &Square) -> i32 {
        let cells = self.cells(board.size());
        cells.filter_map(|cell| board.get(cell)).sum()
    }

    /// How many of its cells are empty.
    pub fn open_cells(self, board: &Square) -> usize {
        let cells = self.cells(board.size());
        cells.filter(|&cell| board.get(cell).is_none()).count()
    }
}

/// The sum that every line must have, as far as one can see without reasoning: the one that the
/// numbering fixes, or else that of the first full line.
pub(crate) fn common_sum(board: &Square, rules: Rules) -> Option<i32> {
    if let Some(sum) = board.stated_sum() {
        return Some(sum);
    }
    let full_line = Line::all(board.size(), rules).find(|line| line.open_cells(board) == 0)?;
    Some(full_line.sum(board))
}

/// How far a line has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LineState {
    pub line: Line,
    pub sum: i32,
    /// What the empty cells must add up to.
    pub need: i32,
    /// How many cells are empty.
    pub open: usize,
}

impl LineState {
    /// `goal` is the common sum.
    pub fn of(board: &Square, line: Line, goal: i32) -> Self {
        let sum = line.sum(board);
        Self {
            line,
            sum,
            need: goal - sum,
            open: line.open_cells(board),
        }
    }

    /// Whether numbers that may still be used can complete the line.
    pub fn is_reachable(&self, board: &Square) -> bool {
        if board.may_repeat() && self.open > 0 {
            return true;
        }
        can_make(&board.unused_numbers(), self.open, self.need)
    }

    /// The line's empty cell, if it has exactly one.
    pub(super) fn last_cell(&self, board: &Square) -> Option<Cell> {
        if self.open != 1 {
            return None;
        }
        let mut cells = self.line.cells(board.size());
        cells.find(|&cell| board.get(cell).is_none())
    }
}

/// Whether `count` of the numbers, which are in ascending order, add up to `sum`.
fn can_make(numbers: &[i32], count: usize, sum: i32) -> bool {
    if count == 0 {
        return sum == 0;
    }
    if numbers.len() < count {
        return false;
    }
    let least: i32 = numbers[..count].iter().sum();
    let most: i32 = numbers[numbers.len() - count..].iter().sum();
    if sum < least || sum > most {
        return false;
    }
    // The smallest number is either among them or not.
    let rest = &numbers[1..];
    can_make(rest, count - 1, sum - numbers[0]) || can_make(rest, count, sum)
}
