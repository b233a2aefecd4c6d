//! What "New puzzle" is asked to make, and making it.

use rand::Rng;

use crate::cancel::{Cancel, Cancelled};
use crate::level::Level;
use crate::puzzles::Case;
use crate::window::message::Message;
use crate::{flip, numbers};

/// New puzzles of the selected board's size, under the document's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub difficulty: Difficulty,
    pub placement: Placement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Level(Level),
    Exact(Exact),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exact {
    /// The presses of a Flip board's shortest solution, or a number board's clues.
    pub amount: usize,
    /// Whether a number board must have exactly one solution.
    pub is_unique: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    /// One puzzle takes the selected case's place.
    Fill,
    /// So many are added after it.
    Add(usize),
}

impl Exact {
    pub fn usual(like: Case) -> Self {
        let amount = match like {
            Case::Flip(board, _) => board.size().area() / 4,
            Case::Numbers(square, rules) => numbers::usual_square_clues(&square, rules),
        };
        Self {
            amount,
            is_unique: true,
        }
    }
}

/// Whether some board with the size and rules of `like` has this level.
pub(crate) fn has_level(like: Case, level: Level) -> bool {
    match like {
        // Only the smallest Flip boards lack a level, and the generator says so.
        Case::Flip(..) => true,
        Case::Numbers(square, rules) => numbers::has_level(&square, rules, level),
    }
}

impl Difficulty {
    /// This level, or the next easier one that boards like this can have.
    pub(crate) fn at_most(level: Level, like: Case) -> Self {
        for easier in Level::ALL.into_iter().rev() {
            if easier <= level && has_level(like, easier) {
                return Self::Level(easier);
            }
        }
        Self::Level(Level::Easy)
    }

    /// A new case with the size and rules of `like`, or the message that says why there is none.
    pub(crate) fn generate(
        self,
        like: Case,
        rng: &mut impl Rng,
        cancel: &Cancel,
    ) -> Result<Result<Case, Message>, Cancelled> {
        match like {
            Case::Flip(board, goal) => {
                let size = board.size();
                let press = board.press();
                let made = match self {
                    Self::Level(level) => {
                        flip::generate_at_level(size, press, goal, level, rng, cancel)?
                    }
                    Self::Exact(exact) => {
                        flip::generate(size, press, goal, Some(exact.amount), rng, cancel)?
                    }
                };
                let made = made.map_err(Message::NoFlipPuzzle);
                Ok(made.map(|board| Case::Flip(board, goal)))
            }
            Case::Numbers(square, rules) => {
                let made = match self {
                    Self::Level(level) => {
                        numbers::generate_at_level(&square, rules, level, rng, cancel)?
                            .map_err(Message::NoPuzzleOfLevel)
                    }
                    Self::Exact(Exact { amount, is_unique }) => {
                        numbers::generate_square(&square, rules, amount, is_unique, rng, cancel)?
                            .map_err(Message::NoNumberPuzzle)
                    }
                };
                Ok(made.map(|square| Case::Numbers(square, rules)))
            }
        }
    }
}
