//! A case of either puzzle: the file that holds it, its answer and explanation, its level, and
//! making a new one.

use std::fmt;

use crate::flip::{self, Goal};
use crate::grid::Size;
use crate::numbers::{self, Rules, Square};

mod answer;
mod generate;
mod series;
#[cfg(test)]
mod tests;
pub(crate) mod words;

pub(crate) use crate::level::GenerateError;
pub(crate) use answer::{Answer, Explanation};
pub(crate) use generate::{Difficulty, Exact, generate, has_level};
pub(crate) use series::Series;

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
        /// The cases, in order. All have the same press, holes and switches.
        boards: Vec<flip::Board>,
    },
    /// Number boards in 1 to *n*².
    Numbers {
        /// Which lines must have the common sum.
        rules: Rules,
        /// The cases, in order.
        boards: Vec<numbers::Board>,
    },
    /// Number boards with other numbers than 1 to *n*².
    OtherNumbers {
        /// Which lines must have the common sum.
        rules: Rules,
        /// The cases, in order. All have the same numbering.
        boards: Vec<Square>,
    },
}

impl Puzzles {
    /// The cases as one file. `None` if there are none, or if they differ in puzzle or rules.
    pub(crate) fn from_cases(cases: &[Case]) -> Option<Self> {
        let first = cases.first()?;
        if !cases.iter().all(|case| case.has_rules_of(first)) {
            return None;
        }
        Some(Self::with_rules_of(*first, cases))
    }

    /// One file of cases that all have the puzzle and the rules of `like`.
    pub(crate) fn with_rules_of(like: Case, cases: &[Case]) -> Self {
        let mut flip_boards = Vec::new();
        let mut squares = Vec::new();
        for &case in cases {
            match case {
                Case::Flip(board, _) => flip_boards.push(board),
                Case::Numbers(board, _) => squares.push(board),
            }
        }
        match like {
            Case::Flip(_, goal) => Self::Flip {
                goal,
                boards: flip_boards,
            },
            Case::Numbers(_, rules) => Self::from_squares(rules, squares),
        }
    }

    /// Boards with the usual numbers become [`Self::Numbers`].
    pub(crate) fn from_squares(rules: Rules, boards: Vec<Square>) -> Self {
        match boards.iter().map(Square::usual_board).collect() {
            Some(boards) => Self::Numbers { rules, boards },
            None => Self::OtherNumbers { rules, boards },
        }
    }

    pub(crate) fn kind(&self) -> Kind {
        match self {
            Self::Flip { .. } => Kind::Flip,
            Self::Numbers { .. } | Self::OtherNumbers { .. } => Kind::Numbers,
        }
    }

    pub(crate) fn count(&self) -> usize {
        match self {
            Self::Flip { boards, .. } => boards.len(),
            Self::Numbers { boards, .. } => boards.len(),
            Self::OtherNumbers { boards, .. } => boards.len(),
        }
    }

    pub(crate) fn cases(&self) -> impl ExactSizeIterator<Item = Case> {
        (0..self.count()).map(move |index| match self {
            Self::Flip { goal, boards } => Case::Flip(boards[index], *goal),
            Self::Numbers { rules, boards } => Case::Numbers(boards[index].into(), *rules),
            Self::OtherNumbers { rules, boards } => Case::Numbers(boards[index], *rules),
        })
    }
}

/// One board with its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Case {
    Flip(flip::Board, Goal),
    Numbers(Square, Rules),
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

    /// Whether the two could stand in one file.
    pub fn has_rules_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Flip(board, goal), Self::Flip(other, other_goal)) => {
                goal == other_goal && board.game().has_rules_of(other.game())
            }
            (Self::Numbers(board, rules), Self::Numbers(other, other_rules)) => {
                rules == other_rules && board.numbering() == other.numbering()
            }
            _ => false,
        }
    }
}
