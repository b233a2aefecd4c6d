//! Boards of any whole numbers, where the sums alone decide.
//!
//! Such a board is a system of linear equations, so it needs no search.

mod equations;
mod generate;
mod obstacle;
mod remainders;
mod solve;
#[cfg(test)]
mod tests;

pub(crate) use equations::Unknown;
pub(crate) use generate::{fewest_clues, generate};
pub(crate) use obstacle::obstacle;
pub(crate) use solve::{Flaw, Outcome, solve};
