//! The Flip Game: turn a board of up to 20×20 pieces one colour with the fewest presses.
//!
//! A press turns a piece and its up, down, left and right neighbours, unless the board has another
//! [`Press`] or belongs to a [`Game`] with its own holes and switches. Boards of up to 16 pieces are
//! solved by breadth-first search, larger ones by elimination over GF(2).

mod bfs;
mod bits;
mod board;
mod elimination;
mod engine;
mod game;
mod generate;
mod goal;
mod levels;
mod pattern;
mod press;
mod proofs;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use bfs::Tree;
pub use board::{Board, Colour};
pub use game::{Game, GameError, Wiring};
pub(crate) use generate::{generate, mixed, scrambled, scrambled_unlike};
pub use goal::Goal;
pub(crate) use levels::{generate_at_level, level};
pub use pattern::Pattern;
pub use press::Press;
pub(crate) use solver::Ties;
pub use solver::{Obstacle, Solution, obstacle, obstacle_to, shortest_solutions, solve};
#[cfg(test)]
pub(crate) use tests::games::random_cases;
