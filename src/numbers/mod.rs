//! The Number Board: complete a grid so that all rows and columns have one sum.
//!
//! A [`Board`] of side *n*, from 3 to 6, holds each of 1 to *n*² once. Of several solutions the
//! answer is the smallest, read row by row. A [`Square`] has a [`Numbering`] of its own, such as
//! 2 to 10 or any whole numbers. A [`Solver`] answers both.

// `docs/solvers.md` explains the methods, and says which file holds each.

mod any;
mod board;
mod catalogue;
mod cause;
mod correction;
mod equation;
mod family;
mod generate;
mod implied;
mod large;
mod line;
mod masks;
mod numbering;
mod obstacle;
mod partial;
mod questions;
pub(crate) mod reasoning;
mod search;
mod sets;
mod solver;
mod square;
#[cfg(test)]
mod tests;
mod weighing;

pub(crate) use any::{Flaw, Unknown, fewest_clues, free_number};
pub use board::{Board, Rules};
pub(crate) use cause::{Cause, repeated_cells};
pub(crate) use correction::{Correction, correction};
pub(crate) use generate::{generate, usual_clues};
pub(crate) use implied::{Implied, Term};
pub(crate) use line::{Line, LineState, common_sum, is_solved};
pub use numbering::Numbering;
pub(crate) use numbering::{LARGEST_CLUE, LARGEST_SUM, NumberRange, NumberingError};
pub use obstacle::Obstacle;
pub(crate) use obstacle::{Conflict, WhyImpossible, explain};
pub use questions::{Completion, Count, Solutions};
pub(crate) use questions::{
    MOST_COUNTED, candidates, complete, complete_quickly, count, has_one_solution, has_solution,
    settled, solutions,
};
pub(crate) use reasoning::{generate_at_level, has_level, level};
pub use solver::Solver;
pub use square::Square;
