//! The Try it mode: the user's own go at the puzzle, with hints, while the solution is hidden.

pub mod attempt;
mod celebration;
mod flip;
mod hints;
mod numbers;
mod state;
mod view;

pub use state::{TryIt, TryItCommand};
