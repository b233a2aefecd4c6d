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
