//! The elimination, held against methods that share nothing with it.

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::equations::Fraction;
use super::{Flaw, Outcome, Unknown, fewest_clues, obstacle, solve};
use crate::cancel::Cancel;
use crate::grid::{Cell, Size};
use crate::level::GenerateError;
use crate::numbers::{Line, Numbering, Rules, Square, generate};

const BOTH_RULES: [Rules; 2] = [Rules::RowsAndColumns, Rules::Diagonals];

fn empty(side: usize, sum: Option<i32>) -> Square {
    let size = Size::new(side, side).unwrap();
    Square::empty(size, Numbering::Any { sum }).unwrap()
}

/// From the cells in reading order, with `_` for an empty one.
fn square(text: &str, sum: Option<i32>) -> Square {
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut square = empty(words.len().isqrt(), sum);
    for (cell, word) in square.size().cells().zip(words) {
        square = square.with(cell, word.parse().ok());
    }
    square
}

fn generated(like: &Square, rules: Rules, clues: usize, rng: &mut ChaCha8Rng) -> Square {
    generate(like, rules, clues, false, rng, &Cancel::default()).unwrap()
}

fn random_cells(size: Size, rng: &mut ChaCha8Rng) -> Vec<Cell> {
    let mut cells: Vec<Cell> = size.cells().collect();
    cells.shuffle(rng);
    cells.truncate(rng.random_range(0..=size.area()));
    cells
}

fn is_solution(full: &Square, clues: &Square, rules: Rules) -> bool {
    let size = full.size();
    let sum_of = |line: Line| -> i32 { line.cells(size).map(|cell| full.get(cell).unwrap()).sum() };
    let sum = clues.stated_sum().unwrap_or(sum_of(Line::Row(0)));
    let keeps_clues = clues.clues().all(|cell| full.get(cell) == clues.get(cell));
    keeps_clues && Line::all(size, rules).all(|line| sum_of(line) == sum)
}

fn is_impossible(square: &Square, rules: Rules) -> bool {
    matches!(solve(square, rules), Outcome::Impossible(_))
}

/// The unknowns less the rank of the equations, by Gram–Schmidt in floating point.
fn freedom(square: &Square, rules: Rules) -> usize {
    let dot = |a: &[f64], b: &[f64]| -> f64 { a.iter().zip(b).map(|(x, y)| x * y).sum() };
    let mut basis: Vec<Vec<f64>> = Vec::new();
    let mut unknowns = 0;
    for line in Line::all(square.size(), rules) {
        let cells: Vec<Cell> = line.cells(square.size()).collect();
        let is_in_line = |cell| f64::from(cells.contains(&cell));
        let mut row: Vec<f64> = square.empty_cells().map(is_in_line).collect();
        if square.stated_sum().is_none() {
            row.push(-1.0);
        }
        unknowns = row.len();
        for earlier in &basis {
            let share = dot(&row, earlier) / dot(earlier, earlier);
            for (value, other) in row.iter_mut().zip(earlier) {
                *value -= share * other;
            }
        }
        if dot(&row, &row) > 1e-9 {
            basis.push(row);
        }
    }
    unknowns - basis.len()
}

/// Lucas's formula gives every 3×3 magic square from three whole numbers.
fn small_magic_squares() -> Vec<[i32; 9]> {
    let mut squares = Vec::new();
    for c in -12..=12 {
        for a in -12..=12 {
            for b in -12..=12 {
                let offsets = [-b, a + b, -a, b - a, 0, a - b, a, -a - b, b];
                squares.push(offsets.map(|offset| c + offset));
            }
        }
    }
    squares
}

#[test]
fn small_magic_squares_agree_with_a_list_of_them() {
    let all = small_magic_squares();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..300 {
        let mut clues = empty(3, None);
        let mut fitting = all.clone();
        for cell in random_cells(clues.size(), &mut rng).into_iter().take(4) {
            let number = rng.random_range(-2..=2);
            clues = clues.with(cell, Some(number));
            fitting.retain(|numbers| numbers[cell.row() * 3 + cell.column()] == number);
        }
        let pinned = match solve(&clues, Rules::Diagonals) {
            Outcome::Impossible(_) => {
                assert!(fitting.is_empty(), "{clues}");
                continue;
            }
            Outcome::One(solution) => solution,
            Outcome::Many { pinned, .. } => pinned,
        };
        for (index, cell) in clues.size().cells().enumerate() {
            let first = fitting[0][index];
            let is_shared = fitting.iter().all(|numbers| numbers[index] == first);
            assert_eq!(pinned.get(cell), is_shared.then_some(first), "{clues}");
        }
    }
}

#[test]
fn a_thinned_solution_misses_as_many_clues_as_the_rank_says() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for round in 0..160 {
        let side = 3 + round % 4;
        let rules = BOTH_RULES[round / 4 % 2];
        let sum = [None, Some(-60)][round / 8 % 2];
        let full = generated(&empty(side, sum), rules, side * side, &mut rng);
        let clues = full.keeping(&random_cells(full.size(), &mut rng));
        assert!(is_solution(&full, &clues, rules));
        match solve(&clues, rules) {
            Outcome::One(solution) => assert_eq!(solution, full),
            Outcome::Many {
                pinned, missing, ..
            } => {
                assert_eq!(missing, freedom(&clues, rules));
                assert!(is_solution(&full, &pinned, rules));
            }
            Outcome::Impossible(flaw) => panic!("{flaw:?} for\n{clues}"),
        }
    }
}

