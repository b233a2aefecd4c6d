//! Random number boards, made by clearing cells of a random solution.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::any;
use super::board::{Board, Rules};
use super::catalogue::Catalogue;
use super::large::StepBudget;
use super::questions::{find_one, has_one_solution};
use super::square::Square;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Cell;
use crate::level::GenerateError;

/// How many solutions to try before giving up on a unique board. Counting attempts, not time, keeps
/// a seed's result the same on every machine.
const SMALL_BOARD_ATTEMPTS: usize = 8000;
const ATTEMPTS_ON_5X5: usize = 150;
const ATTEMPTS_ON_6X6: usize = 20;
/// How many random clues lead the search of a large board to a different solution each time.
const STARTING_CLUES: usize = 6;

/// How many clues a board like this one gets unless the user says otherwise. With any numbers it is
/// one more than a single solution needs, which gives a person a place to start.
pub(crate) fn usual_clues(like: &Square, rules: Rules) -> usize {
    if like.may_repeat() {
        return any::fewest_clues(like, rules) + 1;
    }
    match like.side() {
        3 => 3,
        4 => 7,
        5 => 12,
        _ => 20,
    }
}

/// A solvable board with `like`'s size and numbering and exactly so many clues, and with only one
/// solution if `unique` is set.
pub(crate) fn generate(
    like: &Square,
    rules: Rules,
    clues: usize,
    unique: bool,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Square, GenerateError> {
    cancel.check()?;
    let size = like.size();
    if clues > size.area() {
        return Err(GenerateError::TooManyClues { size, clues });
    }
    let Some(ranks) = like.ranks() else {
        return any::generate(like, rules, clues, unique, rng);
    };
    let attempts = match like.side() {
        ..=4 => SMALL_BOARD_ATTEMPTS,
        5 => ATTEMPTS_ON_5X5,
        _ => ATTEMPTS_ON_6X6,
    };

    let mut cells: Vec<Cell> = size.cells().collect();
    let mut fewest = size.area();
    for _ in 0..attempts {
        cancel.check()?;
        let mut board = like.with_ranks(&random_solution(rules, &ranks, rng, cancel)?);
        let mut clues_left = size.area();
        cells.shuffle(rng);
        for &cell in &cells {
            if clues_left == clues {
                break;
            }
            let fewer = board.with(cell, None);
            if unique && !has_one_solution(&fewer, rules, cancel)? {
                continue;
            }
            board = fewer;
            clues_left -= 1;
        }
        if clues_left == clues {
            return Ok(board);
        }
        fewest = fewest.min(clues_left);
    }
    Err(GenerateError::CluesNotFound {
        size,
        clues,
        fewest,
    })
}

fn random_solution(
    rules: Rules,
    like: &Board,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Board, Cancelled> {
    if let Some(catalogue) = Catalogue::of(like, rules) {
        return Ok(catalogue.random_solution(rng));
    }
    loop {
        let mut start = like.cleared();
        for _ in 0..STARTING_CLUES {
            let number = rng.random_range(1..=like.largest());
            let index = rng.random_range(0..like.size().area());
            start.numbers[index] = number;
        }
        let found = find_one(&start, rules, StepBudget::UNLIMITED, cancel)?;
        if let Some(solution) = found.first() {
            return Ok(solution);
        }
    }
}
