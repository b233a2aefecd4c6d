//! The judge's verdicts, in words.
//!
//! A number that the program printed, or a line's number, is passed as text so that it gets no
//! thousands separators.

use super::{Difference, Flaw, Misprint, Remark, Unreadable, Verdict};
use crate::language::quoting::{escaped, quoted};
use crate::language::{say, sentence};
use crate::numbers::NumberRange;
use crate::puzzles::words as puzzles;

/// A clause to follow "Case 3:".
pub(crate) fn verdict(verdict: &Verdict) -> String {
    match *verdict {
        Verdict::Right => say!("verdict-right"),
        Verdict::Missing => say!("verdict-missing"),
        Verdict::Unreadable(ref found) => unreadable(found),
        Verdict::WrongLabel { printed, expected } => say!(
            "verdict-wrong-label",
            printed = printed.to_string(),
            expected = expected.to_string()
        ),
        Verdict::TooManyPresses { printed, fewest } => say!(
            "verdict-too-many-presses",
            printed = printed.to_string(),
            fewest = fewest
        ),
        Verdict::TooFewPresses { printed, fewest } => say!(
            "verdict-too-few-presses",
            printed = printed.to_string(),
            fewest = fewest
        ),
        Verdict::MissedPresses { ref word, fewest } => {
            say!("verdict-missed-presses", word = word, fewest = fewest)
        }
        Verdict::MissedSolution { ref word } => say!("verdict-missed-solution", word = word),
        Verdict::PressesForImpossible { printed } => say!(
            "verdict-presses-for-impossible",
            printed = printed.to_string()
        ),
        Verdict::BoardForImpossible(flaw) => board_for_impossible(flaw),
        Verdict::UndeterminedForOneSolution => say!("verdict-undetermined-for-one-solution"),
        Verdict::UndeterminedForImpossible => say!("verdict-undetermined-for-impossible"),
        Verdict::FlawedBoard(flaw) => flawed_board(flaw),
        Verdict::LargerSolution {
            cell,
            printed,
            smallest,
        } => say!(
            "verdict-larger-solution",
            cell = cell,
            smallest = smallest.to_string(),
            printed = printed.to_string()
        ),
        Verdict::Misprinted(ref found) => misprint(found),
    }
}

/// A whole sentence.
pub(crate) fn remark(remark: &Remark) -> String {
    match remark {
        Remark::MixedUpFiles => say!("remark-mixed-up-files"),
        Remark::NotText => say!("remark-not-text"),
        Remark::Stray { line, text, count } => say!(
            "remark-stray",
            count = *count,
            line = line.to_string(),
            text = quoted(text.chars())
        ),
        Remark::OtherImpossibleWord { word } => {
            say!("remark-other-impossible-word", word = quoted(word.chars()))
        }
        Remark::LeftOver { line, text } => say!(
            "remark-left-over",
            line = line.to_string(),
            text = quoted(text.chars())
        ),
        Remark::Misprint(found) => sentence(&misprint(found)),
    }
}

/// The notice that suggests `--impossible`. `name` is the output's name.
pub(crate) fn impossible_notice(name: &str, word: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || letter == '-';
    let argument = if word.chars().all(is_plain) {
        word.to_owned()
    } else {
        // In single quotes, a shell runs nothing that the program printed.
        format!("'{}'", escaped(word.chars()).replace('\'', r"'\''"))
    };
    say!(
        "judge-impossible-notice",
        name = name,
        word = quoted(word.chars()),
        argument = argument
    )
}

/// Why the value of `--impossible` is refused.
pub(crate) fn word_expected() -> String {
    say!("judge-word-expected")
}

