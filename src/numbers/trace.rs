//! A recording of the search, for playback.

use super::board::{Board, Rules};
use super::search::{self, Event, Reason};

/// The search just after one of its moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub board: Board,
    /// `None` before the first move.
    pub event: Option<Event>,
    pub placements: u32,
    pub steps_back: u32,
}

impl Step {
    /// The step that this move leads to.
    fn after(mut self, event: Event) -> Self {
        match event {
            Event::Try { cell, number } | Event::Force { cell, number, .. } => {
                self.board = self.board.with(cell, Some(number));
                self.placements += 1;
            }
            Event::StepBack { cell, .. } => {
                self.board = self.board.with(cell, None);
                self.steps_back += 1;
            }
        }
        self.event = Some(event);
        self
    }
}

#[derive(Debug)]
pub(crate) struct Trace {
    /// The puzzle, then each move. Past [`Self::CAP`] moves only the last is kept.
    pub steps: Vec<Step>,
    /// How many moves are left out before the last step.
    pub skipped: usize,
    pub outcome: Result<Board, Reason>,
}

impl Trace {
    pub const CAP: usize = 20_000;

    /// False on 5×5, which has another search.
    pub fn exists_for(board: &Board) -> bool {
        board.is_small()
    }

    pub fn record(board: &Board, rules: Rules) -> Option<Self> {
        if !Self::exists_for(board) {
            return None;
        }
        let mut latest = Step {
            board: *board,
            event: None,
            placements: 0,
            steps_back: 0,
        };
        let mut steps = vec![latest];
        let outcome = search::smallest(board, rules, |event| {
            latest = latest.after(event);
            // Past the cap, each step replaces the one before it.
            steps.truncate(Self::CAP);
            steps.push(latest);
        });
        let moves = (latest.placements + latest.steps_back) as usize;
        let kept_moves = steps.len() - 1;
        let skipped = moves - kept_moves;
        Some(Self {
            steps,
            skipped,
            outcome,
        })
    }
}
