//! A case's answer, and why it has none.

use std::fmt;

use super::{Case, Kind};
use crate::cancel::{Cancel, Cancelled, to_the_end};
use crate::flip;
use crate::grid::Cell;
use crate::numbers::{self, Completion, Square};

/// What a judge expects for one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Presses(usize),
    Board(Square),
    Impossible,
    /// With any numbers, the clues leave many solutions and no smallest.
    Undetermined,
}

impl Answer {
    /// The lines that `solve` prints for the case at `index`.
    pub fn printed(&self, kind: Kind, index: usize) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            if kind == Kind::Numbers {
                writeln!(f, "Case {}:", index + 1)?;
            }
            write!(f, "{self}")
        })
    }
}

impl From<Completion> for Answer {
    fn from(completion: Completion) -> Self {
        match completion {
            Completion::Solved(solution) => Self::Board(solution),
            Completion::Undetermined { .. } => Self::Undetermined,
            Completion::Impossible => Self::Impossible,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Presses(presses) => writeln!(f, "{presses}"),
            Self::Board(board) => board.fmt(f),
            Self::Impossible => f.write_str("Impossible\n"),
            Self::Undetermined => f.write_str("Undetermined\n"),
        }
    }
}

/// Why a case is impossible, and how to change that.
#[derive(Debug)]
pub(crate) enum Explanation {
    Flip(flip::Obstacle),
    Numbers(numbers::Conflict),
}

impl Explanation {
    /// A Flip board's proof, or the clues that cannot stand together.
    pub fn blamed(&self) -> &[Cell] {
        match self {
            Self::Flip(obstacle) => &obstacle.proof,
            Self::Numbers(conflict) => &conflict.obstacle.conflict,
        }
    }

    /// The pieces to recolour, or the clues to clear. There are none if a stated sum is the fault.
    pub fn repair(&self) -> &[Cell] {
        match self {
            Self::Flip(obstacle) => &obstacle.repair,
            Self::Numbers(conflict) => &conflict.obstacle.repair,
        }
    }
}

impl Case {
    pub fn answer(&self) -> Answer {
        to_the_end(|cancel| self.try_answer(cancel))
    }

    /// As [`Self::answer`], unless it is cancelled first.
    pub fn try_answer(&self, cancel: &Cancel) -> Result<Answer, Cancelled> {
        cancel.check()?;
        let answer = match self {
            Self::Flip(board, goal) => match flip::solve(board, *goal) {
                Some(solution) => Answer::Presses(solution.presses.len()),
                None => Answer::Impossible,
            },
            Self::Numbers(square, rules) => numbers::complete(square, *rules, cancel)?.into(),
        };
        Ok(answer)
    }

    /// On a large number board this is much quicker than the answer.
    pub fn has_solution(&self, cancel: &Cancel) -> Result<bool, Cancelled> {
        match self {
            Self::Flip(board, goal) => Ok(flip::solve(board, *goal).is_some()),
            Self::Numbers(square, rules) => numbers::has_solution(square, *rules, cancel),
        }
    }

    /// Explains a case that is known to be impossible. Showing that can take seconds, so it is not
    /// done again here.
    pub fn explain(&self, cancel: &Cancel) -> Result<Option<Explanation>, Cancelled> {
        let explanation = match self {
            Self::Flip(board, goal) => flip::explain(board, *goal, cancel)?.map(Explanation::Flip),
            Self::Numbers(square, rules) => {
                numbers::explain(square, *rules, cancel)?.map(Explanation::Numbers)
            }
        };
        Ok(explanation)
    }

    /// The case after the explanation's repair; `None` if no change of its cells helps.
    pub fn repaired(&self, explanation: &Explanation) -> Option<Self> {
        if explanation.repair().is_empty() {
            return None;
        }
        let cells = explanation.repair().iter().copied();
        match *self {
            Self::Flip(board, goal) => Some(Self::Flip(board.turned(cells), goal)),
            Self::Numbers(square, rules) => Some(Self::Numbers(square.without(cells), rules)),
        }
    }
}
