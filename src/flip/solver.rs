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

/// Every set of presses that is as short as can be, starting with the one that [`solve`] gives.
pub fn shortest_solutions(board: &Board, goal: Goal) -> Vec<Solution> {
    let Some(first) = solve(board, goal) else {
        return Vec::new();
    };
    // Elimination lists each solution's cells in reading order.
    let mut first_cells = first.presses.clone();
    first_cells.sort();
    let mut solutions = System::of(board.size(), board.press()).shortest_solutions(board, goal);
    solutions.retain(|solution| solution.presses != first_cells);
    solutions.insert(0, first);
    solutions
}

/// What makes the board impossible, or `None` if it can be solved.
pub fn obstacle(board: &Board) -> Option<Obstacle> {
    System::of(board.size(), board.press()).obstacle(board)
}
