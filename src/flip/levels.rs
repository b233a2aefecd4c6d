//! Easy, medium and hard boards: the thirds of the range of presses.
//!
//! Up to 16 pieces, the breadth-first search knows the most presses that any board needs. Beyond
//! that there is no quick way to be sure, so the range ends at the hardest of a fixed sample of
//! hard boards. Some board does need that many, so no level is out of reach.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::bfs::Tree;
use super::board::Board;
use super::engine::Engine;
use super::game::Game;
use super::generate::{finished, generate, way_back};
use super::goal::Goal;
use super::solver::solve;
use crate::cancel::Cancel;
use crate::grid::Cell;
use crate::level::{GenerateError, Level};

/// How much work the sample of hard boards may take, in press sets tried.
const SAMPLE_EFFORT: usize = 1 << 20;
/// With many quiet sets, that effort pays for only a board or two, which may happen to be easy. So
/// the sample grows to this size before a game is said to lack a level.
const BOARDS_TO_RULE_OUT_A_LEVEL: usize = 32;

/// The board's level, or `None` if it is finished or impossible.
pub(crate) fn level(board: &Board, goal: Goal) -> Option<Level> {
    let presses = solve(board, goal)?.presses.len();
    if presses == 0 {
        return None;
    }
    for level in [Level::Easy, Level::Medium] {
        if level_presses(board.game(), goal, level).contains(&presses) {
            return Some(level);
        }
    }
    Some(Level::Hard)
}

/// The numbers of presses that make a level. It can be empty if no board needs three presses.
fn level_presses(game: Game, goal: Goal, level: Level) -> RangeInclusive<usize> {
    let most = most_presses(game, goal);
    let easy_end = most.div_ceil(3);
    let medium_end = (2 * most).div_ceil(3);
    match level {
        Level::Easy => 1..=easy_end,
        Level::Medium => easy_end + 1..=medium_end,
        Level::Hard => medium_end + 1..=most,
    }
}

/// A random board of this level.
pub(crate) fn generate_at_level(
    game: Game,
    goal: Goal,
    level: Level,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Board, GenerateError> {
    cancel.check()?;
    let range = level_presses(game, goal, level);
    let fewest = *range.start();
    if range.is_empty() {
        return Err(GenerateError::TooManyPresses {
            size: game.size(),
            presses: fewest,
            most: most_presses(game, goal),
        });
    }
    if Tree::of(game, goal).is_some() {
        let presses = rng.random_range(range);
        return generate(game, goal, presses, rng, cancel);
    }

    let mut cells = hard_solution(game, goal, rng);
    while cells.len() < fewest {
        cancel.check()?;
        cells = hard_solution(game, goal, rng);
    }
    // Any part of a shortest solution is a shortest solution too: a shorter way to do that part
    // would shorten the whole.
    let presses = rng.random_range(fewest..=cells.len().min(*range.end()));
    cells.shuffle(rng);
    let board = finished(game, goal, rng).pressed_all(&cells[..presses]);
    Ok(board)
}

/// Where the range of presses ends, worked out on first use.
fn most_presses(game: Game, goal: Goal) -> usize {
    let engine = Engine::of(game, goal);
    if let Some(tree) = engine.tree() {
        return tree.layers().len() - 1;
    }
    let sample = || most_presses_in_sample(game, goal);
    *engine.most_presses.get_or_init(sample)
}

fn most_presses_in_sample(game: Game, goal: Goal) -> usize {
    let board_cost = 64 * game.size().area() + (1 << game.quiet_exponent());
    let board_count = SAMPLE_EFFORT.div_ceil(board_cost);
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut most = 0;
    for drawn in 0..board_count.max(BOARDS_TO_RULE_OUT_A_LEVEL) {
        let has_every_level = most >= Level::ALL.len();
        if drawn >= board_count && has_every_level {
            break;
        }
        most = most.max(hard_solution(game, goal, &mut rng).len());
    }
    most
}

/// The shortest solution of a random board that is nearly as hard as any. Every press that no
/// other solution could avoid is made, and each of the others on the toss of a coin.
fn hard_solution(game: Game, goal: Goal, rng: &mut impl Rng) -> Vec<Cell> {
    let avoidable = Engine::of(game, goal).avoidable_presses();
    let mut board = finished(game, goal, rng);
    for (index, cell) in game.size().cells().enumerate() {
        let is_chosen: bool = rng.random();
        if is_chosen || !avoidable.contains(index) {
            board = board.pressed(cell);
        }
    }
    way_back(&board, goal)
}
