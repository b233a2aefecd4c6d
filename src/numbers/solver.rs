//! The library's way to ask about a number board. Each call runs to its end.

use super::board::{Board, Rules};
use super::obstacle::{Obstacle, explain};
use super::questions::{self, Completion, Count, MOST_COUNTED, Solutions};
use super::square::Square;
use crate::cancel::to_the_end;
use crate::grid::Cell;

/// Solves, counts and explains boards under one set of rules.
///
/// On 3×3 and 4×4 every call takes a few milliseconds at most. A sparse 6×6 board can take seconds.
/// On 6×6, counts and explanations end after a fixed amount of work, the same on every machine.
#[derive(Clone, Debug)]
pub struct Solver {
    rules: Rules,
}

impl Solver {
    /// A solver for these rules. Making one costs nothing.
    pub fn new(rules: Rules) -> Self {
        Self { rules }
    }

    /// The smallest solution, read row by row, or `None` if the board is impossible.
    pub fn smallest(&self, board: &Board) -> Option<Board> {
        to_the_end(|cancel| questions::smallest(board, self.rules, cancel))
    }

    /// How many solutions the board has. On 5×5 and 6×6 counting stops at 1,000, and on 6×6 it may
    /// stop sooner.
    pub fn count(&self, board: &Board) -> Count {
        let square = Square::from(*board);
        to_the_end(|cancel| questions::count(&square, self.rules, MOST_COUNTED, cancel))
    }

    /// The solutions, for browsing in order.
    pub fn solutions(&self, board: &Board) -> Solutions {
        let square = Square::from(*board);
        to_the_end(|cancel| questions::solutions(&square, self.rules, cancel))
    }

    /// For each number from 1 up, how many solutions the board has with that number in the cell,
    /// whatever the cell holds now. On 5×5 and 6×6 each count stops at 10. On 6×6 it may stop
    /// sooner, so only an exact 0 rules a number out.
    pub fn candidates(&self, board: &Board, cell: Cell) -> Vec<Count> {
        let square = Square::from(*board);
        to_the_end(|cancel| questions::candidates(&square, self.rules, cell, cancel))
    }

    /// The empty cells that hold the same number in every solution. On 6×6, those for which that
    /// could be shown.
    pub fn settled(&self, board: &Board) -> Vec<Cell> {
        let square = Square::from(*board);
        to_the_end(|cancel| questions::settled(&square, self.rules, cancel))
    }

    /// What makes the board impossible, or `None` if it can be solved.
    pub fn obstacle(&self, board: &Board) -> Option<Obstacle> {
        let square = Square::from(*board);
        if to_the_end(|cancel| questions::has_solution(&square, self.rules, cancel)) {
            return None;
        }
        let conflict = to_the_end(|cancel| explain(&square, self.rules, cancel))?;
        Some(conflict.obstacle)
    }

    /// Solves a board in its own numbering.
    ///
    /// ```
    /// use quadrille::Size;
    /// use quadrille::numbers::{Completion, Numbering, Rules, Solver, Square};
    ///
    /// // The centre of a 3×3 magic square is a third of its sum, so no whole numbers make 10.
    /// let size = Size::new(3, 3).unwrap();
    /// let square = Square::empty(size, Numbering::Any { sum: Some(10) }).unwrap();
    /// assert_eq!(Solver::new(Rules::Diagonals).complete(&square), Completion::Impossible);
    /// ```
    pub fn complete(&self, square: &Square) -> Completion {
        to_the_end(|cancel| questions::complete(square, self.rules, cancel))
    }
}
