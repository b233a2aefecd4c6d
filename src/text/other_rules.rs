//! Which other rules solve a number board, when its own leave it impossible or undetermined.

use super::reader::fit_numbering;
use crate::numbers::{Cause, Completion, Numbering, Rules, Solver, Square};
use crate::puzzles::{Case, Puzzles};

/// A range is searched only on a board with at most so many empty cells, which is always quick.
const MOST_SEARCHED_CELLS: usize = 16;
/// So many boards at the top of a file are asked about, which keeps a long file quick.
const ASKED_BOARDS: usize = 20;
/// Fewer clues than this suggest no range.
const FEWEST_CLUES: usize = 3;

/// Rules under which a board has an answer. At least one of the two is not the board's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OtherRules {
    pub rules: Rules,
    pub numbering: Numbering,
}

/// The likeliest rules that solve the board; `None` if its own do, or if none are quickly found.
///
/// School squares have magic diagonals, so rules with them come first.
pub(crate) fn other_rules(square: &Square, rules: Rules) -> Option<OtherRules> {
    let is_unsolved = match is_solved(square, rules) {
        Some(is_solved) => !is_solved,
        None => Cause::find(square, rules).is_some(),
    };
    if !is_unsolved {
        return None;
    }
    let mut numberings = vec![square.numbering(), Numbering::Any { sum: None }];
    numberings.dedup();
    numberings.extend(suggested_ranges(square));

    for rules in [Rules::Diagonals, rules] {
        for &numbering in &numberings {
            if let Some(other) = with_same_clues(square, numbering)
                && is_solved(&other, rules) == Some(true)
            {
                return Some(OtherRules { rules, numbering });
            }
        }
    }
    None
}

/// The first board near the top of a file that other rules solve, with its index.
pub(crate) fn first_with_other_rules(puzzles: &Puzzles) -> Option<(usize, Case, OtherRules)> {
    for (index, case) in puzzles.cases().take(ASKED_BOARDS).enumerate() {
        if let Case::Numbers(square, rules) = &case
            && let Some(other) = other_rules(square, *rules)
        {
            return Some((index, case, other));
        }
    }
    None
}

/// Whether any numbers and the diagonals solve a board near the top that any numbers alone do not.
pub(super) fn diagonals_decide(puzzles: &Puzzles) -> bool {
    puzzles.cases().take(ASKED_BOARDS).any(|case| {
        let Case::Numbers(mut square, rules) = case else {
            return false;
        };
        if let Some(mark) = super::likely_empty_mark(&square) {
            let is_mark = |&cell: &_| square.get(cell) == Some(mark.number);
            square = square.without(square.clues().filter(is_mark));
        }
        is_solved(&square, rules) == Some(false)
            && is_solved(&square, Rules::Diagonals) == Some(true)
    })
}

/// `None` if finding out could take long.
fn is_solved(square: &Square, rules: Rules) -> Option<bool> {
    if square.range().is_some() && square.empty_cells().count() > MOST_SEARCHED_CELLS {
        return None;
    }
    let completion = Solver::new(rules).complete(square);
    Some(matches!(completion, Completion::Solved(_)))
}

/// `None` if the numbering lacks one of the clues.
pub(crate) fn with_same_clues(square: &Square, numbering: Numbering) -> Option<Square> {
    let other = Square::empty(square.size(), numbering)?.with_clues_of(square);
    (other.clues().count() == square.clues().count()).then_some(other)
}

/// The ranges that start at 1 or the least clue, end at the greatest, or have the stated sum. Each
/// goes in ones, or in the largest step that the clues allow.
fn suggested_ranges(square: &Square) -> Vec<Numbering> {
    let mut clues: Vec<i32> = square.clues().filter_map(|cell| square.get(cell)).collect();
    if clues.len() < FEWEST_CLUES {
        return Vec::new();
    }
    clues.sort_unstable();
    let (least, greatest) = (clues[0], clues[clues.len() - 1]);
    let is_step = |step: &i32| clues.iter().all(|clue| (clue - least) % step == 0);
    let largest_step = (1..=greatest - least).rfind(is_step).unwrap_or(1);
    let sum = match square.numbering() {
        Numbering::Any { sum } => sum,
        _ => None,
    };

    let mut ranges = Vec::new();
    for step in [1, largest_step] {
        let length = step * (square.size().area() as i32 - 1);
        let firsts = match sum {
            Some(sum) => vec![(2 * sum / square.side() as i32 - length) / 2],
            None => vec![1, least, greatest - length],
        };
        for first in firsts {
            let last = first + length;
            let range = Numbering::Range { first, last };
            if fit_numbering(Some(range), sum, square.size()).is_ok() && !ranges.contains(&range) {
                ranges.push(range);
            }
        }
    }
    ranges
}
