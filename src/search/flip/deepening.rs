//! Iterative deepening: a depth-first search that may make no presses, then one, then two, and so on.
//!
//! The order of presses does not matter, so each press comes after the one before it in reading
//! order. The stack is all that the search remembers.

use super::puzzle::{Mask, Puzzle};
use super::replay::Replay;
use crate::flip::Board;
use crate::grid::Cell;
use crate::search::recording::Stepper;
use crate::search::{Moment, StepSize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeepeningEvent {
    /// The limit has just been set, and the stack is empty.
    NewLimit,
    /// A press was made, after so many were taken back.
    Pressed {
        taken_back: usize,
    },
    Found,
    Exhausted,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deepening {
    puzzle: Puzzle,
    /// The index of each press that is made, and the board after it.
    stack: Vec<(usize, Mask)>,
    pub limit: usize,
    pub event: DeepeningEvent,
    pub presses_tried: usize,
    steps: usize,
    /// The last step of each limit that is finished.
    limit_ends: Vec<usize>,
}

impl Deepening {
    pub(in crate::search) fn start(puzzle: Puzzle) -> Self {
        let mut event = DeepeningEvent::NewLimit;
        if puzzle.is_finished(puzzle.start) {
            event = DeepeningEvent::Found;
        }
        Self {
            puzzle,
            stack: Vec::new(),
            limit: 0,
            event,
            presses_tried: 0,
            steps: 0,
            limit_ends: Vec::new(),
        }
    }

    pub fn presses(&self) -> Vec<Cell> {
        self.stack
            .iter()
            .map(|&(index, _)| self.puzzle.cell(index))
            .collect()
    }

    /// The puzzle, then the board after each press on the stack.
    pub fn boards(&self) -> Vec<Board> {
        let mut boards = vec![self.puzzle.start_board()];
        boards.extend(self.stack.iter().map(|&(_, mask)| self.puzzle.board(mask)));
        boards
    }

    /// The index of the next press, after taking back what must be; `None` once this limit is finished.
    fn next_press(&mut self) -> Option<usize> {
        let after_last = self.stack.last().map_or(0, |&(index, _)| index + 1);
        if self.stack.len() < self.limit && after_last < self.puzzle.press_count() {
            return Some(after_last);
        }
        loop {
            let (index, _) = self.stack.pop()?;
            if index + 1 < self.puzzle.press_count() {
                return Some(index + 1);
            }
        }
    }

    fn raise_limit(&mut self) {
        self.limit_ends.push(self.steps - 1);
        if self.limit == self.puzzle.press_count() {
            self.event = DeepeningEvent::Exhausted;
        } else {
            self.limit += 1;
            self.event = DeepeningEvent::NewLimit;
        }
    }
}

impl Stepper for Deepening {
    fn work(&self) -> usize {
        self.presses_tried
    }

    /// The puzzle, and a board for each press that the limit allows.
    fn boards_kept(&self) -> usize {
        self.limit + 1
    }

    fn into_moment(self) -> Moment {
        Moment::Deepening(self)
    }

    fn stops(&self, size: StepSize) -> Option<Vec<usize>> {
        (size == StepSize::Layer).then(|| self.limit_ends.clone())
    }

    fn replay(&self) -> Option<Replay> {
        if self.event != DeepeningEvent::Found {
            return None;
        }
        Replay::new(self.puzzle.start_board(), self.presses(), None)
    }

    fn has_ended(&self) -> bool {
        matches!(
            self.event,
            DeepeningEvent::Found | DeepeningEvent::Exhausted
        )
    }

    fn step(&mut self) {
        self.steps += 1;
        let height = self.stack.len();
        let Some(index) = self.next_press() else {
            self.raise_limit();
            return;
        };
        let taken_back = height - self.stack.len();
        let before = self
            .stack
            .last()
            .map_or(self.puzzle.start, |&(_, mask)| mask);
        let child = self.puzzle.pressed(before, index);
        self.stack.push((index, child));
        self.presses_tried += 1;
        self.event = if self.puzzle.is_finished(child) {
            DeepeningEvent::Found
        } else {
            DeepeningEvent::Pressed { taken_back }
        };
    }
}
