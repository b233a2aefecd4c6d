//! Random number boards, made by clearing cells of a random solution.
//!
//! A seed must always give the same boards, so the order of the random draws here is fixed.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::board::{Board, Rules};
use super::catalogue::Catalogue;
use super::seeded;
use super::solver::Solver;
use crate::cancel::Stop;
use crate::grid::{Cell, Size};

/// How many solutions to try before giving up on a unique board. Counting attempts, not time, keeps
/// a seed's result the same on every machine.
const SMALL_BOARD_ATTEMPTS: usize = 8000;
const ATTEMPTS_ON_5X5: usize = 150;
const ATTEMPTS_ON_6X6: usize = 20;
/// How many random clues lead the search of a large board to a different solution each time.
const STARTING_CLUES: usize = 6;

/// Why no board was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GenerateError {
    /// The board has fewer cells than that.
    TooMany { size: Size, clues: usize },
    /// With any numbers, one solution takes at least `fewest` clues.
    TooFew { size: Size, fewest: usize },
    /// The centre of a 3×3 magic square is a third of its sum, which this sum does not have.
    SumNeedsFractions { sum: i32 },
    /// The sum takes numbers that are too large to be clues.
    SumTooLarge { size: Size, sum: i32 },
    /// The search gave up. Every board with one solution that it met has `fewest` clues or more.
    NotFound {
        size: Size,
        clues: usize,
        fewest: usize,
    },
}

/// How many clues a board gets unless the user says otherwise.
pub(super) fn usual_clues(size: Size) -> usize {
    match size.rows() {
        3 => 3,
        4 => 7,
        5 => 12,
        _ => 20,
    }
}

/// A solvable board of `like`'s size with exactly so many clues, and with only one solution if
/// `unique` is set.
///
/// The outer error means that `stop` ended the work.
pub(crate) fn generate<S: Stop>(
    rules: Rules,
    like: &Board,
    clues: usize,
    unique: bool,
    rng: &mut impl Rng,
    stop: &S,
) -> Result<Result<Board, GenerateError>, S::Reason> {
    let size = like.size();
    if clues > size.area() {
        return Ok(Err(GenerateError::TooMany { size, clues }));
    }
    let attempts = match like.side() {
        ..=4 => SMALL_BOARD_ATTEMPTS,
        5 => ATTEMPTS_ON_5X5,
        _ => ATTEMPTS_ON_6X6,
    };
    let solver = Solver::new(rules);
    let mut cells: Vec<Cell> = size.cells().collect();
    let mut fewest = size.area();
    for _ in 0..attempts {
        stop.check()?;
        let mut board = random_solution(rules, like, rng, stop)?;
        let mut clues_left = size.area();
        cells.shuffle(rng);
        for &cell in &cells {
            if clues_left == clues {
                break;
            }
            let fewer = board.with(cell, None);
            if unique && !solver.try_has_one_solution(&fewer, stop)? {
                continue;
            }
            board = fewer;
            clues_left -= 1;
        }
        if clues_left == clues {
            return Ok(Ok(board));
        }
        fewest = fewest.min(clues_left);
    }
    Ok(Err(GenerateError::NotFound {
        size,
        clues,
        fewest,
    }))
}

fn random_solution<S: Stop>(
    rules: Rules,
    like: &Board,
    rng: &mut impl Rng,
    stop: &S,
) -> Result<Board, S::Reason> {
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
        let mut solution = Solver::new(rules).try_any(&start, stop)?;
        // On 5×5 the seeded search chooses the solution. It is slow to show that there is none, so
        // it runs only once one is known to exist.
        if solution.is_some() && like.side() == 5 {
            solution = seeded::first_solution(&start, rules, stop)?;
        }
        if let Some(solution) = solution {
            return Ok(solution);
        }
    }
}
