//! What stands around the cells on a line: labels, comments, variables and a table's frame.

use crate::text::reader::source::{CELL_END, LABEL};
use crate::text::reader::{Source, Span, Spelling, grammar};

/// The label, such as `Case 1:`, that starts the line.
pub(crate) fn label(source: &Source, line: Span) -> Option<Span> {
    let text = source.get(line);
    let start = text.trim_ascii_start();
    if start.first() == Some(&LABEL) {
        return Some(line.part(0..text.len() - start.len() + 1));
    }
    // In a puzzle file `#1` starts a comment, not a label.
    if !start.first()?.is_ascii_alphabetic() {
        return None;
    }
    let (_, length) = grammar::label(text)?;
    Some(line.part(0..length))
}

pub(crate) fn without_label(source: &Source, line: Span) -> Span {
    match label(source, line) {
        Some(label) => line.skip(label.len()),
        None => line,
    }
}

/// Drops all from `#`, `//` or a Markdown code fence on.
pub(crate) fn without_comment(source: &Source, line: Span) -> Span {
    let text = source.get(line);
    for at in 0..text.len() {
        if let [b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..] = text[at..] {
            return line.part(0..at);
        }
    }
    line
}

/// Drops the `board =` or `np.array` in front of a list.
pub(crate) fn without_variable(source: &Source, line: Span) -> Span {
    let value = match source.get(line).iter().position(|&byte| byte == b'=') {
        Some(equals) => line.skip(equals + 1),
        None => line,
    };
    let text = source.get(value);
    let Some(bracket) = text.iter().position(|&byte| is_opening_bracket(byte)) else {
        return line;
    };
    match text[..bracket].trim_ascii() {
        b"" | b"array" | b"np.array" | b"numpy.array" | b"vec!" => value.skip(bracket),
        _ => line,
    }
}

/// Whether the line is a table's border, such as `|---|---|`.
pub(crate) fn is_border(text: &[u8]) -> bool {
    let is_drawn = text.iter().all(|byte| b"-|:+= \t".contains(byte));
    is_drawn && text.windows(2).any(|pair| pair == b"--")
}

/// Whether the line names the columns of a table. `is_in_frame` says that a border is above it.
pub(super) fn is_table_header(text: &[u8], next_line: &[u8], is_in_frame: bool) -> bool {
    if !text.contains(&b'|') || !is_border(next_line) {
        return false;
    }
    // A drawn table has a border under every row, so only words tell its header.
    if is_in_frame && words(text).all(grammar::is_cell_like) {
        return false;
    }
    // A table with no header of its own has its first row of cells above the border.
    let is_number =
        |word: &[u8]| grammar::is_cell_like(word) && word.iter().any(u8::is_ascii_digit);
    let is_letters = has_words(text) && words(text).all(|word| Spelling::Letters.spells(word));
    let is_pieces = is_letters || words(text).any(|word| Spelling::Symbols.nearly_spells(word));
    !is_pieces && !words(text).any(is_number)
}

pub(crate) fn is_opening_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b'{' | b'(')
}

pub(crate) fn is_bracket(byte: u8) -> bool {
    is_opening_bracket(byte) || matches!(byte, b']' | b'}' | b')')
}

/// The words between all that could separate cells. This is enough to tell what a line is for.
pub(crate) fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| is_separator(byte))
        .filter(|word| !word.is_empty())
}

pub(crate) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | b'/' | CELL_END) || is_bracket(byte)
}

pub(super) fn has_words(text: &[u8]) -> bool {
    words(text).next().is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::testing::source;

    fn left_by(strip: fn(&Source, Span) -> Span, text: &str) -> &'static [u8] {
        let source = source(text);
        source.get(strip(source, source.whole()))
    }

    #[test]
    fn a_comment_runs_to_the_end_of_the_line() {
        assert_eq!(left_by(without_comment, "bw # wb"), b"bw ");
        assert_eq!(left_by(without_comment, "bw/wb// two"), b"bw/wb");
    }

    #[test]
    fn only_a_variable_or_a_known_call_is_dropped_before_a_list() {
        assert_eq!(left_by(without_variable, "a[2] = {1}"), b"{1}");
        assert_eq!(left_by(without_variable, "np.array([1])"), b"([1])");
        assert_eq!(left_by(without_variable, "sheet (2)"), b"sheet (2)");
    }

    #[test]
    fn a_row_of_cells_above_a_border_is_no_header() {
        assert!(is_table_header(b"| a | b |", b"|---|---|", false));
        assert!(!is_table_header(b"| w | b |", b"|---|---|", false));
        assert!(!is_table_header(b"| 5 | - |", b"|---|---|", false));
        assert!(!is_table_header(b"| a | b |", b"| - | - |", false));
    }
}
