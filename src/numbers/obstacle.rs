//! Which clues make a board impossible, and which to clear.

use super::board::Board;
use super::catalogue::Catalogue;
use super::cause::Cause;
use super::solver::Solver;
use crate::cancel::{Never, Stop};
use crate::grid::Cell;

/// Why a board has no solution, and how to change that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Obstacle {
    /// Clues that cannot stand together; without any one of them, the others can.
    pub conflict: Vec<Cell>,
    /// The fewest clues to clear. On 5×5 it is a set with none needless, but a smaller may exist.
    pub repair: Vec<Cell>,
}

impl Solver {
    /// What makes the board impossible, or `None` if it can be solved.
    pub fn obstacle(&self, board: &Board) -> Option<Obstacle> {
        let Ok(obstacle) = self.try_obstacle(board, &Never);
        obstacle
    }

    /// As [`Self::obstacle`], unless `stop` ends the work first.
    pub(crate) fn try_obstacle<S: Stop>(
        &self,
        board: &Board,
        stop: &S,
    ) -> Result<Option<Obstacle>, S::Reason> {
        if self.try_has_solution(board, stop)? {
            return Ok(None);
        }
        let conflict = self.conflict(board, stop)?;
        let kept = match Catalogue::of(board, self.rules) {
            Some(catalogue) => catalogue.largest_solvable_part(board),
            None => self.solvable_part(board, &conflict, stop)?,
        };
        let repair = board.without(kept.clues()).clues().collect();
        Ok(Some(Obstacle { conflict, repair }))
    }

    /// Drops each clue that the conflict can do without. Starting from a simple cause, where there
    /// is one, gives a conflict that can be told in words.
    fn conflict<S: Stop>(&self, board: &Board, stop: &S) -> Result<Vec<Cell>, S::Reason> {
        let start = match Cause::find(board, self.rules) {
            Some(cause) => cause.clues(board),
            None => *board,
        };
        let mut kept = start;
        for cell in start.clues() {
            let fewer = kept.with(cell, None);
            if !self.try_has_solution(&fewer, stop)? {
                kept = fewer;
            }
        }
        Ok(kept.clues().collect())
    }

    /// A solvable board with some of the clues, to which none of the others can be added.
    fn solvable_part<S: Stop>(
        &self,
        board: &Board,
        conflict: &[Cell],
        stop: &S,
    ) -> Result<Board, S::Reason> {
        // One wrong clue is the usual fault, and it must be in the conflict.
        for &cell in conflict {
            let fewer = board.with(cell, None);
            if self.try_has_solution(&fewer, stop)? {
                return Ok(fewer);
            }
        }

        // Otherwise the clues go back one by one while a solution remains, the conflict's last.
        let mut cells: Vec<Cell> = board.clues().collect();
        cells.retain(|cell| !conflict.contains(cell));
        cells.extend(conflict);
        let mut kept = board.cleared();
        for cell in cells {
            let more = kept.with(cell, board.get(cell));
            if self.try_has_solution(&more, stop)? {
                kept = more;
            }
        }
        Ok(kept)
    }
}
