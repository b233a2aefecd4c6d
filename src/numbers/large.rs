//! Answers for 5×5 and 6×6, where filling cells in reading order takes too long.
//!
//! The search by sets finds solutions in no particular order. Reading order comes from asking it
//! again and again: "is there a solution with this number here?"

use super::board::{Board, MAX_SIDE, Rules};
use super::equation;
use super::partial::Partial;
use super::sets::{RunEnd, SetSearch};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Cell;

/// The steps of a search's first run. Most searches end within it, and are spared the equations.
const FIRST_RUN: u64 = 200_000;
/// Going through the equations takes about as long as this many steps.
const EQUATION_STEPS: u64 = 200_000;
/// The candidates are first trimmed after this many steps.
const FIRST_TRIM: u64 = 1_000_000;
/// A trim has one round for every so many steps taken, and then costs about as much as they did.
const STEPS_PER_TRIM_ROUND: u64 = 10_000;
/// With more rounds than this, a trim would keep a stop waiting.
const MOST_TRIM_ROUNDS: u64 = 10_000;
/// So many solutions are compared before any cell is searched on its own for being settled.
const SETTLED_SAMPLE: usize = 20;

/// How many steps may still be taken. Counting steps, not time, keeps an answer the same on every
/// machine.
#[derive(Clone, Copy, Debug)]
pub(super) struct StepBudget(u64);

impl StepBudget {
    /// More than can be spent in a century.
    pub const UNLIMITED: Self = Self(u64::MAX);

    pub const fn steps(steps: u64) -> Self {
        Self(steps)
    }

    /// This budget on 6×6. No search of a smaller board is given up for its cost.
    pub fn for_board(self, board: &Board) -> Self {
        if board.side() == MAX_SIDE {
            self
        } else {
            Self::UNLIMITED
        }
    }

    fn spend(&mut self, steps: u64) {
        self.0 = self.0.saturating_sub(steps);
    }
}

/// Some of a board's solutions.
pub(super) struct Found {
    /// In ascending order.
    pub boards: Vec<Board>,
    /// Whether the board is known to have no others.
    pub is_complete: bool,
}

impl Found {
    pub fn first(&self) -> Option<Board> {
        self.boards.first().copied()
    }

    pub fn is_impossible(&self) -> bool {
        self.is_complete && self.boards.is_empty()
    }
}

/// All the searches of one of these share its budget.
pub(super) struct LargeSolver<'a> {
    rules: Rules,
    budget: StepBudget,
    cancel: &'a Cancel,
}

impl<'a> LargeSolver<'a> {
    pub fn new(rules: Rules, budget: StepBudget, cancel: &'a Cancel) -> Self {
        Self {
            rules,
            budget,
            cancel,
        }
    }

    /// Up to `wanted` solutions, whichever are met first.
    pub fn some(&mut self, board: &Board, wanted: usize) -> Result<Found, Cancelled> {
        self.cancel.check()?;
        let Some(partial) = Partial::new(board, self.rules) else {
            return Ok(Found {
                boards: Vec::new(),
                is_complete: true,
            });
        };
        let mut search = SetSearch::new(board, partial, wanted, self.cancel);
        // Longer lists took more steps to make, and need a longer run to reach any solution.
        let mut steps = FIRST_RUN + search.steps();
        let mut ending = search.run(steps.min(self.budget.0))?;
        if ending == RunEnd::StepsSpent {
            self.budget.spend(EQUATION_STEPS);
            match equation::candidates(board, &partial) {
                Some(candidates) => search.restrict(&candidates),
                None => ending = RunEnd::AllTried,
            }
        }
        let mut next_trim = FIRST_TRIM;
        // The runs grow, so that in the end one is long enough for any first choice.
        while ending == RunEnd::StepsSpent && search.steps() < self.budget.0 {
            // A board that is only just out of reach needs many rounds, so the trims grow too.
            if search.steps() > next_trim {
                let rounds = (search.steps() / STEPS_PER_TRIM_ROUND).min(MOST_TRIM_ROUNDS);
                search.trim_candidates(rounds)?;
                next_trim = 4 * search.steps();
            }
            steps += steps / 4;
            let steps_left = self.budget.0.saturating_sub(search.steps());
            ending = search.run(steps.min(steps_left))?;
        }
        self.budget.spend(search.steps());
        Ok(Found {
            boards: search.solutions(),
            is_complete: ending == RunEnd::AllTried,
        })
    }

