//! Which pieces a press turns.
//!
//! The solvers rely on two things that every rule here has: a press turns its own piece, and A's
//! press turns B exactly when B's turns A.

use super::algebra::System;
use super::bits::Bits;
use super::elimination::Elimination;
use crate::grid::{Cell, Size};

/// Steps down and right to the piece itself and to its four neighbours.
const CROSS: [(isize, isize); 5] = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)];

/// The rule for a press. No piece turns twice in one press.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Press {
    /// The piece and its up, down, left and right neighbours.
    #[default]
    Neighbours,
    /// The same, with opposite edges joined, as in Mini Lights Out.
    Wrap,
    /// The piece's whole row and column.
    RowColumn,
}

impl Press {
    pub(crate) const ALL: [Self; 3] = [Self::Neighbours, Self::Wrap, Self::RowColumn];
    /// Solving tries every quiet pattern, so there may be at most 2 to this power.
    pub(crate) const MAX_QUIET_EXPONENT: usize = 20;

    /// The rule as files and options spell it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Neighbours => "neighbours",
            Self::Wrap => "wrap",
            Self::RowColumn => "row-column",
        }
    }

    /// Whether boards of this size have few enough quiet patterns to be solved.
    pub(crate) fn suits(self, size: Size) -> bool {
        self.quiet_exponent(size) <= Self::MAX_QUIET_EXPONENT
    }

    /// The number of quiet patterns on this size is 2 to this power.
    pub(crate) fn quiet_exponent(self, size: Size) -> usize {
        System::of(size, self).elimination.quiet_basis().len()
    }

    /// The cells that a press turns, each once, starting with its own.
    pub(crate) fn reach(self, size: Size, cell: Cell) -> Vec<Cell> {
        // A cell just off the board has neighbours on it, but cannot be pressed.
        if size.index(cell).is_none() {
            return Vec::new();
        }
        match self {
            Self::Neighbours => neighbours(size, cell),
            Self::Wrap => wrapped_neighbours(size, cell),
            Self::RowColumn => row_and_column(size, cell),
        }
    }

    /// The equations of every press on this size, eliminated.
    pub(super) fn elimination(self, size: Size) -> Elimination {
        let mut turned_by_press: Vec<Bits> = Vec::new();
        for cell in size.cells() {
            let reach = self.reach(size, cell);
            let indices = reach.iter().filter_map(|&turned| size.index(turned));
            turned_by_press.push(indices.collect());
        }
        Elimination::new(&turned_by_press)
    }
}

fn neighbours(size: Size, cell: Cell) -> Vec<Cell> {
    CROSS
        .iter()
        .filter_map(|&(down, right)| size.offset(cell, down, right))
        .collect()
}

fn wrapped_neighbours(size: Size, cell: Cell) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (down, right) in CROSS {
        let row = wrapped(cell.row(), down, size.rows());
        let column = wrapped(cell.column(), right, size.columns());
        let neighbour = size.cell_at(row * size.columns() + column);
        // On a side of two, both ways round lead to the same piece.
        if !cells.contains(&neighbour) {
            cells.push(neighbour);
        }
    }
    cells
}

/// The place that is `step` further along a side whose ends are joined.
fn wrapped(place: usize, step: isize, side: usize) -> usize {
    (place + side).saturating_add_signed(step) % side
}

fn row_and_column(size: Size, cell: Cell) -> Vec<Cell> {
    let mut cells = vec![cell];
    for other in size.cells() {
        let is_in_line = other.row() == cell.row() || other.column() == cell.column();
        if is_in_line && other != cell {
            cells.push(other);
        }
    }
    cells
}
