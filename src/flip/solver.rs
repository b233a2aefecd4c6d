//! The questions that can be asked of a Flip board, and which method answers each.

use super::algebra::System;
use super::bfs::Tree;
use super::board::{Board, Goal};
use super::outcome::{Obstacle, Solution};

/// A shortest solution, or `None` if the board is impossible.
pub fn solve(board: &Board, goal: Goal) -> Option<Solution> {
    match Tree::of(board.size(), board.press(), goal) {
        Some(tree) => tree.solve(board),
        None => System::of(board.size(), board.press()).solve(board, goal),
    }
}

/// What makes the board impossible, or `None` if it can be solved.
pub fn obstacle(board: &Board) -> Option<Obstacle> {
    System::of(board.size(), board.press()).obstacle(board)
}
