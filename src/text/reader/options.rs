//! What the caller knows better than the text.

use super::symbol::Symbol;
use crate::flip::{Goal, Press};
use crate::grid::Size;
use crate::numbers::{Numbering, Rules};
use crate::puzzles::Kind;

/// What the caller knows better than the text. The default leaves everything to the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Which puzzle the text holds.
    pub puzzle: Option<Kind>,
    /// The size of every board.
    pub size: Option<Size>,
    /// The goal of Flip boards.
    pub goal: Option<Goal>,
    /// The rules of number boards.
    pub rules: Option<Rules>,
    /// Which pieces a press turns on Flip boards.
    pub press: Option<Press>,
    /// Which numbers the number boards may hold.
    pub numbering: Option<Numbering>,
    /// The common sum of number boards. With no numbering, it implies any numbers.
    pub sum: Option<i32>,
    /// Which of a Flip board's two symbols is black.
    pub black: Option<Symbol>,
}

impl Options {
    /// Whether a numbering or a sum is given.
    pub(super) fn states_numbers(&self) -> bool {
        self.numbering.is_some() || self.sum.is_some()
    }
}
