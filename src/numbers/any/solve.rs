//! What the sums say about a board of any numbers.

use super::equations::{Equations, Fraction, Unknown};
use crate::numbers::board::Rules;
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

pub(super) fn has_solution(square: &Square, rules: Rules) -> bool {
    !matches!(solve(square, rules), Outcome::Impossible(_))
}
