//! Random number boards, made by clearing cells of a random solution.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::catalogue::Catalogue;
use super::solver::is_small;
use super::{Board, Count, Solver, finder};
use crate::grid::{Cell, Size};

/// Solutions to thin out before giving up on a unique board. Counting attempts, not time, keeps a
/// seed's result the same on every machine.
const SMALL_ATTEMPTS: usize = 8000;
const LARGE_ATTEMPTS: usize = 150;

/// Why no board was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unmet {
    #[error("a {size} board cannot hold {clues} clues")]
    TooMany { size: Size, clues: usize },
    #[error("found no {size} board with {} and one solution; the fewest found is {fewest}", crate::words::counted(*clues, "clue"))]
    NotFound {
        size: Size,
        clues: usize,
        fewest: usize,
    },
}

/// How many clues a board gets unless the user says otherwise.
pub(crate) fn usual_clues(size: Size) -> usize {
    match size.rows() {
        3 => 3,
        4 => 7,
        _ => 12,
    }
}

/// A solvable board of `like`'s size with exactly so many clues.
pub(crate) fn generate(
    solver: &Solver,
    like: &Board,
    clues: usize,
    unique: bool,
    rng: &mut impl Rng,
) -> Result<Board, Unmet> {
    let size = like.size();
    if clues > size.area() {
        return Err(Unmet::TooMany { size, clues });
    }
    let mut cells: Vec<Cell> = size.cells().collect();
    let mut fewest = size.area();
    for _ in 0..if is_small(like) {
        SMALL_ATTEMPTS
    } else {
        LARGE_ATTEMPTS
    } {
        let Some(mut board) = random_solution(solver, like, rng) else {
            break;
        };
        let mut left = size.area();
        cells.shuffle(rng);
        for &cell in &cells {
            let fewer = board.with(cell, None);
            if left > clues
                && (!unique
                    || solver.count_up_to(&fewer, 1)
                        == Count {
                            found: 1,
                            exact: true,
                        })
            {
                (board, left) = (fewer, left - 1);
            }
        }
        if left == clues {
            return Ok(board);
        }
        fewest = fewest.min(left);
    }
    Err(Unmet::NotFound {
        size,
        clues,
        fewest,
    })
}

/// `None` only when cancelled.
fn random_solution(solver: &Solver, like: &Board, rng: &mut impl Rng) -> Option<Board> {
    while !solver.cancel.is_cancelled() {
        if let Some(catalogue) = Catalogue::of(like, solver.rules) {
            return Some(catalogue.sample(|choices| rng.random_range(0..choices)));
        }
        // A few random clues steer the search to a solution of their own.
        let mut seeded = like.keeping(&[]);
        for _ in 0..6 {
            seeded.numbers[rng.random_range(0..like.size().area())] =
                rng.random_range(1..=like.largest());
        }
        if let Some(solution) = finder::some(&seeded, solver.rules, 1, &solver.cancel).pop() {
            return Some(solution);
        }
    }
    None
}
