//! The questions that can be asked of a number board, and which method answers each.
//!
//! A range is searched in ranks, and any numbers are settled at once by elimination. No caller has
//! to know which. A search checks for being cancelled before it starts, so a loop over quick boards
//! can be stopped too.

use super::any::{self, Outcome};
use super::board::{Board, Rules};
use super::catalogue::Catalogue;
use super::large::{Found, LargeSolver, StepBudget};
use super::search;
use super::square::Square;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Cell;

/// On 5×5 and 6×6, counting and listing stop after this many solutions.
pub(crate) const MOST_COUNTED: usize = 1000;
/// The same for each candidate of a cell, which are up to 36 counts at once.
const CANDIDATE_CAP: usize = 10;
/// What a count, a list or the settled cells may cost on 6×6.
const COUNT_BUDGET: StepBudget = StepBudget::steps(100_000_000);
/// The same for each candidate of a cell.
const CANDIDATE_BUDGET: StepBudget = StepBudget::steps(10_000_000);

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

/// A number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// How many were counted.
    pub found: usize,
    /// Whether that is all of them. Only on 5×5 and 6×6 does counting stop early.
    pub exact: bool,
}

impl Count {
    pub(crate) const ONE: Self = Self::exactly(1);

    const fn exactly(found: usize) -> Self {
        Self { found, exact: true }
    }

    fn at_least(found: usize) -> Self {
        Self {
            found,
            exact: false,
        }
    }

    /// The count from a search that looked for one solution more than `cap`.
    fn capped(found: &Found, cap: usize) -> Self {
        Self {
            found: found.boards.len().min(cap),
            exact: found.is_complete,
        }
    }
}

/// A board's solutions in ascending order; on 5×5 the first 1,000, and on 6×6 at most so many.
#[derive(Clone, Debug)]
pub struct Solutions {
    count: Count,
    store: Store,
}

#[derive(Clone, Debug)]
enum Store {
    /// The catalogue works out each solution of the board when it is asked for.
    Catalogued(&'static Catalogue, Square),
    Listed(Vec<Square>),
}

impl Solutions {
    /// How many there are.
    pub fn count(&self) -> Count {
        self.count
    }

    /// The solution that has `index` smaller ones before it.
    pub fn get(&self, index: usize) -> Option<Board> {
        self.square(index)?.ranks()
    }

