//! The equations that follow from adding up lines, and what they rule out.
//!
//! Adding up some lines counts each cell as often as those lines run through it. That is the cell's
//! *weight*, and the weighted cells must make the lines' sums together. No single line shows it
//! when the unused numbers cannot: because they are too small even with the largest in the heaviest
//! cells, or because they leave the wrong remainder wherever they stand.

use std::collections::HashMap;

use super::board::{Board, MAX_CELLS};
use super::masks::{bits, has_bit};
use super::partial::{MAX_LINES, Partial};

/// A cell lies on a row, a column and at most two diagonals.
const MAX_WEIGHT: usize = 4;
/// An equation with this much slack has many fillings, and they seldom rule out a number.
const TIGHT_SLACK: i32 = 16;

/// For each cell, the set of numbers that it may hold.
pub(super) type Candidates = [u64; MAX_CELLS];

/// The empty cells of a board, and the numbers that are left for them.
pub(super) struct Unplaced {
    pub cells: u64,
    pub numbers: u64,
    /// For each count, the sum of so many of the largest numbers.
    largest_sum: [i32; MAX_CELLS + 1],
}

impl Unplaced {
    /// The board must have no repeated clue.
    pub fn of(board: &Board) -> Self {
        let mut unplaced = Self {
            cells: 0,
            numbers: 0,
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

    /// Leaves each cell the candidates that it has in some filling with exactly the needed sum.
    ///
    /// There may be none although the sum is within reach, because the clues leave gaps among the
    /// unused numbers: three of 1, 2, 3 and 5 can make 6 or 8, but not 7.
    fn narrow(&self, unplaced: &Unplaced, candidates: &mut Candidates) {
        if self.slack(unplaced) >= TIGHT_SLACK {
            return;
        }
        let by_weight = std::array::from_fn(|weight| self.cells_weighing(weight));
        let room = by_weight.map(|cells| unplaced.count_in(cells));
        let mut fillings = Fillings {
            unplaced,
            numbers_of: [0; MAX_WEIGHT + 1],
            known: HashMap::new(),
        };
        fillings.visit(0, room, self.need);
        for (cells, numbers) in by_weight.into_iter().zip(fillings.numbers_of) {
            for cell in bits(cells & unplaced.cells) {
                candidates[cell] &= numbers;
            }
        }
    }
}

/// For each weight, how many of its cells are still empty.
type Room = [usize; MAX_WEIGHT + 1];

/// The ways to give each unused number a weight, so that they make an equation's sum.
struct Fillings<'a> {
    unplaced: &'a Unplaced,
    /// For each weight, the set of numbers that have it in one of those ways.
    numbers_of: [u64; MAX_WEIGHT + 1],
    /// What each visit has returned.
    known: HashMap<(Room, i32), bool>,
}

impl Fillings<'_> {
    /// Whether the rest of the numbers can make `need`, once so many of the largest are `placed`.
    fn visit(&mut self, placed: usize, room: Room, need: i32) -> bool {
        let sums = &self.unplaced.largest_sum[placed..];
        // As in `WeightedSum::slack`, each layer takes the largest numbers that are left.
        let mut cells = 0;
        let mut largest = 0;
        for weight in (1..=MAX_WEIGHT).rev() {
            cells += room[weight];
            largest += sums[cells] - sums[0];
        }
        if largest < need {
            return false;
        }
        if cells + room[0] == 0 {
            return need == 0;
        }
        if let Some(&can_make) = self.known.get(&(room, need)) {
            return can_make;
        }

        let number = sums[1] - sums[0];
        let mut can_make = false;
        for weight in (0..=MAX_WEIGHT).filter(|&weight| room[weight] > 0) {
            let mut less_room = room;
            less_room[weight] -= 1;
            if self.visit(placed + 1, less_room, need - weight as i32 * number) {
                self.numbers_of[weight] |= 1 << number;
                can_make = true;
            }
        }
        self.known.insert((room, need), can_make);
        can_make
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
        } else {
            equation.narrow(&unplaced, &mut candidates);
        }
    });
    if is_broken {
        return None;
    }
    Some(candidates)
}

/// Narrows the candidates by the equation that counts each line so many times, unless the weights
/// of the empty cells are too far apart for a [`WeightedSum`].
pub(super) fn narrow_by_lines(
    board: &Board,
    partial: &Partial,
    line_weights: &[i32; MAX_LINES],
    candidates: &mut Candidates,
) {
    let weight_of = |cell: usize| -> i32 {
        let lines = bits(partial.geometry.lines_of[cell]);
        lines.map(|line| line_weights[line]).sum()
    };
    let Some(lightest) = bits(partial.empty).map(weight_of).min() else {
        return;
    };

    // All the empty cells are taken away as often as the lightest counts.
    let unplaced = Unplaced::of(board);
    let mut equation = WeightedSum::default();
    equation.need -= lightest * unplaced.total();
    for (line, weight) in line_weights[..partial.geometry.lines.len()]
        .iter()
        .enumerate()
    {
        equation.need += weight * i32::from(partial.need[line]);
    }
    for cell in bits(partial.empty) {
        let weight = (weight_of(cell) - lightest) as usize;
        if weight > MAX_WEIGHT {
            return;
        }
        for layer in &mut equation.layers[..weight] {
            *layer |= 1 << cell;
        }
    }
    equation.narrow(&unplaced, candidates);
}
