//! The questions that can be asked of a number board, and which method answers each.

use super::board::{Board, Rules};
use super::catalogue::Catalogue;
use super::finder::{Effort, Finder, Found};
use super::search;
use crate::cancel::{Never, Stop};
use crate::grid::Cell;

/// On 5×5 and 6×6, counting and listing stop after this many solutions.
const CAP: usize = 1000;
/// The same for each candidate of a cell, which are up to 36 counts at once.
const CANDIDATE_CAP: usize = 10;
/// Up to this side, no search is given up for its cost.
const LARGEST_EXACT_SIDE: usize = 5;
/// What a count, a list or the settled cells may cost on 6×6.
const COUNT_EFFORT: Effort = Effort::steps(100_000_000);
/// The same for each candidate of a cell.
const CANDIDATE_EFFORT: Effort = Effort::steps(10_000_000);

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
        let Ok(smallest) = self.try_smallest(board, &Never);
        smallest
    }

    /// How many solutions the board has. On 5×5 and 6×6 counting stops at 1,000, and on 6×6 it may
    /// stop sooner.
    pub fn count(&self, board: &Board) -> Count {
        let Ok(count) = self.try_count_up_to(board, CAP, &Never);
        count
    }

    /// The solutions, for browsing in order.
    pub fn solutions(&self, board: &Board) -> Solutions {
        let Ok(solutions) = self.try_solutions(board, &Never);
        solutions
    }

    /// For each number from 1 up, how many solutions the board has with that number in the cell,
    /// whatever the cell holds now. On 5×5 and 6×6 each count stops at 10. On 6×6 it may stop
    /// sooner, so only an exact 0 rules a number out.
    pub fn candidates(&self, board: &Board, cell: Cell) -> Vec<Count> {
        let Ok(counts) = self.try_candidates(board, cell, &Never);
        counts
    }

    /// The empty cells that hold the same number in every solution. On 6×6, those for which that
    /// could be shown.
    pub fn settled(&self, board: &Board) -> Vec<Cell> {
        let Ok(cells) = self.try_settled(board, &Never);
        cells
    }
}

// The same questions for work that can be stopped. Each gives its whole answer or `stop`'s reason.
// Each asks `stop` before it starts, so a loop over quick boards can be stopped too.
impl Solver {
    pub(crate) fn try_smallest<S: Stop>(
        &self,
        board: &Board,
        stop: &S,
    ) -> Result<Option<Board>, S::Reason> {
        stop.check()?;
        if board.is_small() {
            return Ok(search::smallest(board, self.rules));
        }
        Finder::new(self.rules, Effort::UNLIMITED, stop).smallest(board)
    }

    /// Whichever solution is found first. On a large board that is much quicker than the smallest.
    pub(crate) fn try_any<S: Stop>(
        &self,
        board: &Board,
        stop: &S,
    ) -> Result<Option<Board>, S::Reason> {
        let found = self.try_any_within(board, Effort::UNLIMITED, stop)?;
        Ok(found.first())
    }

    /// As [`Self::try_any`], but on 6×6 the search is given up after this effort.
    pub(super) fn try_any_within<S: Stop>(
        &self,
        board: &Board,
        effort: Effort,
        stop: &S,
    ) -> Result<Found, S::Reason> {
        stop.check()?;
        let Some(catalogue) = Catalogue::of(board, self.rules) else {
            return self.finder(board, effort, stop).some(board, 1);
        };
        let solution = catalogue.any(board);
        Ok(Found {
            boards: solution.into_iter().collect(),
            is_complete: solution.is_none(),
        })
    }

    pub(crate) fn try_solutions<S: Stop>(
        &self,
        board: &Board,
        stop: &S,
    ) -> Result<Solutions, S::Reason> {
        stop.check()?;
        if let Some(catalogue) = Catalogue::of(board, self.rules) {
            return Ok(Solutions {
                count: self.count(board),
                store: Store::Catalogued(catalogue, *board),
            });
        }
        let found = self
            .finder(board, COUNT_EFFORT, stop)
            .some(board, CAP + 1)?;
        let exact = found.is_complete;
        let mut boards = found.boards;
        if !exact {
            // Those found are only some of the solutions, so they may not be the smallest.
            boards.clear();
            if let Some(smallest) = self.try_smallest(board, stop)? {
                let mut finder = self.finder(board, COUNT_EFFORT, stop);
                boards = finder.in_order(board, &smallest, CAP)?;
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

    pub(crate) fn try_candidates<S: Stop>(
        &self,
        board: &Board,
        cell: Cell,
        stop: &S,
    ) -> Result<Vec<Count>, S::Reason> {
        let mut counts = Vec::new();
        for number in 1..=board.largest() {
            let filled = board.with(cell, Some(number));
            if board.is_small() {
                counts.push(self.try_count_up_to(&filled, CANDIDATE_CAP, stop)?);
                continue;
            }
            let mut finder = self.finder(board, CANDIDATE_EFFORT, stop);
            let found = finder.some(&filled, CANDIDATE_CAP + 1)?;
            counts.push(Count::capped(&found, CANDIDATE_CAP));
        }
        Ok(counts)
    }

    pub(crate) fn try_settled<S: Stop>(
        &self,
        board: &Board,
        stop: &S,
    ) -> Result<Vec<Cell>, S::Reason> {
        stop.check()?;
        if let Some(catalogue) = Catalogue::of(board, self.rules) {
            return Ok(catalogue.settled(board));
        }
        self.finder(board, COUNT_EFFORT, stop).settled(board)
    }

    pub(crate) fn try_has_solution<S: Stop>(
        &self,
        board: &Board,
        stop: &S,
    ) -> Result<bool, S::Reason> {
        let solution = self.try_any(board, stop)?;
        Ok(solution.is_some())
    }

    pub(crate) fn try_has_one_solution<S: Stop>(
        &self,
        board: &Board,
        stop: &S,
    ) -> Result<bool, S::Reason> {
        let count = self.try_count_up_to(board, 1, stop)?;
        Ok(count.exact && count.found == 1)
    }

    /// `cap` matters only on 5×5 and 6×6. The catalogue always counts exactly.
    pub(crate) fn try_count_up_to<S: Stop>(
        &self,
        board: &Board,
        cap: usize,
        stop: &S,
    ) -> Result<Count, S::Reason> {
        stop.check()?;
        if let Some(catalogue) = Catalogue::of(board, self.rules) {
            return Ok(Count {
                found: catalogue.count(board),
                exact: true,
            });
        }
        let found = self
            .finder(board, COUNT_EFFORT, stop)
            .some(board, cap + 1)?;
        if found.boards.is_empty() && !found.is_complete {
            // A count of 0 must mean that the board is impossible, whatever it costs to know.
            let is_solvable = self.try_has_solution(board, stop)?;
            return Ok(Count {
                found: usize::from(is_solvable),
                exact: !is_solvable,
            });
        }
        Ok(Count::capped(&found, cap))
    }

    /// A finder that gives up after this effort on 6×6, and never on a smaller board.
    fn finder<'a, S: Stop>(&self, board: &Board, effort: Effort, stop: &'a S) -> Finder<'a, S> {
        if board.side() <= LARGEST_EXACT_SIDE {
            return Finder::new(self.rules, Effort::UNLIMITED, stop);
        }
        Finder::new(self.rules, effort, stop)
    }
}
