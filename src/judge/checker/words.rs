//! The judge's verdicts, in words.
//!
//! A number that the program printed, or a line's number, is passed as text so that it gets no
//! thousands separators.

use super::{CaseVerdict, Difference, Flaw, Misprint, PressFault, Remark, Unreadable};
use crate::flip::Colour;
use crate::language::quoting::quoted;
use crate::language::{say, sentence};
use crate::numbers::NumberRange;
use crate::puzzles::words as puzzles;

/// A clause to follow "Case 3:".
pub(crate) fn verdict(verdict: &CaseVerdict) -> String {
    match *verdict {
        CaseVerdict::Right => say!("verdict-right"),
        CaseVerdict::Missing => say!("verdict-missing"),
        CaseVerdict::Unreadable(ref found) => unreadable(found),
        CaseVerdict::WrongLabel { printed, expected } => say!(
            "verdict-wrong-label",
            printed = printed.to_string(),
            expected = expected.to_string()
        ),
        CaseVerdict::TooManyPresses { printed, fewest } => say!(
            "verdict-too-many-presses",
            printed = printed.to_string(),
            fewest = fewest
        ),
        CaseVerdict::TooFewPresses { printed, fewest } => say!(
            "verdict-too-few-presses",
            printed = printed.to_string(),
            fewest = fewest
        ),
        CaseVerdict::MissedPresses { ref word, fewest } => {
            say!("verdict-missed-presses", word = word, fewest = fewest)
        }
        CaseVerdict::MissedSolution { ref word } => say!("verdict-missed-solution", word = word),
        CaseVerdict::PressesForImpossible { printed } => say!(
            "verdict-presses-for-impossible",
            printed = printed.to_string()
        ),
        CaseVerdict::PressesBeyondLimit {
            printed,
            fewest,
            most,
            ref word,
        } => say!(
            "verdict-presses-beyond-limit",
            printed = printed.to_string(),
            fewest = fewest,
            most = most,
            word = word
        ),
        CaseVerdict::WrongPresses { ref presses, fault } => press_fault(presses.len(), fault),
        CaseVerdict::BoardForImpossible(flaw) => {
            say!("verdict-board-for-impossible", flaw = flawed_board(flaw))
        }
        CaseVerdict::UndeterminedForOneSolution => say!("verdict-undetermined-for-one-solution"),
        CaseVerdict::UndeterminedForImpossible => say!("verdict-undetermined-for-impossible"),
        CaseVerdict::FlawedBoard(flaw) => flawed_board(flaw),
        CaseVerdict::LargerSolution {
            cell,
            printed,
            smallest,
        } => say!(
            "verdict-larger-solution",
            cell = cell,
            smallest = smallest.to_string(),
            printed = printed.to_string()
        ),
        CaseVerdict::Misprinted(ref found) => misprint(found),
    }
}

fn press_fault(count: usize, fault: PressFault) -> String {
    match fault {
        PressFault::Impossible => say!("verdict-presses-on-impossible"),
        PressFault::Unfinished {
            cell,
            colour,
            symbol,
        } => {
            let piece = say!(
                "verdict-piece",
                row = cell.row() + 1,
                column = cell.column() + 1,
                symbol = symbol.to_string()
            );
            match colour {
                Colour::Black => say!("verdict-leaves-black", cell = cell, piece = piece),
                Colour::White => say!("verdict-leaves-white", cell = cell, piece = piece),
            }
        }
        PressFault::TooMany { fewest } => {
            say!("verdict-works-but-long", fewest = fewest, count = count)
        }
        PressFault::NotFirst { cell } => say!("verdict-grid-not-first", cell = cell),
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
        Difference::OtherWords { printed, expected } => say!(
            "verdict-other-words",
            line = line,
            printed = quoted(printed.chars()),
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
            let found = quoted(found.chars());
            match impossible {
                Some(word) => say!("verdict-expected-presses", found = found, impossible = word),
                None => say!("verdict-expected-count", found = found),
            }
        }
        Unreadable::ExpectedBit { found, impossible } => {
            let found = quoted(found.chars());
            match impossible {
                Some(word) => say!("verdict-expected-grid", found = found, impossible = word),
                None => say!("verdict-expected-bit", found = found),
            }
        }
        Unreadable::ExpectedPlace { found, last } => say!(
            "verdict-expected-place",
            found = quoted(found.chars()),
            last = *last
        ),
        Unreadable::ShortList { count, listed } => say!(
            "verdict-short-list",
            count = count.to_string(),
            listed = *listed
        ),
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
        Some(range) => say!(
            "verdict-expected-board",
            found = found,
            range = from_first_to_last(range),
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
        Some(range) => say!(
            "verdict-expected-number",
            found = found,
            range = from_first_to_last(range)
        ),
    }
}

fn from_first_to_last(range: NumberRange) -> String {
    say!(
        "verdict-range",
        first = range.first.to_string(),
        last = range.last().to_string(),
        step = range.step
    )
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
