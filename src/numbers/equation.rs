//! The equations that follow from adding up lines, and what they rule out.
//!
//! Adding up some lines counts each cell as often as those lines run through it. That is the cell's
//! *weight*, and the weighted cells must make the lines' sums together. No single line shows it
//! when the unused numbers cannot: because they are too small even with the largest in the heaviest
//! cells, or because they leave the wrong remainder wherever they stand.

use super::board::{Board, MAX_CELLS};
use super::masks::{bits, has_bit};
use super::partial::{MAX_LINES, Partial};

/// A cell lies on a row, a column and at most two diagonals.
const MAX_WEIGHT: usize = 4;

/// For each cell, the set of numbers that it may hold.
pub(super) type Candidates = [u64; MAX_CELLS];

/// The empty cells of a board, and the numbers that are left for them.
pub(super) struct Unplaced {
    pub cells: u64,
    pub numbers: u64,
    /// The numbers from the largest down, and then zeros.
    descending: [i32; MAX_CELLS + 1],
    /// For each count, the sum of so many of the largest numbers.
    largest_sum: [i32; MAX_CELLS + 1],
}

impl Unplaced {
    /// The board must have no repeated clue.
    pub fn of(board: &Board) -> Self {
        let mut unplaced = Self {
            cells: 0,
            numbers: 0,
            descending: [0; MAX_CELLS + 1],
            largest_sum: [0; MAX_CELLS + 1],
        };
        for (cell, &number) in board.numbers().iter().enumerate() {
            if number == 0 {
                unplaced.cells |= 1 << cell;
            }
        }
        let ascending: Vec<u8> = board.unused_numbers().collect();
        for (index, &number) in ascending.iter().rev().enumerate() {
            unplaced.numbers |= 1 << number;
            unplaced.descending[index] = number.into();
            unplaced.largest_sum[index + 1] = unplaced.largest_sum[index] + i32::from(number);
        }
        unplaced
    }

    /// The sum of all the numbers.
    pub fn total(&self) -> i32 {
        self.largest_sum[self.count_in(self.cells)]
    }

    /// How many of these cells are empty.
    fn count_in(&self, cells: u64) -> usize {
        (cells & self.cells).count_ones() as usize
    }
}

/// The numbers in the empty cells, each times its cell's weight, must add up to `need`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WeightedSum {
    /// The sets of cells with a weight of at least 1, at least 2, and so on. The weighted sum is the
    /// sum of these layers' plain sums.
    layers: [u64; MAX_WEIGHT],
    pub need: i32,
}

impl WeightedSum {
    /// Calls `visit` with the sum of each choice of rows and columns, with each diagonal left out,
    /// added or taken away.
    ///
    /// Taking a line away is the same as adding all the other cells, since the whole board has a
    /// known sum. So no weight is negative, and the opposite of each equation is visited too. That
    /// is why only "too small" has to be tested, and not "too large".
    pub fn visit_all(board: &Board, partial: &Partial, mut visit: impl FnMut(&Self)) {
        let total = Unplaced::of(board).total();
        let rows_and_columns = 2 * board.side();
        let mut starts = vec![Self::default()];
        for diagonal in rows_and_columns..partial.geometry.lines.len() {
            let cells = partial.geometry.cells_of[diagonal];
            let need = i32::from(partial.need[diagonal]);
            for start in starts.clone() {
                starts.push(start.plus(cells, need));
                starts.push(start.plus(!cells, total - need));
            }
        }
        for start in starts {
            start.visit_with_lines(rows_and_columns, partial, &mut visit);
        }
    }

    /// Visits this equation plus each choice among the first `count` lines.
    fn visit_with_lines(&self, count: usize, partial: &Partial, visit: &mut impl FnMut(&Self)) {
        visit(self);
        for line in 0..count {
            let more = self.plus(partial.geometry.cells_of[line], partial.need[line].into());
            more.visit_with_lines(line, partial, visit);
        }
    }

    /// The equation with a set of cells added, whose empty ones add up to `need`.
    fn plus(&self, cells: u64, need: i32) -> Self {
        let mut sum = *self;
        sum.need += need;
        sum.layers[0] |= cells;
        for layer in 1..MAX_WEIGHT {
            sum.layers[layer] |= self.layers[layer - 1] & cells;
        }
        sum
    }

