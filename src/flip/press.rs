//! Which pieces a press turns, by a rule that is the same for every cell.

use std::fmt;

use super::elimination::MOST_TRIES_EXPONENT;
use super::game::Game;
use super::pattern::Pattern;
use crate::grid::{Cell, Size};

/// Steps down and right to the piece itself and to its four neighbours.
const CROSS: [(isize, isize); 5] = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)];

/// The rule for a press. No piece turns twice in one press. It prints as files and options spell it.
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
    /// The pieces under this pattern, when its centre lies on the pressed cell.
    Pattern(Pattern),
}

impl Press {
    /// The rules that have a name.
    pub(crate) const ALL: [Self; 3] = [Self::Neighbours, Self::Wrap, Self::RowColumn];
    /// Solving tries every quiet set, so there may be at most 2 to this power.
    pub(crate) const MAX_QUIET_EXPONENT: usize = MOST_TRIES_EXPONENT;

    /// The kind of rule, in one word.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Neighbours => "neighbours",
            Self::Wrap => "wrap",
            Self::RowColumn => "row-column",
            Self::Pattern(_) => "pattern",
        }
    }

    /// The number of quiet sets on this size is 2 to this power.
    pub(crate) fn quiet_exponent(self, size: Size) -> usize {
        Game::plain(size, self).quiet_exponent()
    }

    /// The cells that a press on a cell of a full board turns, each once.
    pub(super) fn reach(self, size: Size, cell: Cell) -> Vec<Cell> {
        match self {
            Self::Neighbours => cells_around(size, cell, &CROSS),
            Self::Wrap => wrapped_neighbours(size, cell),
            Self::RowColumn => row_and_column(size, cell),
            Self::Pattern(pattern) => cells_around(size, cell, &pattern.steps()),
        }
    }
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pattern(pattern) => pattern.fmt(f),
            named => f.write_str(named.name()),
        }
    }
}

fn cells_around(size: Size, cell: Cell, steps: &[(isize, isize)]) -> Vec<Cell> {
    steps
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