    /// As [`Self::get`], in the board's own numbers.
    pub(crate) fn square(&self, index: usize) -> Option<Square> {
        if index >= self.count.found {
            return None;
        }
        match &self.store {
            Store::Catalogued(catalogue, square) => {
                let solution = catalogue.nth(&square.ranks()?, index)?;
                Some(square.with_ranks(&solution))
            }
            Store::Listed(squares) => squares.get(index).copied(),
        }
    }
}

/// The board's answer.
pub(crate) fn complete(
    square: &Square,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Completion, Cancelled> {
    cancel.check()?;
    match square.ranks() {
        Some(ranks) => Ok(in_own_numbers(square, smallest(&ranks, rules, cancel)?)),
        None => Ok(any::solve(square, rules).into()),
    }
}

/// As [`complete`], but with whichever solution is found first. On a large board that is much
/// quicker than the smallest.
pub(crate) fn complete_quickly(
    square: &Square,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Completion, Cancelled> {
    let Some(ranks) = square.ranks() else {
        return complete(square, rules, cancel);
    };
    let found = find_one(&ranks, rules, StepBudget::UNLIMITED, cancel)?;
    Ok(in_own_numbers(square, found.first()))
}

fn in_own_numbers(square: &Square, solution: Option<Board>) -> Completion {
    match solution {
        Some(ranks) => Completion::Solved(square.with_ranks(&ranks)),
        None => Completion::Impossible,
    }
}

pub(super) fn smallest(
    board: &Board,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Option<Board>, Cancelled> {
    if board.is_small() {
        return Ok(search::smallest(board, rules));
    }
    LargeSolver::new(rules, StepBudget::UNLIMITED, cancel).smallest(board)
}

/// Whichever solution is met first. On 6×6 the search is given up once the budget is spent.
pub(super) fn find_one(
    board: &Board,
    rules: Rules,
    budget: StepBudget,
    cancel: &Cancel,
) -> Result<Found, Cancelled> {
    cancel.check()?;
    let Some(catalogue) = Catalogue::of(board, rules) else {
        return LargeSolver::new(rules, budget.for_board(board), cancel).some(board, 1);
    };
    let solution = catalogue.any(board);
    Ok(Found {
        boards: solution.into_iter().collect(),
        is_complete: solution.is_none(),
    })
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
    Ok(count(square, rules, 1, cancel)? == Count::ONE)
}

/// On 5×5 and 6×6, counting stops at `cap`. So it does where any numbers leave no end of solutions.
pub(crate) fn count(
    square: &Square,
    rules: Rules,
    cap: usize,
    cancel: &Cancel,
) -> Result<Count, Cancelled> {
    cancel.check()?;
    let Some(ranks) = square.ranks() else {
        return Ok(match any::solve(square, rules) {
            Outcome::One(_) => Count::ONE,
            Outcome::Many { .. } => Count::at_least(cap),
            Outcome::Impossible(_) => Count::exactly(0),
        });
    };
    if let Some(catalogue) = Catalogue::of(&ranks, rules) {
        return Ok(Count::exactly(catalogue.count(&ranks)));
    }
    let budget = COUNT_BUDGET.for_board(&ranks);
    let found = LargeSolver::new(rules, budget, cancel).some(&ranks, cap + 1)?;
    if found.is_complete || !found.boards.is_empty() {
        return Ok(Count::capped(&found, cap));
    }
    // A count of 0 must mean that the board is impossible, whatever it costs to know.
    if has_solution(square, rules, cancel)? {
        Ok(Count::at_least(1))
    } else {
        Ok(Count::exactly(0))
    }
}

/// With any numbers, solutions without end are not listed.
pub(crate) fn solutions(
    square: &Square,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Solutions, Cancelled> {
    cancel.check()?;
    let Some(ranks) = square.ranks() else {
        let (count, squares) = match any::solve(square, rules) {
            Outcome::One(solution) => (Count::ONE, vec![solution]),
            Outcome::Many { .. } => (Count::at_least(0), Vec::new()),
            Outcome::Impossible(_) => (Count::exactly(0), Vec::new()),
        };
        let store = Store::Listed(squares);
        return Ok(Solutions { count, store });
    };
    if let Some(catalogue) = Catalogue::of(&ranks, rules) {
        return Ok(Solutions {
            count: Count::exactly(catalogue.count(&ranks)),
            store: Store::Catalogued(catalogue, *square),
        });
    }
    let budget = COUNT_BUDGET.for_board(&ranks);
    let found = LargeSolver::new(rules, budget, cancel).some(&ranks, MOST_COUNTED + 1)?;
    let mut boards = found.boards;
    if !found.is_complete {
        // Those found are only some of the solutions, so they may not be the smallest.
        boards.clear();
        if let Some(smallest) = smallest(&ranks, rules, cancel)? {
            let mut large = LargeSolver::new(rules, budget, cancel);
            boards = large.in_order(&ranks, &smallest, MOST_COUNTED)?;
        }
    }
    let count = Count {
        found: boards.len(),
        exact: found.is_complete || boards.is_empty(),
    };
    let squares = boards.iter().map(|board| square.with_ranks(board));
    let store = Store::Listed(squares.collect());
    Ok(Solutions { count, store })
}

/// The empty cells that are shown to hold the same number in every solution. With any numbers none
/// are listed, since the board's [`Completion`] has them filled in.
pub(crate) fn settled(
    square: &Square,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Vec<Cell>, Cancelled> {
    cancel.check()?;
    let Some(ranks) = square.ranks() else {
        return Ok(Vec::new());
    };
    match Catalogue::of(&ranks, rules) {
        Some(catalogue) => Ok(catalogue.settled(&ranks)),
        None => LargeSolver::new(rules, COUNT_BUDGET.for_board(&ranks), cancel).settled(&ranks),
    }
}

/// For each number of the range, the solutions with it in the cell. Any numbers have no such list.
pub(crate) fn candidates(
    square: &Square,
    rules: Rules,
    cell: Cell,
    cancel: &Cancel,
) -> Result<Vec<Count>, Cancelled> {
    let Some(ranks) = square.ranks() else {
        return Ok(Vec::new());
    };
    let mut counts = Vec::new();
    for rank in 1..=ranks.largest() {
        cancel.check()?;
        let filled = ranks.with(cell, Some(rank));
        if let Some(catalogue) = Catalogue::of(&filled, rules) {
            counts.push(Count::exactly(catalogue.count(&filled)));
            continue;
        }
        let mut large = LargeSolver::new(rules, CANDIDATE_BUDGET.for_board(&filled), cancel);
        let found = large.some(&filled, CANDIDATE_CAP + 1)?;
        counts.push(Count::capped(&found, CANDIDATE_CAP));
    }
    Ok(counts)
}
