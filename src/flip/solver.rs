//! The questions that can be asked of a Flip board, and which method answers each.

use super::algebra::{PressSet, System};
use super::bfs::Tree;
use super::board::{Board, Colour, Goal};
use crate::grid::Cell;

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

/// A shortest way to finish a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The cells to press. Any order of them gives the same board.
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

/// The solution that [`solve`] gives, then the others that are as short, sorted by their cells.
///
/// Only the number of quiet patterns limits how many there are. So they are kept as sets of bits,
/// and a list of cells is made only for the one that is asked for.
#[derive(Debug)]
pub(crate) struct Ties {
    system: &'static System,
    first: Solution,
    others: Vec<PressSet>,
}

impl Ties {
    /// `None` if the board is impossible.
    pub fn of(board: &Board, goal: Goal) -> Option<Self> {
        let first = solve(board, goal)?;
        let size = board.size();
        let system = System::of(size, board.press());
        let first_indices = first.presses.iter().filter_map(|&cell| size.index(cell));
        let first_presses = first_indices.collect();
        let mut others = system.press_sets_of_size(board, goal, first.presses.len());
        others.retain(|set| set.presses != first_presses);
        others.sort_unstable_by(|a, b| a.presses.compare_by_indices(b.presses));
        Some(Self {
            system,
            first,
            others,
        })
    }

    pub fn count(&self) -> usize {
        1 + self.others.len()
    }

    pub fn first(&self) -> &Solution {
        &self.first
    }

    pub fn get(&self, index: usize) -> Option<Solution> {
        if index == 0 {
            return Some(self.first.clone());
        }
        let set = self.others.get(index - 1)?;
        Some(self.system.solution(set))
    }
}

/// Every set of presses that is as short as can be, starting with the one that [`solve`] gives.
pub fn shortest_solutions(board: &Board, goal: Goal) -> Vec<Solution> {
    let Some(ties) = Ties::of(board, goal) else {
        return Vec::new();
    };
    (0..ties.count())
        .filter_map(|index| ties.get(index))
        .collect()
}