    /// The smallest solution. The budget must be unlimited.
    ///
    /// Each cell in turn takes the smallest number that leaves a solution. A known solution has a
    /// number that does, so only smaller ones need a search.
    pub fn smallest(&mut self, board: &Board) -> Result<Option<Board>, Cancelled> {
        let Some(mut known) = self.some(board, 1)?.first() else {
            return Ok(None);
        };
        let mut settled = *board;
        for cell in board.empty_cells() {
            for number in settled.unused_numbers() {
                if known.get(cell) == Some(number) {
                    break;
                }
                let filled = settled.with(cell, Some(number));
                if let Some(smaller) = self.some(&filled, 1)?.first() {
                    known = smaller;
                    break;
                }
            }
            settled = settled.with(cell, known.get(cell));
        }
        Ok(Some(known))
    }

    /// The `limit` smallest solutions in order, or as many as the budget allows.
    ///
    /// The solutions after the smallest first differ from it in some cell, where they have a larger
    /// number. The later that cell is, the sooner they come.
    pub fn in_order(
        &mut self,
        board: &Board,
        smallest: &Board,
        limit: usize,
    ) -> Result<Vec<Board>, Cancelled> {
        let mut boards = vec![*smallest];
        let cells: Vec<Cell> = board.empty_cells().collect();
        let mut start = *smallest;
        for &cell in cells.iter().rev() {
            start = start.with(cell, None);
            for number in start.unused_numbers() {
                if Some(number) <= smallest.get(cell) {
                    continue;
                }
                let has_all =
                    self.add_in_order(&mut boards, &start.with(cell, Some(number)), limit)?;
                if !has_all {
                    return Ok(boards);
                }
            }
        }
        Ok(boards)
    }

    /// Adds the board's solutions in order, and returns whether all of them were added.
    fn add_in_order(
        &mut self,
        boards: &mut Vec<Board>,
        board: &Board,
        limit: usize,
    ) -> Result<bool, Cancelled> {
        let room = limit - boards.len();
        if room == 0 || self.budget.0 == 0 {
            return Ok(false);
        }
        let found = self.some(board, room + 1)?;
        if found.is_complete {
            boards.extend(found.boards);
            return Ok(true);
        }
        // There are too many to sort, so they are split by the number in the first empty cell.
        let Some(cell) = board.empty_cells().next() else {
            return Ok(false);
        };
        for number in board.unused_numbers() {
            let has_all = self.add_in_order(boards, &board.with(cell, Some(number)), limit)?;
            if !has_all {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The empty cells that are shown to hold the same number in every solution.
    ///
    /// Each solution that is found rules out all the cells where it differs from the first.
    pub fn settled(&mut self, board: &Board) -> Result<Vec<Cell>, Cancelled> {
        let found = self.some(board, SETTLED_SAMPLE)?;
        let Some(first) = found.first() else {
            return Ok(Vec::new());
        };
        let mut known = found.boards;
        let mut settled = Vec::new();
        for cell in board.empty_cells() {
            if known.iter().any(|other| other.get(cell) != first.get(cell)) {
                continue;
            }
            if found.is_complete {
                settled.push(cell);
                continue;
            }
            let others = self.with_another_number(board, cell, &first)?;
            if others.is_impossible() {
                settled.push(cell);
            }
            known.extend(others.boards);
        }
        Ok(settled)
    }

    /// Looks for a solution that differs from the known one in this cell.
    fn with_another_number(
        &mut self,
        board: &Board,
        cell: Cell,
        known: &Board,
    ) -> Result<Found, Cancelled> {
        for number in board.unused_numbers() {
            if known.get(cell) == Some(number) {
                continue;
            }
            let found = self.some(&board.with(cell, Some(number)), 1)?;
            if !found.is_impossible() {
                return Ok(found);
            }
        }
        Ok(Found {
            boards: Vec::new(),
            is_complete: true,
        })
    }
}
