//! Sizes and cells, shared by both puzzles.

use std::fmt;

/// The rows and columns of a board, 2 to 20 each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    /// The usual board of both puzzles.
    pub const FOUR: Self = Self {
        rows: 4,
        columns: 4,
    };
    pub(crate) const MIN_SIDE: usize = 2;
    pub(crate) const MAX_SIDE: usize = 20;

    /// `None` unless both sides are from 2 to 20.
    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        (sides.contains(&rows) && sides.contains(&columns)).then_some(Self {
            rows: rows as u8,
            columns: columns as u8,
        })
    }

    /// The board's height.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The board's width.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// The cell at a row and column counted from 0, if the board has one there.
    pub fn cell(self, row: usize, column: usize) -> Option<Cell> {
        (row < self.rows() && column < self.columns()).then_some(Cell {
            row: row as u8,
            column: column as u8,
        })
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell_at(index))
    }

    pub(crate) fn area(self) -> usize {
        self.rows() * self.columns()
    }

    pub(crate) fn is_square(self) -> bool {
        self.rows == self.columns
    }

    /// The cell's place in reading order, if it is on the board.
    pub(crate) fn index(self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows && cell.column < self.columns)
            .then(|| cell.row() * self.columns() + cell.column())
    }

    pub(crate) fn cell_at(self, index: usize) -> Cell {
        Cell {
            row: (index / self.columns()) as u8,
            column: (index % self.columns()) as u8,
        }
    }

    /// The cell of this board that is nearest to `cell`.
    pub(crate) fn clamp(self, cell: Cell) -> Cell {
        Cell {
            row: cell.row.min(self.rows - 1),
            column: cell.column.min(self.columns - 1),
        }
    }

    /// The cell so many rows down and columns right, if the board has one there.
    pub(crate) fn offset(self, cell: Cell, down: isize, right: isize) -> Option<Cell> {
        self.cell(
            cell.row().checked_add_signed(down)?,
            cell.column().checked_add_signed(right)?,
        )
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.columns)
    }
}

/// A place on a board. It prints as in a spreadsheet: `B3` is column 2, row 3.
///
/// Cells come from [`Size::cell`] and sort in reading order. The default is `A1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The row, counted from 0.
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The column, counted from 0.
    pub fn column(self) -> usize {
        self.column.into()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", column_letter(self.column()), self.row + 1)
    }
}

pub(crate) fn column_letter(column: usize) -> char {
    char::from(b'A' + column as u8)
}
