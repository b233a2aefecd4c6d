//! Finding a hint for the position that the user has reached.

use crate::cancel::{Cancel, Cancelled};
use crate::flip;
use crate::grid::Cell;
use crate::numbers::{Line, Rules, Square};
use crate::puzzles::{Answer, Case};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// A best next press, and the fewest presses from here, this one included.
    Press { cell: Cell, presses_left: usize },
    /// No solution has this entry.
    Mistake { cell: Cell, number: i32 },
    /// Some solution has this entry, but none has the earlier entries too.
    Clash { cell: Cell, number: i32 },
    /// A right entry, with the line that it completes, if it does.
    Fill {
        cell: Cell,
        number: i32,
        completes: Option<Line>,
    },
}

impl Hint {
    pub fn cell(self) -> Cell {
        match self {
            Self::Press { cell, .. }
            | Self::Mistake { cell, .. }
            | Self::Clash { cell, .. }
            | Self::Fill { cell, .. } => cell,
        }
    }
}

/// `past` runs from the puzzle to the current position. There is no hint if that is finished.
pub(super) fn find(past: &[Case], cancel: &Cancel) -> Result<Option<Hint>, Cancelled> {
    match (past.first(), past.last()) {
        (_, Some(Case::Flip(now, goal))) => Ok(best_press(now, *goal)),
        (Some(Case::Numbers(puzzle, _)), Some(Case::Numbers(now, rules))) => {
            match Case::Numbers(*now, *rules).try_answer(cancel)? {
                Answer::Board(solution) => Ok(right_entry(now, &solution, *rules)),
                _ => wrong_entry(puzzle, &entries(puzzle, now, past), *rules, cancel),
            }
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

/// The fullest line is where a person would look next.
fn right_entry(now: &Square, solution: &Square, rules: Rules) -> Option<Hint> {
    let unfinished = Line::all(now.size(), rules).filter(|line| line.open_cells(now) > 0);
    let fullest = unfinished.min_by_key(|line| line.open_cells(now))?;
    let mut cells = fullest.cells(now.size());
    let cell = cells.find(|&cell| now.get(cell).is_none())?;
    Some(Hint::Fill {
        cell,
        number: solution.get(cell)?,
        completes: (fullest.open_cells(now) == 1).then_some(fullest),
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
    entries.sort_by_key(|&(cell, number)| {
        past.iter().rposition(
            |position| matches!(position, Case::Numbers(board, _) if board.get(cell) != Some(number)),
        )
    });
    entries
}

fn wrong_entry(
    puzzle: &Square,
    entries: &[(Cell, i32)],
    rules: Rules,
    cancel: &Cancel,
) -> Result<Option<Hint>, Cancelled> {
    for &(cell, number) in entries {
        if Case::Numbers(puzzle.with(cell, Some(number)), rules).try_answer(cancel)?
            == Answer::Impossible
        {
            return Ok(Some(Hint::Mistake { cell, number }));
        }
    }
    let mut board = *puzzle;
    for &(cell, number) in entries {
        board = board.with(cell, Some(number));
        if Case::Numbers(board, rules).try_answer(cancel)? == Answer::Impossible {
            return Ok(Some(Hint::Clash { cell, number }));
        }
    }
    Ok(None)
}
