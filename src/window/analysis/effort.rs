//! Which cases are answered within the frame.

use crate::puzzles::Case;
use crate::window::work::Effort;

/// Up to this many cells, the complete answer takes under two milliseconds.
const SLIGHT_FLIP_CELLS: usize = 64;
const SLIGHT_NUMBER_CELLS: usize = 16;
/// A small Flip board can still have very many quiet patterns, and each of them is tried.
const SLIGHT_QUIET_EXPONENT: usize = 10;

pub(crate) fn effort(case: Case) -> Effort {
    if let Case::Flip(board, _) = case
        && board.press().quiet_exponent(board.size()) > SLIGHT_QUIET_EXPONENT
    {
        return Effort::Unbounded;
    }
    let most_cells = match case {
        Case::Flip(..) => SLIGHT_FLIP_CELLS,
        Case::Numbers(..) => SLIGHT_NUMBER_CELLS,
    };
    if case.size().area() <= most_cells {
        Effort::Slight
    } else {
        Effort::Unbounded
    }
}
