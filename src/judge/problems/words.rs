//! Why a text is not a problem's input, in words.

use super::reading::Expected;
use super::{Misread, Problem};
use crate::language::say;
use crate::text::reader::{MAX_CASES, words as reading};

/// A clause that starts with the place.
pub(crate) fn misread(problem: &Problem, misread: &Misread) -> String {
    let judge = problem.judge;
    let (cause, excerpt) = match misread {
        Misread::Refused(refusal) => return reading::refusal(refusal),
        Misread::Unexpected(part, excerpt) => {
            let cause = say!(
                "problem-unexpected",
                judge = judge,
                expected = expected(*part),
                found = &excerpt.marked
            );
            (cause, excerpt)
        }
        Misread::EndsEarly(part, excerpt) => {
            let cause = say!(
                "problem-ends-early",
                judge = judge,
                expected = expected(*part)
            );
            (cause, excerpt)
        }
    };
    say!(
        "read-refusal-at",
        line = excerpt.line.to_string(),
        column = excerpt.column.to_string(),
        cause = cause
    )
}

fn expected(part: Expected) -> String {
    match part {
        Expected::Count => say!("problem-expected-count", most = MAX_CASES),
        Expected::Side { most } => say!("problem-expected-side", most = most),
        Expected::RowsAndColumns { most } => say!("problem-expected-size", most = most),
        Expected::Name => say!("problem-expected-name"),
        Expected::Row { columns } => say!("problem-expected-row", columns = columns),
        Expected::Piece(pieces) => say!(
            "problem-expected-piece",
            white = pieces.white.to_string(),
            black = pieces.black.to_string()
        ),
        Expected::LastLine(word) => say!("problem-expected-last-line", word = word),
        Expected::End => say!("problem-expected-end"),
    }
}
