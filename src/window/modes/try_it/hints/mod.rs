//! The hints for a number board, in words and on the board.

mod arithmetic;
pub(crate) mod panel;
mod reasoning;
pub(crate) mod words;

pub(crate) use panel::{lit_cells, paint_band};
