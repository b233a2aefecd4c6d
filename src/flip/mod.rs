//! The Flip Game: turn a board one colour with the fewest presses.
//!
//! A press turns a piece and its up, down, left and right neighbours. Boards of up to 16 cells are
//! solved by breadth-first search, larger ones by elimination over GF(2).

mod algebra;
mod bfs;
mod bits;
mod board;
mod generate;
#[cfg(test)]
mod tests;

pub(crate) use bfs::Tree;
pub use board::{Board, Colour, Goal};
pub(crate) use generate::{generate, generate_mixed};

use crate::grid::Cell;
use algebra::System;

/// A shortest way to finish a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The cells to press, in playing order.
    pub presses: Vec<Cell>,
    /// The colour of the finished board.
    pub ends: Colour,
}

/// Why a board cannot be finished, whatever the goal, and how to change that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Obstacle {
    /// A smallest set of cells of which every press turns an even number, while an odd number is
    /// black. On a finished board that number is even.
    pub proof: Vec<Cell>,
    /// The fewest single pieces to recolour so that the board can be solved.
    pub repair: Vec<Cell>,
}

/// A shortest solution, or `None` if the board is impossible.
pub fn solve(board: &Board, goal: Goal) -> Option<Solution> {
    match Tree::of(board.size(), goal) {
        Some(tree) => tree.solve(board),
        None => System::of(board.size()).solve(board, goal),
    }
}

/// Every set of presses that is as short as can be, starting with the one that [`solve`] gives.
pub fn shortest_solutions(board: &Board, goal: Goal) -> Vec<Solution> {
    let Some(first) = solve(board, goal) else {
        return Vec::new();
    };
    let mut others = System::of(board.size()).shortest_solutions(board, goal);
    others.retain(|other| {
        other
            .presses
            .iter()
            .any(|cell| !first.presses.contains(cell))
    });
    others.insert(0, first);
    others
}

/// What makes the board impossible, or `None` if it can be solved.
pub fn obstacle(board: &Board) -> Option<Obstacle> {
    System::of(board.size()).obstacle(board)
}
