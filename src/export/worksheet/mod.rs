//! Worksheets to print, in black and white, and their answer keys. Lengths are in points.

mod answer;
mod document;
mod flaws;
mod game;
mod ink;
mod instruction;
mod layout;
mod page;
mod puzzle;
mod words;

pub(crate) use document::{MOST_PUZZLES, SheetOptions, Worksheet};
pub(crate) use page::Paper;
