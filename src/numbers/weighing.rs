//! The search for a broken equation that counts some lines several times.
//!
//! There are too many such equations to try them all, so the lines' weights are adjusted in rounds.
//! Each round puts the largest unused numbers in the heaviest cells, which makes the weighted sum as
//! large as it can be. If it still falls short, no filling can do better and the board is impossible.
//! Otherwise each line gains as much weight as it fell short by, or loses as much as it was over.

use super::masks::bits;
use super::partial::{MAX_LINES, Partial};

/// A weight for each line, kept from one round to the next.
#[derive(Default)]
pub(super) struct Weighing {
    weights: [i64; MAX_LINES],
}

impl Weighing {
    /// Runs so many more rounds, and returns whether one showed that there is no solution.
    pub fn refute(&mut self, partial: &Partial, rounds: u64) -> bool {
        let mut cells: Vec<usize> = bits(partial.empty).collect();
        let lines = partial.geometry.lines.len();
        for _ in 0..rounds {
            cells.sort_by_cached_key(|&cell| self.cell_weight(partial, cell));
            let mut shortfalls = partial.need.map(i64::from);
            for (&cell, number) in cells.iter().zip(bits(partial.unused)) {
                for line in bits(partial.geometry.lines_of[cell]) {
                    shortfalls[line] -= number as i64;
                }
            }

            let mut weighted_shortfall = 0;
            for (weight, shortfall) in self.weights[..lines].iter_mut().zip(shortfalls) {
                weighted_shortfall += *weight * shortfall;
                *weight += shortfall;
            }
            if weighted_shortfall > 0 {
                return true;
            }
        }
        false
    }

    fn cell_weight(&self, partial: &Partial, cell: usize) -> i64 {
        let lines = bits(partial.geometry.lines_of[cell]);
        lines.map(|line| self.weights[line]).sum()
    }
}
