//! Where rows end: at line ends, brackets, slashes and the semicolons of a matrix.

use super::separators::{self, Surroundings};
use super::{NextRow, Row, Table, mark_as_board};
use crate::grid::Size;
use crate::text::reader::lines::markup::{is_bracket, is_opening_bracket};
use crate::text::reader::lines::{CellLine, Prose};
use crate::text::reader::{Cause, MAX_CASES, Refusal, Source, Span, Spelling};

/// More rows than the most cases can have, each with a size line and a spacer.
const MAX_ROWS: usize = MAX_CASES * (Size::MAX_SIDE + 2) + 1;
/// A list of boards, a board, a row, and a call or two around them.
const MAX_DEPTH: usize = 5;

pub(crate) fn split_into_rows<'a>(
    source: &'a Source,
    lines: Vec<CellLine>,
    prose: &'a Prose,
    given_size: Option<Size>,
) -> Result<Table<'a>, Refusal> {
    let mut builder = TableBuilder {
        table: Table {
            source,
            prose,
            given_size,
            words: Vec::new(),
            rows: Vec::with_capacity(lines.len()),
        },
        open_brackets: Vec::new(),
        breaks: Breaks::default(),
        row_start: 0,
        board_start: 0,
        after_blank: false,
    };
    for line in lines {
        builder.add_line(line)?;
    }
    if let Some(&bracket) = builder.open_brackets.last() {
        return Err(Refusal::at(source, bracket, Cause::BracketNeverClosed));
    }
    Ok(builder.table)
}

struct TableBuilder<'a> {
    table: Table<'a>,
    open_brackets: Vec<Span>,
    /// Those among the words that are not yet in a row.
    breaks: Breaks,
    /// The first word that is not yet in a row.
    row_start: usize,
    /// The first row on this line, or in this outer bracket.
    board_start: usize,
    /// Whether a blank line came after the last row.
    after_blank: bool,
}

impl TableBuilder<'_> {
    fn add_line(&mut self, line: CellLine) -> Result<(), Refusal> {
        let source = self.table.source;
        if line.after_blank {
            self.after_blank = true;
        }
        if (line.after_label || line.starts_part)
            && let Some(last) = self.table.rows.last_mut()
        {
            last.next = NextRow::NewBoard;
            if line.starts_part {
                last.ends_part = true;
            }
        }

        if line.is_plain {
            separators::split_at_spaces(source, line.span, &mut self.table.words);
        } else {
            self.add_pieces(line.span)?;
        }

        // Inside brackets, what a line's end means is known only once they close.
        if self.open_brackets.is_empty() {
            self.end_line()?;
        } else {
            self.breaks
                .add_line_end(self.pending_words().len(), source.get(line.span));
        }
        Ok(())
    }

    /// Adds the words between the line's brackets and slashes, and acts on those.
    fn add_pieces(&mut self, line: Span) -> Result<(), Refusal> {
        let source = self.table.source;
        for piece in source.split(line, |byte| byte == b'/' || is_bracket(byte)) {
            let surroundings = if piece == line && self.open_brackets.is_empty() {
                Surroundings::WholeLine
            } else {
                Surroundings::List
            };
            if !self.open_brackets.is_empty() && has_row_ends(source.get(piece)) {
                self.add_matrix_piece(piece);
            } else {
                separators::split(source, piece, surroundings, &mut self.table.words);
            }
            if piece.end() < line.end() {
                self.add_divider(Span::new(piece.end()..piece.end() + 1))?;
            }
        }
        Ok(())
    }

    /// The words that are not yet in a row.
    fn pending_words(&self) -> &[Span] {
        &self.table.words[self.row_start..]
    }

    fn add_matrix_piece(&mut self, piece: Span) {
        let source = self.table.source;
        for part in source.split(piece, |byte| byte == b';') {
            separators::split(source, part, Surroundings::List, &mut self.table.words);
            if part.end() < piece.end() {
                self.breaks.add_semicolon(self.pending_words().len());
            }
        }
    }

    /// Adds the rows of one pair of brackets as a board.
    fn add_matrix(&mut self, row: &Row, widths: &[usize]) -> Result<(), Refusal> {
        let board_start = self.table.rows.len();
        let mut start = row.words.start();
        for width in widths {
            self.add_row(Row {
                bracketed: true,
                ..row.part(start..start + width)
            })?;
            start += width;
        }
        mark_as_board(&mut self.table.rows[board_start..]);
        self.board_start = self.table.rows.len();
        Ok(())
    }

    /// Acts on a bracket or a slash.
    fn add_divider(&mut self, place: Span) -> Result<(), Refusal> {
        match self.table.source.get(place)[0] {
            b'/' => {
                let bracketed = !self.open_brackets.is_empty();
                match self.take_row() {
                    Some(row) => self.add_row(Row { bracketed, ..row }),
                    None => Ok(()),
                }
            }
            byte if is_opening_bracket(byte) => self.open_bracket(place),
            _ => self.close_bracket(place),
        }
    }

    fn open_bracket(&mut self, place: Span) -> Result<(), Refusal> {
        if self.open_brackets.len() == MAX_DEPTH {
            let cause = Cause::BracketsTooDeep { limit: MAX_DEPTH };
            return Err(Refusal::at(self.table.source, place, cause));
        }
        self.open_brackets.push(place);
        self.end_row()
    }

    /// A bracket around words ends a row, and a bracket around rows ends a board.
    fn close_bracket(&mut self, place: Span) -> Result<(), Refusal> {
        let opening = self.open_brackets.pop();
        if opening.is_none() {
            let cause = Cause::BracketNeverOpened;
            return Err(Refusal::at(self.table.source, place, cause));
        }
        // Round brackets around a list are a call, not another list.
        let source = self.table.source;
        let is_nested = self
            .open_brackets
            .iter()
            .any(|&outer| source.get(outer) != b"(");
        let breaks = std::mem::take(&mut self.breaks);
        let widths = breaks.row_widths(source, self.pending_words(), is_nested);
        match self.take_row() {
            Some(row) if let Some(widths) = widths => self.add_matrix(&row, &widths),
            Some(row) => self.add_row(Row {
                bracketed: true,
                ..row
            }),
            None => {
                mark_as_board(&mut self.table.rows[self.board_start..]);
                self.board_start = self.table.rows.len();
                Ok(())
            }
        }
    }

    /// Several rows on one line are a board. A single row says nothing about its neighbours.
    fn end_line(&mut self) -> Result<(), Refusal> {
        self.end_row()?;
        let rows = &mut self.table.rows[self.board_start..];
        if rows.len() > 1 {
            mark_as_board(rows);
        }
        self.board_start = self.table.rows.len();
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), Refusal> {
        match self.take_row() {
            Some(row) => self.add_row(row),
            None => Ok(()),
        }
    }

    /// Makes a row of the words that are not yet in one, if there are any.
    fn take_row(&mut self) -> Option<Row> {
        let words = Span::new(self.row_start..self.table.words.len());
        if words.is_empty() {
            return None;
        }
        self.row_start = words.end();
        self.breaks = Breaks::default();
        let row = Row {
            words,
            bracketed: false,
            ends_part: false,
            after_blank: self.after_blank,
            next: NextRow::Unknown,
        };
        self.after_blank = false;
        Some(row)
    }

    fn add_row(&mut self, row: Row) -> Result<(), Refusal> {
        if self.table.rows.len() == MAX_ROWS {
            let cause = Cause::TooManyCases { limit: MAX_CASES };
            return Err(self.table.refuse(&row, cause));
        }
        self.table.rows.push(row);
        Ok(())
    }
}

