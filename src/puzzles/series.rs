//! Several new puzzles that differ from one another.
//!
//! Puzzles are drawn at random until one is new and has a new answer. Small boards run out of both:
//! there are only eight 3×3 magic squares. Then an answer that was used long ago is taken, so that
//! neighbours still differ, and a puzzle repeats only when no other turns up.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use rand::Rng;

use crate::cancel::{Cancel, Cancelled};
use crate::puzzles::{Case, Difficulty, GenerateError, generate};
use crate::{flip, numbers};

/// Puzzles and answers are kept as hashes, since a series may have a million.
#[derive(Default)]
pub(crate) struct Series {
    length: usize,
    puzzles: HashSet<u64>,
    /// Each with the place in the series where it was last used.
    answers: HashMap<u64, usize>,
    /// What the latest puzzle was asked to be. The two facts below hold only for that.
    asked: Option<(Case, Option<Difficulty>)>,
    lacks_new_puzzles: bool,
    lacks_new_answers: bool,
}

#[derive(Clone, Copy)]
struct Candidate {
    case: Case,
    answer: u64,
    is_repeat: bool,
    answer_used_at: Option<usize>,
}

impl Candidate {
    /// A new puzzle comes first, then a new answer, then the answer that was used longest ago.
    fn is_better_than(&self, other: &Self) -> bool {
        (self.is_repeat, self.answer_used_at) < (other.is_repeat, other.answer_used_at)
    }
}

impl Series {
    /// Keeps a puzzle that the user has already out of the series.
    pub fn avoid(&mut self, case: Case) {
        self.puzzles.insert(hash(case));
    }

    /// Makes this the latest puzzle, so that its answer is avoided too.
    pub fn follow(&mut self, case: Case, cancel: &Cancel) -> Result<(), Cancelled> {
        let is_graded = matches!(case, Case::Numbers(..)) && case.level().is_some();
        let candidate = self.candidate(case, is_graded, cancel)?;
        self.take(candidate);
        Ok(())
    }

    /// As [`generate`], but unlike the puzzles so far.
    pub fn next(
        &mut self,
        like: Case,
        difficulty: Option<Difficulty>,
        rng: &mut impl Rng,
        cancel: &Cancel,
    ) -> Result<Case, GenerateError> {
        if self.asked != Some((like, difficulty)) {
            self.asked = Some((like, difficulty));
            self.lacks_new_puzzles = false;
            self.lacks_new_answers = false;
        }
        let is_graded = matches!(difficulty, Some(Difficulty::Level(_)));
        let first = generate(like, difficulty, rng, cancel)?;
        let mut best = self.candidate(first, is_graded, cancel)?;
        let mut draws = 1;
        while draws < self.draws_to_improve(&best) {
            let case = match generate(like, difficulty, rng, cancel) {
                Ok(case) => case,
                Err(GenerateError::Cancelled) => return Err(GenerateError::Cancelled),
                // The generator has found such a puzzle before, and cannot find another.
                Err(_) => break,
            };
            let other = self.candidate(case, is_graded, cancel)?;
            if other.is_better_than(&best) {
                best = other;
            }
            draws += 1;
        }
        self.lacks_new_puzzles |= best.is_repeat;
        self.lacks_new_answers |= best.answer_used_at.is_some();
        self.take(best);
        Ok(best.case)
    }

    /// How many draws it is worth, in all, to find a better one.
    fn draws_to_improve(&self, best: &Candidate) -> usize {
        if best.is_repeat && !self.lacks_new_puzzles {
            return draws_to_find_another(self.length);
        }
        let Some(used_at) = best.answer_used_at else {
            return 0;
        };
        let is_long_ago = self.length - used_at > self.answers.len() / 2;
        if self.lacks_new_answers && is_long_ago {
            return 0;
        }
        draws_to_find_another(self.answers.len())
    }

    /// Only a graded puzzle is sure to be solved quickly. Any other stands for its own answer.
    fn candidate(
        &self,
        case: Case,
        is_graded: bool,
        cancel: &Cancel,
    ) -> Result<Candidate, Cancelled> {
        let mut answer = hash(case);
        if is_graded {
            match case {
                Case::Flip(board, goal) => {
                    answer = hash(flip::solve(&board, goal).map(|solution| solution.presses));
                }
                Case::Numbers(clues, rules) => {
                    let completion = numbers::complete(&clues, rules, cancel)?;
                    if let numbers::Completion::Solved(solution) = completion {
                        answer = hash(solution);
                    }
                }
            }
        }
        Ok(Candidate {
            case,
            answer,
            is_repeat: self.puzzles.contains(&hash(case)),
            answer_used_at: self.answers.get(&answer).copied(),
        })
    }

    fn take(&mut self, candidate: Candidate) {
        self.avoid(candidate.case);
        self.answers.insert(candidate.answer, self.length);
        self.length += 1;
    }
}

/// If one more exists and all are equally likely, so many draws miss it once in 20,000 times or less.
fn draws_to_find_another(known: usize) -> usize {
    10 * (known + 4)
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::grid::Size;
    use crate::level::Level;
    use crate::numbers::{Numbering, Rules, Square};
    use crate::puzzles::Exact;

    fn made(like: Case, difficulty: Difficulty, count: usize, seed: u64) -> Vec<Case> {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut series = Series::default();
        let mut cases = Vec::new();
        for _ in 0..count {
            let case = series.next(like, Some(difficulty), rng, &Cancel::default());
            cases.push(case.unwrap());
        }
        cases
    }

    fn different<T: Hash + Eq>(values: &[T]) -> usize {
        values.iter().collect::<HashSet<_>>().len()
    }

    #[test]
    fn small_magic_squares_use_all_eight_answers_first_and_keep_repeats_apart() {
        let empty = Square::empty(Size::new(3, 3).unwrap(), Numbering::Usual).unwrap();
        let like = Case::Numbers(empty, Rules::Diagonals);
        for level in [Level::Easy, Level::Medium] {
            for seed in 0..4 {
                let cases = made(like, Difficulty::Level(level), 20, seed);
                assert_eq!(different(&cases), 20);
                let answers: Vec<String> =
                    cases.iter().map(|case| case.answer().to_string()).collect();
                assert_eq!(different(&answers[..8]), 8);
                assert!(answers.windows(5).all(|near| different(near) == 5));
            }
        }
    }

    #[test]
    fn a_board_repeats_only_after_all_the_others() {
        let board = flip::Board::filled(Size::FOUR, flip::Colour::White);
        let one_press = Difficulty::Exact(Exact {
            amount: 1,
            is_unique: false,
        });
        let cases = made(Case::Flip(board, flip::Goal::White), one_press, 50, 1);
        assert_eq!(different(&cases[..16]), 16);
        assert!(cases.windows(2).all(|pair| pair[0] != pair[1]));
    }
}
