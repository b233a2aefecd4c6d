//! The hints for a number board, in words and on the board.

mod arithmetic;
mod panel;
mod reasoning;
pub(crate) mod words;

pub(crate) use panel::{has_hints, hints_ui, lit_cells, paint_band};
