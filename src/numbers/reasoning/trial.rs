//! Trying each number that a cell might hold, until easy steps refute all but one.

use super::step::{Forced, Reason, Refutation, Shortfall, Step};
use super::unused::Choices;
use crate::grid::Cell;
use crate::numbers::Line;

/// The trial that takes the fewest words, among those that refute at most `limit` numbers.
pub(super) fn shortest(choices: &Choices, limit: usize) -> Option<Step> {
    let cells = choices.square.empty_cells();
    let trials = cells.filter_map(|cell| try_cell(choices, cell, limit));
    trials.min_by_key(length)
}

fn length(step: &Step) -> usize {
    let Reason::Trial { refuted, .. } = &step.reason else {
        return 0;
    };
    refuted.iter().map(|each| 2 + each.forced.len()).sum()
}

fn try_cell(choices: &Choices, cell: Cell, limit: usize) -> Option<Step> {
    let candidates = choices.candidates(cell);
    if candidates.len().saturating_sub(1) > limit {
        return None;
    }
    let mut survivor = None;
    let mut refuted = Vec::new();
    for number in candidates {
        match refute(choices, cell, number) {
            Some(refutation) => refuted.push(refutation),
            None if survivor.is_some() => return None,
            None => survivor = Some(number),
        }
    }
    let lines = choices.lines_through(cell);
    let reason = Reason::Trial { lines, refuted };
    Step::new(&choices.square, cell, survivor?, reason)
}

/// Fills last cells until a line goes wrong. `None` if none does.
fn refute(choices: &Choices, cell: Cell, tried: i32) -> Option<Refutation> {
    let mut square = choices.square.with(cell, Some(tried));
    let mut unused = choices.unused.clone();
    unused.retain(|&number| number != tried);
    let mut forced = Vec::new();
    loop {
        let mut next = None;
        for line in Line::all(square.size(), choices.rules) {
            let need = choices.sum - line.sum(&square);
            let open = line.open_cells(&square);
            if (open == 0 && need != 0) || (open == 1 && !unused.contains(&need)) {
                return Some(Refutation {
                    tried,
                    forced,
                    dead_end: Shortfall { line, need, open },
                });
            }
            if open == 1 && next.is_none() {
                next = Some(Forced {
                    line,
                    cell: line.empty_cells(&square).next()?,
                    number: need,
                });
            }
        }
        let next = next?;
        square = square.with(next.cell, Some(next.number));
        unused.retain(|&number| number != next.number);
        forced.push(next);
    }
}
