//! Every shortest solution of one board.
//!
//! Only the number of quiet patterns limits how many there are. So they are kept as sets of bits,
//! and a list of cells is made only for the one that is asked for.

use super::algebra::{PressSet, System};
use super::board::{Board, Goal};
use super::outcome::Solution;
use super::solver::solve;

/// The solution that [`solve`] gives, then the others that are as short, sorted by their cells.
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
