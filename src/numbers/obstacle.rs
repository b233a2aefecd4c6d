//! Which clues make a board impossible, and which to clear.

use super::any;
use super::board::{Board, Rules};
use super::catalogue::Catalogue;
use super::cause::Cause;
use super::implied::Implied;
use super::large::StepBudget;
use super::questions::find_one;
use super::square::Square;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Cell;

/// What it may cost on 6×6 to learn whether one clue matters.
const CLUE_BUDGET: StepBudget = StepBudget::steps(10_000_000);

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

/// An impossible board's conflict and repair, and why it is impossible if one sentence can say it.
#[derive(Debug)]
pub(crate) struct Conflict {
    pub obstacle: Obstacle,
    pub reason: Option<WhyImpossible>,
}

/// All its numbers are the board's own.
#[derive(Debug)]
pub(crate) enum WhyImpossible {
    Seen(Cause),
    /// What several lines of a range demand together.
    Implied(Implied),
    /// What elimination has found among any numbers.
    Eliminated(any::Flaw),
}

/// Explains a board that is known to be impossible. A board with a range is not searched again.
pub(crate) fn explain(
    square: &Square,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Option<Conflict>, Cancelled> {
    let cause = Cause::find(square, rules);
    let (Some(board), Some(range)) = (square.ranks(), square.range()) else {
        let any::Outcome::Impossible(flaw) = any::solve(square, rules) else {
            return Ok(None);
        };
        let reason = Some(cause.map_or(WhyImpossible::Eliminated(flaw), WhyImpossible::Seen));
        return Ok(any::obstacle(square, rules).map(|obstacle| Conflict { obstacle, reason }));
    };

    // Starting from the clues of a reason gives a conflict that can be told in words.
    let mut start = board;
    let mut reason = None;
    if let Some(cause) = cause {
        start = board.without(cause.clues(square).empty_cells());
        reason = Some(WhyImpossible::Seen(cause));
    } else if let Some((implied, clues)) = Implied::find(&board, rules) {
        start = clues;
        reason = Some(WhyImpossible::Implied(implied.in_range(range)));
    }
    let mut inquiry = Inquiry {
        rules,
        impossible: vec![start],
        undecided: Vec::new(),
        solutions: Vec::new(),
        cancel,
    };
    let conflict = inquiry.conflict(&start)?;
    let kept = match Catalogue::of(&board, rules) {
        Some(catalogue) => catalogue.largest_solvable_part(&board),
        None => inquiry.solvable_part(&board, &conflict)?,
    };
    let repair = board.without(kept.clues()).clues().collect();
    let obstacle = Obstacle { conflict, repair };
    Ok(Some(Conflict { obstacle, reason }))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Solvability {
    Solvable,
    Impossible,
    /// The search was given up, which happens only on 6×6.
    Undecided,
}

/// The searches of one explanation, and what they have shown.
struct Inquiry<'a> {
    rules: Rules,
    impossible: Vec<Board>,
    undecided: Vec<Board>,
    solutions: Vec<Board>,
    cancel: &'a Cancel,
}

impl Inquiry<'_> {
    /// Searches only if the earlier searches leave the answer open. More clues cannot make an
    /// impossible board solvable, and a solution serves every board whose clues it has.
    fn solvability(&mut self, board: &Board) -> Result<Solvability, Cancelled> {
        self.cancel.check()?;
        if self.impossible.iter().any(|part| has_clues_of(board, part)) {
            return Ok(Solvability::Impossible);
        }
        if self
            .solutions
            .iter()
            .any(|solution| has_clues_of(solution, board))
        {
            return Ok(Solvability::Solvable);
        }
        if self.undecided.contains(board) {
            return Ok(Solvability::Undecided);
        }
        let found = find_one(board, self.rules, CLUE_BUDGET, self.cancel)?;
        if let Some(solution) = found.first() {
            self.solutions.push(solution);
            Ok(Solvability::Solvable)
        } else if found.is_complete {
            self.impossible.push(*board);
            Ok(Solvability::Impossible)
        } else {
            self.undecided.push(*board);
            Ok(Solvability::Undecided)
        }
    }

    /// Drops each clue that an impossible board is shown to stay impossible without.
    fn conflict(&mut self, start: &Board) -> Result<Vec<Cell>, Cancelled> {
        let mut kept = *start;
        for cell in start.clues() {
            let fewer = kept.with(cell, None);
            if self.solvability(&fewer)? == Solvability::Impossible {
                kept = fewer;
            }
        }
        Ok(kept.clues().collect())
    }

    /// A solvable board with some of the clues, to which none of the others can be added.
    fn solvable_part(&mut self, board: &Board, conflict: &[Cell]) -> Result<Board, Cancelled> {
        // One wrong clue is the usual fault, and it must be in the conflict.
        for &cell in conflict {
            let fewer = board.with(cell, None);
            if self.solvability(&fewer)? == Solvability::Solvable {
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
            if self.solvability(&more)? == Solvability::Solvable {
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
