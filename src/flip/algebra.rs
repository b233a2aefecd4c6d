//! The Flip Game as a linear system over GF(2).
//!
//! Presses commute and none is needed twice, so a solution is a set of cells. Elimination finds one
//! such set and the *quiet patterns*, the sets that change nothing. Any two solutions differ by a
//! quiet pattern, and a board may have at most 2^20 of them, so all can be tried.
//!
//! Cell A's press turns B exactly when B's turns A. Hence every press turns an even number of a
//! quiet pattern's cells, and a board is impossible exactly when some quiet pattern covers an odd
//! number of its black pieces.
//!
//! The goal makes no difference to that. Count, for each cell of a quiet pattern, the pattern's
//! cells that its press turns: the total is even. Two different cells count each other or neither,
//! and each counts itself, so the pattern has an even number of cells. All black is thus solvable.

use std::collections::VecDeque;
use std::sync::OnceLock;

use super::bits::Bits;
use super::board::{Board, Colour, Goal};
use super::elimination::Elimination;
use super::press::Press;
use super::solver::{Obstacle, Solution};
use crate::grid::{Cell, Size};

/// A set of presses that finishes a board.
#[derive(Clone, Copy, Debug)]
pub(super) struct PressSet {
    pub presses: Bits,
    ends: Colour,
}

/// Recolouring one piece, and the bits of [`System::parities`] that this changes.
#[derive(Clone, Copy, Debug)]
struct Recolouring {
    cell: Cell,
    changes: usize,
}

/// The eliminated system for one size and press.
#[derive(Debug)]
pub(super) struct System {
    size: Size,
    pub elimination: Elimination,
    /// For each value of [`Self::parities`], the piece to recolour to bring it one step nearer to 0.
    repairs: OnceLock<Vec<Option<Cell>>>,
}

