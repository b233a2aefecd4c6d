//! What differs between the kinds of board when rows are read: their cells and their sizes.

use super::notice::Notice;
use super::refusal::{Cause, Refusal};
use super::source::{Source, Span};
use super::table::{Row, Table, height_in_brackets};
use super::word;
use crate::grid::Size;
use crate::puzzles::Kind;

/// What one cell holds, and where it is written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<Value> {
    pub value: Value,
    pub place: Span,
}

/// A sign that rows of the right shape are something other than a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Objection {
    pub cause: Cause,
    pub place: Span,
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

    /// The size of the board that starts with these rows, if none is stated. Brackets give its
    /// height; without them it is a square.
    fn unstated_size(rows: &[Row], width: usize) -> Option<Size> {
        let in_brackets = height_in_brackets(rows).and_then(|height| Self::size(height, width));
        in_brackets.or(Self::size(width, width))
    }

    /// Whether the word can only stand for an empty cell.
    fn marks_empty_cell(text: &[u8]) -> bool {
        word::empty_mark(text).is_some()
    }

    /// For a row that is really a whole board, how many of its words make one row.
    fn words_per_row(&self, table: &Table, row: &Row, given_size: Option<Size>) -> Option<usize>;

    /// The number of cells in the row; `None` if no board could have this row.
    fn width(&self, table: &Table, row: &Row) -> Option<usize>;

    /// What speaks against these rows, which have the shape of one board.
    fn objection(table: &Table, rows: &[Row], size_is_stated: bool) -> Option<Objection>;

    /// Adds the row's cells to `entries`.
    fn read_row(
        &self,
        table: &Table,
        row: &Row,
        entries: &mut Vec<Entry<Self::Value>>,
    ) -> Result<(), Refusal>;

    /// Makes a board from one entry for each of its cells, in reading order.
    fn board(
        &self,
        source: &Source,
        size: Size,
        entries: &[Entry<Self::Value>],
    ) -> Result<Self::Board, Refusal>;

    /// What else the cells from which this board was made may have been meant as.
    fn doubt(_: &Source, _: &Self::Board, _: &[Entry<Self::Value>]) -> Option<Notice> {
        None
    }

    /// What was guessed about the cells from which this board was made.
    fn remark(_: &Source, _: &Self::Board, _: &[Entry<Self::Value>]) -> Option<Notice> {
        None
    }
}
