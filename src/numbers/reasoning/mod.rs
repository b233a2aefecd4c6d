//! Solving a board as a person would, one justified step at a time.
//!
//! Hints show these steps, and a board's level is the hardest step that it needs. No step guesses:
//! its number is in every solution of the board. So a board that the steps finish has exactly one.

mod combination;
mod easiest;
mod step;
mod sums;
#[cfg(test)]
mod tests;
mod unused;

pub(crate) use easiest::{generate_at_level, has_level, level, next_step};
pub(crate) use step::{Combination, Reason, Refutation, Shortfall, Step, Sum, SumSource};
