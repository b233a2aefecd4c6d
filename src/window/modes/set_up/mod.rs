//! The Set up mode: clicks and keys edit the puzzle, and its answer is shown and explained.

mod browser;
mod chart;
mod flip;
mod numbers;
mod offer;
mod repair;
mod state;
mod view;

pub use state::SetUp;
