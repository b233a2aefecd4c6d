//! With any numbers: adding and subtracting lines until only one empty cell is left.
//!
//! This is Gaussian elimination in which each equation remembers the lines that it was made from.
//! It finds every cell that the clues pin down.

use super::step::{Combination, Reason, Step, Sum};
use crate::grid::Cell;
use crate::numbers::any::greatest_common_divisor;
use crate::numbers::{Line, Rules, Square};

/// A weighted total of lines.
#[derive(Clone)]
struct LineTotal {
    /// How often it counts each cell, if that is empty, and lastly the sum, if that is unknown.
    unknowns: Vec<i64>,
    /// How often it counts each line.
    weights: Vec<i64>,
}

impl LineTotal {
    /// Takes away so much of `pivot` that this unknown cancels.
    fn cancel(&mut self, pivot: &Self, unknown: usize) {
        let own_factor = pivot.unknowns[unknown];
        let pivot_factor = self.unknowns[unknown];
        let own = self.unknowns.iter_mut().chain(&mut self.weights);
        for (value, other) in own.zip(pivot.unknowns.iter().chain(&pivot.weights)) {
            *value = *value * own_factor - other * pivot_factor;
        }
        let mut divisor = 0;
        for &weight in &self.weights {
            divisor = greatest_common_divisor(divisor, weight);
        }
        for value in self.unknowns.iter_mut().chain(&mut self.weights) {
            *value /= divisor.max(1);
        }
    }

    /// The place of its unknown, if it has exactly one.
    fn only_unknown(&self) -> Option<usize> {
        let mut places = (0..self.unknowns.len()).filter(|&place| self.unknowns[place] != 0);
        match (places.next(), places.next()) {
            (Some(place), None) => Some(place),
            _ => None,
        }
    }
}

/// A combination from which no line can be left out.
pub(super) fn find(square: &Square, rules: Rules, sum: Option<Sum>) -> Option<Step> {
    let mut lines: Vec<Line> = Line::all(square.size(), rules).collect();
    let mut found = eliminate(square, &lines, sum)?;
    for left_out in Line::all(square.size(), rules) {
        let mut fewer = lines.clone();
        fewer.retain(|&line| line != left_out);
        if let Some(simpler) = eliminate(square, &fewer, sum) {
            found = simpler;
            lines = fewer;
        }
    }
    Some(found)
}

fn eliminate(square: &Square, lines: &[Line], sum: Option<Sum>) -> Option<Step> {
    let size = square.size();
    let mut equations = Vec::new();
    for (place, &line) in lines.iter().enumerate() {
        let mut unknowns = vec![0; size.area() + 1];
        for cell in line.empty_cells(square) {
            unknowns[size.index(cell)?] = 1;
        }
        if sum.is_none() {
            unknowns[size.area()] = -1;
        }
        let mut weights = vec![0; lines.len()];
        weights[place] = 1;
        equations.push(LineTotal { unknowns, weights });
    }
    for place in 0..equations.len() {
        let pivot = equations[place].clone();
        let Some(unknown) = pivot.unknowns.iter().position(|&factor| factor != 0) else {
            continue;
        };
        for (other, equation) in equations.iter_mut().enumerate() {
            if other != place && equation.unknowns[unknown] != 0 {
                equation.cancel(&pivot, unknown);
            }
        }
    }
    for equation in &equations {
        if let Some(place) = equation.only_unknown()
            && place < size.area()
        {
            return solve_for(size.cell_at(place), equation, square, lines, sum);
        }
    }
    None
}

/// `None` if the cell would hold a fraction.
fn solve_for(
    cell: Cell,
    equation: &LineTotal,
    square: &Square,
    lines: &[Line],
    sum: Option<Sum>,
) -> Option<Step> {
    let factor = equation.unknowns[square.size().index(cell)?];
    let mut combination = Combination {
        weights: Vec::new(),
        sum,
        times: factor.abs(),
        known: 0,
        target: 0,
    };
    for (&line, &weight) in lines.iter().zip(&equation.weights) {
        if weight == 0 {
            continue;
        }
        let weight = weight * factor.signum();
        combination.weights.push((line, weight));
        combination.known += weight * i64::from(line.sum(square));
        if let Some(sum) = sum {
            combination.target += weight * i64::from(sum.value);
        }
    }
    let rest = combination.target - combination.known;
    if rest % combination.times != 0 {
        return None;
    }
    let number = i32::try_from(rest / combination.times).ok()?;
    Step::new(square, cell, number, Reason::Combination(combination))
}
