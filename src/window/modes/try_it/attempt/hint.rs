//! Finding a hint for the position that the user has reached.

use super::advice::{Advice, Stage};
use crate::cancel::{Cancel, Cancelled};
use crate::flip;
use crate::grid::Cell;
use crate::numbers::reasoning::Reason;
use crate::numbers::{Rules, Square, has_solution};
use crate::puzzles::Case;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// A best next press, and the fewest presses from here, this one included.
    Press { cell: Cell, presses_left: usize },
    /// No solution has this entry.
    Mistake { cell: Cell, number: i32 },
    /// Some solution has this entry, but none has the earlier entries too.
    Clash { cell: Cell, number: i32 },
    /// The next number, told as far as this stage.
    Advice(Advice, Stage),
}

impl Hint {
    /// The cell that it is about, unless finding that cell is still left to the user.
    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::Press { cell, .. } | Self::Mistake { cell, .. } | Self::Clash { cell, .. } => {
                Some(*cell)
            }
            Self::Advice(Advice::Step(step), Stage::Look)
                if matches!(step.reason, Reason::OnlyPlace { .. }) =>
            {
                None
            }
            Self::Advice(advice, _) => Some(advice.cell()),
        }
    }

    /// The same hint told one stage further, if it has more to tell.
    pub fn continued(&self) -> Option<Self> {
        let Self::Advice(advice, stage) = self else {
            return None;
        };
        Some(Self::Advice(advice.clone(), advice.stage_after(*stage)?))
    }
}

/// `past` runs from the puzzle to the current position. There is no hint if that is finished.
pub(super) fn find(past: &[Case], cancel: &Cancel) -> Result<Option<Hint>, Cancelled> {
    match (past.first(), past.last()) {
        (_, Some(Case::Flip(now, goal))) => Ok(best_press(now, *goal)),
        (Some(Case::Numbers(puzzle, _)), Some(Case::Numbers(now, rules))) => {
            // Hints are offered only for a puzzle that has a solution.
            if now != puzzle && !has_solution(now, *rules, cancel)? {
                return wrong_entry(puzzle, &entries(puzzle, now, past), *rules, cancel);
            }
            let advice = Advice::find(now, *rules, cancel)?;
            Ok(advice.map(|advice| Hint::Advice(advice, Stage::Look)))
        }
        _ => Ok(None),
    }
}

fn best_press(now: &flip::Board, goal: flip::Goal) -> Option<Hint> {
    let presses = flip::solve(now, goal)?.presses;
    Some(Hint::Press {
        cell: *presses.first()?,
        presses_left: presses.len(),
    })
}

/// The user's numbers, oldest first.
fn entries(puzzle: &Square, now: &Square, past: &[Case]) -> Vec<(Cell, i32)> {
    let mut entries = Vec::new();
    for cell in puzzle.empty_cells() {
        if let Some(number) = now.get(cell) {
            entries.push((cell, number));
        }
    }
    entries.sort_by_key(|&(cell, number)| last_position_without(past, cell, number));
    entries
}

/// The index of the latest position in which the cell did not hold this number.
fn last_position_without(past: &[Case], cell: Cell, number: i32) -> Option<usize> {
    past.iter().rposition(|position| match position {
        Case::Numbers(board, _) => board.get(cell) != Some(number),
        Case::Flip(..) => false,
    })
}

fn wrong_entry(
    puzzle: &Square,
    entries: &[(Cell, i32)],
    rules: Rules,
    cancel: &Cancel,
) -> Result<Option<Hint>, Cancelled> {
    for &(cell, number) in entries {
        if !has_solution(&puzzle.with_entry(cell, Some(number)), rules, cancel)? {
            return Ok(Some(Hint::Mistake { cell, number }));
        }
    }
    let mut board = *puzzle;
    for &(cell, number) in entries {
        board = board.with_entry(cell, Some(number));
        if !has_solution(&board, rules, cancel)? {
            return Ok(Some(Hint::Clash { cell, number }));
        }
    }
    Ok(None)
}
