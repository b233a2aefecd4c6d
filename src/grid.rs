//! Sizes and cells, shared by both puzzles.

use std::fmt;

/// The rows and columns of a board, 2 to 20 each. A Flip board that is read with its size stated
/// may also be a single row or column.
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
        if rows < Self::MIN_SIDE || columns < Self::MIN_SIDE {
            return None;
        }
        Self::stated(rows, columns)
    }

    /// As [`Self::new`], but a side may be 1. Such a size is never guessed.
    pub(crate) fn stated(rows: usize, columns: usize) -> Option<Self> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&rows) || !sides.contains(&columns) {
            return None;
        }
        Some(Self {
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
        if row >= self.rows() || column >= self.columns() {
            return None;
        }
        Some(Cell {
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
        if cell.row >= self.rows || cell.column >= self.columns {
            return None;
        }
        Some(cell.row() * self.columns() + cell.column())
    }

    /// The cell at a place in reading order, which must be below [`Self::area`].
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
        let row = cell.row().checked_add_signed(down)?;
        let column = cell.column().checked_add_signed(right)?;
        self.cell(row, column)
    }

    /// The cell so many rows down and columns right. The move stops at the board's edges.
    pub(crate) fn moved(self, cell: Cell, down: isize, right: isize) -> Cell {
        let row = cell.row().saturating_add_signed(down);
        let column = cell.column().saturating_add_signed(right);
        Cell {
            row: row.min(self.rows() - 1) as u8,
            column: column.min(self.columns() - 1) as u8,
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_stops_at_the_edges() {
        let size = Size::new(3, 5).unwrap();
        let b2 = size.cell(1, 1).unwrap();
        assert_eq!(size.moved(b2, 1, 2).to_string(), "D3");
        assert_eq!(size.moved(b2, -2, 1).to_string(), "C1");
        assert_eq!(size.moved(b2, 256, 256).to_string(), "E3");
        assert_eq!(size.moved(b2, isize::MAX, isize::MIN).to_string(), "A3");
    }

    #[test]
    fn an_offset_past_an_edge_has_no_cell() {
        let a1 = Cell::default();
        assert_eq!(Size::FOUR.offset(a1, 3, 1), Size::FOUR.cell(3, 1));
        assert_eq!(Size::FOUR.offset(a1, 4, 0), None);
        assert_eq!(Size::FOUR.offset(a1, 0, -1), None);
    }
}
