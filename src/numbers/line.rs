//! The rows, columns and diagonals that must have the common sum.

use super::board::Rules;
use super::square::Square;
use super::totals::Totals;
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

    pub fn passes_through(self, size: Size, cell: Cell) -> bool {
        self.cells(size).any(|other| other == cell)
    }

    /// The numbers that stand on it, in the order of its cells.
    pub fn numbers(self, board: &Square) -> impl Iterator<Item = i32> {
        self.cells(board.size()).filter_map(|cell| board.get(cell))
    }

    pub fn sum(self, board: &Square) -> i32 {
        self.numbers(board).sum()
    }

    pub fn empty_cells(self, board: &Square) -> impl Iterator<Item = Cell> {
        let cells = self.cells(board.size());
        cells.filter(|&cell| board.get(cell).is_none())
    }

    /// How many of its cells are empty.
    pub fn open_cells(self, board: &Square) -> usize {
        self.empty_cells(board).count()
    }

    /// Its empty cell, if it has exactly one.
    pub fn only_empty_cell(self, board: &Square) -> Option<Cell> {
        let mut cells = self.empty_cells(board);
        let first = cells.next()?;
        match cells.next() {
            None => Some(first),
            Some(_) => None,
        }
    }
}

pub(super) fn first_full_line(board: &Square, rules: Rules) -> Option<Line> {
    Line::all(board.size(), rules).find(|line| line.open_cells(board) == 0)
}

/// Whether the board is full, uses all of its range if it has one, and has the right sums.
pub(crate) fn is_solved(board: &Square, rules: Rules) -> bool {
    if board.empty_cells().next().is_some() || !board.unused_numbers().is_empty() {
        return false;
    }
    let sum = common_sum(board, rules);
    Line::all(board.size(), rules).all(|line| Some(line.sum(board)) == sum)
}

/// The sum that every line must have, as far as one can see without reasoning: the one that the
/// numbering fixes, or else that of the first full line.
pub(crate) fn common_sum(board: &Square, rules: Rules) -> Option<i32> {
    if let Some(sum) = board.stated_sum() {
        return Some(sum);
    }
    let full_line = first_full_line(board, rules)?;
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
        match board.range() {
            Some(range) => Totals::of(board.unused_numbers(), range).can_make(self.need, self.open),
            // With any numbers, one empty cell can make up any difference.
            None => self.open > 0 || self.need == 0,
        }
    }
}
