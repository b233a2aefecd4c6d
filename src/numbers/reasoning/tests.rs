//! The steps are checked against solvers that share no code with them.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::*;
use crate::cancel::Cancel;
use crate::grid::{Cell, Size};
use crate::level::Level;
use crate::numbers::{Board, Line, Numbering, Rules, Solver, Square, generate, is_solved};

const RULES: [Rules; 2] = [Rules::RowsAndColumns, Rules::Diagonals];

/// An empty board for each kind of numbering, under each of the rules.
fn kinds(side: usize) -> Vec<(Square, Rules)> {
    let size = Size::new(side, side).unwrap();
    let last = -4 + 3 * (size.area() as i32 - 1);
    let numberings = [
        Numbering::Usual,
        Numbering::Range { first: -4, last },
        Numbering::Any { sum: Some(60) },
        Numbering::Any { sum: None },
    ];
    let mut kinds = Vec::new();
    for numbering in numberings {
        for rules in RULES {
            kinds.push((Square::empty(size, numbering).unwrap(), rules));
        }
    }
    kinds
}

fn random_solution(like: &Square, rules: Rules, rng: &mut ChaCha8Rng) -> Square {
    let solution = generate(
        like,
        rules,
        like.size().area(),
        false,
        rng,
        &Cancel::default(),
    );
    solution.unwrap()
}

/// The rank of the sum equations in these cells, and in the sum if it is not stated.
fn rank(square: &Square, rules: Rules, cells: &[Cell]) -> usize {
    let mut rows: Vec<Vec<f64>> = Vec::new();
    for line in Line::all(square.size(), rules) {
        let members: Vec<Cell> = line.cells(square.size()).collect();
        let mut row = vec![f64::from(square.stated_sum().is_none())];
        row.extend(cells.iter().map(|cell| f64::from(members.contains(cell))));
        rows.push(row);
    }
    let mut rank = 0;
    for column in 0..=cells.len() {
        let Some(found) = rows.iter().position(|row| row[column].abs() > 1e-9) else {
            continue;
        };
        let pivot = rows.swap_remove(found);
        for row in &mut rows {
            let factor = row[column] / pivot[column];
            for (value, other) in row.iter_mut().zip(&pivot) {
                *value -= factor * other;
            }
        }
        rank += 1;
    }
    rank
}

/// Whether every solution of a solvable board has the same number in the cell.
fn is_pinned(square: &Square, rules: Rules, cell: Cell) -> bool {
    if let Some(ranks) = square.ranks() {
        return Solver::new(rules).settled(&ranks).contains(&cell);
    }
    let all: Vec<Cell> = square.empty_cells().collect();
    let mut others = all.clone();
    others.retain(|&other| other != cell);
    rank(square, rules, &others) < rank(square, rules, &all)
}

#[test]
fn every_step_is_true_of_every_solution() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut levels_seen = Vec::new();
    for (like, rules) in [kinds(3), kinds(4)].concat() {
        for round in 0..40 {
            let solution = random_solution(&like, rules, &mut rng);
            let mut cells: Vec<Cell> = like.size().cells().collect();
            cells.shuffle(&mut rng);
            let mut square = solution.keeping(&cells[..cells.len() / 4 + round % 5]);
            while let Some(step) = next_step(&square, rules) {
                assert_eq!(solution.get(step.cell), Some(step.number), "{step:?}");
                assert!(is_pinned(&square, rules, step.cell), "{step:?}");
                levels_seen.push(step.level());
                square = step.after();
            }
            if square.range().is_none() {
                let pinned = square
                    .empty_cells()
                    .find(|&cell| is_pinned(&square, rules, cell));
                assert_eq!(pinned, None, "{square}");
            }
        }
    }
    assert!(Level::ALL.iter().all(|level| levels_seen.contains(level)));
}

#[test]
fn steps_alone_finish_every_graded_puzzle() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for (like, rules) in Board::SIDES.flat_map(kinds) {
        for wanted in Level::ALL {
            let made = generate_at_level(&like, rules, wanted, &mut rng, &Cancel::default());
            assert_eq!(
                made.is_ok(),
                has_level(&like, rules, wanted),
                "{like:?} {rules:?} {made:?}"
            );
            let Ok(mut square) = made else {
                continue;
            };
            assert_eq!(level(&square, rules), Some(wanted), "{square}");
            if let Some(ranks) = square.ranks() {
                assert_eq!(Solver::new(rules).count(&ranks).found, 1, "{square}");
            }
            while let Some(step) = next_step(&square, rules) {
                square = step.after();
            }
            assert!(is_solved(&square, rules), "{square}");
        }
    }
}

/// With a range, all 3×3 solutions are rearrangements of one. With any numbers, only the places
/// of the clues matter. So the subsets of one solution stand for every board.
#[test]
fn the_levels_said_to_exist_on_3x3_are_those_that_do() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for (like, rules) in kinds(3) {
        let solution = random_solution(&like, rules, &mut rng);
        let mut found = Vec::new();
        for subset in 0..512 {
            let cleared = (0..9).filter(|index| subset & (1 << index) != 0);
            let square = solution.without(cleared.map(|index| like.size().cell_at(index)));
            found.extend(level(&square, rules));
        }
        for level in Level::ALL {
            let is_said_to_exist = has_level(&like, rules, level);
            assert_eq!(
                found.contains(&level),
                is_said_to_exist,
                "{like:?} {rules:?} {level:?}"
            );
        }
    }
}

#[test]
fn impossible_and_open_boards_have_no_level() {
    let repeated = Board::from_numbers(&[5, 5, 5, 5, 5, 5, 5, 5, 0]).unwrap();
    assert_eq!(level(&repeated.into(), Rules::Diagonals), None);
    assert_eq!(level(&Board::default().into(), Rules::Diagonals), None);
}
