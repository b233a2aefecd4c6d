//! The pruned depth-first search for the smallest solution.
//!
//! It fills the first empty cell with each number in ascending order, so the first solution that it
//! meets is the smallest. Two prunings never lose a solution: a line's last cell is filled at once,
//! since only one number can go there, and a branch ends when no two unused numbers complete a line
//! with two empty cells.

use super::partial::Partial;
use super::{Board, Line, Rules, bits};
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
    search.fill(&start).map(|()| search.board)
}

struct Search<W> {
    /// Failed branches leave numbers behind, but a successful one overwrites them all.
    board: Board,
    watch: W,
}

impl<W: FnMut(Event)> Search<W> {
    fn fill(&mut self, partial: &Partial) -> Result<(), Reason> {
        if partial.empty == 0 {
            return Ok(());
        }
        let geometry = partial.geometry;
        let (last_cells, last_pairs) = (partial.lines_with(1), partial.lines_with(2));
        if let Some(line) = bits(last_cells).find(|&line| partial.single(partial.need[line]) == 0) {
            return Err(Reason::Missing {
                line: geometry.lines[line],
                need: partial.need[line],
            });
        }
        if let Some(line) = bits(last_pairs).find(|&line| partial.pairs(partial.need[line]) == 0) {
            return Err(Reason::NoPair {
                line: geometry.lines[line],
                need: partial.need[line],
            });
        }

        let forcing = bits(last_cells).next();
        let index = (partial.empty & forcing.map_or(u32::MAX, |line| geometry.cells_of[line]))
            .trailing_zeros() as usize;
        let mut candidates = partial.unused;
        for line in bits(geometry.lines_of[index] & last_cells) {
            candidates &= partial.single(partial.need[line]);
        }
        for line in bits(geometry.lines_of[index] & last_pairs) {
            candidates &= partial.pairs(partial.need[line]);
        }

        let cell = self.board.size().cell_at(index);
        for candidate in bits(candidates) {
            let number = candidate as u8;
            self.board.numbers[index] = number;
            (self.watch)(match forcing {
                Some(line) => Event::Force {
                    cell,
                    number,
                    line: geometry.lines[line],
                },
                None => Event::Try { cell, number },
            });
            match self.fill(&partial.placed(index, candidate)) {
                Ok(()) => return Ok(()),
                Err(reason) => (self.watch)(Event::StepBack {
                    cell,
                    number,
                    reason,
                }),
            }
        }
        Err(if candidates == 0 {
            Reason::NothingFits(cell)
        } else {
            Reason::Exhausted(cell)
        })
    }
}
