//! The new puzzles of a worksheet.

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::cancel::Cancel;
use crate::level::Level;
use crate::numbers::Numbering;
use crate::puzzles::{Case, Difficulty, Series, has_level};
use crate::window::messages::Message;

/// Even a short worksheet chooses among this many ranges.
const FEWEST_RANGES: usize = 20;

/// Which numbers the number boards get.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Numbers {
    /// The same for every puzzle.
    Same(Numbering),
    /// Consecutive numbers that start somewhere else in each puzzle.
    Ranges,
    /// Any numbers, with a sum of each puzzle's own.
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NewPuzzles {
    /// An empty board with their size and rules.
    pub like: Case,
    pub numbers: Numbers,
    pub count: usize,
    /// `None` asks for a mix, easiest first.
    pub level: Option<Level>,
    /// With it, the file has the very puzzles that the preview showed.
    pub seed: u64,
}

impl NewPuzzles {
    /// Only the first `needed` are made. Empty boards stand in for the others.
    pub fn generate(
        self,
        gives_sum: bool,
        needed: usize,
        cancel: &Cancel,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Vec<Case>, Message> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let area = self.like.size().area() as i32;
        let mut firsts: Vec<i32> = (2..).take(self.count.max(FEWEST_RANGES)).collect();
        firsts.shuffle(&mut rng);

        let mut series = Series::default();
        let mut cases = Vec::new();
        for &first in firsts.iter().take(self.count.min(needed)) {
            progress(cases.len(), self.count);
            let average = rng.random_range(area / 2 + 2..=area + 10);
            let like = self.empty_board(gives_sum, average);
            let difficulty = self.difficulty(like, cases.len());
            let mut case = series.next(like, Some(difficulty), &mut rng, cancel)?;
            // The range is moved last, so that neighbours differ in their pattern too.
            if self.numbers == Numbers::Ranges {
                let last = first + area - 1;
                case = renumbered(case, Numbering::Range { first, last });
            }
            cases.push(case);
        }
        cases.resize(self.count, self.typical_board(gives_sum));
        Ok(cases)
    }

    /// An empty board that has the same levels as these puzzles.
    pub fn typical_board(self, gives_sum: bool) -> Case {
        self.empty_board(gives_sum, 10)
    }

    /// With any numbers and a given sum, `average` is that of the cells.
    fn empty_board(self, gives_sum: bool, average: i32) -> Case {
        let sum = average * self.like.size().rows() as i32;
        let numbering = match self.numbers {
            Numbers::Same(numbering) => numbering,
            Numbers::Ranges => Numbering::Usual,
            Numbers::Any if gives_sum => Numbering::Any { sum: Some(sum) },
            Numbers::Any => Numbering::Any { sum: None },
        };
        renumbered(self.like, numbering)
    }

    /// A mix gives an equal share to each level that these rules have.
    fn difficulty(self, like: Case, index: usize) -> Difficulty {
        if let Some(level) = self.level {
            return Difficulty::at_most(level, like);
        }
        let mut levels = Level::ALL.to_vec();
        levels.retain(|&level| has_level(like, level));
        let level = levels.get(index * levels.len() / self.count);
        Difficulty::Level(level.copied().unwrap_or(Level::Easy))
    }
}

/// A Flip board stays as it is, and so does a board whose size the numbers do not suit.
fn renumbered(case: Case, numbering: Numbering) -> Case {
    match case {
        Case::Flip(..) => case,
        Case::Numbers(board, rules) => {
            Case::Numbers(board.renumbered(numbering).unwrap_or(board), rules)
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::window::document::Preset;

    const USUAL: Numbers = Numbers::Same(Numbering::Usual);

    fn magic_squares(side: usize, numbers: Numbers, needed: usize) -> Vec<Case> {
        let new = NewPuzzles {
            like: Preset::MagicSquare(side).empty_case(),
            numbers,
            count: 12,
            level: None,
            seed: 7,
        };
        new.generate(true, needed, &Cancel::default(), |_, _| {})
            .unwrap()
    }

    fn levels(cases: &[Case]) -> Vec<Level> {
        cases.iter().map(|&case| case.level().unwrap()).collect()
    }

    #[test]
    fn a_mix_has_different_puzzles_and_shares_them_among_the_levels_that_exist() {
        let large = magic_squares(4, USUAL, 12);
        assert_eq!(levels(&large), Level::ALL.map(|level| [level; 4]).concat());
        let small = magic_squares(3, USUAL, 12);
        assert_eq!(
            levels(&small),
            [[Level::Easy; 6], [Level::Medium; 6]].concat()
        );
        assert_eq!(small.iter().collect::<HashSet<_>>().len(), 12);
    }

    #[test]
    fn the_preview_starts_with_the_puzzles_of_the_file() {
        for numbers in [USUAL, Numbers::Ranges, Numbers::Any] {
            assert_eq!(
                magic_squares(4, numbers, 5)[..5],
                magic_squares(4, numbers, 12)[..5]
            );
        }
    }

    #[test]
    fn each_puzzle_gets_a_range_of_its_own() {
        let mut numberings = HashSet::new();
        for case in magic_squares(3, Numbers::Ranges, 12) {
            if let Case::Numbers(clues, _) = case {
                numberings.insert(clues.numbering());
            }
        }
        assert_eq!(numberings.len(), 12);
    }
}
