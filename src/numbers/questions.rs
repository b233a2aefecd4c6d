//! The questions that the rest of the program asks of a number board, whatever its numbers.
//!
//! A range is searched in ranks by the [`Solver`], and any numbers are settled at once by
//! elimination. No caller has to know which.

use super::any;
use super::any::Outcome;
use super::board::{Board, Rules};
use super::solver::{Count, Solutions, Solver};
use super::square::Square;
use crate::cancel::{Cancel, Cancelled, to_the_end};
use crate::grid::Cell;

/// The answer to a [`Square`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Completion {
    /// The smallest solution, read row by row. With any numbers it is the only one.
    Solved(Square),
    /// The board takes any numbers, and there is no end to its solutions.
    #[non_exhaustive]
    Undetermined {
        /// The clues, and every cell that they pin down.
        pinned: Square,
        /// How many more clues would leave one solution.
        missing: usize,
    },
    /// No numbers of the board's numbering fit.
    Impossible,
}

impl From<Outcome> for Completion {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::One(solution) => Self::Solved(solution),
            Outcome::Many {
                pinned, missing, ..
            } => Self::Undetermined { pinned, missing },
            Outcome::Impossible(_) => Self::Impossible,
        }
    }
}

impl Solver {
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
        to_the_end(|cancel| complete(square, self.rules, cancel))
    }

    // SEAM: delete, and call `numbers::complete(square, rules, cancel)`.
    pub(crate) fn try_complete(
        &self,
        square: &Square,
        cancel: &Cancel,
    ) -> Result<Completion, Cancelled> {
        complete(square, self.rules, cancel)
    }
}

/// The board's answer.
pub(crate) fn complete(
    square: &Square,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Completion, Cancelled> {
    complete_by(Solver::try_smallest, square, rules, cancel)
}

/// As [`complete`], but with whichever solution is found first. On a large board that is much
/// quicker than the smallest.
pub(crate) fn complete_quickly(
    square: &Square,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Completion, Cancelled> {
    complete_by(Solver::try_any, square, rules, cancel)
}

fn complete_by(
    search: impl Fn(&Solver, &Board, &Cancel) -> Result<Option<Board>, Cancelled>,
    square: &Square,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Completion, Cancelled> {
    let Some(ranks) = square.ranks() else {
        cancel.check()?;
        return Ok(any::solve(square, rules).into());
    };
    match search(&Solver::new(rules), &ranks, cancel)? {
        Some(solution) => Ok(Completion::Solved(square.with_ranks(&solution))),
        None => Ok(Completion::Impossible),
    }
}

pub(crate) fn has_solution(
    square: &Square,
    rules: Rules,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    Ok(complete_quickly(square, rules, cancel)? != Completion::Impossible)
}

pub(crate) fn has_one_solution(
    square: &Square,
    rules: Rules,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    Ok(count(square, rules, 1, cancel)? == Some(Count::ONE))
}

/// `None` if there is no end to the solutions. On 5×5 and 6×6, a range's count stops at `cap`.
pub(crate) fn count(
    square: &Square,
    rules: Rules,
    cap: usize,
    cancel: &Cancel,
) -> Result<Option<Count>, Cancelled> {
    if let Some(ranks) = square.ranks() {
        let count = Solver::new(rules).try_count_up_to(&ranks, cap, cancel)?;
        return Ok(Some(count));
    }
    let found = match any::solve(square, rules) {
        Outcome::One(_) => 1,
        Outcome::Many { .. } => return Ok(None),
        Outcome::Impossible(_) => 0,
    };
    Ok(Some(Count { found, exact: true }))
}

/// The empty cells that are shown to hold the same number in every solution. With any numbers none
/// are listed, since the board's [`Completion`] has them filled in.
pub(crate) fn settled(
    square: &Square,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Vec<Cell>, Cancelled> {
    match square.ranks() {
        Some(ranks) => Solver::new(rules).try_settled(&ranks, cancel),
        None => Ok(Vec::new()),
    }
}

/// For each number of the range, the solutions with it in the cell; `None` with any numbers.
pub(crate) fn candidates(
    square: &Square,
    rules: Rules,
    cell: Cell,
    cancel: &Cancel,
) -> Result<Option<Vec<Count>>, Cancelled> {
    let Some(ranks) = square.ranks() else {
        return Ok(None);
    };
    let counts = Solver::new(rules).try_candidates(&ranks, cell, cancel)?;
    Ok(Some(counts))
}

/// As [`Solutions`], in a board's own numbers.
#[derive(Debug)]
pub(crate) struct SolutionList {
    smallest: Square,
    /// With any numbers there is no list, because a board that is solved has no other solution.
    in_ranks: Option<Solutions>,
}

impl SolutionList {
    /// `smallest` is the board's answer.
    pub fn of(
        square: &Square,
        rules: Rules,
        smallest: Square,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let in_ranks = match square.ranks() {
            Some(ranks) => Some(Solver::new(rules).try_solutions(&ranks, cancel)?),
            None => None,
        };
        Ok(Self { smallest, in_ranks })
    }

    pub fn count(&self) -> Count {
        self.in_ranks.as_ref().map_or(Count::ONE, Solutions::count)
    }

    /// The solution that has `index` smaller ones before it.
    pub fn get(&self, index: usize) -> Option<Square> {
        match &self.in_ranks {
            Some(solutions) => Some(self.smallest.with_ranks(&solutions.get(index)?)),
            None => (index == 0).then_some(self.smallest),
        }
    }
}
