// SEAM: delete this file, and call the `Case` methods below directly.

use crate::cancel::{Cancel, Cancelled};
use crate::grid::Cell;
use crate::numbers::{Rules, Square};
use crate::puzzles::Case;

pub(super) fn conflict(
    clues: &Square,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Option<Vec<Cell>>, Cancelled> {
    let case = Case::Numbers(*clues, rules);
    if case.has_solution(cancel)? {
        return Ok(None);
    }
    Ok(case.explain(cancel)?.map(|why| why.blamed().to_vec()))
}

pub(super) fn has_several_solutions(
    clues: &Square,
    rules: Rules,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    Case::Numbers(*clues, rules).has_several_solutions(cancel)
}
