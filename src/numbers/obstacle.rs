//! Which clues make a board impossible, and which to clear.

use super::board::Board;
use super::catalogue::Catalogue;
use super::cause::Cause;
use super::finder::Effort;
use super::implied::Implied;
use super::solver::Solver;
use super::square::Square;
use crate::cancel::{Never, Stop};
use crate::grid::Cell;

/// What it may cost on 6×6 to learn whether one clue matters.
const CLUE_EFFORT: Effort = Effort::steps(10_000_000);

/// Why a board has no solution, and how to change that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Obstacle {
    /// Clues that cannot stand together; without any one of them, the others can. On 6×6 a clue
    /// also stays if it takes too long to show that it is needless.
    pub conflict: Vec<Cell>,
    /// The fewest clues to clear. On 5×5 it is a set with none needless, but a smaller may exist.
    /// On 6×6 it always makes the board solvable, but a needless clue may be among them.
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
        Ok(Some(self.try_explain(board, stop)?))
    }

    /// The obstacle of a board that is known to be impossible. The board is not searched again.
    pub(crate) fn try_explain<S: Stop>(
        &self,
        board: &Board,
        stop: &S,
    ) -> Result<Obstacle, S::Reason> {
        // Starting from a reason, where there is one, gives a conflict that can be told in words.
        let square = Square::from(*board);
        let start = match Cause::find(&square, self.rules) {
            Some(cause) => board.without(cause.clues(&square).empty_cells()),
            None => Implied::clues(board, self.rules).unwrap_or(*board),
        };
        let mut inquiry = Inquiry {
            solver: self,
            impossible: vec![start],
            undecided: Vec::new(),
            solutions: Vec::new(),
            stop,
        };
        let conflict = inquiry.conflict(&start)?;
        let kept = match Catalogue::of(board, self.rules) {
            Some(catalogue) => catalogue.largest_solvable_part(board),
            None => inquiry.solvable_part(board, &conflict)?,
        };
        let repair = board.without(kept.clues()).clues().collect();
        Ok(Obstacle { conflict, repair })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Solvable,
    Impossible,
    /// The search was given up, which happens only on 6×6.
    Undecided,
}

/// The searches of one explanation, and what they have shown.
struct Inquiry<'a, S> {
    solver: &'a Solver,
    impossible: Vec<Board>,
    undecided: Vec<Board>,
    solutions: Vec<Board>,
    stop: &'a S,
}

impl<S: Stop> Inquiry<'_, S> {
    /// Searches only if the earlier searches leave the answer open. More clues cannot make an
    /// impossible board solvable, and a solution serves every board whose clues it has.
    fn verdict(&mut self, board: &Board) -> Result<Verdict, S::Reason> {
        self.stop.check()?;
        if self.impossible.iter().any(|part| has_clues_of(board, part)) {
            return Ok(Verdict::Impossible);
        }
        if self
            .solutions
            .iter()
            .any(|solution| has_clues_of(solution, board))
        {
            return Ok(Verdict::Solvable);
        }
        if self.undecided.contains(board) {
            return Ok(Verdict::Undecided);
        }
        let found = self.solver.try_any_within(board, CLUE_EFFORT, self.stop)?;
        if let Some(solution) = found.first() {
            self.solutions.push(solution);
            Ok(Verdict::Solvable)
        } else if found.is_complete {
            self.impossible.push(*board);
            Ok(Verdict::Impossible)
        } else {
            self.undecided.push(*board);
            Ok(Verdict::Undecided)
        }
    }

    /// Drops each clue that an impossible board is shown to stay impossible without.
    fn conflict(&mut self, start: &Board) -> Result<Vec<Cell>, S::Reason> {
        let mut kept = *start;
        for cell in start.clues() {
            let fewer = kept.with(cell, None);
            if self.verdict(&fewer)? == Verdict::Impossible {
                kept = fewer;
            }
        }
        Ok(kept.clues().collect())
    }

    /// A solvable board with some of the clues, to which none of the others can be added.
    fn solvable_part(&mut self, board: &Board, conflict: &[Cell]) -> Result<Board, S::Reason> {
        // One wrong clue is the usual fault, and it must be in the conflict.
        for &cell in conflict {
            let fewer = board.with(cell, None);
            if self.verdict(&fewer)? == Verdict::Solvable {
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
            if self.verdict(&more)? == Verdict::Solvable {
                kept = more;
            }
        }
        Ok(kept)
    }
}

/// Whether the board has every clue of `part`, in the same cell.
fn has_clues_of(board: &Board, part: &Board) -> bool {
    part.clues().all(|cell| board.get(cell) == part.get(cell))
}
