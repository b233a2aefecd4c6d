//! The Flip Game as a linear system over GF(2).
//!
//! Presses commute and none is needed twice, so a solution is a set of cells. Elimination finds one
//! such set and the *quiet patterns*, the sets that change nothing. Any two solutions differ by a
//! quiet pattern, and a board of up to 20×20 has at most 2^16 of them, so all can be tried.
//!
//! Cell A's press turns B exactly when B's turns A. Hence every press turns an even number of a
//! quiet pattern's cells, and a board is impossible exactly when some quiet pattern covers an odd
//! number of its black pieces.

use std::collections::VecDeque;
use std::sync::OnceLock;

use super::bits::Bits;
use super::board::{Board, Colour, Goal};
use super::outcome::{Obstacle, Solution};
use crate::grid::{Cell, Size};

/// Some presses and the pieces that they turn.
#[derive(Clone, Copy, Debug)]
struct Equation {
    turned: Bits,
    presses: Bits,
}

/// A set of presses that finishes a board.
#[derive(Clone, Copy, Debug)]
struct PressSet {
    presses: Bits,
    ends: Colour,
}

/// Recolouring one piece, and the bits of [`System::parities`] that this changes.
#[derive(Clone, Copy, Debug)]
struct Recolouring {
    cell: Cell,
    changes: usize,
}

/// The eliminated system for one size.
#[derive(Debug)]
pub(super) struct System {
    size: Size,
    /// For each cell, an equation whose first turned piece is that cell.
    pivots: Vec<Option<Equation>>,
    /// Every quiet pattern is the sum of some of these.
    quiet_basis: Vec<Bits>,
    /// For each value of [`Self::parities`], a recolouring that brings it one step nearer to 0.
    repairs: OnceLock<Vec<Option<Recolouring>>>,
}

impl System {
    /// The system for this size, eliminated on first use.
    pub fn of(size: Size) -> &'static Self {
        static SYSTEMS: [[OnceLock<System>; Size::MAX_SIDE + 1]; Size::MAX_SIDE + 1] =
            [const { [const { OnceLock::new() }; _] }; _];
        SYSTEMS[size.rows()][size.columns()].get_or_init(|| Self::eliminate(size))
    }

    fn eliminate(size: Size) -> Self {
        let mut system = Self {
            size,
            pivots: vec![None; size.area()],
            quiet_basis: Vec::new(),
            repairs: OnceLock::new(),
        };
        let white = Board::filled(size, Colour::White);
        for (index, cell) in size.cells().enumerate() {
            let rest = system.reduce(Equation {
                turned: white.pressed(cell).black(),
                presses: Bits::single(index),
            });
            match rest.turned.first() {
                Some(first) => system.pivots[first] = Some(rest),
                None => system.quiet_basis.push(rest.presses),
            }
        }
        system
    }

    /// Adds pivots to the equation until it turns nothing, or its first piece has no pivot.
    fn reduce(&self, mut equation: Equation) -> Equation {
        while let Some(first) = equation.turned.first() {
            let Some(pivot) = &self.pivots[first] else {
                break;
            };
            equation.turned ^= pivot.turned;
            equation.presses ^= pivot.presses;
        }
        equation
    }

    /// How many quiet patterns there are, the empty one included.
    pub fn quiet_pattern_count(&self) -> usize {
        1 << self.quiet_basis.len()
    }

    /// `start` plus each quiet pattern.
    ///
    /// Step *n* adds the basic pattern numbered by the lowest set bit of *n*. That order, the Gray
    /// code, meets every sum of basic patterns once and costs one addition a step.
    fn plus_each_quiet_pattern(&self, start: Bits) -> impl Iterator<Item = Bits> {
        let mut sum = start;
        (0..self.quiet_pattern_count()).map(move |step| {
            if step > 0 {
                sum ^= self.quiet_basis[step.trailing_zeros() as usize];
            }
            sum
        })
    }

    /// Some set of presses that turns the whole board to this colour, if there is one.
    fn presses_to(&self, board: &Board, colour: Colour) -> Option<Bits> {
        let finished = Board::filled(self.size, colour);
        let rest = self.reduce(Equation {
            turned: board.black() ^ finished.black(),
            presses: Bits::default(),
        });
        rest.turned.is_empty().then_some(rest.presses)
    }

    /// Every smallest set of presses that finishes the board.
    fn smallest_press_sets(&self, board: &Board, goal: Goal) -> Vec<PressSet> {
        let mut smallest = Vec::new();
        let mut fewest = usize::MAX;
        for &ends in goal.colours() {
            let Some(start) = self.presses_to(board, ends) else {
                continue;
            };
            for presses in self.plus_each_quiet_pattern(start) {
                let count = presses.count();
                if count < fewest {
                    fewest = count;
                    smallest.clear();
                }
                if count == fewest {
                    smallest.push(PressSet { presses, ends });
                }
            }
        }
        smallest
    }

    fn cells(&self, set: Bits) -> Vec<Cell> {
        set.indices()
            .map(|index| self.size.cell_at(index))
            .collect()
    }

    fn solution(&self, set: &PressSet) -> Solution {
        Solution {
            presses: self.cells(set.presses),
            ends: set.ends,
        }
    }

    pub fn solve(&self, board: &Board, goal: Goal) -> Option<Solution> {
        let sets = self.smallest_press_sets(board, goal);
        sets.first().map(|set| self.solution(set))
    }

    /// Every shortest solution, sorted by its cells.
    pub fn shortest_solutions(&self, board: &Board, goal: Goal) -> Vec<Solution> {
        let sets = self.smallest_press_sets(board, goal);
        let mut solutions: Vec<Solution> = sets.iter().map(|set| self.solution(set)).collect();
        solutions.sort_by(|a, b| a.presses.cmp(&b.presses));
        solutions
    }

    pub fn obstacle(&self, board: &Board) -> Option<Obstacle> {
        let black = board.black();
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
        while let Some(recolouring) = repairs[parities] {
            cells.push(recolouring.cell);
            parities ^= recolouring.changes;
        }
        cells.sort();
        cells
    }

    /// One bit for each basic quiet pattern: whether it covers an odd number of `black`.
    fn parities(&self, black: Bits) -> usize {
        let mut parities = 0;
        for &pattern in &self.quiet_basis {
            parities = (parities << 1) | usize::from(overlap_is_odd(pattern, black));
        }
        parities
    }

    /// A breadth-first search over parities, outward from "all even". A step recolours one piece.
    fn search_repairs(&self) -> Vec<Option<Recolouring>> {
        let mut recolourings = Vec::new();
        for (index, cell) in self.size.cells().enumerate() {
            let changes = self.parities(Bits::single(index));
            recolourings.push(Recolouring { cell, changes });
        }

        let mut repairs = vec![None; self.quiet_pattern_count()];
        let mut queue = VecDeque::from([0]);
        while let Some(parities) = queue.pop_front() {
            for &recolouring in &recolourings {
                let next = parities ^ recolouring.changes;
                if next != 0 && repairs[next].is_none() {
                    repairs[next] = Some(recolouring);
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
