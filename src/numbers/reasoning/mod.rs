//! Solving a board as a person would, one justified step at a time.
//!
//! Hints show these steps, and a board's level is the hardest step that it needs. No step guesses:
//! its number is in every solution of the board. So a board that the steps finish has exactly one.

mod combination;
mod generate;
mod lines;
mod step;
mod sums;
#[cfg(test)]
mod tests;
mod trial;
mod unused;

pub(crate) use combination::Combination;
pub(crate) use generate::{LevelError, generate_at_level, has_level};
pub(crate) use lines::{is_solved, numbers_in};
pub(crate) use step::{Reason, Shortfall, Step, Sum, SumSource};
pub(crate) use trial::Refutation;

use super::{Rules, Square};
use crate::level::Level;
use unused::Options;

/// Which steps may be taken.
#[derive(Clone, Copy, Debug)]
struct Allowed {
    level: Level,
    /// How many numbers a trial may have to rule out.
    refutations: usize,
}

impl Allowed {
    const EVERYTHING: Self = Self {
        level: Level::Hard,
        refutations: usize::MAX,
    };
}

/// The easiest step that fills a cell. It is true if the board has a solution.
pub(crate) fn next_step(square: &Square, rules: Rules) -> Option<Step> {
    easiest_step(square, rules, Allowed::EVERYTHING)
}

/// The hardest step that the board needs; `None` if it is full, or reasoning does not solve it.
pub(crate) fn level(square: &Square, rules: Rules) -> Option<Level> {
    level_within(square, rules, Allowed::EVERYTHING)
}

fn level_within(square: &Square, rules: Rules, allowed: Allowed) -> Option<Level> {
    let mut square = *square;
    let mut hardest = None;
    while let Some(step) = easiest_step(&square, rules, allowed) {
        hardest = hardest.max(Some(step.level()));
        square = step.after();
    }
    if is_solved(&square, rules) {
        hardest
    } else {
        None
    }
}

fn easiest_step(square: &Square, rules: Rules, allowed: Allowed) -> Option<Step> {
    square.empty_cells().next()?;
    let sum = sums::common_sum(square, rules);
    if let Some(sum) = sum
        && let Some(step) = sums::last_cell(square, rules, sum)
        && step.level() <= allowed.level
    {
        return Some(step);
    }
    if allowed.level == Level::Easy {
        return None;
    }
    if let Some(sum) = sum
        && let Some(step) = sums::centre(square, rules, sum)
    {
        return Some(step);
    }
    let may_be_hard = allowed.level == Level::Hard;
    match Options::of(square, rules) {
        Some(options) => {
            let medium = options.only_pair().or_else(|| options.only_place());
            if medium.is_none() && may_be_hard {
                return trial::shortest(&options, allowed.refutations);
            }
            medium
        }
        // Any numbers may repeat, so only the sums say anything.
        None => {
            let medium = sums::halfway(square, rules).or_else(|| sums::crossing(square, rules));
            if medium.is_none() && may_be_hard {
                return combination::find(square, rules, sum);
            }
            medium
        }
    }
}
