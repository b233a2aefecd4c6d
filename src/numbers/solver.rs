//! The questions that can be asked of a number board, and which method answers each.

use super::board::{Board, Rules};
use super::catalogue::Catalogue;
use super::large::{Found, LargeSolver, StepBudget};
use super::search;
use crate::cancel::{Cancel, Cancelled, to_the_end};
use crate::grid::Cell;

/// On 5×5 and 6×6, counting and listing stop after this many solutions.
pub(crate) const MOST_COUNTED: usize = 1000;
/// The same for each candidate of a cell, which are up to 36 counts at once.
const CANDIDATE_CAP: usize = 10;
/// Up to this side, no search is given up for its cost.
const LARGEST_EXACT_SIDE: usize = 5;
/// What a count, a list or the settled cells may cost on 6×6.
const COUNT_EFFORT: StepBudget = StepBudget::steps(100_000_000);
/// The same for each candidate of a cell.
const CANDIDATE_EFFORT: StepBudget = StepBudget::steps(10_000_000);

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
    pub(crate) const ONE: Self = Self {
        found: 1,
        exact: true,
    };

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
    Catalogued(&'static Catalogue, Board),
    Listed(Vec<Board>),
}

impl Solutions {
    /// How many there are.
    pub fn count(&self) -> Count {
        self.count
    }

    /// The solution that has `index` smaller ones before it.
    pub fn get(&self, index: usize) -> Option<Board> {
        if index >= self.count.found {
            return None;
        }
        match &self.store {
            Store::Catalogued(catalogue, board) => catalogue.nth(board, index),
            Store::Listed(boards) => boards.get(index).copied(),
        }
    }
}

/// Solves, counts and explains boards under one set of rules.
///
/// On 3×3 and 4×4 every call takes a few milliseconds at most. A sparse 6×6 board can take seconds.
/// On 6×6, counts and explanations end after a fixed amount of work, the same on every machine.
#[derive(Clone, Debug)]
pub struct Solver {
    pub(super) rules: Rules,
}

impl Solver {
    /// A solver for these rules. Making one costs nothing.
    pub fn new(rules: Rules) -> Self {
        Self { rules }
    }

    /// The smallest solution, read row by row, or `None` if the board is impossible.
    pub fn smallest(&self, board: &Board) -> Option<Board> {
        to_the_end(|cancel| self.try_smallest(board, cancel))
    }

    /// How many solutions the board has. On 5×5 and 6×6 counting stops at 1,000, and on 6×6 it may
    /// stop sooner.
    pub fn count(&self, board: &Board) -> Count {
        to_the_end(|cancel| self.try_count_up_to(board, MOST_COUNTED, cancel))
    }

    /// The solutions, for browsing in order.
    pub fn solutions(&self, board: &Board) -> Solutions {
        to_the_end(|cancel| self.try_solutions(board, cancel))
    }

    /// For each number from 1 up, how many solutions the board has with that number in the cell,
    /// whatever the cell holds now. On 5×5 and 6×6 each count stops at 10. On 6×6 it may stop
    /// sooner, so only an exact 0 rules a number out.
    pub fn candidates(&self, board: &Board, cell: Cell) -> Vec<Count> {
        to_the_end(|cancel| self.try_candidates(board, cell, cancel))
    }

    /// The empty cells that hold the same number in every solution. On 6×6, those for which that
    /// could be shown.
    pub fn settled(&self, board: &Board) -> Vec<Cell> {
        to_the_end(|cancel| self.try_settled(board, cancel))
    }
}

// The same questions for work that can be cancelled. Each checks before it starts, so a loop over
// quick boards can be stopped too.
impl Solver {
    pub(super) fn try_smallest(
        &self,
        board: &Board,
        cancel: &Cancel,
    ) -> Result<Option<Board>, Cancelled> {
        cancel.check()?;
        if board.is_small() {
            return Ok(search::smallest(board, self.rules));
        }
        LargeSolver::new(self.rules, StepBudget::UNLIMITED, cancel).smallest(board)
    }

    /// Whichever solution is found first. On a large board that is much quicker than the smallest.
    pub(super) fn try_any(
        &self,
        board: &Board,
        cancel: &Cancel,
    ) -> Result<Option<Board>, Cancelled> {
        let found = self.try_any_within(board, StepBudget::UNLIMITED, cancel)?;
        Ok(found.first())
    }

