//! Solvers for two grid puzzles.

mod cancel;
pub mod flip;
mod grid;
mod words;

pub use grid::{Cell, Size};
