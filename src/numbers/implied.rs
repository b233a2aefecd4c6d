//! The reasons for "impossible" that come from adding up several lines.

use super::board::{Board, Rules};
use super::equation::{Unplaced, WeightedSum};
use super::masks::{bits, has_bit};
use super::numbering::NumberRange;
use super::partial::Partial;
use crate::grid::Cell;

/// A cell's number, counted `weight` times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    pub cell: Cell,
    /// Never 0.
    pub weight: i32,
}

/// Something that the lines demand together, and that the board cannot give. The terms are in
/// reading order, and there is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Implied {
    /// In every solution these cells leave `remainder` when their sum is divided by `modulus`. But
    /// they are all clues, and add up to `sum`. Weights are positive and below the modulus.
    Remainder {
        terms: Vec<Term>,
        modulus: i32,
        remainder: i32,
        sum: i32,
    },
    /// These empty cells must add up to `need`, and `reach` is the nearest that the unused numbers
    /// come: their most if it is below the need, or else their least. A weight may be negative.
    OutOfReach {
        terms: Vec<Term>,
        need: i32,
        reach: i32,
    },
}

impl Implied {
    /// The reason with the fewest cells and the smallest weights, and the board with only the clues
    /// that it rests on. A board that has none may still be impossible. A repeated clue or a full
    /// line with the wrong sum gives `None`, since those are simpler causes.
    pub(super) fn find(board: &Board, rules: Rules) -> Option<(Self, Board)> {
        let (implied, mut equation) = Self::simplest(board, rules)?;
        let mut kept = *board;
        for (cell, &number) in board.numbers().iter().enumerate() {
            let mut fewer = kept;
            fewer.numbers[cell] = 0;
            let wider = equation.without_clue(cell, number);
            if wider.is_broken(&Unplaced::of(&fewer)) {
                kept = fewer;
                equation = wider;
            }
        }
        Some((implied, kept))
    }

    /// The same reason, from ranks into the range's own numbers.
    pub(super) fn in_range(mut self, range: NumberRange) -> Self {
        // Each rank stands for `step` times as much, plus the same shift in every cell.
        let weights: i32 = self.terms().iter().map(|term| term.weight).sum();
        let shift = weights * (range.first - range.step);
        let in_numbers = |ranks: i32| range.step * ranks + shift;
        match &mut self {
            Self::Remainder {
                modulus,
                remainder,
                sum,
                ..
            } => {
                *modulus *= range.step;
                *remainder = in_numbers(*remainder).rem_euclid(*modulus);
                *sum = in_numbers(*sum);
            }
            Self::OutOfReach { need, reach, .. } => {
                *need = in_numbers(*need);
                *reach = in_numbers(*reach);
            }
        }
        self
    }

    fn simplest(board: &Board, rules: Rules) -> Option<(Self, WeightedSum)> {
        let partial = Partial::new(board, rules)?;
        let unplaced = Unplaced::of(board);
        let mut reasons = Vec::new();
        WeightedSum::visit_all(board, &partial, |equation| {
            if let Some(modulus) = equation.broken_modulus(&unplaced) {
                let implied = Self::remainder(board, &unplaced, equation, modulus);
                reasons.push((implied, *equation));
            } else if equation.slack(&unplaced) < 0 {
                let implied = Self::out_of_reach(board, &unplaced, equation);
                reasons.push((implied, *equation));
            }
        });
        reasons.retain(|(implied, _)| !implied.terms().is_empty());
        reasons
            .into_iter()
            .min_by_key(|(implied, _)| implied.length())
    }

    pub fn terms(&self) -> &[Term] {
        match self {
            Self::Remainder { terms, .. } | Self::OutOfReach { terms, .. } => terms,
        }
    }

    /// A measure of how hard the reason is to follow. A plain sum is the easiest.
    fn length(&self) -> i32 {
        let mut length = 0;
        for term in self.terms() {
            length += match term.weight {
                1 => 1,
                weight => 1 + weight.abs(),
            };
        }
        length
    }

    /// All the empty cells have one weight, but for multiples of the modulus. Taking the whole
    /// board away so many times leaves only clues.
    fn remainder(board: &Board, unplaced: &Unplaced, equation: &WeightedSum, modulus: i32) -> Self {
        let common = commonest_weight(unplaced, equation);
        let mut terms = Vec::new();
        let mut sum = 0;
        for (index, cell) in board.size().cells().enumerate() {
            let weight = (equation.weight(index) - common).rem_euclid(modulus);
            if weight != 0 {
                terms.push(Term { cell, weight });
                sum += weight * i32::from(board.numbers[index]);
            }
        }
        let missing = equation.need - common * unplaced.total();
        Self::Remainder {
            terms,
            modulus,
            remainder: (sum + missing).rem_euclid(modulus),
            sum,
        }
    }

    /// Taking all the empty cells away as often as the commonest weight leaves the fewest terms.
    fn out_of_reach(board: &Board, unplaced: &Unplaced, equation: &WeightedSum) -> Self {
        let common = commonest_weight(unplaced, equation);
        let mut terms = Vec::new();
        for (index, cell) in board.size().cells().enumerate() {
            let weight = equation.weight(index) - common;
            if has_bit(unplaced.cells, index) && weight != 0 {
                terms.push(Term { cell, weight });
            }
        }
        let mut need = equation.need - common * unplaced.total();
        let mut reach = need + equation.slack(unplaced);

        // Changing every sign says the same, and reads better if most weights are negative.
        let negative = terms.iter().filter(|term| term.weight < 0).count();
        if 2 * negative > terms.len() {
            for term in &mut terms {
                term.weight = -term.weight;
            }
            need = -need;
            reach = -reach;
        }
        Self::OutOfReach { terms, need, reach }
    }
}

/// The weight that most of the empty cells have.
fn commonest_weight(unplaced: &Unplaced, equation: &WeightedSum) -> i32 {
    let weights: Vec<i32> = bits(unplaced.cells)
        .map(|cell| equation.weight(cell))
        .collect();
    let mut commonest = 0;
    let mut most_cells = 0;
    for &weight in &weights {
        let cells = weights.iter().filter(|&&other| other == weight).count();
        if cells > most_cells {
            commonest = weight;
            most_cells = cells;
        }
    }
    commonest
}
