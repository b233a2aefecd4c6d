//! What differs between the two puzzles when rows are read: their cells and their sizes.

use super::refusal::Refusal;
use super::source::{Source, Span};
use super::table::{Row, Table};
use crate::grid::Size;
use crate::puzzles::Kind;

/// What one cell holds, and where it is written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<Value> {
    pub value: Value,
    pub place: Span,
}

/// A board's size, and how it is known.
#[derive(Clone, Copy, Debug)]
pub(super) struct BoardSize {
    pub size: Size,
    /// Whether a size line or the options state it. If not, it follows from the first row's width.
    pub is_stated: bool,
}

pub(super) trait Cells {
    /// What one cell holds.
    type Value;
    type Board;
    const PUZZLE: Kind;
    /// Whether a board can have an empty cell.
    const HAS_EMPTY_CELLS: bool;

    /// `None` unless the puzzle has boards of this size.
    fn size(rows: usize, columns: usize) -> Option<Size>;

    /// For a row that is really a whole board, how many of its words make one row.
    fn words_per_row(&self, table: &Table, row: &Row, given_size: Option<Size>) -> Option<usize>;

    /// The number of cells in the row; `None` if no board could have this row.
    fn width(&self, table: &Table, row: &Row) -> Option<usize>;

    /// Adds the row's cells to `entries`.
    fn read_row(
        &self,
        table: &Table,
        row: &Row,
        entries: &mut Vec<Entry<Self::Value>>,
    ) -> Result<(), Refusal>;

    /// Makes a board from one entry for each of its cells, in reading order.
    fn board(
        source: &Source,
        size: BoardSize,
        entries: &[Entry<Self::Value>],
    ) -> Result<Self::Board, Refusal>;
}
