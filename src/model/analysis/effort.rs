//! Which cases are answered within the frame.

use crate::model::task::Effort;
use crate::puzzles::Case;

/// Up to these many cells, the complete answer takes under two milliseconds.
const SLIGHT_FLIP_CELLS: usize = 64;
const SLIGHT_NUMBER_CELLS: usize = 16;

pub(in crate::model) fn effort(case: Case) -> Effort {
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
