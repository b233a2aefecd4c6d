//! What the engines say about a case, as far as a picture or an answer key shows it.

use crate::cancel::{Cancel, Cancelled};
use crate::grid::Cell;
use crate::numbers::{Rules, Solver, Square, any};

/// The clues that cannot stand together, or `None` if the board has a solution.
pub(super) fn conflict(
    clues: &Square,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Option<Vec<Cell>>, Cancelled> {
    let obstacle = match clues.ranks() {
        Some(ranks) => Solver::new(rules).try_obstacle(&ranks, cancel)?,
        None => any::obstacle(clues, rules),
    };
    Ok(obstacle.map(|obstacle| obstacle.conflict))
}

/// For a board that is solved. With any numbers, such a board has only one solution.
pub(super) fn has_several_solutions(
    clues: &Square,
    rules: Rules,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    let Some(ranks) = clues.ranks() else {
        return Ok(false);
    };
    let count = Solver::new(rules).try_count_up_to(&ranks, 2, cancel)?;
    Ok(count.found > 1)
}
