//! The contents of a puzzle file, and the answer to one of its cases.

use std::fmt;

use crate::cancel::{Never, Stop};
use crate::flip::{self, Goal};
use crate::grid::Size;
use crate::numbers::{self, Rules, Solver};

#[cfg(test)]
mod tests;

/// One of the two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// The Flip Game.
    Flip,
    /// The Number Board.
    Numbers,
}

impl Kind {
    pub(crate) const ALL: [Self; 2] = [Self::Flip, Self::Numbers];

    /// The puzzle as options and JSON spell it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Flip => "flip",
            Self::Numbers => "numbers",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Flip => "Flip Game",
            Self::Numbers => "Number Board",
        })
    }
}

/// What a file holds: boards of one puzzle, and the rules for all of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Puzzles {
    /// Flip Game boards.
    Flip {
        /// Which boards count as finished.
        goal: Goal,
        /// The cases, in order.
        boards: Vec<flip::Board>,
    },
    /// Number boards.
    Numbers {
        /// Which lines must have the common sum.
        rules: Rules,
        /// The cases, in order.
        boards: Vec<numbers::Board>,
    },
}

impl Puzzles {
    /// The cases as one file. `None` if there are none, or if they differ in puzzle or rules.
    pub(crate) fn from_cases(cases: &[Case]) -> Option<Self> {
        let mut puzzles = match *cases.first()? {
            Case::Flip(_, goal) => Self::Flip {
                goal,
                boards: Vec::new(),
            },
            Case::Numbers(_, rules) => Self::Numbers {
                rules,
                boards: Vec::new(),
            },
        };
        for case in cases {
            match (&mut puzzles, case) {
                (Self::Flip { goal, boards }, Case::Flip(board, own)) if own == goal => {
                    boards.push(*board);
                }
                (Self::Numbers { rules, boards }, Case::Numbers(board, own)) if own == rules => {
                    boards.push(*board);
                }
                _ => return None,
            }
        }
        Some(puzzles)
    }

    pub(crate) fn kind(&self) -> Kind {
        match self {
            Self::Flip { .. } => Kind::Flip,
            Self::Numbers { .. } => Kind::Numbers,
        }
    }

    pub(crate) fn count(&self) -> usize {
        match self {
            Self::Flip { boards, .. } => boards.len(),
            Self::Numbers { boards, .. } => boards.len(),
        }
    }

    pub(crate) fn cases(&self) -> impl ExactSizeIterator<Item = Case> {
        (0..self.count()).map(move |index| match self {
            Self::Flip { goal, boards } => Case::Flip(boards[index], *goal),
            Self::Numbers { rules, boards } => Case::Numbers(boards[index], *rules),
        })
    }
}

/// One board with its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Case {
    Flip(flip::Board, Goal),
    Numbers(numbers::Board, Rules),
}

impl Case {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Flip(..) => Kind::Flip,
            Self::Numbers(..) => Kind::Numbers,
        }
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Flip(board, _) => board.size(),
            Self::Numbers(board, _) => board.size(),
        }
    }

    pub fn answer(&self) -> Answer {
        let Ok(answer) = self.try_answer(&Never);
        answer
    }

    /// As [`Self::answer`], unless `stop` ends the work first.
    pub fn try_answer<S: Stop>(&self, stop: &S) -> Result<Answer, S::Reason> {
        stop.check()?;
        let answer = match self {
            Self::Flip(board, goal) => match flip::solve(board, *goal) {
                Some(solution) => Answer::Presses(solution.presses.len()),
                None => Answer::Impossible,
            },
            Self::Numbers(board, rules) => match Solver::new(*rules).try_smallest(board, stop)? {
                Some(solution) => Answer::Board(solution),
                None => Answer::Impossible,
            },
        };
        Ok(answer)
    }
}

/// What a judge expects for one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Presses(usize),
    Board(numbers::Board),
    Impossible,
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

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Presses(presses) => writeln!(f, "{presses}"),
            Self::Board(board) => board.fmt(f),
            Self::Impossible => f.write_str("Impossible\n"),
        }
    }
}
