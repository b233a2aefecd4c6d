//! The board of the simplest failure. It is shown without being part of any document.

use crate::cancel::{Cancel, Cancelled};
use crate::flip;
use crate::window::playback::Route;

use crate::judge::tester::{BoardKind, Failure, Sample};
use crate::puzzles::{Answer, Case};

#[derive(Debug)]
pub(crate) struct ShownFailure {
    pub case: Case,
    /// Its place in the run's input, counted from 0.
    pub index: usize,
    pub answer: Answer,
    kind: BoardKind,
    /// Only a Flip board with a solution has presses to play.
    pub route: Option<Route>,
}

impl ShownFailure {
    /// Takes the first case that was judged wrong. A run that crashed or timed out is not judged,
    /// and then it takes the last.
    pub(super) fn of(failure: &Failure, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut index = failure.cases.len() - 1;
        if let Some(judgement) = &failure.judgement
            && let Some(&first) = judgement.wrong_cases().first()
        {
            index = first;
        }
        let case = failure.cases[index];
        let mut route = None;
        if let Case::Flip(board, goal) = case
            && let Some(solution) = flip::solve(&board, goal)
        {
            route = Some(Route::new(board, solution.presses));
        }
        let sample = Sample::new(case, cancel)?;
        Ok(Self {
            case,
            index,
            answer: sample.answer,
            kind: sample.kind,
            route,
        })
    }

    pub(super) fn is_of_kind(&self, kind: BoardKind) -> bool {
        self.kind == kind
    }
}
