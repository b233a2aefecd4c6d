//! The one wrong number of a board that is otherwise right.

use super::board::Rules;
use super::questions::{Completion, complete_quickly};
use super::square::Square;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Cell;

/// With this number in place of the clue, the board has a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Correction {
    pub cell: Cell,
    pub number: i32,
}

/// For an impossible board, the change of one clue that mends it, if there is exactly one.
/// A board with a range has to be full, since each of its clues would cost a search otherwise.
pub(crate) fn correction(
    board: &Square,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Option<Correction>, Cancelled> {
    if !board.may_repeat() && board.empty_cells().next().is_some() {
        return Ok(None);
    }
    let mut changes = Vec::new();
    for cell in board.clues() {
        match complete_quickly(&board.without([cell]), rules, cancel)? {
            Completion::Solved(filled) | Completion::Undetermined { pinned: filled, .. } => {
                changes.push((cell, filled.get(cell)));
            }
            Completion::Impossible => {}
        }
    }
    Ok(match changes[..] {
        [(cell, Some(number))] if board.can_hold(number) => Some(Correction { cell, number }),
        _ => None,
    })
}