/// A clause in lower case.
pub(crate) fn misprint(misprint: &Misprint) -> String {
    let line = misprint.line.to_string();
    match &misprint.difference {
        Difference::OtherText { printed, expected } => say!(
            "misprint-other-text",
            line = line,
            printed = quoted(visible_spaces(printed).chars()),
            expected = quoted(expected.chars())
        ),
        Difference::MissingLineEnd { expected } => say!(
            "misprint-missing-line-end",
            line = line,
            expected = quoted(expected.chars())
        ),
        Difference::ByteOrderMark => say!("misprint-byte-order-mark"),
        Difference::Utf16 => say!("misprint-utf-16"),
        Difference::ControlZ => say!("misprint-control-z", line = line),
        Difference::ExtraLine => say!("misprint-extra-line", line = line),
        Difference::MissingLine { expected } => say!(
            "misprint-missing-line",
            line = line,
            expected = quoted(expected.chars())
        ),
    }
}

/// A no-break space would look just like the space that is expected.
fn visible_spaces(text: &str) -> String {
    let mut shown = String::new();
    for letter in text.chars() {
        if letter.is_whitespace() && !letter.is_ascii() {
            shown.extend(letter.escape_unicode());
        } else {
            shown.push(letter);
        }
    }
    shown
}

fn unreadable(unreadable: &Unreadable) -> String {
    match unreadable {
        Unreadable::ExpectedPresses { found, impossible } => {
            say!(
                "verdict-expected-presses",
                found = quoted(found.chars()),
                impossible = impossible
            )
        }
        Unreadable::ExpectedBoard {
            found,
            range,
            impossible,
        } => expected_board(found, *range, impossible),
        Unreadable::ExpectedNumber { found, range } => expected_number(found, *range),
        Unreadable::WrongCount { found, expected } => {
            say!("verdict-wrong-count", found = *found, expected = *expected)
        }
    }
}

fn expected_board(found: &str, range: Option<NumberRange>, impossible: &str) -> String {
    let found = quoted(found.chars());
    match range {
        None => say!(
            "verdict-expected-any-board",
            found = found,
            impossible = impossible
        ),
        Some(range) if range.step == 1 => say!(
            "verdict-expected-board",
            found = found,
            first = range.first.to_string(),
            last = range.last().to_string(),
            impossible = impossible
        ),
        Some(range) => say!(
            "verdict-expected-stepped-board",
            found = found,
            first = range.first.to_string(),
            last = range.last().to_string(),
            step = range.step,
            impossible = impossible
        ),
    }
}

fn expected_number(found: &str, range: Option<NumberRange>) -> String {
    let found = quoted(found.chars());
    match range {
        None => say!(
            "verdict-expected-any-number",
            found = found,
            limit = i32::MAX
        ),
        Some(range) if range.step == 1 => say!(
            "verdict-expected-number",
            found = found,
            first = range.first.to_string(),
            last = range.last().to_string()
        ),
        Some(range) => say!(
            "verdict-expected-stepped-number",
            found = found,
            first = range.first.to_string(),
            last = range.last().to_string(),
            step = range.step
        ),
    }
}

fn flawed_board(flaw: Flaw) -> String {
    match flaw {
        Flaw::MovedClue {
            cell,
            clue,
            printed,
        } => say!(
            "verdict-moved-clue",
            cell = cell,
            clue = clue.to_string(),
            printed = printed.to_string()
        ),
        Flaw::Repeated { number, cells } => say!(
            "verdict-repeated",
            number = number.to_string(),
            first = cells[0],
            second = cells[1]
        ),
        Flaw::WrongSum {
            line,
            sum,
            expected,
        } => say!(
            "verdict-wrong-sum",
            line = puzzles::line(line),
            sum = sum.to_string(),
            expected = expected.to_string()
        ),
    }
}

fn board_for_impossible(flaw: Flaw) -> String {
    match flaw {
        Flaw::MovedClue {
            cell,
            clue,
            printed,
        } => say!(
            "verdict-impossible-moved-clue",
            cell = cell,
            clue = clue.to_string(),
            printed = printed.to_string()
        ),
        Flaw::Repeated { number, cells } => say!(
            "verdict-impossible-repeated",
            number = number.to_string(),
            first = cells[0],
            second = cells[1]
        ),
        Flaw::WrongSum {
            line,
            sum,
            expected,
        } => say!(
            "verdict-impossible-wrong-sum",
            line = puzzles::line(line),
            sum = sum.to_string(),
            expected = expected.to_string()
        ),
    }
}
