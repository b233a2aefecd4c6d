//! The bound that shows when the unused numbers cannot reach the sums of all the lines at once.
//!
//! Give each line any weight, and each cell the weights of its lines together. In a solution, the
//! numbers times their cells' weights add up to the lines' sums times the lines' weights. No filling
//! makes more of that total than the one with the largest numbers in the heaviest cells. If even
//! that one falls short, there is no solution.
//!
//! Such weights are sought in rounds: a line that falls short gains weight, and a line that is over
//! loses it. The rounds may miss them, which only costs time. They cannot give a wrong answer,
//! because the argument holds for all weights and is checked in whole numbers.

use super::masks::{bits, has_bit};
use super::partial::{MAX_LINES, Partial};

/// A round takes as long as this many steps of the search by sets.
const STEPS_PER_ROUND: u64 = 200;
/// A weight keeps all but this share of its last change. Without such momentum it would swing back
/// and forth, and hardly move in the direction that matters.
const DAMPING: i64 = 16;

/// Weights are rounded to whole numbers of up to this size.
const LARGEST_ROUNDED: i32 = 6;

/// For each line, the set of numbers that its empty cells were given, or 0 if it has none yet.
pub(super) type ChosenSets = [u64; MAX_LINES];

/// A weight for each line. Those that suit one position are a good start for a similar one.
#[derive(Clone, Copy, Default)]
pub(super) struct Weights([i64; MAX_LINES]);

/// An empty cell.
struct Place {
    weight: i64,
    /// The set of lines through it.
    lines: u64,
    /// The set of numbers that the chosen sets leave for it.
    numbers: u64,
}

impl Weights {
    /// Adjusts the weights for up to so many rounds, and returns whether they showed that no
    /// solution has the chosen sets. The work is added to `steps`.
    pub fn refute(
        &mut self,
        partial: &Partial,
        chosen: &ChosenSets,
        rounds: u64,
        steps: &mut u64,
    ) -> bool {
        let lines = partial.geometry.lines.len();
        let mut places = places(partial, chosen);
        let mut changes = [0; MAX_LINES];
        for _ in 0..rounds {
            *steps += STEPS_PER_ROUND;
            for place in &mut places {
                place.weight = bits(place.lines).map(|line| self.0[line]).sum();
            }
            places.sort_unstable_by_key(|place| place.weight);
            let Some(shortfalls) = shortfalls(partial, &places) else {
                return true;
            };
            let weighted: i64 = (0..lines).map(|line| self.0[line] * shortfalls[line]).sum();
            if weighted > 0 {
                return true;
            }
            for line in 0..lines {
                changes[line] -= changes[line] / DAMPING;
                // Scaling up keeps the division above from rounding small changes to nothing.
                changes[line] += shortfalls[line] * DAMPING;
                self.0[line] += changes[line];
            }
        }
        false
    }

    /// Small whole weights in about the same proportions, at several scales.
    pub fn rounded(&self, side: usize) -> impl Iterator<Item = [i32; MAX_LINES]> {
        // Adding the same to every row, or to every column, says nothing new. So the first of each
        // is given the weight 0.
        let mut weights = self.0;
        for line in 0..side {
            weights[line] -= self.0[0];
            weights[side + line] -= self.0[side];
        }
        let mut largest = 1;
        for weight in weights {
            largest = largest.max(weight.abs());
        }
        (1..=LARGEST_ROUNDED).map(move |size| {
            let scale = f64::from(size) / largest as f64;
            weights.map(|weight| (weight as f64 * scale).round() as i32)
        })
    }
}

/// A cell's number is in the set of each line through it, and in no other line's. So two cells have
/// either the same numbers left or none in common.
fn places(partial: &Partial, chosen: &ChosenSets) -> Vec<Place> {
    let mut places = Vec::new();
    for cell in bits(partial.empty) {
        let lines = partial.geometry.lines_of[cell];
        let mut numbers = partial.unused;
        for (line, &set) in chosen.iter().enumerate() {
            if set != 0 && has_bit(lines, line) {
                numbers &= set;
            } else {
                numbers &= !set;
            }
        }
        places.push(Place {
            weight: 0,
            lines,
            numbers,
        });
    }
    places
}

/// Gives each place in turn the smallest number left for it, and returns by how much each line then
/// falls short of its sum; `None` if some place has no number.
fn shortfalls(partial: &Partial, places: &[Place]) -> Option<[i64; MAX_LINES]> {
    let mut shortfalls = partial.need.map(i64::from);
    let mut unused = partial.unused;
    for place in places {
        let number = bits(place.numbers & unused).next()?;
        unused &= !(1 << number);
        for line in bits(place.lines) {
            shortfalls[line] -= number as i64;
        }
    }
    Some(shortfalls)
}
