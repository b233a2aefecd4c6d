//! Holding the text of a right answer against the text that a strict judge expects.

/// The first line of an answer that differs by more than its line end and trailing spaces and tabs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Misprint {
    /// Counted from 1, in the whole output.
    pub line: usize,
    pub difference: Difference,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Difference {
    OtherText {
        printed: String,
        expected: String,
    },
    /// More than the spacing differs, so a problem's own judge rejects it too.
    OtherWords {
        printed: String,
        expected: String,
    },
    /// The next answer starts on the same line.
    MissingLineEnd {
        expected: String,
    },
    ExtraLine,
    MissingLine {
        expected: String,
    },
    ByteOrderMark,
    Utf16,
    /// The mark with which DOS programs end a file.
    ControlZ,
}

/// As [`find`], but the spacing may be any.
pub(super) fn find_other_words(
    expected: &str,
    printed: &str,
    first_line: usize,
) -> Option<Misprint> {
    let other_words = |line: usize, printed: &str, expected: &str| Misprint {
        line,
        difference: Difference::OtherWords {
            printed: printed.trim().to_owned(),
            expected: expected.to_owned(),
        },
    };
    let mut expected_words = Vec::new();
    for line in expected.lines() {
        expected_words.extend(line.split_whitespace().map(|word| (word, line)));
    }
    let mut expected_words = expected_words.into_iter();
    // A word too many is held against the last line.
    let last_line = expected.lines().next_back().unwrap_or_default();
    for (offset, line) in printed.lines().enumerate() {
        for word in line.split_whitespace() {
            let (expected_word, expected_line) = expected_words.next().unwrap_or(("", last_line));
            if word != expected_word {
                return Some(other_words(first_line + offset, line, expected_line));
            }
        }
    }
    let (_, missing_line) = expected_words.next()?;
    Some(other_words(first_line, printed, missing_line))
}

/// `printed` has LF line ends, and starts on `first_line` of the output.
pub(super) fn find(expected: &str, printed: &str, first_line: usize) -> Option<Misprint> {
    let mut printed_lines = printed.split_inclusive('\n');
    let mut line = first_line;
    for expected_line in expected.lines() {
        if let Some(difference) = compare_line(expected_line, printed_lines.next()) {
            return Some(Misprint { line, difference });
        }
        line += 1;
    }
    if printed_lines.next().is_some() {
        let difference = Difference::ExtraLine;
        return Some(Misprint { line, difference });
    }
    None
}

fn compare_line(expected: &str, printed: Option<&str>) -> Option<Difference> {
    let Some(printed) = printed else {
        return Some(Difference::MissingLine {
            expected: expected.to_owned(),
        });
    };
    if printed.trim_end_matches([' ', '\t', '\n']) != expected {
        return Some(Difference::OtherText {
            printed: printed.trim_end_matches('\n').to_owned(),
            expected: expected.to_owned(),
        });
    }
    if !printed.ends_with('\n') {
        return Some(Difference::MissingLineEnd {
            expected: expected.to_owned(),
        });
    }
    None
}
