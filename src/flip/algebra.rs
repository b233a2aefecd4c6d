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
use super::{Board, Colour, Goal, Obstacle, Solution};
use crate::grid::{Cell, Size};

/// Some presses and the pieces that they turn.
#[derive(Clone, Copy, Debug)]
struct Equation {
    turned: Bits,
    presses: Bits,
}

/// The eliminated system for one size.
#[derive(Debug)]
pub(super) struct System {
    size: Size,
    /// For each cell, an equation whose first turned piece is that cell.
    pivots: Vec<Option<Equation>>,
    /// A basis of the quiet patterns.
    quiet: Vec<Bits>,
    /// For each value of [`Self::parities`], a recolouring that brings it one step nearer to 0.
    repairs: OnceLock<Vec<Option<(Cell, u32)>>>,
}

impl System {
    pub fn of(size: Size) -> &'static Self {
        static SYSTEMS: [[OnceLock<System>; Size::MAX_SIDE + 1]; Size::MAX_SIDE + 1] =
            [const { [const { OnceLock::new() }; _] }; _];
        SYSTEMS[size.rows()][size.columns()].get_or_init(|| Self::eliminate(size))
    }

    fn eliminate(size: Size) -> Self {
        let mut system = Self {
            size,
            pivots: vec![None; size.area()],
            quiet: Vec::new(),
            repairs: OnceLock::new(),
        };
        let white = Board::filled(size, Colour::White);
        for (index, cell) in size.cells().enumerate() {
            let rest = system.reduce(Equation {
                turned: white.pressed(cell).black(),
                presses: Bits::from_iter([index]),
            });
            match rest.turned.first() {
                Some(first) => system.pivots[first] = Some(rest),
                None => system.quiet.push(rest.presses),
            }
        }
        system
    }

    fn reduce(&self, mut equation: Equation) -> Equation {
        while let Some(pivot) = equation.turned.first().and_then(|first| self.pivots[first]) {
            equation.turned ^= pivot.turned;
            equation.presses ^= pivot.presses;
        }
        equation
    }

    /// `start` plus each quiet pattern, in Gray-code order: one addition a step.
    fn with_quiet_patterns(&self, start: Bits) -> impl Iterator<Item = Bits> {
        let rest = (1..self.quiet_patterns()).scan(start, |set, step| {
            *set ^= self.quiet[step.trailing_zeros() as usize];
            Some(*set)
        });
        std::iter::once(start).chain(rest)
    }

    pub fn quiet_patterns(&self) -> usize {
        1 << self.quiet.len()
    }

    /// Every set of presses that finishes the board, with the colour that it reaches.
    fn press_sets(&self, board: &Board, goal: Goal) -> impl Iterator<Item = (Bits, Colour)> {
        let one_set = move |&colour: &Colour| {
            let turned = board.black() ^ Board::filled(self.size, colour).black();
            let rest = self.reduce(Equation {
                turned,
                presses: Bits::default(),
            });
            rest.turned
                .first()
                .is_none()
                .then_some((rest.presses, colour))
        };
        (goal.colours().iter().filter_map(one_set)).flat_map(|(presses, colour)| {
            self.with_quiet_patterns(presses)
                .map(move |set| (set, colour))
        })
    }

    fn cells(&self, set: Bits) -> Vec<Cell> {
        set.indices()
            .map(|index| self.size.cell_at(index))
            .collect()
    }

    pub fn solve(&self, board: &Board, goal: Goal) -> Option<Solution> {
        let (set, ends) = self
            .press_sets(board, goal)
            .min_by_key(|(set, _)| set.count())?;
        Some(Solution {
            presses: self.cells(set),
            ends,
        })
    }

    pub fn shortest_solutions(&self, board: &Board, goal: Goal) -> Vec<Solution> {
        let fewest = self
            .press_sets(board, goal)
            .map(|(set, _)| set.count())
            .min();
        let mut solutions: Vec<Solution> = (self.press_sets(board, goal))
            .filter(|(set, _)| Some(set.count()) == fewest)
            .map(|(set, ends)| Solution {
                presses: self.cells(set),
                ends,
            })
            .collect();
        solutions.sort_by(|a, b| a.presses.cmp(&b.presses));
        solutions
    }

    pub fn obstacle(&self, board: &Board) -> Option<Obstacle> {
        let black = board.black();
        let proof = (self.with_quiet_patterns(Bits::default()))
            .filter(|&pattern| (pattern & black).count() % 2 == 1)
            .min_by_key(Bits::count)?;

        let repairs = self.repairs.get_or_init(|| self.search_repairs());
        let mut parities = self.parities(black);
        let mut repair = Vec::new();
        while let Some((cell, change)) = repairs[parities as usize] {
            repair.push(cell);
            parities ^= change;
        }
        repair.sort();
        Some(Obstacle {
            proof: self.cells(proof),
            repair,
        })
    }

    /// One bit for each basic quiet pattern: whether it covers an odd number of `black`.
    fn parities(&self, black: Bits) -> u32 {
        self.quiet.iter().fold(0, |bits, &pattern| {
            bits << 1 | ((pattern & black).count() % 2) as u32
        })
    }

    /// A breadth-first search over parities, outward from "all even"; a step recolours one piece.
    fn search_repairs(&self) -> Vec<Option<(Cell, u32)>> {
        let changes: Vec<(Cell, u32)> = self
            .size
            .cells()
            .enumerate()
            .map(|(index, cell)| (cell, self.parities(Bits::from_iter([index]))))
            .collect();
        let mut repairs = vec![None; self.quiet_patterns()];
        let mut queue = VecDeque::from([0]);
        while let Some(parities) = queue.pop_front() {
            for &(cell, change) in &changes {
                let next = parities ^ change;
                if next != 0 && repairs[next as usize].is_none() {
                    repairs[next as usize] = Some((cell, change));
                    queue.push_back(next);
                }
            }
        }
        repairs
    }
}
