//! Reading what a section of the output says about its case.

use super::sections::Section;
use super::{Options, Output};
use crate::numbers::Board;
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
        largest: usize,
        impossible: String,
    },
    /// A later number of a board.
    ExpectedNumber { found: String, largest: usize },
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
    let presses = whole_number(output.folded_words(all_words.clone())).map(Answer::Presses);
    // The word for an impossible board may be a number, such as 0, that is right for other boards.
    if section.says_impossible && presses != Some(*right) {
        return Claim::Answer(Answer::Impossible);
    }
    let answer = match case {
        Case::Flip(..) => presses.ok_or_else(|| Unreadable::ExpectedPresses {
            found: output.excerpt(all_words),
            impossible: options.impossible_word().to_owned(),
        }),
        Case::Numbers(clues, _) => read_board(output, &section.words, clues.size().area(), options),
    };
    match answer {
        Ok(answer) => Claim::Answer(answer),
        Err(unreadable) => Claim::Unreadable(unreadable),
    }
}

fn read_board(
    output: &Output,
    words: &[usize],
    area: usize,
    options: &Options,
) -> Result<Answer, Unreadable> {
    let largest = area;
    let mut numbers = Vec::with_capacity(area);
    for &word in words {
        if let Some(number) = whole_number(output.folded_words(word..word + 1))
            && (1..=largest).contains(&number)
        {
            numbers.push(number as u8);
            continue;
        }
        let found = output.excerpt(word..word + 1);
        if numbers.is_empty() {
            let impossible = options.impossible_word().to_owned();
            return Err(Unreadable::ExpectedBoard {
                found,
                largest,
                impossible,
            });
        }
        return Err(Unreadable::ExpectedNumber { found, largest });
    }
    match Board::from_numbers(&numbers) {
        Some(board) if numbers.len() == area => Ok(Answer::Board(board.into())),
        _ => Err(Unreadable::WrongCount {
            found: numbers.len(),
            expected: area,
        }),
    }
}

/// Digits only: the reader takes `5.0` for 5, but a judge does not.
fn whole_number(text: &[u8]) -> Option<usize> {
    if !text.iter().all(u8::is_ascii_digit) {
        return None;
    }
    str::from_utf8(text).ok()?.parse().ok()
}
