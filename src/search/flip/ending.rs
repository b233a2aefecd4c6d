//! What follows a search that has found its solution: the parent pointers are walked, if it has
//! any, and then the presses are made.

use std::ops::RangeInclusive;

use crate::flip::Board;
use crate::grid::Cell;

#[derive(Debug)]
pub(in crate::search) struct Ending {
    start: Board,
    presses: Vec<Cell>,
    /// For a search with parent pointers, after how many presses lies the board where it stopped.
    stopped_at: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EndingMoment {
    pub presses: Vec<Cell>,
    /// The puzzle, then the board after each press.
    pub boards: Vec<Board>,
    pub phase: EndingPhase,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum EndingPhase {
    /// These boards are known, and the pointer just followed led from one to its neighbour.
    Walking {
        known: RangeInclusive<usize>,
        from: usize,
        to: usize,
        /// The pointers lead away from this board on both sides.
        stopped_at: usize,
    },
    /// So many presses have been made.
    Playing(usize),
}

impl Ending {
    /// `None` if there is nothing to press.
    pub(super) fn new(start: Board, presses: Vec<Cell>, stopped_at: Option<usize>) -> Option<Self> {
        if presses.is_empty() {
            return None;
        }
        Some(Self {
            start,
            presses,
            stopped_at,
        })
    }

    fn walking_steps(&self) -> usize {
        match self.stopped_at {
            Some(_) => self.presses.len(),
            None => 0,
        }
    }

    pub fn steps(&self) -> usize {
        self.walking_steps() + 1 + self.presses.len()
    }

    /// `step` counts from 1.
    pub fn moment(&self, step: usize) -> EndingMoment {
        let mut boards = vec![self.start];
        for (index, &cell) in self.presses.iter().enumerate() {
            boards.push(boards[index].pressed(cell));
        }
        let phase = match self.stopped_at {
            // First back to the puzzle. A search from both ends then goes on to the goal.
            Some(stopped_at) if step <= stopped_at => EndingPhase::Walking {
                known: stopped_at - step..=stopped_at,
                from: stopped_at - step + 1,
                to: stopped_at - step,
                stopped_at,
            },
            Some(stopped_at) if step <= self.presses.len() => EndingPhase::Walking {
                known: 0..=step,
                from: step - 1,
                to: step,
                stopped_at,
            },
            _ => EndingPhase::Playing((step - self.walking_steps() - 1).min(self.presses.len())),
        };
        EndingMoment {
            presses: self.presses.clone(),
            boards,
            phase,
        }
    }
}
