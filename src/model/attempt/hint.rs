//! Finding a hint for the position that the user has reached.

use crate::cancel::{Cancel, Cancelled};
use crate::flip;
use crate::grid::Cell;
use crate::numbers::{Board, Line, LineState, Rules, Solver};
use crate::puzzles::Case;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// A best next press, and the fewest presses from here, this one included.
    Press { cell: Cell, presses_left: usize },
    /// No solution has this entry.
    Mistake { cell: Cell, number: u8 },
    /// Some solution has this entry, but none has the earlier entries too.
    Clash { cell: Cell, number: u8 },
    /// A right entry, with the line that it completes, if it does.
    Fill {
        cell: Cell,
        number: u8,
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
            let solver = Solver::new(*rules);
            match solver.try_smallest(now, cancel)? {
                Some(solution) => Ok(right_entry(now, &solution, *rules)),
                None => wrong_entry(puzzle, &entries(puzzle, now, past), &solver, cancel),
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
fn right_entry(now: &Board, solution: &Board, rules: Rules) -> Option<Hint> {
    let states = Line::all(now.size(), rules).map(|line| LineState::of(now, line));
    let unfinished = states.filter(|state| state.open > 0);
    let fullest = unfinished.min_by_key(|state| state.open)?;
    let mut cells = fullest.line.cells(now.size());
    let cell = cells.find(|&cell| now.get(cell).is_none())?;
    Some(Hint::Fill {
        cell,
        number: solution.get(cell)?,
        completes: (fullest.open == 1).then_some(fullest.line),
    })
}

/// The user's numbers, oldest first.
fn entries(puzzle: &Board, now: &Board, past: &[Case]) -> Vec<(Cell, u8)> {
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
    puzzle: &Board,
    entries: &[(Cell, u8)],
    solver: &Solver,
    cancel: &Cancel,
) -> Result<Option<Hint>, Cancelled> {
    for &(cell, number) in entries {
        if !solver.try_has_solution(&puzzle.with(cell, Some(number)), cancel)? {
            return Ok(Some(Hint::Mistake { cell, number }));
        }
    }
    let mut board = *puzzle;
    for &(cell, number) in entries {
        board = board.with(cell, Some(number));
        if !solver.try_has_solution(&board, cancel)? {
            return Ok(Some(Hint::Clash { cell, number }));
        }
    }
    Ok(None)
}
