//! Random boards of any numbers, with the small numbers that a worksheet has.
//!
//! A *pattern* is a set of cells with one in every line. Adding to one pattern's cells and
//! subtracting as much from another's keeps every sum. A solution starts with all its numbers
//! nearly equal, and such changes spread them out.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::equations::Equations;
use crate::grid::{Cell, Size};
use crate::level::GenerateError;
use crate::numbers::board::Rules;
use crate::numbers::line::Line;
use crate::numbers::numbering::LARGEST_CLUE;
use crate::numbers::square::Square;

const CHANGES_PER_CELL: usize = 12;
const LARGEST_CHANGE: i32 = 3;
const FAILURES_BEFORE_RESTART: usize = 200;
/// A 3×3 magic square has no pattern. These two changes, in reading order, keep its sums.
const SMALL_MAGIC_CHANGES: [[i32; 9]; 2] = [
    [1, -1, 0, -1, 0, 1, 0, 1, -1],
    [0, -1, 1, 1, 0, -1, -1, 1, 0],
];

/// The fewest clues that leave a board like this one with one solution.
pub(crate) fn fewest_clues(like: &Square, rules: Rules) -> usize {
    Equations::of(&like.keeping(&[]), rules).freedom()
}

/// A solvable board with `like`'s size and sum, and exactly so many clues.
///
/// It has one solution whenever that many clues can do it. `unique` makes it an error if not.
pub(crate) fn generate(
    like: &Square,
    rules: Rules,
    clues: usize,
    unique: bool,
    rng: &mut impl Rng,
) -> Result<Square, GenerateError> {
    let size = like.size();

    let fewest = fewest_clues(like, rules);
    if unique && clues < fewest {
        return Err(GenerateError::TooFewClues { size, fewest });
    }
    let solution = random_solution(like, rules, rng)?;
    Ok(thinned(&solution, rules, clues, rng))
}

/// Clears first the cells that the others pin down. In any order, that leads to the fewest clues.
fn thinned(solution: &Square, rules: Rules, clues: usize, rng: &mut impl Rng) -> Square {
    let mut cells: Vec<Cell> = solution.size().cells().collect();
    cells.shuffle(rng);
    let mut square = *solution;
    for &cell in &cells {
        let fewer = square.with(cell, None);
        if square.clues().count() > clues && Equations::of(&fewer, rules).freedom() == 0 {
            square = fewer;
        }
    }
    for &cell in &cells {
        if square.clues().count() > clues {
            square = square.with(cell, None);
        }
    }
    square
}

fn random_solution(
    like: &Square,
    rules: Rules,
    rng: &mut impl Rng,
) -> Result<Square, GenerateError> {
    let size = like.size();
    let side = like.side() as i32;
    let area = size.area() as i32;
    let sum = match like.stated_sum() {
        Some(sum) => sum,
        None if is_small_magic(size, rules) => side * rng.random_range(area / 2 + 2..=area + 5),
        None => rng.random_range(side * (area / 2 + 2)..=side * (area + 5)),
    };
    if is_small_magic(size, rules) && sum % side != 0 {
        return Err(GenerateError::SumNeedsFractions { sum });
    }
    if sum.abs() > side * LARGEST_CLUE {
        return Err(GenerateError::SumTooLarge { size, sum });
    }

    let average = sum.div_euclid(side);
    let mut numbers = vec![average; size.area()];
    add_rest(&mut numbers, size, rules, sum.rem_euclid(side), rng);

    let floor = if average > 0 { 1 } else { -LARGEST_CLUE };
    let allowed = floor.max(average - area)..=LARGEST_CLUE.min(average + area);
    for _ in 0..CHANGES_PER_CELL * size.area() {
        let mut changed = numbers.clone();
        change(&mut changed, size, rules, rng);
        let is_allowed = changed.iter().all(|number| allowed.contains(number));
        if is_allowed && different_numbers(&changed) >= different_numbers(&numbers) {
            numbers = changed;
        }
    }

    let mut solution = *like;
    for (cell, number) in size.cells().zip(numbers) {
        solution = solution.with_entry(cell, Some(number));
    }
    Ok(solution)
}

/// Raises every sum by `rest`, and no number by more than 1, so that none passes the limit.
fn add_rest(numbers: &mut [i32], size: Size, rules: Rules, rest: i32, rng: &mut impl Rng) {
    let mut raised: Vec<usize> = Vec::new();
    let mut failures = 0;
    while raised.len() < rest as usize * size.rows() {
        let pattern = random_pattern(size, rules, rng);
        if pattern.iter().all(|index| !raised.contains(index)) {
            raised.extend(pattern);
            continue;
        }
        failures += 1;
        // The first patterns may have left no room for another.
        if failures % FAILURES_BEFORE_RESTART == 0 {
            raised.clear();
        }
    }
    for index in raised {
        numbers[index] += 1;
    }
}

/// Changes some numbers and no sum.
fn change(numbers: &mut [i32], size: Size, rules: Rules, rng: &mut impl Rng) {
    let amount = rng.random_range(-LARGEST_CHANGE..=LARGEST_CHANGE);
    if is_small_magic(size, rules) {
        let signs = SMALL_MAGIC_CHANGES[rng.random_range(0..SMALL_MAGIC_CHANGES.len())];
        for (number, sign) in numbers.iter_mut().zip(signs) {
            *number += sign * amount;
        }
        return;
    }
    for index in random_pattern(size, rules, rng) {
        numbers[index] += amount;
    }
    for index in random_pattern(size, rules, rng) {
        numbers[index] -= amount;
    }
}

/// One cell of every line, as indices in reading order. A 3×3 magic square has no such pattern.
fn random_pattern(size: Size, rules: Rules, rng: &mut impl Rng) -> Vec<usize> {
    let side = size.rows();
    let mut columns: Vec<usize> = (0..side).collect();
    loop {
        columns.shuffle(rng);
        let is_chosen = |cell: &Cell| columns[cell.row()] == cell.column();
        let meets_once = |line: Line| line.cells(size).filter(is_chosen).count() == 1;
        // Rows and columns are met once by any order.
        if rules == Rules::RowsAndColumns || (meets_once(Line::Falling) && meets_once(Line::Rising))
        {
            return (0..side).map(|row| row * side + columns[row]).collect();
        }
    }
}

fn is_small_magic(size: Size, rules: Rules) -> bool {
    size.rows() == 3 && rules == Rules::Diagonals
}

fn different_numbers(numbers: &[i32]) -> usize {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    sorted.dedup();
    sorted.len()
}
