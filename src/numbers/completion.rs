//! Solving and making boards in any numbering, by handing each to the method that suits it.

use rand::Rng;

use super::any::{self, Outcome};
use super::board::Rules;
use super::generate::{GenerateError, generate, usual_clues};
use super::obstacle::Obstacle;
use super::solver::Solver;
use super::square::Square;
use crate::cancel::{Never, Stop};

/// The answer to a [`Square`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Completion {
    /// The smallest solution, read row by row. With any numbers it is the only one.
    Solved(Square),
    /// The board takes any numbers, and there is no end to its solutions.
    #[non_exhaustive]
    Undetermined {
        /// The clues, and every cell that they pin down.
        pinned: Square,
        /// How many more clues would leave one solution.
        missing: usize,
    },
    /// No numbers of the board's numbering fit.
    Impossible,
}

impl From<Outcome> for Completion {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::One(solution) => Self::Solved(solution),
            Outcome::Many {
                pinned, missing, ..
            } => Self::Undetermined { pinned, missing },
            Outcome::Impossible(_) => Self::Impossible,
        }
    }
}

impl Solver {
    /// Solves a board in its own numbering.
    ///
    /// ```
    /// use quadrille::Size;
    /// use quadrille::numbers::{Completion, Numbering, Rules, Solver, Square};
    ///
    /// // The centre of a 3×3 magic square is a third of its sum, so no whole numbers make 10.
    /// let size = Size::new(3, 3).unwrap();
    /// let square = Square::empty(size, Numbering::Any { sum: Some(10) }).unwrap();
    /// assert_eq!(Solver::new(Rules::Diagonals).complete(&square), Completion::Impossible);
    /// ```
    pub fn complete(&self, square: &Square) -> Completion {
        let Ok(completion) = self.try_complete(square, &Never);
        completion
    }

    /// As [`Self::complete`], unless `stop` ends the work first.
    pub(crate) fn try_complete<S: Stop>(
        &self,
        square: &Square,
        stop: &S,
    ) -> Result<Completion, S::Reason> {
        if let Some(ranks) = square.ranks() {
            return Ok(match self.try_smallest(&ranks, stop)? {
                Some(solution) => Completion::Solved(square.with_ranks(&solution)),
                None => Completion::Impossible,
            });
        }
        stop.check()?;
        Ok(any::solve(square, self.rules).into())
    }

    /// As [`Self::obstacle`], for a board in its own numbering that is known to be impossible.
    pub(crate) fn square_obstacle(&self, square: &Square) -> Option<Obstacle> {
        match square.ranks() {
            Some(ranks) => {
                let Ok(obstacle) = self.try_explain(&ranks, &Never);
                Some(obstacle)
            }
            None => any::obstacle(square, self.rules),
        }
    }
}

/// How many clues a board like this one gets unless the user says otherwise. With any numbers it is
/// one more than a single solution needs, which gives a person a place to start.
pub(crate) fn usual_square_clues(like: &Square, rules: Rules) -> usize {
    match like.range() {
        Some(_) => usual_clues(like.size()),
        None => any::fewest_clues(like, rules) + 1,
    }
}

/// A solvable board with `like`'s size and numbering and exactly so many clues, and with only one
/// solution if `unique` is set.
///
/// The outer error means that `stop` ended the work.
pub(crate) fn generate_square<S: Stop>(
    like: &Square,
    rules: Rules,
    clues: usize,
    unique: bool,
    rng: &mut impl Rng,
    stop: &S,
) -> Result<Result<Square, GenerateError>, S::Reason> {
    let Some(ranks) = like.ranks() else {
        return any::generate(like, rules, clues, unique, rng, stop);
    };
    let generated = generate(rules, &ranks, clues, unique, rng, stop)?;
    Ok(generated.map(|board| like.with_ranks(&board)))
}
