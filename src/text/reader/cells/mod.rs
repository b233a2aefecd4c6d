//! The stage that tells which puzzle the words belong to, and what differs between the puzzles:
//! their cells and their sizes.

mod doubts;
mod flip;
mod kind;
mod numbers;

pub(crate) use flip::{FlipCells, piece_bytes};
pub(crate) use kind::{Guess, decide_kind, guess_kind};
pub(crate) use numbers::NumberCells;

use super::table::{Row, Table, height_in_brackets};
use super::{Cause, Notice, Refusal, Source, Span, grammar};
use crate::grid::Size;
use crate::puzzles::Kind;

/// What one cell holds, and where it is written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry<Value> {
    pub value: Value,
    pub place: Span,
}

/// A sign that rows of the right shape are something other than a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Objection {
    pub cause: Cause,
    pub place: Span,
}

pub(crate) trait Cells {
    /// What one cell holds.
    type Value;
    type Board;
    const PUZZLE: Kind;
    /// Whether a board can have an empty cell.
    const HAS_EMPTY_CELLS: bool;

    /// `None` unless the puzzle has boards of this size.
    fn size(rows: usize, columns: usize) -> Option<Size>;

    /// The same for a size that a line or an option states.
    fn stated_size(rows: usize, columns: usize) -> Option<Size> {
        Self::size(rows, columns)
    }

    /// The size of the board that starts with these rows, if none is stated. Brackets give its
    /// height; without them it is a square.
    fn unstated_size(rows: &[Row], width: usize) -> Option<Size> {
        let in_brackets = height_in_brackets(rows).and_then(|height| Self::size(height, width));
        in_brackets.or(Self::size(width, width))
    }

    /// Whether the word can only stand for an empty cell.
    fn marks_empty_cell(&self, text: &[u8]) -> bool {
        grammar::empty_mark(text).is_some()
    }

    /// For a row that is really a whole board, how many of its words make one row.
    fn words_per_row(&self, table: &Table, row: &Row) -> Option<usize>;

    /// The number of cells in the row; `None` if no board could have this row.
    fn width(&self, table: &Table, row: &Row) -> Option<usize>;

    /// What speaks against these rows, which have the shape of one board.
    fn objection(&self, _: &Table, _: &[Row], _size_is_stated: bool) -> Option<Objection> {
        None
    }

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
    fn doubt(&self, _: &Source, _: &Self::Board, _: &[Entry<Self::Value>]) -> Option<Notice> {
        None
    }

    /// What was guessed about the cells from which this board was made.
    fn remark(_: &Source, _: &Self::Board, _: &[Entry<Self::Value>]) -> Option<Notice> {
        None
    }
}
