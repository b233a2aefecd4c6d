//! The questions that can be asked of a number board, and which method answers each.

use super::board::{Board, Rules};
use super::catalogue::Catalogue;
use super::{finder, search};
use crate::cancel::{Never, Stop};
use crate::grid::Cell;

/// On 5×5, counting and listing stop after this many solutions.
const CAP: usize = 1000;
/// The same for each candidate of a cell, which are 25 counts at once.
const CANDIDATE_CAP: usize = 10;

/// A number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// How many were counted.
    pub found: usize,
    /// Whether that is all of them. Only on 5×5 does counting stop early.
    pub exact: bool,
}

impl Count {
    /// The count from a search that looked for one solution more than `cap`.
    fn capped(found: usize, cap: usize) -> Self {
        Self {
            found: found.min(cap),
            exact: found <= cap,
        }
    }
}

/// A board's solutions in ascending order; on 5×5, the first 1,000.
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
/// On 3×3 and 4×4 every call takes a few milliseconds at most. A rare 5×5 board takes seconds.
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

    /// How many solutions the board has; on 5×5, up to 1,000.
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
    /// whatever the cell holds now. On 5×5 each count stops at 10.
    pub fn candidates(&self, board: &Board, cell: Cell) -> Vec<Count> {
        let Ok(counts) = self.try_candidates(board, cell, &Never);
        counts
    }

    /// The empty cells that hold the same number in every solution.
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
        let mut solutions = finder::smallest(board, self.rules, 1, stop)?;
        Ok(solutions.pop())
    }

    /// Whichever solution is found first. On a large board that is much quicker than the smallest.
    pub(crate) fn try_any<S: Stop>(
        &self,
        board: &Board,
        stop: &S,
    ) -> Result<Option<Board>, S::Reason> {
        stop.check()?;
        match Catalogue::of(board, self.rules) {
            Some(catalogue) => Ok(catalogue.any(board)),
            None => finder::any(board, self.rules, stop),
        }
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
        let mut boards = finder::some(board, self.rules, CAP + 1, stop)?;
        let count = Count::capped(boards.len(), CAP);
        if count.exact {
            boards.sort_by_key(|board| board.numbers);
        } else {
            // Those found are only some of the solutions, so they may not be the smallest.
            boards = finder::smallest(board, self.rules, CAP, stop)?;
        }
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
            counts.push(self.try_count_up_to(&filled, CANDIDATE_CAP, stop)?);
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
        let mut settled = Vec::new();
        for cell in board.empty_cells() {
            if self.exactly_one_number_fits(board, cell, stop)? {
                settled.push(cell);
            }
        }
        Ok(settled)
    }

    pub(crate) fn try_has_solution<S: Stop>(
        &self,
        board: &Board,
        stop: &S,
    ) -> Result<bool, S::Reason> {
        let solution = self.try_any(board, stop)?;
        Ok(solution.is_some())
    }

    /// `cap` matters only on 5×5. The catalogue always counts exactly.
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
        let solutions = finder::some(board, self.rules, cap + 1, stop)?;
        Ok(Count::capped(solutions.len(), cap))
    }

    fn exactly_one_number_fits<S: Stop>(
        &self,
        board: &Board,
        cell: Cell,
        stop: &S,
    ) -> Result<bool, S::Reason> {
        let mut fitting = 0;
        for number in board.unused_numbers() {
            let filled = board.with(cell, Some(number));
            if self.try_has_solution(&filled, stop)? {
                fitting += 1;
            }
            if fitting > 1 {
                break;
            }
        }
        Ok(fitting == 1)
    }
}
