//! Reading what a section of the output says about its case.

use super::output::{cell_number, whole_number};
use super::sections::{Section, UNDETERMINED};
use super::{Options, Output};
use crate::numbers::{NumberRange, Square};
use crate::puzzles::{Answer, Case};

/// What a program says about one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    Answer(Answer),
    Missing,
    Unreadable(Unreadable),
}

/// What was expected in the place of the words that were `found`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    /// A number of presses, or the word for an impossible board.
    ExpectedPresses { found: String, impossible: String },
    /// The first number of a board, or the word for an impossible board.
    ExpectedBoard {
        found: String,
        /// `None` with any numbers.
        range: Option<NumberRange>,
        impossible: String,
    },
    /// A later number of a board.
    ExpectedNumber {
        found: String,
        range: Option<NumberRange>,
    },
    /// A board has too many or too few numbers.
    WrongCount { found: usize, expected: usize },
}

pub(super) fn interpret(
    output: &Output,
    case: &Case,
    right: &Answer,
    section: &Section,
    options: &Options,
) -> Claim {
    let all_words = match *section.words {
        [] => return Claim::Missing,
        [only] => only..only + 1,
        [first, .., last] => first..last + 1,
    };
    let text = output.folded_words(all_words.clone());
    let presses = whole_number(text).map(Answer::Presses);
    let says_undetermined = text == UNDETERMINED && takes_any_numbers(case);
    if says_undetermined && (*right == Answer::Undetermined || !section.says_impossible) {
        return Claim::Answer(Answer::Undetermined);
    }
    // The word for an impossible board may be a number, such as 0, that is right for other boards.
    if section.says_impossible && presses != Some(*right) {
        return Claim::Answer(Answer::Impossible);
    }
    let answer = match case {
        Case::Flip(..) => presses.ok_or_else(|| Unreadable::ExpectedPresses {
            found: output.excerpt(all_words),
            impossible: options.impossible_word().to_owned(),
        }),
        Case::Numbers(clues, _) => read_board(output, &section.words, clues, options),
    };
    match answer {
        Ok(answer) => Claim::Answer(answer),
        Err(unreadable) => Claim::Unreadable(unreadable),
    }
}

fn takes_any_numbers(case: &Case) -> bool {
    matches!(case, Case::Numbers(clues, _) if clues.may_repeat())
}

fn read_board(
    output: &Output,
    words: &[usize],
    clues: &Square,
    options: &Options,
) -> Result<Answer, Unreadable> {
    let range = clues.range();
    let area = clues.size().area();
    let mut numbers = Vec::with_capacity(area);
    for &word in words {
        if let Some(number) = cell_number(output.folded_words(word..word + 1), range) {
            numbers.push(number);
            continue;
        }
        let found = output.excerpt(word..word + 1);
        if numbers.is_empty() {
            let impossible = options.impossible_word().to_owned();
            return Err(Unreadable::ExpectedBoard {
                found,
                range,
                impossible,
            });
        }
        return Err(Unreadable::ExpectedNumber { found, range });
    }
    if numbers.len() != area {
        return Err(Unreadable::WrongCount {
            found: numbers.len(),
            expected: area,
        });
    }
    let mut board = *clues;
    for (cell, number) in clues.size().cells().zip(numbers) {
        board = board.with_entry(cell, Some(number));
    }
    Ok(Answer::Board(board))
}
