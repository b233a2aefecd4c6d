//! The Number Board: complete a grid so that all rows and columns have one sum.
//!
//! A board of side *n* holds each of 1 to *n*² once. Of several solutions the answer is the
//! smallest, read row by row.

mod board;
mod catalogue;
mod conflict;
mod finder;
mod generate;
mod line;
mod partial;
mod search;
mod solver;
#[cfg(test)]
mod tests;
mod trace;

pub use board::{Board, Rules};
pub use conflict::Obstacle;
pub(crate) use conflict::{Cause, LineState, repeated_cells};
pub(crate) use generate::{generate, usual_clues};
pub(crate) use line::Line;
pub(crate) use search::{Event, Reason};
pub use solver::{Count, Solutions, Solver};
pub(crate) use trace::Trace;

/// The positions of a mask's set bits, lowest first.
fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
