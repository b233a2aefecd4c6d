//! The Test mode: the program and its options, the simplest failure, and the verdict.

mod board;
mod cards;
mod judge;
mod panel;
mod picture;
mod program_bar;
mod table;

pub use panel::{details_ui, headline};
pub use picture::picture_ui;
