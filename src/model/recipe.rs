//! What "New puzzle" is asked to make, and making it.

use rand::Rng;

use super::message::Message;
use crate::cancel::{Cancel, Cancelled};
use crate::puzzles::Case;
use crate::{flip, numbers};

/// New puzzles of the selected board's size, under the document's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub difficulty: Difficulty,
    pub placement: Placement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difficulty {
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

impl Difficulty {
    pub(super) fn usual(like: Case) -> Self {
        let amount = match like {
            Case::Flip(board, _) => board.size().area() / 4,
            Case::Numbers(board, rules) => numbers::usual_square_clues(&board, rules),
        };
        Self {
            amount,
            is_unique: true,
        }
    }

    /// A new case with the size and rules of `like`, or the message that says why there is none.
    pub(super) fn generate(
        self,
        like: Case,
        rng: &mut impl Rng,
        cancel: &Cancel,
    ) -> Result<Result<Case, Message>, Cancelled> {
        Ok(match like {
            Case::Flip(board, goal) => {
                match flip::generate(
                    board.size(),
                    board.press(),
                    goal,
                    Some(self.amount),
                    rng,
                    cancel,
                )? {
                    Ok(board) => Ok(Case::Flip(board, goal)),
                    Err(error) => Err(Message::NoFlipPuzzle(error)),
                }
            }
            Case::Numbers(board, rules) => {
                match numbers::generate_square(
                    &board,
                    rules,
                    self.amount,
                    self.is_unique,
                    rng,
                    cancel,
                )? {
                    Ok(board) => Ok(Case::Numbers(board, rules)),
                    Err(error) => Err(Message::NoNumberPuzzle(error)),
                }
            }
        })
    }
}