    /// As [`Self::try_any`], but on 6×6 the search is given up after this effort.
    pub(super) fn try_any_within(
        &self,
        board: &Board,
        effort: StepBudget,
        cancel: &Cancel,
    ) -> Result<Found, Cancelled> {
        cancel.check()?;
        let Some(catalogue) = Catalogue::of(board, self.rules) else {
            return self.large(board, effort, cancel).some(board, 1);
        };
        let solution = catalogue.any(board);
        Ok(Found {
            boards: solution.into_iter().collect(),
            is_complete: solution.is_none(),
        })
    }

    pub(super) fn try_solutions(
        &self,
        board: &Board,
        cancel: &Cancel,
    ) -> Result<Solutions, Cancelled> {
        cancel.check()?;
        if let Some(catalogue) = Catalogue::of(board, self.rules) {
            return Ok(Solutions {
                count: self.count(board),
                store: Store::Catalogued(catalogue, *board),
            });
        }
        let found = self
            .large(board, COUNT_EFFORT, cancel)
            .some(board, MOST_COUNTED + 1)?;
        let exact = found.is_complete;
        let mut boards = found.boards;
        if !exact {
            // Those found are only some of the solutions, so they may not be the smallest.
            boards.clear();
            if let Some(smallest) = self.try_smallest(board, cancel)? {
                let mut large = self.large(board, COUNT_EFFORT, cancel);
                boards = large.in_order(board, &smallest, MOST_COUNTED)?;
            }
        }
        let count = Count {
            found: boards.len(),
            exact: exact || boards.is_empty(),
        };
        Ok(Solutions {
            count,
            store: Store::Listed(boards),
        })
    }

    pub(super) fn try_candidates(
        &self,
        board: &Board,
        cell: Cell,
        cancel: &Cancel,
    ) -> Result<Vec<Count>, Cancelled> {
        let mut counts = Vec::new();
        for number in 1..=board.largest() {
            let filled = board.with(cell, Some(number));
            if board.is_small() {
                counts.push(self.try_count_up_to(&filled, CANDIDATE_CAP, cancel)?);
                continue;
            }
            let mut large = self.large(board, CANDIDATE_EFFORT, cancel);
            let found = large.some(&filled, CANDIDATE_CAP + 1)?;
            counts.push(Count::capped(&found, CANDIDATE_CAP));
        }
        Ok(counts)
    }

    pub(super) fn try_settled(
        &self,
        board: &Board,
        cancel: &Cancel,
    ) -> Result<Vec<Cell>, Cancelled> {
        cancel.check()?;
        if let Some(catalogue) = Catalogue::of(board, self.rules) {
            return Ok(catalogue.settled(board));
        }
        self.large(board, COUNT_EFFORT, cancel).settled(board)
    }

    pub(super) fn try_has_solution(
        &self,
        board: &Board,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        let solution = self.try_any(board, cancel)?;
        Ok(solution.is_some())
    }

    pub(super) fn try_has_one_solution(
        &self,
        board: &Board,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        let count = self.try_count_up_to(board, 1, cancel)?;
        Ok(count == Count::ONE)
    }

    /// `cap` matters only on 5×5 and 6×6. The catalogue always counts exactly.
    pub(super) fn try_count_up_to(
        &self,
        board: &Board,
        cap: usize,
        cancel: &Cancel,
    ) -> Result<Count, Cancelled> {
        cancel.check()?;
        if let Some(catalogue) = Catalogue::of(board, self.rules) {
            return Ok(Count {
                found: catalogue.count(board),
                exact: true,
            });
        }
        let found = self
            .large(board, COUNT_EFFORT, cancel)
            .some(board, cap + 1)?;
        if found.boards.is_empty() && !found.is_complete {
            // A count of 0 must mean that the board is impossible, whatever it costs to know.
            let is_solvable = self.try_has_solution(board, cancel)?;
            return Ok(Count {
                found: usize::from(is_solvable),
                exact: !is_solvable,
            });
        }
        Ok(Count::capped(&found, cap))
    }

    /// A solver for large boards that gives up after this effort on 6×6, and never on a smaller board.
    fn large<'a>(&self, board: &Board, effort: StepBudget, cancel: &'a Cancel) -> LargeSolver<'a> {
        if board.side() <= LARGEST_EXACT_SIDE {
            return LargeSolver::new(self.rules, StepBudget::UNLIMITED, cancel);
        }
        LargeSolver::new(self.rules, effort, cancel)
    }
}
