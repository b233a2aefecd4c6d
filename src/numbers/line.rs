//! The rows, columns and diagonals that must have the common sum.

use super::board::{Board, Rules};
use super::masks::subsets;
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
    pub fn of(board: &Board, line: Line) -> Self {
        let mut sum = 0;
        let mut open = board.side();
        for cell in line.cells(board.size()) {
            if let Some(number) = board.get(cell) {
                sum += i32::from(number);
                open -= 1;
            }
        }
        Self {
            line,
            sum,
            need: board.line_sum() - sum,
            open,
        }
    }

    /// Whether numbers that are not on the board can still complete the line.
    pub fn is_reachable(&self, board: &Board) -> bool {
        let mut unused = 0;
        for number in board.unused_numbers() {
            unused |= 1 << number;
        }
        !subsets(unused, self.open, self.need).is_empty()
    }

    /// The line's empty cell, if it has exactly one.
    pub(super) fn last_cell(&self, board: &Board) -> Option<Cell> {
        if self.open != 1 {
            return None;
        }
        let mut cells = self.line.cells(board.size());
        cells.find(|&cell| board.get(cell).is_none())
    }
}
