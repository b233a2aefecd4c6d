//! The pruned depth-first search for the smallest solution.
//!
//! It fills the first empty cell with each number in ascending order, so the first solution that it
//! meets is the smallest. Two prunings never lose a solution: a line's last cell is filled at once,
//! since only one number can go there, and a branch ends when no two unused numbers complete a line
//! with two empty cells.

use super::board::{Board, Rules};
use super::line::Line;
use super::masks::{bits, lowest_bit};
use super::partial::Partial;
use crate::grid::Cell;

/// One move of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// A number is tried in the first empty cell.
    Try { cell: Cell, number: u8 },
    /// A line's last cell gets the only number that completes it.
    Force { cell: Cell, number: u8, line: Line },
    /// A number is taken back.
    StepBack {
        cell: Cell,
        number: u8,
        reason: Reason,
    },
}

/// Why a position has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// A clue is repeated, or a full line has the wrong sum.
    Clues,
    /// The line's last cell needs a number that is used or out of range.
    Missing { line: Line, need: i8 },
    /// No two unused numbers make what the line needs.
    NoPair { line: Line, need: i8 },
    /// No unused number suits all the lines through this cell.
    NothingFits(Cell),
    /// Every number that suits this cell has failed.
    Exhausted(Cell),
}

/// Searches for the smallest solution and tells `watch` of each move. Plain solving passes an empty
/// closure, which compiles to nothing.
pub(super) fn smallest(
    board: &Board,
    rules: Rules,
    watch: impl FnMut(Event),
) -> Result<Board, Reason> {
    let start = Partial::new(board, rules).ok_or(Reason::Clues)?;
    let mut search = Search {
        board: *board,
        watch,
    };
    search.fill(&start)?;
    Ok(search.board)
}

struct Search<W> {
    /// Failed branches leave numbers behind, but a successful one overwrites them all.
    board: Board,
    watch: W,
}

impl<W: FnMut(Event)> Search<W> {
    /// Fills the empty cells, or says why that cannot be done.
    fn fill(&mut self, partial: &Partial) -> Result<(), Reason> {
        if partial.empty == 0 {
            return Ok(());
        }
        check_nearly_full_lines(partial)?;

        // A line's last cell comes before the first empty cell, since it leaves no choice.
        let geometry = partial.geometry;
        let forcing_line = bits(partial.lines_with_open(1)).next();
        let index = match forcing_line {
            Some(line) => lowest_bit(partial.empty & geometry.cells_of[line]),
            None => lowest_bit(partial.empty),
        };
        let cell = self.board.size().cell_at(index);
        let candidates = candidates(partial, index);
        if candidates == 0 {
            return Err(Reason::NothingFits(cell));
        }

        for candidate in bits(candidates) {
            let number = candidate as u8;
            self.board.numbers[index] = number;
            let event = match forcing_line {
                Some(line) => Event::Force {
                    cell,
                    number,
                    line: geometry.lines[line],
                },
                None => Event::Try { cell, number },
            };
            (self.watch)(event);
            match self.fill(&partial.placed(index, candidate)) {
                Ok(()) => return Ok(()),
                Err(reason) => (self.watch)(Event::StepBack {
                    cell,
                    number,
                    reason,
                }),
            }
        }
        Err(Reason::Exhausted(cell))
    }
}

/// Fails if the unused numbers cannot complete some line that has one or two empty cells.
#[inline(always)]
fn check_nearly_full_lines(partial: &Partial) -> Result<(), Reason> {
    for index in bits(partial.lines_with_open(1)) {
        let need = partial.need[index];
        if partial.single(need) == 0 {
            let line = partial.geometry.lines[index];
            return Err(Reason::Missing { line, need });
        }
    }
    for index in bits(partial.lines_with_open(2)) {
        let need = partial.need[index];
        if partial.pairs(need) == 0 {
            let line = partial.geometry.lines[index];
            return Err(Reason::NoPair { line, need });
        }
    }
    Ok(())
}

/// The unused numbers that suit each line through the cell that has one or two empty cells.
#[inline(always)]
fn candidates(partial: &Partial, cell: usize) -> u32 {
    let through_cell = partial.geometry.lines_of[cell];
    let mut candidates = partial.unused;
    for line in bits(through_cell & partial.lines_with_open(1)) {
        candidates &= partial.single(partial.need[line]);
    }
    for line in bits(through_cell & partial.lines_with_open(2)) {
        candidates &= partial.pairs(partial.need[line]);
    }
    candidates
}
