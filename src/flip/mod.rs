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
mod outcome;
mod press;
mod solver;
#[cfg(test)]
mod tests;
mod ties;

pub(crate) use bfs::Tree;
pub use board::{Board, Colour, Goal};
pub(crate) use generate::{GenerateError, generate, generate_mixed, scrambled};
pub(crate) use levels::{generate_at_level, level};
pub use outcome::{Obstacle, Solution};
pub use press::Press;
pub use solver::{obstacle, solve};
pub(crate) use ties::Ties;
pub use ties::shortest_solutions;
