//! Solvers for two grid puzzles.

mod cancel;
mod files;
pub mod flip;
mod grid;
pub mod numbers;
mod puzzles;
pub mod text;
mod words;

pub use grid::{Cell, Size};
