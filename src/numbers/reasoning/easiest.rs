//! Taking the easiest step each time, and the level that a board gets from those steps.

use super::step::Step;
use super::unused::Choices;
use super::{combination, sums, trial};
use crate::level::Level;
use crate::numbers::{Rules, Square, is_solved};

/// Which steps may be taken.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowed {
    pub level: Level,
    /// How many numbers a trial may have to rule out.
    pub refutations: usize,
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

pub(super) fn level_within(square: &Square, rules: Rules, allowed: Allowed) -> Option<Level> {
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
    // A full board needs no step.
    square.empty_cells().next()?;
    let sum = sums::known_sum(square, rules);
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
    match Choices::of(square, rules) {
        Some(choices) => {
            let medium = choices.only_pair().or_else(|| choices.only_place());
            if medium.is_none() && may_be_hard {
                return trial::shortest(&choices, allowed.refutations);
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
