//! Trying each number that a cell might hold, until easy steps refute all but one.

use super::lines::{empty_cells, total};
use super::step::{Reason, Shortfall, Step};
use super::sums::step;
use super::unused::Options;
use crate::grid::Cell;
use crate::numbers::Line;

/// How a tried number leads to a line that cannot be completed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refutation {
    pub tried: i32,
    /// The numbers that follow from it, in order.
    pub forced: Vec<Forced>,
    /// It has one empty cell, or none.
    pub dead_end: Shortfall,
}

/// The number that the last empty cell of a line must take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forced {
    pub line: Line,
    pub cell: Cell,
    pub number: i32,
}

/// The trial that takes the fewest words, among those that refute at most `limit` numbers.
pub(super) fn shortest(options: &Options, limit: usize) -> Option<Step> {
    let cells = options.square.empty_cells();
    let trials = cells.filter_map(|cell| try_cell(options, cell, limit));
    trials.min_by_key(length)
}

fn length(step: &Step) -> usize {
    let Reason::Trial { refuted, .. } = &step.reason else {
        return 0;
    };
    refuted.iter().map(|each| 2 + each.forced.len()).sum()
}

fn try_cell(options: &Options, cell: Cell, limit: usize) -> Option<Step> {
    let candidates = options.candidates(cell);
    if candidates.len().saturating_sub(1) > limit {
        return None;
    }
    let mut survivor = None;
    let mut refuted = Vec::new();
    for number in candidates {
        match refute(options, cell, number) {
            Some(refutation) => refuted.push(refutation),
            None if survivor.is_some() => return None,
            None => survivor = Some(number),
        }
    }
    let lines = options.lines_through(cell);
    let reason = Reason::Trial { lines, refuted };
    step(&options.square, cell, survivor?, reason)
}

/// Fills last cells until a line goes wrong. `None` if none does.
fn refute(options: &Options, cell: Cell, tried: i32) -> Option<Refutation> {
    let mut square = options.square.with(cell, Some(tried));
    let mut unused = options.unused.clone();
    unused.retain(|&number| number != tried);
    let mut forced = Vec::new();
    loop {
        let mut next = None;
        for line in Line::all(square.size(), options.rules) {
            let need = options.sum - total(&square, line);
            let open = empty_cells(&square, line).count();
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
                    cell: empty_cells(&square, line).next()?,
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
