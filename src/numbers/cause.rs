//! The reasons for "impossible" that can be seen without searching.

use super::board::Rules;
use super::line::{Line, LineState, common_sum};
use super::square::Square;
use crate::grid::Cell;

/// The cells whose number stands in another cell too. With any numbers that is no fault, so there
/// are none.
pub(crate) fn repeated_cells(board: &Square) -> impl Iterator<Item = Cell> {
    board
        .clues()
        .filter(|&cell| other_cell_with_same_number(board, cell).is_some())
}

fn other_cell_with_same_number(board: &Square, cell: Cell) -> Option<Cell> {
    if board.may_repeat() {
        return None;
    }
    board
        .clues()
        .find(|&other| other != cell && board.get(other) == board.get(cell))
}

/// A reason for "impossible" that one sentence can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// A number stands in two cells.
    Repeated { number: i32, cells: [Cell; 2] },
    /// No unused numbers complete the line.
    Unreachable(LineState),
    /// Two lines need different numbers in their shared last cell.
    Crossing { cell: Cell, lines: [LineState; 2] },
    /// Two lines need the same number in different cells.
    Rivals([LineState; 2]),
}

impl Cause {
    /// The simplest cause. A board that has none may still be impossible.
    pub fn find(board: &Square, rules: Rules) -> Option<Self> {
        if let Some(cause) = Self::repeated_number(board) {
            return Some(cause);
        }
        let goal = common_sum(board, rules)?;
        let lines = Line::all(board.size(), rules);
        let states: Vec<LineState> = lines.map(|line| LineState::of(board, line, goal)).collect();
        if let Some(cause) = Self::unreachable_line(board, &states) {
            return Some(cause);
        }
        Self::clashing_last_cells(board, &states)
    }

    fn repeated_number(board: &Square) -> Option<Self> {
        let first = repeated_cells(board).next()?;
        let second = other_cell_with_same_number(board, first)?;
        Some(Self::Repeated {
            number: board.get(first)?,
            cells: [first, second],
        })
    }

    fn unreachable_line(board: &Square, states: &[LineState]) -> Option<Self> {
        // A line that fails by its own clues is easier to see than one whose numbers are taken.
        for &state in states {
            if !state.is_reachable(&only_lines(board, &[state])) {
                return Some(Self::Unreachable(state));
            }
        }
        for &state in states {
            if !state.is_reachable(board) {
                return Some(Self::Unreachable(state));
            }
        }
        None
    }

    fn clashing_last_cells(board: &Square, states: &[LineState]) -> Option<Self> {
        let mut nearly_full = Vec::new();
        for &state in states {
            if let Some(cell) = state.line.only_empty_cell(board) {
                nearly_full.push((state, cell));
            }
        }
        for &(first, cell) in &nearly_full {
            for &(second, other_cell) in &nearly_full {
                let lines = [first, second];
                if cell == other_cell && first.need != second.need {
                    return Some(Self::Crossing { cell, lines });
                }
                if cell != other_cell && first.need == second.need && !board.may_repeat() {
                    return Some(Self::Rivals(lines));
                }
            }
        }
        None
    }

    /// The board with only the clues that this cause rests on, given the common sum.
    pub(super) fn clues(&self, board: &Square) -> Square {
        match *self {
            Self::Repeated { cells, .. } => board.keeping(&cells),
            Self::Unreachable(state) => clues_that_block(board, state),
            Self::Crossing { lines, .. } | Self::Rivals(lines) => only_lines(board, &lines),
        }
    }
}

/// The board with only the clues on these lines.
fn only_lines(board: &Square, states: &[LineState]) -> Square {
    let mut cells = Vec::new();
    for state in states {
        cells.extend(state.line.cells(board.size()));
    }
    board.keeping(&cells)
}

/// The board with an unreachable line's own clues, and those that take the numbers it needs.
fn clues_that_block(board: &Square, state: LineState) -> Square {
    let own_cells: Vec<Cell> = state.line.cells(board.size()).collect();
    let mut kept = *board;
    for cell in board.clues() {
        if own_cells.contains(&cell) {
            continue;
        }
        let fewer = kept.with(cell, None);
        if !state.is_reachable(&fewer) {
            kept = fewer;
        }
    }
    kept
}
