//! Which clues make a board of any numbers impossible, and which to clear.

use super::solve::has_solution;
use crate::grid::Cell;
use crate::numbers::board::Rules;
use crate::numbers::obstacle::Obstacle;
use crate::numbers::square::Square;

/// What makes the board impossible, or `None` if it can be solved.
///
/// The conflict and the repair are both empty when the stated sum is impossible whatever the clues.
/// Otherwise the repair has no needless cell, and is the shortest if one or two cells will do.
pub(crate) fn obstacle(square: &Square, rules: Rules) -> Option<Obstacle> {
    if has_solution(square, rules) {
        return None;
    }
    let conflict = conflict(square, rules);
    let repair = if conflict.is_empty() {
        Vec::new()
    } else {
        short_repair(square, rules, &conflict).unwrap_or_else(|| long_repair(square, rules))
    };
    Some(Obstacle { conflict, repair })
}

/// Drops each clue that the conflict can do without. The last go first, so that the conflict is
/// near the top, where a reader starts.
fn conflict(square: &Square, rules: Rules) -> Vec<Cell> {
    let mut kept = *square;
    for cell in square.size().cells().rev() {
        let fewer = kept.with(cell, None);
        if fewer != kept && !has_solution(&fewer, rules) {
            kept = fewer;
        }
    }
    kept.clues().collect()
}

/// One or two clues to clear. Every repair takes a clue from the conflict.
fn short_repair(square: &Square, rules: Rules, conflict: &[Cell]) -> Option<Vec<Cell>> {
    for &cell in conflict {
        if has_solution(&square.without([cell]), rules) {
            return Some(vec![cell]);
        }
    }
    for &first in conflict {
        for second in square.clues() {
            let fewer = square.without([first, second]);
            if has_solution(&fewer, rules) {
                let cleared = square.clues().filter(|&cell| fewer.get(cell).is_none());
                return Some(cleared.collect());
            }
        }
    }
    None
}

/// Puts the clues on an empty board one by one, and lists those that leave no solution.
fn long_repair(square: &Square, rules: Rules) -> Vec<Cell> {
    let mut kept = square.keeping(&[]);
    let mut repair = Vec::new();
    for cell in square.clues() {
        let more = kept.with_entry(cell, square.get(cell));
        if has_solution(&more, rules) {
            kept = more;
        } else {
            repair.push(cell);
        }
    }
    repair
}
