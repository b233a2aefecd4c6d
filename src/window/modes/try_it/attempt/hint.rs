//! Finding a hint for the position that the user has reached, and the grounds for it.

use crate::cancel::{Cancel, Cancelled};
use crate::flip;
use crate::grid::Cell;
use crate::numbers::reasoning::{self, Reason, Step};
use crate::numbers::{self, Completion, Rules, Square, has_solution};
use crate::puzzles::Case;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// A best next press, and the fewest presses from here, this one included. It turns
    /// `piece`, which has the wrong colour for the nearest finish.
    Press {
        cell: Cell,
        piece: Cell,
        presses_left: usize,
    },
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

/// The order of presses makes no difference, so it takes the first that turns a wrong piece.
fn best_press(now: &flip::Board, goal: flip::Goal) -> Option<Hint> {
    let solution = flip::solve(now, goal)?;
    let finished = now.pressed_all(&solution.presses);
    let rivals = |piece: &&Cell| now.game().presses_that_turn(**piece).len();
    for &cell in &solution.presses {
        let mut wrong = now.reach(cell);
        wrong.retain(|&piece| now.get(piece) != finished.get(piece));
        // The fewer presses reach a piece, the more it tells.
        if let Some(&piece) = wrong.iter().min_by_key(rivals) {
            let presses_left = solution.presses.len();
            return Some(Hint::Press {
                cell,
                piece,
                presses_left,
            });
        }
    }
    None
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
