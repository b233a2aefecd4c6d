//! Splitting a piece of a line into words, at the separator that it uses.

use crate::text::reader::source::CELL_END;
use crate::text::reader::{Source, Span};

/// Where the piece stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Surroundings {
    /// It is a whole line, as in a table. A separator at either end borders an empty cell.
    WholeLine,
    /// It is in brackets or beside a slash. A separator at its end only joins the list's parts.
    List,
}

/// The separators that can leave a cell empty. When a piece has several, the first of these is used.
const SEPARATORS: [u8; 5] = [CELL_END, b'|', b',', b';', b'\t'];

/// Adds the piece's words to `words`.
pub(super) fn split(
    source: &Source,
    piece: Span,
    surroundings: Surroundings,
    words: &mut Vec<Span>,
) {
    let Some(separator) = choose(source, piece, surroundings) else {
        return split_at_spaces(source, piece, words);
    };

    if separator == b'|'
        && let Some(inner) = inside_outer_frame(source, piece)
    {
        return split(source, inner, surroundings, words);
    }

    let first = words.len();
    for cell in source.split(piece, |byte| byte == separator) {
        words.push(source.trim(cell));
    }
    // The bars at both ends of a Markdown row are its frame.
    let is_framed = separator == b'|' && words[first].is_empty();
    if is_framed {
        words.remove(first);
    }
    // LaTeX's `&` never merely joins the parts of a list.
    let in_list = surroundings == Surroundings::List && separator != CELL_END;
    if in_list && words[first..].iter().all(|word| word.is_empty()) {
        words.truncate(first);
    } else if in_list || is_framed {
        words.pop_if(|word| word.is_empty());
    }
}

/// As [`split`], for a piece whose words are set apart by white space alone.
pub(super) fn split_at_spaces(source: &Source, piece: Span, words: &mut Vec<Span>) {
    for word in source.split(piece, |byte| matches!(byte, b' ' | b'\t')) {
        if !word.is_empty() {
            words.push(word);
        }
    }
}

/// What stands between the bars at both ends, if it is not blank and has no other bar.
fn inside_outer_frame(source: &Source, piece: Span) -> Option<Span> {
    let framed = source.trim(piece);
    let [b'|', inner @ .., b'|'] = source.get(framed) else {
        return None;
    };
    if inner.contains(&b'|') || inner.trim_ascii().is_empty() {
        return None;
    }
    Some(framed.part(1..framed.len() - 1))
}

/// `None` if the words are set apart by white space alone.
fn choose(source: &Source, piece: Span, surroundings: Surroundings) -> Option<u8> {
    let text = source.get(piece);
    let separator = SEPARATORS.into_iter().find(|byte| text.contains(byte))?;
    if separator == b',' && surroundings == Surroundings::WholeLine {
        let mut others = [b';', b'\t'].into_iter();
        let other = others.find(|&other| has_decimal_commas(text, other));
        return other.or(Some(separator));
    }
    if separator == b'\t' && tabs_only_indent(source, piece, surroundings) {
        return None;
    }
    Some(separator)
}

/// Whether the separator makes three cells or more, in which each comma is as in `5,0`.
fn has_decimal_commas(text: &[u8], separator: u8) -> bool {
    let is_cell = |cell: &[u8]| {
        let mut parts = cell.trim_ascii().split(|&byte| byte == b',');
        match (parts.next(), parts.next(), parts.next()) {
            (Some([.., before]), Some([after, ..]), None) => {
                before.is_ascii_digit() && after.is_ascii_digit()
            }
            (_, fraction, _) => fraction.is_none(),
        }
    };
    let cells = text.split(|&byte| byte == separator);
    cells.clone().count() > 2 && cells.into_iter().all(is_cell)
}

/// Tabs separate nothing in a list, or in a row whose cells are set apart by spaces.
fn tabs_only_indent(source: &Source, piece: Span, surroundings: Surroundings) -> bool {
    let has_inner_space = |part: Span| source.get(part).trim_ascii().contains(&b' ');
    let mut parts = source.split(piece, |byte| byte == b'\t');
    surroundings == Surroundings::List || parts.any(has_inner_space)
}

#[cfg(test)]
mod tests {
    use super::Surroundings::{List, WholeLine};
    use super::*;
    use crate::text::reader::testing::source;

    fn words(text: &str, surroundings: Surroundings) -> Vec<String> {
        let source = source(text);
        let mut words = Vec::new();
        split(source, source.whole(), surroundings, &mut words);
        let text_of = |word: Span| source.original(word).collect();
        words.into_iter().map(text_of).collect()
    }

    #[test]
    fn only_separators_other_than_spaces_leave_cells_empty() {
        assert_eq!(words(" 1  2 ", WholeLine), ["1", "2"]);
        assert_eq!(words("1, ,2,", WholeLine), ["1", "", "2", ""]);
        assert_eq!(words("\t1\t2", WholeLine), ["", "1", "2"]);
        assert_eq!(words("\t1 2", WholeLine), ["1", "2"]);
    }

    #[test]
    fn bars_win_over_commas_and_their_frame_is_no_cell() {
        assert_eq!(words("| 1,5 | | 2 |", WholeLine), ["1,5", "", "2"]);
    }

    #[test]
    fn a_comma_between_semicolons_or_tabs_is_a_decimal_comma() {
        assert_eq!(words("2,0;7,0;", WholeLine), ["2,0", "7,0", ""]);
        assert_eq!(words("2,0\t\t7", WholeLine), ["2,0", "", "7"]);
        assert_eq!(words("2,\t0,\t7", WholeLine), ["2", "0", "7"]);
    }

    #[test]
    fn a_list_may_end_in_a_separator() {
        assert_eq!(words("1, 2,", List), ["1", "2"]);
        assert_eq!(words(", ", List), [""; 0]);
    }
}
