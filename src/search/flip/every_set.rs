//! Trying every set of presses.
//!
//! In the order of a Gray code each set differs from the one before by a single press, so a step
//! costs one exclusive-or. The first solution need not be the shortest, so all sets are tried.

use super::puzzle::{Mask, Puzzle};
use super::replay::Replay;
use crate::flip::Board;
use crate::grid::Cell;
use crate::search::Moment;
use crate::search::recording::Stepper;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EverySet {
    puzzle: Puzzle,
    mask: Mask,
    /// Bit *i* is set while the press with index *i* is made.
    set: u32,
    /// The smallest set so far that finishes the board.
    best: Option<u32>,
    pub presses_tried: usize,
    pub solutions: usize,
}

impl EverySet {
    pub(in crate::search) fn start(puzzle: Puzzle) -> Self {
        let mut search = Self {
            puzzle,
            mask: puzzle.start,
            set: 0,
            best: None,
            presses_tried: 0,
            solutions: 0,
        };
        search.test();
        search
    }

    fn test(&mut self) {
        if !self.is_finished() {
            return;
        }
        self.solutions += 1;
        if self
            .best
            .is_none_or(|best| self.set.count_ones() < best.count_ones())
        {
            self.best = Some(self.set);
        }
    }

    fn cells_of(&self, set: u32) -> Vec<Cell> {
        let indices = (0..self.puzzle.press_count()).filter(|index| (set >> index) & 1 == 1);
        indices.map(|index| self.puzzle.cell(index)).collect()
    }

    /// The puzzle with the current set pressed.
    pub fn board(&self) -> Board {
        self.puzzle.board(self.mask)
    }

    pub fn is_finished(&self) -> bool {
        self.puzzle.is_finished(self.mask)
    }

    pub fn set(&self) -> Vec<Cell> {
        self.cells_of(self.set)
    }

    pub fn best(&self) -> Option<Vec<Cell>> {
        self.best.map(|best| self.cells_of(best))
    }

    pub fn is_best(&self) -> bool {
        self.best == Some(self.set)
    }

    pub fn is_last(&self) -> bool {
        self.presses_tried + 1 == 1 << self.puzzle.press_count()
    }

    /// The cell that the latest step added to the set or took out of it.
    pub fn latest(&self) -> Option<Cell> {
        let index = self.presses_tried.trailing_zeros() as usize;
        (self.presses_tried > 0).then(|| self.puzzle.cell(index))
    }
}

impl Stepper for EverySet {
    fn work(&self) -> usize {
        self.presses_tried
    }

    fn into_moment(self) -> Moment {
        Moment::EverySet(self)
    }

    fn replay(&self) -> Option<Replay> {
        Replay::new(self.puzzle.start_board(), self.best()?, None)
    }

    fn has_ended(&self) -> bool {
        self.is_last()
    }

    fn step(&mut self) {
        self.presses_tried += 1;
        // The Gray code changes the press whose index is the lowest set bit of the step's number.
        let index = self.presses_tried.trailing_zeros() as usize;
        self.set ^= 1 << index;
        self.mask = self.puzzle.pressed(self.mask, index);
        self.test();
    }
}
