//! Reading what a section of the output says about its case.

use super::output::{cell_number, whole_number};
use super::sections::{Section, UNDETERMINED};
use super::{Options, Output};
use crate::grid::{Cell, Size};
use crate::judge::problems::{Body, OutputForm, Reply};
use crate::numbers::{NumberRange, Square};
use crate::puzzles::{Answer, Case};

/// What a program says about one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    Reply(Reply),
    Missing,
    Unreadable(Unreadable),
}

/// What was expected in the place of the words that were `found`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    /// A number of presses, or the word for an impossible board if the problem has one.
    ExpectedPresses {
        found: String,
        impossible: Option<String>,
    },
    /// A cell of a grid of presses. The first may also be the word for an impossible board.
    ExpectedBit {
        found: String,
        impossible: Option<String>,
    },
    /// A row or a column in a list of presses.
    ExpectedPlace { found: String, last: usize },
    /// A list has fewer presses than its first line says.
    ShortList { count: usize, listed: usize },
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
    form: &OutputForm,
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
        return Claim::Reply(Reply::Answer(Answer::Undetermined));
    }
    // The word for an impossible board may be a number, such as 0, that is right for other boards.
    if section.says_impossible && presses != Some(*right) {
        return Claim::Reply(Reply::Answer(Answer::Impossible));
    }
    let words = &section.words;
    let impossible = options.impossible.as_deref();
    let reply = match (case, form.body, presses) {
        (Case::Numbers(clues, _), ..) => {
            read_board(output, words, clues, options).map(Reply::Answer)
        }
        (_, Body::Grid, _) => read_grid(output, words, case.size(), impossible).map(Reply::Presses),
        (_, Body::List, _) if output.whole_number(words[0]).is_some() => {
            read_list(output, words, case.size()).map(Reply::Presses)
        }
        (_, _, Some(presses)) => Ok(Reply::Answer(presses)),
        (_, _, None) => Err(Unreadable::ExpectedPresses {
            found: output.excerpt(all_words),
            impossible: impossible.map(str::to_owned),
        }),
    };
    match reply {
        Ok(reply) => Claim::Reply(reply),
        Err(unreadable) => Claim::Unreadable(unreadable),
    }
}

/// The words are a count, and then a row and a column for each press.
fn read_list(output: &Output, words: &[usize], size: Size) -> Result<Vec<Cell>, Unreadable> {
    let place = |word: usize, last: usize| match output.whole_number(word) {
        Some(number) if (1..=last).contains(&number) => Ok(number - 1),
        _ => Err(Unreadable::ExpectedPlace {
            found: output.excerpt(word..word + 1),
            last,
        }),
    };
    let mut presses = Vec::new();
    for pair in words[1..].chunks(2) {
        let row = place(pair[0], size.rows())?;
        if let Some(&column) = pair.get(1) {
            presses.extend(size.cell(row, place(column, size.columns())?));
        }
    }
    let listed = presses.len();
    match output.whole_number(words[0]) {
        Some(count) if count > listed => Err(Unreadable::ShortList { count, listed }),
        _ => Ok(presses),
    }
}

fn read_grid(
    output: &Output,
    words: &[usize],
    size: Size,
    impossible: Option<&str>,
) -> Result<Vec<Cell>, Unreadable> {
    let mut presses = Vec::new();
    for (cell, &word) in size.cells().zip(words) {
        match output.folded_words(word..word + 1) {
            b"0" => {}
            b"1" => presses.push(cell),
            _ => {
                let other = if word == words[0] { impossible } else { None };
                return Err(Unreadable::ExpectedBit {
                    found: output.excerpt(word..word + 1),
                    impossible: other.map(str::to_owned),
                });
            }
        }
    }
    if words.len() != size.area() {
        return Err(Unreadable::WrongCount {
            found: words.len(),
            expected: size.area(),
        });
    }
    Ok(presses)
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