    /// The same equation for the board with this clue cleared.
    pub fn without_clue(&self, cell: usize, number: u8) -> Self {
        Self {
            layers: self.layers,
            need: self.need + self.weight(cell) * i32::from(number),
        }
    }

    pub fn weight(&self, cell: usize) -> i32 {
        let layers = self.layers.iter().filter(|&&layer| has_bit(layer, cell));
        layers.count() as i32
    }

    /// The set of cells with exactly this weight.
    fn cells_weighing(&self, weight: usize) -> u64 {
        let heavier = self.layers.get(weight).unwrap_or(&0);
        match weight {
            0 => !heavier,
            _ => self.layers[weight - 1] & !heavier,
        }
    }

    /// By how much the largest possible sum exceeds the need. That sum has the largest numbers in
    /// the heaviest cells, and so in every layer at once.
    pub fn slack(&self, unplaced: &Unplaced) -> i32 {
        let mut largest = 0;
        for layer in self.layers {
            largest += unplaced.largest_sum[unplaced.count_in(layer)];
        }
        largest - self.need
    }

    /// A number by which the weighted sum and the need leave different remainders, if there is one.
    ///
    /// If the weights of the empty cells all differ by multiples of *m*, then swapping two numbers
    /// changes the sum by a multiple of *m*. So every filling misses the need by the same remainder
    /// as the largest does.
    pub fn broken_modulus(&self, unplaced: &Unplaced) -> Option<i32> {
        let mut weights = 0;
        for weight in 0..=MAX_WEIGHT {
            if self.cells_weighing(weight) & unplaced.cells != 0 {
                weights |= 1 << weight;
            }
        }
        let lightest = bits(weights).next()?;
        for modulus in [2, 3] {
            let are_alike = bits(weights).all(|weight| (weight - lightest) % modulus == 0);
            if are_alike && self.slack(unplaced) % modulus as i32 != 0 {
                return Some(modulus as i32);
            }
        }
        None
    }

    /// Whether no filling of the empty cells satisfies the equation.
    pub fn is_broken(&self, unplaced: &Unplaced) -> bool {
        self.slack(unplaced) < 0 || self.broken_modulus(unplaced).is_some()
    }

    /// Removes each candidate that would lower the largest possible sum by more than the slack.
    ///
    /// In a layer that holds the cell, a small number takes the place of the least of the layer's
    /// large ones. In any other layer, a large number is missed and the next best stands in for it.
    fn narrow(&self, unplaced: &Unplaced, candidates: &mut Candidates) {
        let slack = self.slack(unplaced);
        let counts = self.layers.map(|layer| unplaced.count_in(layer));
        for weight in 0..=MAX_WEIGHT {
            let cells = self.cells_weighing(weight) & unplaced.cells;
            if cells == 0 {
                continue;
            }
            let mut too_costly = 0;
            for number in bits(unplaced.numbers) {
                let mut loss = 0;
                for &count in &counts[..weight] {
                    loss += (unplaced.descending[count - 1] - number as i32).max(0);
                }
                for &count in &counts[weight..] {
                    loss += (number as i32 - unplaced.descending[count]).max(0);
                }
                if loss > slack {
                    too_costly |= 1 << number;
                }
            }
            for cell in bits(cells) {
                candidates[cell] &= !too_costly;
            }
        }
    }
}

/// The numbers that the equations leave for each empty cell; `None` if one of them is broken.
pub(super) fn candidates(board: &Board, partial: &Partial) -> Option<Candidates> {
    let unplaced = Unplaced::of(board);
    let mut candidates = [unplaced.numbers; MAX_CELLS];
    let mut is_broken = false;
    WeightedSum::visit_all(board, partial, |equation| {
        if equation.is_broken(&unplaced) {
            is_broken = true;
        } else if equation.slack(&unplaced) < i32::from(board.largest()) {
            // An equation with more slack than this seldom removes anything.
            equation.narrow(&unplaced, &mut candidates);
        }
    });
    if is_broken {
        return None;
    }
    Some(candidates)
}

/// The search for a broken equation that counts some lines several times.
///
/// There are too many such equations to try them all, so the lines' weights are adjusted in rounds.
/// Each round puts the largest unused numbers in the heaviest cells, which makes the weighted sum as
/// large as it can be. If it still falls short, no filling can do better and the board is impossible.
/// Otherwise each line gains as much weight as it fell short by, or loses as much as it was over.
#[derive(Default)]
pub(super) struct Weighing {
    /// One for each line, kept from one round to the next.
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
