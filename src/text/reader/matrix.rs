//! Where rows end inside one pair of brackets, as MATLAB writes them.
//!
//! A semicolon between rows is certain. The end of a line is not, since a flat list can be wrapped.

use super::source::{Source, Span};
use super::word::Spelling;

/// The places between the words in the innermost open bracket where a row may end.
#[derive(Debug, Default)]
pub(super) struct Breaks {
    /// For each, how many of the bracket's words come before it.
    places: Vec<usize>,
    has_semicolon: bool,
    /// Whether a line ends in a comma.
    has_comma: bool,
}

impl Breaks {
    pub fn add_semicolon(&mut self, words_before: usize) {
        self.has_semicolon = true;
        self.add(words_before);
    }

    pub fn add_line_end(&mut self, words_before: usize, line: &[u8]) {
        if line.trim_ascii_end().ends_with(b",") {
            self.has_comma = true;
        }
        self.add(words_before);
    }

    fn add(&mut self, words_before: usize) {
        if words_before > 0 && self.places.last() != Some(&words_before) {
            self.places.push(words_before);
        }
    }

    /// The number of words in each row, if the bracket holds several rows.
    pub fn row_widths(
        mut self,
        source: &Source,
        words: &[Span],
        is_nested: bool,
    ) -> Option<Vec<usize>> {
        self.add(words.len());
        let mut widths = Vec::new();
        let mut start = 0;
        for &end in &self.places {
            widths.push(end - start);
            start = end;
        }
        if widths.len() < 2 {
            return None;
        }
        if self.has_semicolon {
            return Some(widths);
        }

        let is_whole_row = |&word: &Span| Spelling::any_nearly_spells_run(source.get(word));
        if is_nested || widths[0] < 2 || words.iter().all(is_whole_row) {
            return None;
        }
        let is_rectangle = widths.iter().all(|&width| width == widths[0]);
        let is_square = is_rectangle && widths.len() == widths[0];
        let fills_square = words.len().isqrt().pow(2) == words.len();
        // Sixteen cells on two lines are the usual 4×4 board far more often than a 2×8 one.
        let is_wrapped = self.has_comma || !is_rectangle || words.len() == 16;
        if fills_square && is_wrapped && !is_square {
            return None;
        }
        Some(widths)
    }
}

/// Whether the semicolons in this piece of a list stand between rows, and not between cells.
pub(super) fn has_row_ends(piece: &[u8]) -> bool {
    let has_several_words = |part: &[u8]| {
        let words = part.split(|byte| b" \t,".contains(byte));
        words.filter(|word| !word.is_empty()).count() > 1
    };
    piece.contains(&b';') && piece.split(|&byte| byte == b';').any(has_several_words)
}

#[cfg(test)]
mod tests {
    use crate::text::reader::testing::{shown, table};

    #[test]
    fn semicolons_and_line_ends_divide_a_bracket_into_rows() {
        for text in [
            "[1 0 1; 0 1 0]",
            "[1, 0, 1;\n 0, 1, 0;]",
            "a = [\n1 0 1\n0 1 0\n];",
        ] {
            assert_eq!(shown(&table(text)), ["1,0,1", "0,1,0"], "{text}");
        }
    }

    #[test]
    fn a_wrapped_list_and_semicolons_between_cells_stay_one_row() {
        assert_eq!(shown(&table("[1, 2, 3, 4, 5,\n6, 7, 8, 9]")).len(), 1);
        assert_eq!(shown(&table("[[1 2\n3 4]]")), ["1,2,3,4"]);
        assert_eq!(shown(&table("[1; 2; 3]")), ["1,2,3"]);
    }
}
