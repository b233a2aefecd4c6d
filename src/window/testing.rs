//! Short ways for the window's tests to make cases.

use super::document::{Cases, Content, Name, Origin};
use crate::flip::{Board, Goal};
use crate::grid::Size;
use crate::puzzles::{Case, Puzzles};

/// The 4×4 Flip case whose black pieces are the set bits, the first cell being the lowest.
pub(super) fn case(mask: u16) -> Case {
    let black = (0..16).filter(|index| (mask >> index) & 1 == 1);
    Case::Flip(Board::from_black(Size::FOUR, black), Goal::Either)
}

/// A pasted document with a [`case`] for each mask.
pub(super) fn content(masks: &[u16]) -> Content {
    let cases: Vec<Case> = masks.iter().map(|&mask| case(mask)).collect();
    let puzzles = Puzzles::from_cases(&cases).unwrap();
    Content::new(Cases::of(&puzzles), Origin::new(Name::Pasted))
}
