//! What the sums say about a board of any numbers, and which clues make one impossible.

use super::equations::{Equations, Fraction, Unknown};
use crate::grid::Cell;
use crate::numbers::board::Rules;
use crate::numbers::numbering::LARGEST_CLUE;
use crate::numbers::obstacle::Obstacle;
use crate::numbers::square::Square;

/// How many ways there are to fill a board with whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    One(Square),
    /// There is no end to the solutions.
    Many {
        /// The clues, and every cell that they pin down.
        pinned: Square,
        /// How many more clues would leave one solution.
        missing: usize,
        /// The common sum, if every solution has the same.
        sum: Option<i32>,
    },
    Impossible(Flaw),
}

/// Why no whole numbers fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The sums contradict each other, so not even fractions fit.
    Contradiction,
    /// This cell, or the sum, would have to be this fraction.
    Fraction { unknown: Unknown, value: Fraction },
    /// Every solution has a fraction, though not always the same one.
    SomeFraction,
}

pub(crate) fn solve(square: &Square, rules: Rules) -> Outcome {
    let equations = Equations::of(square, rules);
    if equations.are_contradictory() {
        return Outcome::Impossible(Flaw::Contradiction);
    }
    let mut pinned = *square;
    let mut sum = square.stated_sum();
    for (unknown, value) in equations.pinned() {
        if value.denominator != 1 {
            return Outcome::Impossible(Flaw::Fraction { unknown, value });
        }
        // The numerator is a total of the equations, which stays below 10⁹.
        let number = Some(value.numerator as i32);
        match unknown {
            Unknown::Cell(cell) => pinned = pinned.with_entry(cell, number),
            Unknown::Sum => sum = number,
        }
    }
    match equations.freedom() {
        0 => Outcome::One(pinned),
        missing if equations.allow_whole_numbers() => Outcome::Many {
            pinned,
            missing,
            sum,
        },
        _ => Outcome::Impossible(Flaw::SomeFraction),
    }
}

fn has_solution(square: &Square, rules: Rules) -> bool {
    !matches!(solve(square, rules), Outcome::Impossible(_))
}

/// A number for a cell that the clues leave free. It is new and near the average, which keeps the
/// rest of the arithmetic small.
pub(crate) fn free_number(square: &Square, rules: Rules, cell: Cell) -> Option<i32> {
    let Outcome::Many { sum, .. } = solve(square, rules) else {
        return None;
    };
    let present: Vec<i32> = square.clues().filter_map(|clue| square.get(clue)).collect();
    let average = match sum {
        Some(sum) => sum / square.side() as i32,
        None if present.is_empty() => square.size().area() as i32 / 2 + 1,
        None => present.iter().sum::<i32>() / present.len() as i32,
    };
    for distance in 0..LARGEST_CLUE {
        for number in [average + distance, average - distance] {
            if present.contains(&number) {
                continue;
            }
            // Some numbers would force a fraction into another cell.
            if has_solution(&square.with_entry(cell, Some(number)), rules) {
                return Some(number);
            }
        }
    }
    None
}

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
