//! The Flip Game: bring a board of up to 20×20 pieces to its [`Goal`] with the fewest presses.
//!
//! In the usual game the goal is one colour, and a press turns a piece and its up, down, left and
//! right neighbours. A [`Game`] can have another [`Press`], holes, and switches that turn any
//! pieces; its page has an example. Boards of up to 16 pieces are solved by breadth-first search,
//! larger ones by elimination over GF(2).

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
pub(crate) use generate::{finished, generate, mixed, press_limit, scrambled, scrambled_unlike};
pub use goal::Goal;
pub(crate) use levels::{generate_at_level, level};
pub use pattern::Pattern;
pub use press::Press;
pub use solver::{Obstacle, Solution, obstacle, obstacle_to, shortest_solutions, solve};
pub(crate) use solver::{Ties, explain};
#[cfg(test)]
pub(crate) use tests::games::{random_cases, some_of};
