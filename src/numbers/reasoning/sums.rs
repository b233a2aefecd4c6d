//! The steps that need only the sums, and so hold for every numbering.

use super::step::{Reason, Step, Sum, SumSource};
use crate::grid::Cell;
use crate::numbers::line::first_full_line;
use crate::numbers::{Line, Rules, Square};

/// The sum of every line, with how it is known. The centre can give it where no line is full.
pub(super) fn known_sum(square: &Square, rules: Rules) -> Option<Sum> {
    if let Some(value) = square.stated_sum() {
        let source = SumSource::Rules;
        return Some(Sum { value, source });
    }
    if let Some(line) = first_full_line(square, rules) {
        return Some(Sum {
            value: line.sum(square),
            source: SumSource::FullLine(line),
        });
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

pub(super) fn last_cell(square: &Square, rules: Rules, sum: Sum) -> Option<Step> {
    for line in Line::all(square.size(), rules) {
        if let Some(cell) = line.only_empty_cell(square) {
            let number = sum.value - line.sum(square);
            return Step::new(square, cell, number, Reason::LastCell { line, sum });
        }
    }
    None
}

pub(super) fn centre(square: &Square, rules: Rules, sum: Sum) -> Option<Step> {
    let cell = magic_centre(square, rules)?;
    if square.get(cell).is_some() || sum.value % 3 != 0 {
        return None;
    }
    Step::new(square, cell, sum.value / 3, Reason::Centre { sum })
}

/// A line through the centre makes three times the centre, so its two ends make twice the centre.
pub(super) fn halfway(square: &Square, rules: Rules) -> Option<Step> {
    let cell = magic_centre(square, rules)?;
    for line in Line::all(square.size(), rules) {
        let ends = line.sum(square);
        if line.only_empty_cell(square) == Some(cell) && ends % 2 == 0 {
            return Step::new(square, cell, ends / 2, Reason::Halfway { line });
        }
    }
    None
}

/// Compares two lines that share an empty cell. This needs no sum.
pub(super) fn crossing(square: &Square, rules: Rules) -> Option<Step> {
    for known in Line::all(square.size(), rules) {
        let Some(shared) = known.only_empty_cell(square) else {
            continue;
        };
        for line in Line::all(square.size(), rules) {
            let empty: Vec<Cell> = line.empty_cells(square).collect();
            let cell = match empty[..] {
                [first, second] if first == shared => second,
                [first, second] if second == shared => first,
                _ => continue,
            };
            let number = known.sum(square) - line.sum(square);
            let reason = Reason::Crossing {
                line,
                known,
                shared,
            };
            return Step::new(square, cell, number, reason);
        }
    }
    None
}
