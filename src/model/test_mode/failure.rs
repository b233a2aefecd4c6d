//! The board of the simplest failure. It is shown without being part of any document.

use crate::cancel::{Cancel, Cancelled};
use crate::flip;
use crate::model::playback::Playback;
use crate::model::route::Route;
use crate::numbers::Solver;
use crate::puzzles::{Answer, Case};
use crate::tester::{BoardKind, Failure};

#[derive(Debug)]
pub(crate) struct ShownFailure {
    pub case: Case,
    /// Its place in the run's input, counted from 0.
    pub index: usize,
    pub answer: Answer,
    /// Only for a number board.
    has_one_solution: bool,
    /// Only a Flip board with a solution has presses to play.
    pub(super) presses: Option<(Route, Playback)>,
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
        let mut presses = None;
        if let Case::Flip(board, goal) = case
            && let Some(solution) = flip::solve(&board, goal)
        {
            let route = Route::new(board, solution.presses);
            let playback = route.playback();
            presses = Some((route, playback));
        }
        let mut has_one_solution = false;
        if let Case::Numbers(board, rules) = case {
            let count = Solver::new(rules).try_count_up_to(&board, 1, cancel)?;
            has_one_solution = count.exact && count.found == 1;
        }
        Ok(Self {
            case,
            index,
            answer: case.try_answer(cancel)?,
            has_one_solution,
            presses,
        })
    }

    pub(super) fn is_of_kind(&self, kind: BoardKind) -> bool {
        match (kind, self.answer) {
            (BoardKind::Presses(count), Answer::Presses(presses)) => presses == count,
            (BoardKind::PressesFrom(least), Answer::Presses(presses)) => presses >= least,
            (BoardKind::OneSolution, Answer::Board(_)) => self.has_one_solution,
            (BoardKind::ManySolutions, Answer::Board(_)) => !self.has_one_solution,
            (BoardKind::Impossible, Answer::Impossible) => true,
            _ => false,
        }
    }

    pub fn route(&self) -> Option<(&Route, Playback)> {
        let (route, playback) = self.presses.as_ref()?;
        Some((route, *playback))
    }
}
