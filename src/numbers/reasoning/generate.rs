//! Random boards of a level, made by clearing cells for as long as reasoning can fill them again.

use rand::Rng;
use rand::seq::SliceRandom;

use super::easiest::{Allowed, level_within};
use crate::cancel::Stop;
use crate::grid::{Cell, Size};
use crate::level::Level;
use crate::numbers::{GenerateError, Numbering, Rules, Square, generate_square};

/// A trial that rules out more numbers than this is a chore, and too long for a hint.
const MOST_REFUTATIONS: usize = 3;
/// A solution can take far longer to find than to clear, so each is cleared in several orders.
const ORDERS_PER_SOLUTION: usize = 40;
const SOLUTIONS: usize = 500;

/// Why no board of a level was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LevelError {
    /// No board under these rules needs steps of that level.
    NoSuchLevel { size: Size, level: Level },
    /// No board at all has the stated sum, such as 10 on 3×3 with diagonals.
    NoSolution(GenerateError),
    /// The search gave up.
    NotFound { size: Size, level: Level },
}

/// Whether some board of `like`'s size and numbering has this level.
pub(crate) fn has_level(like: &Square, rules: Rules, level: Level) -> bool {
    let is_smallest = like.side() == 3;
    let has_diagonals = rules == Rules::Diagonals;
    match (level, like.numbering()) {
        (Level::Easy, _) => true,
        // With a stated sum, the only medium step is the centre of a 3×3 board.
        (Level::Medium, Numbering::Any { sum: Some(_) }) => is_smallest && has_diagonals,
        (Level::Medium, _) => true,
        // Without diagonals, empty cells that form no loop always leave some line with only one.
        (Level::Hard, Numbering::Any { sum: Some(_) }) => has_diagonals,
        (Level::Hard, Numbering::Any { sum: None }) => has_diagonals || !is_smallest,
        (Level::Hard, _) => !is_smallest,
    }
}

/// A board of `like`'s size and numbering, with one solution and exactly this level.
///
/// The outer error means that `stop` ended the work.
pub(crate) fn generate_at_level<S: Stop>(
    like: &Square,
    rules: Rules,
    level: Level,
    rng: &mut impl Rng,
    stop: &S,
) -> Result<Result<Square, LevelError>, S::Reason> {
    let size = like.size();
    if !has_level(like, rules, level) {
        return Ok(Err(LevelError::NoSuchLevel { size, level }));
    }
    let allowed = Allowed {
        level,
        refutations: MOST_REFUTATIONS,
    };
    let mut cells: Vec<Cell> = size.cells().collect();
    for _ in 0..SOLUTIONS {
        let solution = match generate_square(like, rules, size.area(), false, rng, stop)? {
            Ok(solution) => solution,
            Err(error) => return Ok(Err(LevelError::NoSolution(error))),
        };
        for _ in 0..ORDERS_PER_SOLUTION {
            cells.shuffle(rng);
            let mut square = solution;
            let mut reached = None;
            for &cell in &cells {
                stop.check()?;
                let fewer = square.with(cell, None);
                if let Some(needed) = level_within(&fewer, rules, allowed) {
                    square = fewer;
                    reached = Some(needed);
                }
            }
            if reached == Some(level) {
                return Ok(Ok(square));
            }
        }
    }
    Ok(Err(LevelError::NotFound { size, level }))
}
