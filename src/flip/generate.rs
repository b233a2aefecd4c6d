//! Random Flip boards.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::algebra::System;
use super::{Board, Colour, Goal, Tree, solve};
use crate::cancel::Cancel;
use crate::grid::{Cell, Size};

/// How much solving one board may cost, in press sets tried. Counting work, not time, keeps a
/// seed's result the same on every machine.
const EFFORT: usize = 100_000_000;

/// Why no board was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unmet {
    #[error("no {size} board needs {presses} presses: with this goal none needs more than {most}")]
    TooMany {
        size: Size,
        presses: usize,
        most: usize,
    },
    #[error("found no {size} board that needs {presses} presses; the hardest found needs {most}")]
    NotFound {
        size: Size,
        presses: usize,
        most: usize,
    },
}

/// A solvable board whose shortest solution has exactly so many presses, or else any solvable board
/// that is not yet finished.
pub(crate) fn generate(
    size: Size,
    goal: Goal,
    presses: Option<usize>,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Board, Unmet> {
    let Some(presses) = presses else {
        return Ok(scrambled(size, goal, rng));
    };
    match Tree::of(size, goal) {
        Some(tree) => match tree.layers().get(presses) {
            Some(layer) => Ok(tree.board(rng.random_range(layer.clone()))),
            None => Err(Unmet::TooMany {
                size,
                presses,
                most: tree.layers().len() - 1,
            }),
        },
        None if presses > size.area() => Err(Unmet::TooMany {
            size,
            presses,
            most: size.area(),
        }),
        None => climb(size, goal, presses, rng, cancel),
    }
}

/// As [`generate`], but one board in ten is finished and three are impossible, if the size has any.
pub(crate) fn generate_mixed(
    size: Size,
    goal: Goal,
    presses: Option<usize>,
    rng: &mut impl Rng,
) -> Result<Board, Unmet> {
    let solvable = generate(size, goal, presses, rng, &Cancel::NEVER)?;
    Ok(match rng.random_range(0..10) {
        0 => finished(size, goal, rng),
        1..=3 if System::of(size).quiet_patterns() > 1 => loop {
            let board = Board::from_black(size, (0..size.area()).filter(|_| rng.random()));
            if solve(&board, goal).is_none() {
                break board;
            }
        },
        _ => solvable,
    })
}

fn finished(size: Size, goal: Goal, rng: &mut impl Rng) -> Board {
    Board::filled(
        size,
        goal.colours().choose(rng).copied().unwrap_or(Colour::White),
    )
}

fn scrambled(size: Size, goal: Goal, rng: &mut impl Rng) -> Board {
    loop {
        let start = finished(size, goal, rng);
        let board = size
            .cells()
            .filter(|_| rng.random())
            .fold(start, |board, cell| board.pressed(cell));
        if !board.is_finished(goal) {
            return board;
        }
    }
}

/// Makes the wanted number of presses, then, if a shorter way back exists, walks away from the goal.
/// A press changes the distance by at most one, so the walk cannot overshoot.
fn climb(
    size: Size,
    goal: Goal,
    presses: usize,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Board, Unmet> {
    let distance = |board: &Board| solve(board, goal).map_or(0, |solution| solution.presses.len());
    let mut cells: Vec<Cell> = size.cells().collect();
    cells.shuffle(rng);
    let mut board = cells[..presses]
        .iter()
        .fold(finished(size, goal, rng), |board, &cell| {
            board.pressed(cell)
        });
    let mut reached = distance(&board);
    let mut most = reached;

    let cost = 2 * System::of(size).quiet_patterns() + 8 * size.area();
    for _ in 0..EFFORT / cost {
        if reached == presses || cancel.is_cancelled() {
            break;
        }
        let next = board.pressed(cells[rng.random_range(0..cells.len())]);
        let further = distance(&next);
        // A rare step back gets the walk off a peak that is not the highest.
        if further >= reached || rng.random_ratio(1, size.area() as u32) {
            (board, reached) = (next, further);
            most = most.max(reached);
        }
    }
    if reached == presses {
        Ok(board)
    } else {
        Err(Unmet::NotFound {
            size,
            presses,
            most,
        })
    }
}