/// Adds clues that keep a board solvable until it has one solution. A board that was wrongly called
/// solvable comes to a cell that no number fits.
fn finished(clues: &Square, rules: Rules) -> Square {
    let mut square = *clues;
    loop {
        let pinned = match solve(&square, rules) {
            Outcome::One(solution) => return solution,
            Outcome::Many { pinned, .. } => pinned,
            Outcome::Impossible(flaw) => panic!("{flaw:?} for\n{square}"),
        };
        let cell = pinned.empty_cells().next().unwrap();
        let mut tries = (0..100).map(|number| square.with(cell, Some(number)));
        square = tries.find(|more| !is_impossible(more, rules)).unwrap();
    }
}

#[test]
fn extreme_clues_lead_to_a_solution_or_to_a_conflict_with_no_needless_clue() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for round in 0..120 {
        let rules = BOTH_RULES[round / 4 % 2];
        let mut clues = empty(3 + round % 4, [None, Some(59_994)][round / 8 % 2]);
        for cell in random_cells(clues.size(), &mut rng) {
            let number = [-9999, -9998, 9998, 9999][rng.random_range(0..4)];
            clues = clues.with(cell, Some(number));
        }
        let Some(found) = obstacle(&clues, rules) else {
            assert!(is_solution(&finished(&clues, rules), &clues, rules));
            continue;
        };
        let conflict = clues.keeping(&found.conflict);
        assert!(is_impossible(&conflict, rules));
        for cell in found.conflict {
            assert!(!is_impossible(&conflict.without([cell]), rules));
        }
        let repaired = clues.without(found.repair);
        assert!(is_solution(&finished(&repaired, rules), &repaired, rules));
    }
}

#[test]
fn a_sum_of_ten_makes_the_centre_a_fraction_whatever_the_clues() {
    let clues = square("1 _ _  _ _ _  _ _ _", Some(10));
    let unknown = Unknown::Cell(clues.size().cell(1, 1).unwrap());
    let value = Fraction {
        numerator: 10,
        denominator: 3,
    };
    let flaw = Flaw::Fraction { unknown, value };
    assert_eq!(solve(&clues, Rules::Diagonals), Outcome::Impossible(flaw));
    let found = obstacle(&clues, Rules::Diagonals).unwrap();
    assert!(found.conflict.is_empty());
    assert!(found.repair.is_empty());
}

#[test]
fn four_cells_that_must_have_an_even_sum_leave_only_fractions() {
    let odd = "_ _ _ _ _  _ _ 1 _ _  0 _ _ _ 0  _ _ 0 _ _  _ _ _ _ _";
    let outcome = solve(&square(odd, None), Rules::Diagonals);
    assert_eq!(outcome, Outcome::Impossible(Flaw::SomeFraction));
    let even = square(&odd.replace('1', "2"), None);
    assert!(!is_impossible(&even, Rules::Diagonals));
}

#[test]
fn two_rows_with_different_sums_contradict_each_other() {
    let clues = square("1 2 3  4 5 6  _ _ _", None);
    let outcome = solve(&clues, Rules::RowsAndColumns);
    assert_eq!(outcome, Outcome::Impossible(Flaw::Contradiction));
}

#[test]
fn the_fewest_clues_give_one_solution_in_small_positive_numbers() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for side in 3..=6 {
        for rules in BOTH_RULES {
            let like = empty(side, None);
            let fewest = fewest_clues(&like, rules);
            let clues = generated(&like, rules, fewest, &mut rng);
            assert_eq!(clues.clues().count(), fewest);
            let Outcome::One(solution) = solve(&clues, rules) else {
                panic!("not one solution:\n{clues}");
            };
            for cell in solution.size().cells() {
                assert!((1..100).contains(&solution.get(cell).unwrap()));
            }
        }
    }
}

#[test]
fn sums_near_the_limit_give_numbers_that_can_be_clues() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for side in 4..=6 {
        for below in 0..side as i32 {
            let like = empty(side, Some(side as i32 * 9999 - below));
            let full = generated(&like, Rules::Diagonals, side * side, &mut rng);
            assert!(is_solution(&full, &like, Rules::Diagonals));
            assert!(full.clues().all(|cell| full.get(cell) <= Some(9999)));
        }
    }
}

#[test]
fn what_cannot_be_generated_is_an_error() {
    let error = |sum, clues| {
        let mut rng = ChaCha8Rng::seed_from_u64(6);
        generate(
            &empty(3, sum),
            Rules::Diagonals,
            clues,
            true,
            &mut rng,
            &Cancel::default(),
        )
        .unwrap_err()
    };
    let size = Size::new(3, 3).unwrap();
    assert_eq!(
        error(None, 2),
        GenerateError::TooFewClues { size, fewest: 3 }
    );
    assert_eq!(
        error(None, 10),
        GenerateError::TooManyClues { size, clues: 10 }
    );
    assert_eq!(
        error(Some(10), 3),
        GenerateError::SumNeedsFractions { sum: 10 }
    );
    let sum = 30_000;
    assert_eq!(
        error(Some(sum), 3),
        GenerateError::SumTooLarge { size, sum }
    );
}
