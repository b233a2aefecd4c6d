//! Random Flip boards.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::bfs::Tree;
use super::board::Board;
use super::engine::Engine;
use super::game::Game;
use super::goal::Goal;
use super::solver::solve;
use crate::cancel::Cancel;
use crate::grid::{Cell, Size};
use crate::level::GenerateError;

/// How much work the search for one board may take, in press sets tried. Counting work, not time,
/// keeps a seed's result the same on every machine.
const EFFORT: usize = 100_000_000;
/// If any solvable board will do, at least a quarter of them will.
const SCRAMBLING_TRIES: usize = 100;

/// A board whose shortest solution has exactly so many presses.
pub(crate) fn generate(
    game: Game,
    goal: Goal,
    presses: usize,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Board, GenerateError> {
    cancel.check()?;

    let most = press_limit(game, goal);
    if presses > most {
        return Err(GenerateError::TooManyPresses {
            size: game.size(),
            presses,
            most,
        });
    }
    match Tree::of(game, goal) {
        Some(tree) => {
            let layer = tree.layers()[presses].clone();
            let place = rng.random_range(layer);
            Ok(tree.board(place))
        }
        None => walk_from_goal(game, goal, presses, rng, cancel),
    }
}

/// No board needs more presses than this. With over 16 pieces, none may need as many.
pub(crate) fn press_limit(game: Game, goal: Goal) -> usize {
    match Tree::of(game, goal) {
        Some(tree) => tree.layers().len() - 1,
        // No cell needs two presses.
        None => game.presses().len(),
    }
}

/// The solvable board, but one time in ten a finished one, and three times in ten an impossible one
/// if the game has any.
pub(crate) fn mixed(solvable: Board, goal: Goal, rng: &mut impl Rng) -> Board {
    let game = solvable.game();
    match rng.random_range(0..10) {
        0 => finished(game, goal, rng),
        1..=3 if Engine::of(game, goal).has_impossible_boards() => impossible(game, goal, rng),
        _ => solvable,
    }
}

/// Any solvable board that is not yet finished. If the game has none, it is a finished one.
pub(crate) fn scrambled(game: Game, goal: Goal, rng: &mut impl Rng) -> Board {
    scrambled_unlike(goal.boards(game)[0], goal, rng)
}

/// As [`scrambled`], but not the old board again, unless the game has no other.
pub(crate) fn scrambled_unlike(old: Board, goal: Goal, rng: &mut impl Rng) -> Board {
    let game = old.game();
    let mut unfinished = None;
    for _ in 0..SCRAMBLING_TRIES {
        let start = finished(game, goal, rng);
        let board = start.pressed_all(&random_cells(game.size(), rng));
        if !board.is_finished(goal) {
            unfinished = Some(board);
            if board != old {
                break;
            }
        }
    }
    unfinished.unwrap_or_else(|| finished(game, goal, rng))
}

/// One of the goal's boards.
pub(crate) fn finished(game: Game, goal: Goal, rng: &mut impl Rng) -> Board {
    let boards = goal.boards(game);
    boards[rng.random_range(0..boards.len())]
}

/// The game must have impossible boards. Then at least half of its boards are.
fn impossible(game: Game, goal: Goal, rng: &mut impl Rng) -> Board {
    let white = Board::white(game);
    loop {
        let board = white.turned(random_cells(game.size(), rng));
        if solve(&board, goal).is_none() {
            return board;
        }
    }
}

/// Each cell is chosen by the toss of a coin.
fn random_cells(size: Size, rng: &mut impl Rng) -> Vec<Cell> {
    let mut cells = Vec::with_capacity(size.area());
    for cell in size.cells() {
        let is_chosen: bool = rng.random();
        if is_chosen {
            cells.push(cell);
        }
    }
    cells
}

/// Makes the wanted number of presses on a finished board. If a shorter way back exists, it goes on
/// with presses that lead away from the goal. A press changes the distance by at most one, so the
/// walk cannot overshoot.
fn walk_from_goal(
    game: Game,
    goal: Goal,
    presses: usize,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Board, GenerateError> {
    let mut cells = game.presses();
    cells.shuffle(rng);
    let mut board = finished(game, goal, rng).pressed_all(&cells[..presses]);
    let mut distance = way_back(&board, goal).len();
    let mut most = distance;

    // A step solves one board: an elimination, then each quiet set for up to two colours.
    let step_cost = 8 * game.size().area() + 2 * (1 << game.quiet_exponent());
    for _ in 0..EFFORT / step_cost {
        if distance == presses {
            break;
        }
        cancel.check()?;
        let cell = cells[rng.random_range(0..cells.len())];
        let next = board.pressed(cell);
        let next_distance = way_back(&next, goal).len();
        if next_distance < distance {
            // A rare step back frees the walk from a board where no press leads further.
            let steps_back = rng.random_ratio(1, cells.len() as u32);
            if !steps_back {
                continue;
            }
        }
        board = next;
        distance = next_distance;
        most = most.max(distance);
    }
    if distance != presses {
        return Err(GenerateError::PressesNotFound {
            size: game.size(),
            presses,
            most,
        });
    }
    Ok(board)
}

/// The shortest solution of a board that was made by pressing a finished one.
pub(super) fn way_back(board: &Board, goal: Goal) -> Vec<Cell> {
    let solution = solve(board, goal).expect("presses on a finished board can be undone");
    solution.presses
}
