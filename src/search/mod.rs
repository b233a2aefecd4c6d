//! The searches of the textbooks, made to be watched one step at a time.
//!
//! They are not the engines, which are made for speed. Each really runs on the user's board, and
//! can then show the *moment* after any of its steps.

mod backtracking;
pub(crate) mod flip;
mod method;
mod recording;
#[cfg(test)]
mod tests;

pub(crate) use backtracking::{Backtracking, Choice, ChoiceFate, DeadEnd, Fork, Pruning, Standing};
pub(crate) use method::{Method, Moment, Run, StepSize};
pub(crate) use recording::MOST_STEPS;
