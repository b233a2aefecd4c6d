//! The Flip Game: turn a board of 2×2 to 20×20 pieces one colour with the fewest presses.
//!
//! A press turns a piece and its up, down, left and right neighbours, unless the board has
//! another [`Press`]. Boards of up to 16 cells are solved by breadth-first search, larger ones by
//! elimination over GF(2).

mod algebra;
mod bfs;
mod bits;
mod board;
mod elimination;
mod generate;
mod levels;
mod press;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use bfs::Tree;
pub use board::{Board, Colour, Goal};
pub(crate) use generate::{generate, mixed, scrambled};
pub(crate) use levels::{generate_at_level, level};
pub use press::Press;
pub(crate) use solver::Ties;
pub use solver::{Obstacle, Solution, obstacle, shortest_solutions, solve};
