//! A recording of the search, for playback.

use super::search::{self, Event, Reason};
use super::solver::is_small;
use super::{Board, Rules};

/// The search just after one of its moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub board: Board,
    /// `None` before the first move.
    pub event: Option<Event>,
    pub placements: u32,
    pub steps_back: u32,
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
        is_small(board)
    }

    pub fn record(board: &Board, rules: Rules) -> Option<Self> {
        if !Self::exists_for(board) {
            return None;
        }
        let mut now = Step {
            board: *board,
            event: None,
            placements: 0,
            steps_back: 0,
        };
        let mut steps = vec![now];
        let outcome = search::smallest(board, rules, |event| {
            match event {
                Event::Try { cell, number } | Event::Force { cell, number, .. } => {
                    now.board = now.board.with(cell, Some(number));
                    now.placements += 1;
                }
                Event::StepBack { cell, .. } => {
                    now.board = now.board.with(cell, None);
                    now.steps_back += 1;
                }
            }
            now.event = Some(event);
            steps.truncate(Self::CAP);
            steps.push(now);
        });
        let skipped = (now.placements + now.steps_back) as usize + 1 - steps.len();
        Some(Self {
            steps,
            skipped,
            outcome,
        })
    }
}
