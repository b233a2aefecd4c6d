//! The Flip Game: turn a board one colour with the fewest presses.
//!
//! A press turns a piece and its up, down, left and right neighbours. Boards of up to 16 cells are
//! solved by breadth-first search, larger ones by elimination over GF(2).

mod algebra;
mod bfs;
mod bits;
mod board;
mod generate;
mod outcome;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use bfs::Tree;
pub use board::{Board, Colour, Goal};
pub(crate) use generate::{GenerateError, generate, generate_mixed, scrambled};
pub use outcome::{Obstacle, Solution};
pub use solver::{obstacle, shortest_solutions, solve};
