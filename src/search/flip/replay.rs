//! What follows a search that has found its solution: the parent pointers are walked, if it has
//! any, and then the presses are made.

use std::ops::RangeInclusive;

use crate::flip::Board;
use crate::grid::Cell;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Replay {
    pub presses: Vec<Cell>,
    /// The puzzle, then the board after each press.
    pub boards: Vec<Board>,
    /// For a search with parent pointers, after how many presses lies the board where it stopped.
    /// The pointers lead away from that board on both sides.
    pub stopped_at: Option<usize>,
    pub phase: ReplayPhase,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ReplayPhase {
    /// These boards are known, and the pointer just followed led from one to its neighbour.
    Walking {
        known: RangeInclusive<usize>,
        from: usize,
        to: usize,
    },
    /// So many presses have been made.
    Playing(usize),
}

impl Replay {
    /// `None` if there is nothing to press.
    pub(super) fn new(start: Board, presses: Vec<Cell>, stopped_at: Option<usize>) -> Option<Self> {
        if presses.is_empty() {
            return None;
        }
        let mut boards = vec![start];
        for (index, &cell) in presses.iter().enumerate() {
            boards.push(boards[index].pressed(cell));
        }
        Some(Self {
            presses,
            boards,
            stopped_at,
            phase: ReplayPhase::Playing(0),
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
    pub fn at(&self, step: usize) -> Self {
        let phase = match self.stopped_at {
            // First back to the puzzle. A search from both ends then goes on to the goal.
            Some(stopped_at) if step <= stopped_at => ReplayPhase::Walking {
                known: stopped_at - step..=stopped_at,
                from: stopped_at - step + 1,
                to: stopped_at - step,
            },
            Some(_) if step <= self.presses.len() => ReplayPhase::Walking {
                known: 0..=step,
                from: step - 1,
                to: step,
            },
            _ => ReplayPhase::Playing((step - self.walking_steps() - 1).min(self.presses.len())),
        };
        Self {
            phase,
            ..self.clone()
        }
    }
}
