//! The Set up mode: clicks and keys edit the puzzle, and its answer is shown and explained.

mod chart;
mod click;
mod controls;
mod flip;
mod numbers;
mod offers;
mod state;
mod view;

pub use state::SetUp;