impl System {
    /// Worked out on first use. It can solve boards only if the press suits the size.
    pub fn of(size: Size, press: Press) -> &'static Self {
        type ByPress = [OnceLock<System>; Press::ALL.len()];
        static SYSTEMS: [[ByPress; Size::MAX_SIDE + 1]; Size::MAX_SIDE + 1] =
            [const { [const { [const { OnceLock::new() }; _] }; _] }; _];
        SYSTEMS[size.rows()][size.columns()][press as usize].get_or_init(|| Self {
            size,
            elimination: press.elimination(size),
            repairs: OnceLock::new(),
        })
    }

    /// The presses in which two solutions of one board can differ.
    pub fn avoidable_presses(&self, goal: Goal) -> Bits {
        let mut avoidable = Bits::default();
        for &pattern in self.elimination.quiet_basis() {
            avoidable = avoidable | pattern;
        }
        // Solutions that end in different colours differ by presses that turn every piece.
        let white = Board::filled(self.size, Colour::White);
        if goal == Goal::Either
            && let Some(presses) = self.presses_to(&white, Colour::Black)
        {
            avoidable = avoidable | presses;
        }
        avoidable
    }

    /// How many quiet patterns there are, the empty one included.
    pub fn quiet_pattern_count(&self) -> usize {
        1 << self.elimination.quiet_basis().len()
    }

    /// `start` plus each quiet pattern.
    ///
    /// Step *n* adds the basic pattern numbered by the lowest set bit of *n*. That order, the Gray
    /// code, meets every sum of basic patterns once and costs one addition a step.
    fn plus_each_quiet_pattern(&self, start: Bits) -> impl Iterator<Item = Bits> {
        let basis = self.elimination.quiet_basis();
        let mut sum = start;
        (0..self.quiet_pattern_count()).map(move |step| {
            if step > 0 {
                sum ^= basis[step.trailing_zeros() as usize];
            }
            sum
        })
    }

    /// Some set of presses that turns the whole board to this colour, if there is one.
    fn presses_to(&self, board: &Board, colour: Colour) -> Option<Bits> {
        let finished = Board::filled(self.size, colour);
        let differences = board.black() ^ finished.black();
        self.elimination.presses_that_turn(differences)
    }

    /// Every set of exactly `count` presses that finishes the board.
    pub fn press_sets_of_size(&self, board: &Board, goal: Goal, count: usize) -> Vec<PressSet> {
        let mut sets = Vec::new();
        for &ends in goal.colours() {
            let Some(start) = self.presses_to(board, ends) else {
                continue;
            };
            for presses in self.plus_each_quiet_pattern(start) {
                if presses.count() == count {
                    sets.push(PressSet { presses, ends });
                }
            }
        }
        sets
    }

    fn cells(&self, set: Bits) -> Vec<Cell> {
        set.indices()
            .map(|index| self.size.cell_at(index))
            .collect()
    }

    pub fn solution(&self, set: &PressSet) -> Solution {
        Solution {
            presses: self.cells(set.presses),
            ends: set.ends,
        }
    }

    /// The first smallest set of presses that finishes the board.
    pub fn solve(&self, board: &Board, goal: Goal) -> Option<Solution> {
        let mut smallest = None;
        let mut fewest = usize::MAX;
        for &ends in goal.colours() {
            let start = self.presses_to(board, ends)?;
            for presses in self.plus_each_quiet_pattern(start) {
                let count = presses.count();
                if count < fewest {
                    fewest = count;
                    smallest = Some(PressSet { presses, ends });
                }
            }
        }
        smallest.map(|set| self.solution(&set))
    }

    pub fn obstacle(&self, board: &Board) -> Option<Obstacle> {
        let black = board.black();
        if self.parities(black) == 0 {
            return None;
        }
        let patterns = self.plus_each_quiet_pattern(Bits::default());
        let proofs = patterns.filter(|&pattern| overlap_is_odd(pattern, black));
        let proof = proofs.min_by_key(Bits::count)?;
        Some(Obstacle {
            proof: self.cells(proof),
            repair: self.repair(black),
        })
    }

    /// The fewest pieces to recolour so that every quiet pattern covers an even number of black.
    fn repair(&self, black: Bits) -> Vec<Cell> {
        let repairs = self.repairs.get_or_init(|| self.search_repairs());
        let mut parities = self.parities(black);
        let mut cells = Vec::new();
        while let Some(cell) = repairs[parities] {
            cells.push(cell);
            parities ^= self.parity_changes(cell);
        }
        cells.sort();
        cells
    }

    /// One bit for each basic quiet pattern: whether it covers an odd number of `black`.
    fn parities(&self, black: Bits) -> usize {
        let mut parities = 0;
        for &pattern in self.elimination.quiet_basis() {
            parities = (parities << 1) | usize::from(overlap_is_odd(pattern, black));
        }
        parities
    }

    /// The bits of [`Self::parities`] that change when this piece is recoloured.
    fn parity_changes(&self, cell: Cell) -> usize {
        let white = Board::filled(self.size, Colour::White);
        self.parities(white.turned([cell]).black())
    }

    /// A breadth-first search over parities, outward from "all even". A step recolours one piece.
    fn search_repairs(&self) -> Vec<Option<Cell>> {
        // Of the pieces that change the same parities, only the first is ever used.
        let mut recolourings: Vec<Recolouring> = Vec::new();
        for cell in self.size.cells() {
            let changes = self.parity_changes(cell);
            if recolourings.iter().all(|other| other.changes != changes) {
                recolourings.push(Recolouring { cell, changes });
            }
        }

        let mut repairs = vec![None; self.quiet_pattern_count()];
        let mut missing = repairs.len() - 1;
        let mut queue = VecDeque::from([0]);
        while missing > 0
            && let Some(parities) = queue.pop_front()
        {
            for recolouring in &recolourings {
                let next = parities ^ recolouring.changes;
                if next != 0 && repairs[next].is_none() {
                    repairs[next] = Some(recolouring.cell);
                    missing -= 1;
                    queue.push_back(next);
                }
            }
        }
        repairs
    }
}

/// Whether the two sets share an odd number of cells.
fn overlap_is_odd(first: Bits, second: Bits) -> bool {
    (first & second).count() % 2 == 1
}
