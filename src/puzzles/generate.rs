//! How hard a case is, and making a new one that is as hard as asked.

use rand::Rng;

use super::Case;
use crate::cancel::Cancel;
use crate::level::{GenerateError, Level};
use crate::{flip, numbers};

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

impl Exact {
    pub fn usual(like: Case) -> Self {
        let amount = match like {
            Case::Flip(board, _) => (board.game().presses().len() / 4).max(1),
            Case::Numbers(square, rules) => numbers::usual_clues(&square, rules),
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
        // Only a game whose boards need under three presses lacks one, and the generator says so.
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
}

impl Case {
    /// `None` for a case that is finished or impossible, or that reasoning does not solve.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Flip(board, goal) => flip::level(board, *goal),
            Self::Numbers(square, rules) => numbers::level(square, *rules),
        }
    }
}

/// A solvable case with the size and rules of `like`. With no difficulty, a Flip board is any that
/// is not finished, and a number board has the usual number of clues.
pub(crate) fn generate(
    like: Case,
    difficulty: Option<Difficulty>,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Case, GenerateError> {
    match like {
        Case::Flip(like, goal) => {
            let game = like.game();
            let board = match difficulty {
                None => flip::scrambled(game, goal, rng),
                Some(Difficulty::Level(level)) => {
                    flip::generate_at_level(game, goal, level, rng, cancel)?
                }
                Some(Difficulty::Exact(exact)) => {
                    flip::generate(game, goal, exact.amount, rng, cancel)?
                }
            };
            Ok(Case::Flip(board, goal))
        }
        Case::Numbers(like, rules) => {
            let square = match difficulty {
                None => {
                    let clues = numbers::usual_clues(&like, rules);
                    numbers::generate(&like, rules, clues, false, rng, cancel)?
                }
                Some(Difficulty::Level(level)) => {
                    numbers::generate_at_level(&like, rules, level, rng, cancel)?
                }
                Some(Difficulty::Exact(exact)) => {
                    numbers::generate(&like, rules, exact.amount, exact.is_unique, rng, cancel)?
                }
            };
            Ok(Case::Numbers(square, rules))
        }
    }
}
