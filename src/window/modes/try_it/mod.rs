//! The Try it mode: the user's own go at the puzzle, with hints, while the solution is hidden.

pub mod attempt;
mod boards;
mod hints;
mod state;
mod view;
mod words;

pub use state::{TryIt, TryItCommand};
