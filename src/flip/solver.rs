//! The questions that can be asked of a Flip board.

use std::sync::Arc;

use super::bits::Bits;
use super::board::{Board, Colour};
use super::engine::Engine;
use super::goal::Goal;
use crate::cancel::{Cancel, Cancelled, to_the_end};
use crate::grid::Cell;

/// A shortest solution, or `None` if the board is impossible.
pub fn solve(board: &Board, goal: Goal) -> Option<Solution> {
    Engine::of(board.game(), goal).solve(board)
}

/// What keeps the board from becoming one colour, or `None` if it can.
///
/// On a full board with a named [`Press`](super::Press), both colours can be reached or neither.
pub fn obstacle(board: &Board) -> Option<Obstacle> {
    obstacle_to(board, Goal::Either)
}

/// What keeps the board from this goal, or `None` if it can be solved.
pub fn obstacle_to(board: &Board, goal: Goal) -> Option<Obstacle> {
    to_the_end(|cancel| explain(board, goal, cancel))
}

/// As [`obstacle_to`], unless it is cancelled first.
pub(crate) fn explain(
    board: &Board,
    goal: Goal,
    cancel: &Cancel,
) -> Result<Option<Obstacle>, Cancelled> {
    Engine::of(board.game(), goal).obstacle(board, cancel)
}

/// A shortest way to finish a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The cells to press. Any order of them gives the same board.
    pub presses: Vec<Cell>,
    /// The colour of the finished board; for a picture, that of its first piece.
    pub ends: Colour,
}

/// Why a board cannot be finished, and how to change that.
///
/// Both sets are smallest wherever 2^20 tries settle that, as they always do on a full board with a
/// named [`Press`](super::Press).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Obstacle {
    /// Pieces of which every press turns an even number, while an odd number of them differs from
    /// each finished board.
    pub proof: Vec<Cell>,
    /// Single pieces to recolour so that the board can be solved.
    pub repair: Vec<Cell>,
}

/// The solution that [`solve`] gives, then the others that are as short, sorted by their cells.
///
/// Only the number of quiet sets limits how many there are. So they are kept as sets of bits,
/// and a list of cells is made only for the one that is asked for.
#[derive(Debug)]
pub(crate) struct Ties {
    engine: Arc<Engine>,
    board: Board,
    first: Solution,
    others: Vec<Bits>,
}

impl Ties {
    /// `None` if the board is impossible.
    pub fn of(board: &Board, goal: Goal) -> Option<Self> {
        let engine = Engine::of(board.game(), goal);
        let first = engine.solve(board)?;
        let size = board.size();
        let first_indices = first.presses.iter().filter_map(|&cell| size.index(cell));
        let first_presses: Bits = first_indices.collect();
        let is_other = |set: &Bits| set.count() == first.presses.len() && *set != first_presses;
        let mut others: Vec<Bits> = engine.all_solutions(board).filter(is_other).collect();
        others.sort_unstable_by(|a, b| a.compare_by_indices(*b));
        Some(Self {
            engine,
            board: *board,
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
        Some(self.engine.solution(&self.board, *set))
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
