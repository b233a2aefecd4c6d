//! The next number of an attempt, and the grounds for it.

use crate::cancel::{Cancel, Cancelled};
use crate::grid::Cell;
use crate::numbers::reasoning::{self, Step};
use crate::numbers::{self, Completion, Rules, Square};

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
        let mut cells: Vec<Cell> = now.empty_cells().collect();
        let solution = match numbers::complete_quickly(now, rules, cancel)? {
            Completion::Solved(solution) => solution,
            // The steps find every cell that is pinned down, so any empty cell is free.
            Completion::Undetermined { .. } => {
                let cell = cells[0];
                let number = numbers::free_number(now, rules, cell);
                return Ok(number.map(|number| Self::Choice { cell, number }));
            }
            Completion::Impossible => return Ok(None),
        };
        let is_only_solution = numbers::has_one_solution(now, rules, cancel)?;
        if !is_only_solution && now.side() <= QUICK_SIDE {
            let settled = numbers::settled(now, rules, cancel)?;
            cells.retain(|cell| !settled.contains(cell));
        }
        let Some(&cell) = cells.first() else {
            return Ok(None);
        };
        let Some(number) = solution.get(cell) else {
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
