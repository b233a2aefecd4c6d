//! The next number of an attempt, and the grounds for it.

use crate::cancel::{Cancel, Cancelled};
use crate::grid::Cell;
use crate::numbers::any;
use crate::numbers::any::Outcome;
use crate::numbers::reasoning;
use crate::numbers::reasoning::Step;
use crate::numbers::{LARGEST_CLUE, Rules, Solver, Square};

/// Up to this side, it is quick to tell the cells in which the solutions differ.
const QUICK_SIDE: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// The number follows by reasoning.
    Step(Box<Step>),
    /// No step applies and several solutions remain. One of them has this number.
    Choice { cell: Cell, number: i32 },
    /// No step applies, though only one solution remains. It has this number.
    Searched { cell: Cell, number: i32 },
}

/// How much of a piece of advice has been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// Where to look, or that there is no step to look for.
    Look,
    Reason,
    /// The number, which is filled in.
    Number,
}

impl Advice {
    /// `None` if the board is full or has no solution.
    pub(super) fn find(
        now: &Square,
        rules: Rules,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        if let Some(step) = reasoning::next_step(now, rules) {
            return Ok(Some(Self::Step(Box::new(step))));
        }
        let Some(ranks) = now.ranks() else {
            return Ok(free_choice(now, rules));
        };
        let solver = Solver::new(rules);
        let Some(solution) = solver.try_any(&ranks, cancel)? else {
            return Ok(None);
        };
        let is_only_solution = solver.try_has_one_solution(&ranks, cancel)?;
        let mut cells: Vec<Cell> = now.empty_cells().collect();
        if !is_only_solution && now.side() <= QUICK_SIDE {
            let settled = solver.try_settled(&ranks, cancel)?;
            cells.retain(|cell| !settled.contains(cell));
        }
        let Some(&cell) = cells.first() else {
            return Ok(None);
        };
        let Some(number) = now.with_ranks(&solution).get(cell) else {
            return Ok(None);
        };
        if is_only_solution {
            return Ok(Some(Self::Searched { cell, number }));
        }
        Ok(Some(Self::Choice { cell, number }))
    }

    pub fn cell(&self) -> Cell {
        match self {
            Self::Step(step) => step.cell,
            Self::Choice { cell, .. } | Self::Searched { cell, .. } => *cell,
        }
    }

    pub fn number(&self) -> i32 {
        match self {
            Self::Step(step) => step.number,
            Self::Choice { number, .. } | Self::Searched { number, .. } => *number,
        }
    }

    /// What Hint tells next. Advice with no reasoning has no stage for it.
    pub(super) fn stage_after(&self, stage: Stage) -> Option<Stage> {
        match (stage, self) {
            (Stage::Look, Self::Step(_)) => Some(Stage::Reason),
            (Stage::Look | Stage::Reason, _) => Some(Stage::Number),
            (Stage::Number, _) => None,
        }
    }
}

/// With any numbers the steps find every cell that is pinned down, so any empty cell is free.
/// It gets a new number near the average, which keeps the rest of the arithmetic small.
fn free_choice(now: &Square, rules: Rules) -> Option<Advice> {
    let Outcome::Many { sum, .. } = any::solve(now, rules) else {
        return None;
    };
    let cell = now.empty_cells().next()?;
    let present: Vec<i32> = now.clues().filter_map(|clue| now.get(clue)).collect();
    let average = match sum {
        Some(sum) => sum / now.side() as i32,
        None if present.is_empty() => now.size().area() as i32 / 2 + 1,
        None => present.iter().sum::<i32>() / present.len() as i32,
    };
    for distance in 0..LARGEST_CLUE {
        for number in [average + distance, average - distance] {
            if present.contains(&number) {
                continue;
            }
            // Some numbers would force a fraction into another cell.
            let outcome = any::solve(&now.with_entry(cell, Some(number)), rules);
            if !matches!(outcome, Outcome::Impossible(_)) {
                return Some(Advice::Choice { cell, number });
            }
        }
    }
    None
}
