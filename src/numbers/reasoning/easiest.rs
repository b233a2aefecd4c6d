//! Taking the easiest step each time, the level that a board gets from those steps, and random
//! boards of a level.

use rand::Rng;
use rand::seq::SliceRandom;

use super::step::Step;
use super::unused::{self, Choices};
use super::{combination, sums};
use crate::cancel::Cancel;
use crate::grid::Cell;
use crate::level::{GenerateError, Level};
use crate::numbers::{Numbering, Rules, Square, generate, is_solved};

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
                return unused::shortest_trial(&choices, allowed.refutations);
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

/// A trial that rules out more numbers than this is a chore, and too long for a hint.
const MOST_REFUTATIONS: usize = 3;
/// A solution can take far longer to find than to clear, so each is cleared in several orders.
const ORDERS_PER_SOLUTION: usize = 40;
const SOLUTIONS: usize = 500;

/// Whether some board of `like`'s size and numbering has this level.
pub(crate) fn has_level(like: &Square, rules: Rules, level: Level) -> bool {
    let is_smallest = like.side() == 3;
    let has_diagonals = rules == Rules::Diagonals;
    match (level, like.numbering()) {
        (Level::Easy, _) => true,
        // With a stated sum, the only medium step is the centre of a 3×3 board.
        (Level::Medium, Numbering::Any { sum: Some(_) }) => is_smallest && has_diagonals,
        (Level::Medium, _) => true,
        // Without diagonals, empty cells that form no loop always leave some line with only one.
        (Level::Hard, Numbering::Any { sum: Some(_) }) => has_diagonals,
        (Level::Hard, Numbering::Any { sum: None }) => has_diagonals || !is_smallest,
        (Level::Hard, _) => !is_smallest,
    }
}

/// A board of `like`'s size and numbering, with one solution and exactly this level. It is made by
/// clearing cells for as long as reasoning can fill them again.
pub(crate) fn generate_at_level(
    like: &Square,
    rules: Rules,
    level: Level,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Square, GenerateError> {
    let size = like.size();
    if !has_level(like, rules, level) {
        return Err(GenerateError::NoSuchLevel { size, level });
    }
    let allowed = Allowed {
        level,
        refutations: MOST_REFUTATIONS,
    };
    let mut cells: Vec<Cell> = size.cells().collect();
    for _ in 0..SOLUTIONS {
        let solution = generate(like, rules, size.area(), false, rng, cancel)?;
        for _ in 0..ORDERS_PER_SOLUTION {
            cells.shuffle(rng);
            let mut square = solution;
            let mut reached = None;
            for &cell in &cells {
                cancel.check()?;
                let fewer = square.with(cell, None);
                if let Some(needed) = level_within(&fewer, rules, allowed) {
                    square = fewer;
                    reached = Some(needed);
                }
            }
            if reached == Some(level) {
                return Ok(square);
            }
        }
    }
    Err(GenerateError::LevelNotFound { size, level })
}
