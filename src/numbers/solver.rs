//! The questions that can be asked of a number board, and which method answers each.

use super::catalogue::{self, Catalogue};
use super::{Board, Rules, finder, search};
use crate::cancel::Cancel;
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

/// A board's solutions in ascending order; on 5×5, the first 1,000.
#[derive(Clone, Debug)]
pub struct Solutions {
    count: Count,
    store: Store,
}

#[derive(Clone, Debug)]
enum Store {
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
        match &self.store {
            _ if index >= self.count.found => None,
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
    pub(super) cancel: Cancel,
}

impl Solver {
    /// A solver for these rules. Making one costs nothing.
    pub fn new(rules: Rules) -> Self {
        Self::cancellable(rules, &Cancel::NEVER)
    }

    pub(crate) fn cancellable(rules: Rules, cancel: &Cancel) -> Self {
        Self {
            rules,
            cancel: cancel.clone(),
        }
    }

    pub(crate) fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The smallest solution, read row by row, or `None` if the board is impossible.
    pub fn smallest(&self, board: &Board) -> Option<Board> {
        if is_small(board) {
            search::smallest(board, self.rules, |_| {}).ok()
        } else {
            finder::smallest(board, self.rules, 1, &self.cancel).pop()
        }
    }

    /// How many solutions the board has; on 5×5, up to 1,000.
    pub fn count(&self, board: &Board) -> Count {
        self.count_up_to(board, CAP)
    }

    /// The solutions, for browsing in order.
    pub fn solutions(&self, board: &Board) -> Solutions {
        if let Some(catalogue) = Catalogue::of(board, self.rules) {
            return Solutions {
                count: self.count(board),
                store: Store::Catalogued(catalogue, *board),
            };
        }
        let mut boards = finder::some(board, self.rules, CAP + 1, &self.cancel);
        let count = capped(boards.len(), CAP);
        if count.exact {
            boards.sort_by_key(|board| board.numbers);
        } else {
            boards = finder::smallest(board, self.rules, CAP, &self.cancel);
        }
        Solutions {
            count,
            store: Store::Listed(boards),
        }
    }

    /// For each number from 1 up, how many solutions the board has with that number in the cell,
    /// whatever the cell holds now. On 5×5 each count stops at 10.
    pub fn candidates(&self, board: &Board, cell: Cell) -> Vec<Count> {
        (1..=board.largest())
            .map(|number| self.count_up_to(&board.with(cell, Some(number)), CANDIDATE_CAP))
            .collect()
    }

    /// The empty cells that hold the same number in every solution.
    pub fn settled(&self, board: &Board) -> Vec<Cell> {
        if let Some(catalogue) = Catalogue::of(board, self.rules) {
            let (solution, all) = (catalogue.any(board), catalogue.count(board));
            let is_shared = |cell, solution: Board| {
                catalogue.count(&board.with(cell, solution.get(cell))) == all
            };
            return board
                .empty_cells()
                .filter(|&cell| solution.is_some_and(|one| is_shared(cell, one)))
                .collect();
        }
        let is_settled = |&cell: &Cell| {
            let unused = (1..=board.largest()).filter(|number| !board.numbers().contains(number));
            unused
                .filter(|&number| self.has_solution(&board.with(cell, Some(number))))
                .take(2)
                .count()
                == 1
        };
        board.empty_cells().filter(is_settled).collect()
    }

    pub(crate) fn has_solution(&self, board: &Board) -> bool {
        match Catalogue::of(board, self.rules) {
            Some(catalogue) => catalogue.any(board).is_some(),
            None => !finder::some(board, self.rules, 1, &self.cancel).is_empty(),
        }
    }

    pub(super) fn count_up_to(&self, board: &Board, cap: usize) -> Count {
        match Catalogue::of(board, self.rules) {
            Some(catalogue) => Count {
                found: catalogue.count(board),
                exact: true,
            },
            None => capped(
                finder::some(board, self.rules, cap + 1, &self.cancel).len(),
                cap,
            ),
        }
    }
}

fn capped(found: usize, cap: usize) -> Count {
    Count {
        found: found.min(cap),
        exact: found <= cap,
    }
}

/// Whether the board has the plain search and a catalogue.
pub(super) fn is_small(board: &Board) -> bool {
    board.side() <= catalogue::MAX_SIDE
}
