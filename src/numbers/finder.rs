//! The search for 5×5, where filling cells in reading order takes too long.
//!
//! It finds solutions in no particular order, always working where the fewest choices are left.
//! Reading order comes from asking it again and again: "is there a solution with this number here?"

use std::ops::ControlFlow;

use super::board::MAX_CELLS;
use super::partial::{LANES, Partial};
use super::{Board, Rules, bits};
use crate::cancel::Cancel;

/// Positions that the first run may visit; each later run gets twice as many.
const FIRST_BUDGET: u64 = 200;

/// Up to `limit` solutions, in no particular order.
///
/// An unlucky early choice can hide easy solutions behind a huge dead end, so the search starts
/// afresh with a larger budget, other first choices and what it learned about the tight lines.
pub(super) fn some(board: &Board, rules: Rules, limit: usize, cancel: &Cancel) -> Vec<Board> {
    let Some(start) = Partial::new(board, rules) else {
        return Vec::new();
    };
    let mut finder = Finder {
        board: *board,
        found: Vec::new(),
        limit,
        budget: 0,
        run: 0,
        failures: [1; _],
        cancel,
    };
    loop {
        finder.budget = (FIRST_BUDGET * limit as u64).saturating_mul(1 << finder.run.min(40));
        finder.found.clear();
        if finder.fill(&start).is_continue() || finder.found.len() == limit || cancel.is_cancelled()
        {
            return finder.found;
        }
        finder.run += 1;
    }
}

/// The `limit` smallest solutions, in order.
pub(super) fn smallest(board: &Board, rules: Rules, limit: usize, cancel: &Cancel) -> Vec<Board> {
    let mut found = Vec::new();
    if let Some(witness) = some(board, rules, 1, cancel).first() {
        extend(&mut found, board, witness, rules, limit, cancel);
    }
    found
}

/// Adds the solutions of `board` in order. `witness` is one of them, which saves a search.
fn extend(
    found: &mut Vec<Board>,
    board: &Board,
    witness: &Board,
    rules: Rules,
    limit: usize,
    cancel: &Cancel,
) {
    let Some(cell) = board.empty_cells().next() else {
        return found.push(*board);
    };
    for number in (1..=board.largest()).filter(|number| !board.numbers().contains(number)) {
        if found.len() == limit || cancel.is_cancelled() {
            return;
        }
        let filled = board.with(cell, Some(number));
        if witness.get(cell) == Some(number) {
            extend(found, &filled, witness, rules, limit, cancel);
        } else if let Some(witness) = some(&filled, rules, 1, cancel).first() {
            extend(found, &filled, witness, rules, limit, cancel);
        }
    }
}

struct Finder<'a> {
    board: Board,
    found: Vec<Board>,
    limit: usize,
    budget: u64,
    run: u32,
    /// For each line, how often it has ended a branch.
    failures: [u32; LANES],
    cancel: &'a Cancel,
}

impl Finder<'_> {
    /// Breaks when there are enough solutions or the budget is spent.
    fn fill(&mut self, partial: &Partial) -> ControlFlow<()> {
        if partial.empty == 0 {
            self.found.push(self.board);
            return if self.found.len() == self.limit {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            };
        }
        if self.budget == 0 || self.cancel.is_cancelled() {
            return ControlFlow::Break(());
        }
        self.budget -= 1;

        let Some((cell, candidates)) = self.tightest_cell(partial) else {
            return ControlFlow::Continue(());
        };
        let first = (self.run as usize * 7 + cell * 11) % MAX_CELLS;
        let (later, earlier) = (
            candidates >> first << first,
            candidates & ((1 << first) - 1),
        );
        for number in bits(later).chain(bits(earlier)) {
            self.board.numbers[cell] = number as u8;
            self.fill(&partial.placed(cell, number))?;
        }
        ControlFlow::Continue(())
    }

    /// The cell to branch on and its candidates; `None` if the position is hopeless.
    fn tightest_cell(&mut self, partial: &Partial) -> Option<(usize, u32)> {
        let geometry = partial.geometry;
        let extremes = Extremes::of(partial.unused);
        let mut suits = [0; LANES];
        for line in (0..geometry.lines.len()).filter(|&line| partial.open(line) > 0) {
            suits[line] = extremes.suiting(partial, line);
            if suits[line] == 0 {
                self.failures[line] = self.failures[line].saturating_add(1);
                return None;
            }
        }

        let (mut placeable, mut best) = (0, None);
        let mut lowest = f32::INFINITY;
        for cell in bits(partial.empty) {
            let lines = || bits(geometry.lines_of[cell]);
            let candidates = lines().fold(u32::MAX, |candidates, line| candidates & suits[line]);
            if candidates == 0 {
                lines()
                    .for_each(|line| self.failures[line] = self.failures[line].saturating_add(1));
                return None;
            }
            placeable |= candidates;
            let pressure: f32 = lines()
                .map(|line| self.failures[line] as f32 / (partial.open(line) as f32).powi(2))
                .sum();
            let score = (candidates.count_ones() - 1) as f32 / pressure;
            if score < lowest {
                (lowest, best) = (score, Some((cell, candidates)));
            }
        }
        best.filter(|_| placeable == partial.unused)
    }
}

/// The sums of the smallest and of the largest unused numbers, by how many are added.
struct Extremes {
    least: [i32; MAX_CELLS + 1],
    most: [i32; MAX_CELLS + 1],
}

impl Extremes {
    fn of(unused: u32) -> Self {
        let mut extremes = Self {
            least: [0; _],
            most: [0; _],
        };
        for (count, (low, high)) in bits(unused)
            .zip(bits(unused.reverse_bits()))
            .enumerate()
            .take(4)
        {
            extremes.least[count + 1] = extremes.least[count] + low as i32;
            extremes.most[count + 1] = extremes.most[count] + 31 - high as i32;
        }
        extremes
    }

    /// The numbers that an empty cell of the line could hold: exactly for up to three empty cells,
    /// and by bounds for more.
    fn suiting(&self, partial: &Partial, line: usize) -> u32 {
        let need = partial.need[line];
        match partial.open(line) {
            1 => partial.single(need),
            2 => partial.pairs(need),
            // The pair that completes the line must not use `number` again.
            3 => bits(partial.unused)
                .filter(|&number| {
                    let rest = need - number as i8;
                    partial.pairs(rest) & !(1 << number) & !partial.single(rest - number as i8) != 0
                })
                .fold(0, |mask, number| mask | 1 << number),
            open => {
                let others = open - 1;
                let below = |bound: i32| (1_u32 << bound.clamp(0, 31)) - 1;
                let (low, high) = (
                    i32::from(need) - self.most[others],
                    i32::from(need) - self.least[others],
                );
                partial.unused & below(high + 1) & !below(low)
            }
        }
    }
}