/// The places between the words in the innermost open bracket where a row may end, as in MATLAB.
///
/// A semicolon between rows is certain. The end of a line is not, since a flat list can be wrapped.
#[derive(Debug, Default)]
pub(super) struct Breaks {
    /// For each, how many of the bracket's words come before it.
    places: Vec<usize>,
    has_semicolon: bool,
    /// Whether a line ends in a comma.
    has_comma: bool,
}

impl Breaks {
    fn add_semicolon(&mut self, words_before: usize) {
        self.has_semicolon = true;
        self.add(words_before);
    }

    fn add_line_end(&mut self, words_before: usize, line: &[u8]) {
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
    fn row_widths(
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
fn has_row_ends(piece: &[u8]) -> bool {
    let has_several_words = |part: &[u8]| {
        let words = part.split(|byte| b" \t,".contains(byte));
        words.filter(|word| !word.is_empty()).count() > 1
    };
    piece.contains(&b';') && piece.split(|&byte| byte == b';').any(has_several_words)
}

#[cfg(test)]
mod tests {
    use super::NextRow::{NewBoard, SameBoard, Unknown};
    use super::*;
    use crate::text::reader::lines;
    use crate::text::reader::testing::{shown, source, table};

    fn next_rows(text: &str) -> Vec<NextRow> {
        table(text).rows.iter().map(|row| row.next).collect()
    }

    fn cause(text: &str) -> Cause {
        let source = source(text);
        let lines = lines::sort(source).unwrap();
        let table = split_into_rows(source, lines.with_cells, &lines.prose, None);
        table.unwrap_err().cause
    }

    #[test]
    fn rows_end_at_line_ends_slashes_and_brackets() {
        assert_eq!(shown(&table("1 2\n3 4")), ["1,2", "3,4"]);
        assert_eq!(shown(&table("1 2 / 3 4")), ["1,2", "3,4"]);
        assert_eq!(shown(&table("[[1,\n2], [3, 4]]")), ["1,2", "3,4"]);
    }

    #[test]
    fn brackets_slashes_and_labels_say_where_a_board_ends() {
        assert_eq!(next_rows("bw\nwb"), [Unknown, Unknown]);
        assert_eq!(next_rows("bw/wb"), [SameBoard, NewBoard]);
        assert_eq!(next_rows("[[bw],\n[wb]]"), [SameBoard, NewBoard]);
        assert_eq!(next_rows("bw\nCase 2:\nwb"), [NewBoard, Unknown]);
    }

    #[test]
    fn brackets_must_pair_up() {
        assert_eq!(cause("[1 2"), Cause::BracketNeverClosed);
        assert_eq!(cause("1 2]"), Cause::BracketNeverOpened);
        assert_eq!(cause("[[[[[["), Cause::BracketsTooDeep { limit: 5 });
    }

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
