//! What solving a board gives.

use super::board::Colour;
use crate::grid::Cell;

/// A shortest way to finish a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The cells to press. Any order of them gives the same board.
    pub presses: Vec<Cell>,
    /// The colour of the finished board.
    pub ends: Colour,
}

/// Why a board cannot be finished, whatever the goal, and how to change that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Obstacle {
    /// A smallest set of cells of which every press turns an even number, while an odd number is
    /// black. On a finished board that number is even.
    pub proof: Vec<Cell>,
    /// The fewest single pieces to recolour so that the board can be solved.
    pub repair: Vec<Cell>,
}
