//! The Number Board: complete a grid so that all rows and columns have one sum.
//!
//! A [`Board`] of side *n*, from 3 to 6, holds each of 1 to *n*² once. Of several solutions the
//! answer is the smallest, read row by row. A [`Square`] has a [`Numbering`] of its own, such as
//! 2 to 10 or any whole numbers. A [`Solver`] answers both.

// `docs/solvers.md` explains the methods, and says which file holds each.

pub(crate) mod any;
mod board;
mod catalogue;
mod cause;
mod completion;
mod divisor;
mod equation;
mod family;
mod finder;
mod generate;
mod implied;
mod line;
mod masks;
mod numbering;
mod obstacle;
mod orders;
mod partial;
pub(crate) mod reasoning;
mod search;
mod seeded;
mod sets;
mod solver;
mod square;
#[cfg(test)]
mod tests;
mod totals;
mod weighing;

pub use board::{Board, Rules};
pub(crate) use cause::{Cause, repeated_cells};
pub use completion::Completion;
pub(crate) use completion::{generate_square, usual_square_clues};
pub(crate) use generate::GenerateError;
#[cfg(test)]
pub(crate) use generate::generate;
pub(crate) use implied::{Implied, Term};
pub(crate) use line::{Line, LineState, common_sum, is_solved};
pub use numbering::Numbering;
pub(crate) use numbering::{LARGEST_CLUE, LARGEST_SUM, NumberRange, NumberingError};
pub use obstacle::Obstacle;
pub(crate) use reasoning::{LevelError, generate_at_level, has_level, level};
pub use solver::{Count, Solutions, Solver};
pub use square::Square;
