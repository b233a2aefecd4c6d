//! The steps that need only the sums, and so hold for every numbering.

use super::lines::{empty_cells, only_empty_cell, total};
use super::step::{Reason, Step, Sum, SumSource};
use crate::grid::Cell;
use crate::numbers::{Line, Rules, Square};

/// The sum of every line, if it can be seen at a glance.
pub(super) fn common_sum(square: &Square, rules: Rules) -> Option<Sum> {
    if let Some(value) = square.stated_sum() {
        let source = SumSource::Rules;
        return Some(Sum { value, source });
    }
    for line in Line::all(square.size(), rules) {
        if empty_cells(square, line).next().is_none() {
            return Some(Sum {
                value: total(square, line),
                source: SumSource::FullLine(line),
            });
        }
    }
    let centre = square.get(magic_centre(square, rules)?)?;
    Some(Sum {
        value: 3 * centre,
        source: SumSource::Centre,
    })
}

/// The centre, on the one kind of board where it is a third of the sum.
///
/// The four lines through it make four sums. They cover the board, which makes three sums, and
/// the centre three more times.
fn magic_centre(square: &Square, rules: Rules) -> Option<Cell> {
    if square.side() != 3 || rules != Rules::Diagonals {
        return None;
    }
    square.size().cell(1, 1)
}

/// A step, unless the number lies outside the board's range, as it may on an impossible board.
pub(super) fn step(square: &Square, cell: Cell, number: i32, reason: Reason) -> Option<Step> {
    if square.range().is_some() && !square.can_hold(number) {
        return None;
    }
    Some(Step {
        before: *square,
        cell,
        number,
        reason,
    })
}

pub(super) fn last_cell(square: &Square, rules: Rules, sum: Sum) -> Option<Step> {
    for line in Line::all(square.size(), rules) {
        if let Some(cell) = only_empty_cell(square, line) {
            let number = sum.value - total(square, line);
            return step(square, cell, number, Reason::LastCell { line, sum });
        }
    }
    None
}

pub(super) fn centre(square: &Square, rules: Rules, sum: Sum) -> Option<Step> {
    let cell = magic_centre(square, rules)?;
    if square.get(cell).is_some() || sum.value % 3 != 0 {
        return None;
    }
    step(square, cell, sum.value / 3, Reason::Centre { sum })
}

/// A line through the centre makes three times the centre, so its two ends make twice the centre.
pub(super) fn halfway(square: &Square, rules: Rules) -> Option<Step> {
    let cell = magic_centre(square, rules)?;
    for line in Line::all(square.size(), rules) {
        let ends = total(square, line);
        if only_empty_cell(square, line) == Some(cell) && ends % 2 == 0 {
            return step(square, cell, ends / 2, Reason::Halfway { line });
        }
    }
    None
}

/// Compares two lines that share an empty cell. This needs no sum.
pub(super) fn crossing(square: &Square, rules: Rules) -> Option<Step> {
    for known in Line::all(square.size(), rules) {
        let Some(shared) = only_empty_cell(square, known) else {
            continue;
        };
        for line in Line::all(square.size(), rules) {
            let empty: Vec<Cell> = empty_cells(square, line).collect();
            let cell = match empty[..] {
                [first, second] if first == shared => second,
                [first, second] if second == shared => first,
                _ => continue,
            };
            let number = total(square, known) - total(square, line);
            let reason = Reason::Crossing {
                line,
                known,
                shared,
            };
            return step(square, cell, number, reason);
        }
    }
    None
}
