//! Solvers for two grid puzzles.

mod cancel;
pub mod flip;
mod grid;
pub mod numbers;
mod words;

pub use grid::{Cell, Size};
