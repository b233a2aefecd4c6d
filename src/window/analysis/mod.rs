//! What the engines say about the selected case.
//!
//! An analysis belongs to one case. Any edit replaces it, and with it every result that is ready or
//! still being worked out.

mod answers;
mod conflict;
mod effort;
mod flip;
mod levels;
mod numbers;
mod ranged;

pub(crate) use answers::Answers;

pub(crate) use conflict::{Conflict, Reason};
pub(crate) use effort::effort;
pub(crate) use flip::FlipAnalysis;
pub(crate) use numbers::NumberAnalysis;

use super::playback::Route;
use super::work::WorkerFailure;
use crate::grid::Cell;
use crate::puzzles::{Answer, Case};

#[derive(Debug)]
pub(crate) enum Analysis {
    Flip(Box<FlipAnalysis>),
    Numbers(Box<NumberAnalysis>),
}

impl Analysis {
    pub(crate) fn start(case: Case, cursor: Cell) -> Self {
        match case {
            Case::Flip(board, goal) => Self::Flip(Box::new(FlipAnalysis::start(board, goal))),
            Case::Numbers(board, rules) => {
                Self::Numbers(Box::new(NumberAnalysis::start(board, rules, cursor)))
            }
        }
    }

    /// Collects finished work, and starts what was waiting for it.
    pub(crate) fn poll(&mut self) -> Result<(), WorkerFailure> {
        match self {
            Self::Flip(analysis) => analysis.poll(),
            Self::Numbers(analysis) => analysis.poll(),
        }
    }

    pub fn is_working(&self) -> bool {
        match self {
            Self::Flip(analysis) => analysis.is_working(),
            Self::Numbers(analysis) => analysis.is_working(),
        }
    }

    /// Whether some part of it will never come.
    pub fn has_failed(&self) -> bool {
        match self {
            Self::Flip(analysis) => analysis.has_failed(),
            Self::Numbers(analysis) => analysis.has_failed(),
        }
    }

    /// `None` while it is pending.
    pub fn answer(&self) -> Option<Answer> {
        match self {
            Self::Flip(analysis) => analysis.answer(),
            Self::Numbers(analysis) => analysis.answer(),
        }
    }

    pub fn is_solvable(&self) -> bool {
        match self {
            Self::Flip(analysis) => matches!(analysis.answer(), Some(Answer::Presses(_))),
            Self::Numbers(analysis) => analysis.is_solvable(),
        }
    }

    /// Whether it is known if there is a solution. The answer itself may come later.
    pub fn has_verdict(&self) -> bool {
        self.is_solvable() || self.answer().is_some()
    }

    /// The case as "Make it solvable" would leave it.
    pub fn repaired(&self) -> Option<Case> {
        match self {
            Self::Flip(analysis) => analysis.repaired(),
            Self::Numbers(analysis) => analysis.repaired(),
        }
    }

    /// The presses of the solution that is shown. A number solution has none.
    pub fn route(&self) -> Option<&Route> {
        match self {
            Self::Flip(analysis) => analysis.route(),
            Self::Numbers(_) => None,
        }
    }

    /// Which solution is shown, counted from 0.
    pub fn solution_index(&self) -> usize {
        match self {
            Self::Flip(analysis) => analysis.solution_index(),
            Self::Numbers(analysis) => analysis.solution_index(),
        }
    }

    /// How many solutions there are to browse, as far as is known yet.
    pub fn solution_count(&self) -> usize {
        match self {
            Self::Flip(analysis) => analysis.solution_count(),
            Self::Numbers(analysis) => analysis.count().map_or(0, |count| count.found),
        }
    }

    /// Does nothing if there is no such solution.
    pub(crate) fn show_solution(&mut self, index: usize) {
        match self {
            Self::Flip(analysis) => analysis.show_solution(index),
            Self::Numbers(analysis) => analysis.show_solution(index),
        }
    }

    pub(crate) fn follow_cursor(&mut self, cursor: Cell) {
        if let Self::Numbers(analysis) = self {
            analysis.follow_cursor(cursor);
        }
    }
}
