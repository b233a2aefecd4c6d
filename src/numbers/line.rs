//! The rows, columns and diagonals that must have the common sum.

use super::board::{MAX_SIDE, Rules};
use super::numbering::NumberRange;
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

/// The totals that different numbers of a range can make.
pub(super) struct Totals {
    range: NumberRange,
    /// Bit `t` of entry `k` is set if some `k` numbers lie `t` steps above the range's first number
    /// in all. No line of a 6×6 board needs more than 105 steps, so higher bits can be dropped.
    by_count: [u128; MAX_SIDE + 1],
}

impl Totals {
    /// The numbers must be different, and in the range.
    pub fn of(numbers: impl IntoIterator<Item = i32>, range: NumberRange) -> Self {
        let mut by_count = [0; MAX_SIDE + 1];
        // No numbers at all make 0.
        by_count[0] = 1;
        for number in numbers {
            let steps = (number - range.first) / range.step;
            // The shift adds the number to every total of one number fewer. Going from the largest
            // count down keeps it from being added twice.
            for count in (1..by_count.len()).rev() {
                by_count[count] |= by_count[count - 1] << steps;
            }
        }
        Self { range, by_count }
    }

    /// Whether `count` of the numbers add up to `total`.
    pub fn can_make(&self, total: i32, count: usize) -> bool {
        let above_first = total - count as i32 * self.range.first;
        let steps = above_first / self.range.step;
        if above_first % self.range.step != 0 || !(0..128).contains(&steps) {
            return false;
        }
        self.by_count[count] & (1 << steps) != 0
    }
}
