//! Boards of any whole numbers, where the sums alone decide.
//!
//! Such a board is a system of linear equations, so it needs no search.

mod equations;
mod generate;
mod solve;
#[cfg(test)]
mod tests;

pub(crate) use equations::{Unknown, greatest_common_divisor};
pub(crate) use generate::{fewest_clues, generate};
pub(crate) use solve::{Flaw, Outcome, free_number, obstacle, solve};
