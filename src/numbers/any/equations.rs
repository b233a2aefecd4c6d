//! The sum equations of a board, and their elimination.
//!
//! Each line gives one equation: its empty cells, less the common sum, equal minus its clues.
//! Bareiss's form of Gauss–Jordan elimination solves them without fractions. Every number that it
//! keeps is a determinant of the first equations, so Hadamard's inequality bounds them all. There
//! are at most 14 lines and a cell is in few of them, which keeps a factor below 5,000 and, with
//! clues within ±9,999, a total below 10⁹.

use crate::grid::Cell;
use crate::numbers::board::Rules;
use crate::numbers::line::Line;
use crate::numbers::square::Square;

/// Something that the clues do not state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unknown {
    Cell(Cell),
    /// The common sum.
    Sum,
}

/// A number in its lowest terms, with a positive denominator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fraction {
    pub numerator: i64,
    pub denominator: i64,
}

impl Fraction {
    fn new(numerator: i64, denominator: i64) -> Self {
        let divisor = greatest_common_divisor(numerator, denominator) * denominator.signum();
        Self {
            numerator: numerator / divisor,
            denominator: denominator / divisor,
        }
    }
}

/// The unknowns, each multiplied by its factor, add up to `total`.
#[derive(Clone, Debug)]
struct Equation {
    factors: Vec<i64>,
    total: i64,
}

impl Equation {
    fn of(square: &Square, line: Line, unknowns: &[Unknown]) -> Self {
        let cells: Vec<Cell> = line.cells(square.size()).collect();
        let factors = unknowns.iter().map(|unknown| match unknown {
            Unknown::Cell(cell) => i64::from(cells.contains(cell)),
            Unknown::Sum => -1,
        });
        // A sum that is not stated is among the unknowns, and adds nothing on this side.
        let mut total = square.stated_sum().map_or(0, i64::from);
        for clue in line.numbers(square) {
            total -= i64::from(clue);
        }
        Self {
            factors: factors.collect(),
            total,
        }
    }

    /// Takes the unknown in `column` out of this equation. The last pivot divides without rest.
    fn eliminate(&mut self, column: usize, source: &Self, last_pivot: i64) {
        let pivot = source.factors[column];
        let times = self.factors[column];
        for (factor, other) in self.factors.iter_mut().zip(&source.factors) {
            *factor = (*factor * pivot - other * times) / last_pivot;
        }
        self.total = (self.total * pivot - source.total * times) / last_pivot;
    }
}

/// A board's equations after elimination.
#[derive(Clone, Debug)]
pub(super) struct Equations {
    unknowns: Vec<Unknown>,
    rows: Vec<Equation>,
    /// For each of the first rows, the unknown that no other row has. Later rows have no unknown.
    leaders: Vec<usize>,
    /// The factor of every leader.
    pivot: i64,
}

impl Equations {
    pub fn of(square: &Square, rules: Rules) -> Self {
        let mut unknowns: Vec<Unknown> = square.empty_cells().map(Unknown::Cell).collect();
        if square.stated_sum().is_none() {
            unknowns.push(Unknown::Sum);
        }
        let rows = Line::all(square.size(), rules)
            .map(|line| Equation::of(square, line, &unknowns))
            .collect();
        let mut equations = Self {
            unknowns,
            rows,
            leaders: Vec::new(),
            pivot: 1,
        };
        for column in 0..equations.unknowns.len() {
            equations.make_leader(column);
        }
        equations
    }

    /// Leaves the unknown in just one row, unless every row that has it already has a leader.
    fn make_leader(&mut self, column: usize) {
        let next = self.leaders.len();
        let mut rest = next..self.rows.len();
        let Some(found) = rest.find(|&row| self.rows[row].factors[column] != 0) else {
            return;
        };
        self.rows.swap(next, found);
        let source = self.rows[next].clone();
        for (index, row) in self.rows.iter_mut().enumerate() {
            if index != next {
                row.eliminate(column, &source, self.pivot);
            }
        }
        self.pivot = source.factors[column];
        self.leaders.push(column);
    }

    /// Whether a row says that 0 is some other number.
    pub fn are_contradictory(&self) -> bool {
        let without_unknowns = &self.rows[self.leaders.len()..];
        without_unknowns.iter().any(|row| row.total != 0)
    }

    /// How many unknowns can be chosen freely.
    pub fn freedom(&self) -> usize {
        self.unknowns.len() - self.leaders.len()
    }

    /// The unknowns that have one value in every solution: those that are alone in their row.
    pub fn pinned(&self) -> Vec<(Unknown, Fraction)> {
        let mut pinned = Vec::new();
        for (row, &leader) in self.rows.iter().zip(&self.leaders) {
            let present = row.factors.iter().filter(|&&factor| factor != 0);
            if present.count() == 1 {
                let value = Fraction::new(row.total, self.pivot);
                pinned.push((self.unknowns[leader], value));
            }
        }
        pinned
    }

    /// Whether whole values of the free unknowns can make every leader whole too.
    ///
    /// A leader is whole when the rest of its row has the same remainder as the total, on division
    /// by the pivot.
    pub fn allow_whole_numbers(&self) -> bool {
        let totals = self.rows.iter().map(|row| row.total).collect();
        let mut columns = Vec::new();
        for column in 0..self.unknowns.len() {
            columns.push(self.rows.iter().map(|row| row.factors[column]).collect());
        }
        can_combine(columns, totals, self.pivot.abs())
    }
}

/// Whether whole multiples of the columns can add up to `target`, apart from multiples of `modulus`.
///
/// This is Hermite's elimination.
/// Swapping two columns, or subtracting a multiple of one from another, does not change what whole
/// multiples of the columns can add up to. Euclid's algorithm uses those two steps to leave one
/// column that is not 0 in a row. That column must then give the target's number there by itself.
fn can_combine(mut columns: Vec<Vec<i64>>, mut target: Vec<i64>, modulus: i64) -> bool {
    for column in &mut columns {
        keep_remainders(column, modulus);
    }
    keep_remainders(&mut target, modulus);

    for row in 0..target.len() {
        // Adding the modulus in this row is free, so it counts as one more column.
        let mut leader = vec![0; target.len()];
        leader[row] = modulus;
        for column in &mut columns {
            while column[row] != 0 {
                let times = leader[row] / column[row];
                subtract(&mut leader, column, times, modulus);
                std::mem::swap(&mut leader, column);
            }
        }
        if target[row] % leader[row] != 0 {
            return false;
        }
        let times = target[row] / leader[row];
        subtract(&mut target, &leader, times, modulus);
    }
    true
}

fn subtract(column: &mut [i64], other: &[i64], times: i64, modulus: i64) {
    for (number, other) in column.iter_mut().zip(other) {
        *number -= times * other;
    }
    keep_remainders(column, modulus);
}

fn keep_remainders(column: &mut [i64], modulus: i64) {
    for number in column {
        *number = number.rem_euclid(modulus);
    }
}

/// By Euclid's algorithm. It is never negative.
pub(crate) fn greatest_common_divisor(first: i64, second: i64) -> i64 {
    if second == 0 {
        return first.abs();
    }
    greatest_common_divisor(second, first % second)
}
