//! The step that splits lines into rows of words, at line ends, brackets and slashes.

use super::limits::MAX_CASES;
use super::lines::CellLine;
use super::markup::{is_bracket, is_opening_bracket};
use super::matrix;
use super::matrix::Breaks;
use super::refusal::{Cause, Refusal};
use super::separators;
use super::separators::Surroundings;
use super::source::{Source, Span};
use super::table::{NextRow, Row, Table, mark_as_board};
use crate::grid::Size;

/// More rows than the most cases can have, each with a size line and a spacer.
const MAX_ROWS: usize = MAX_CASES * (Size::MAX_SIDE + 2) + 1;
/// A list of boards, a board, a row, and a call or two around them.
const MAX_DEPTH: usize = 5;

pub(super) fn split<'a>(source: &'a Source, lines: Vec<CellLine>) -> Result<Table<'a>, Refusal> {
    let mut builder = TableBuilder {
        table: Table {
            source,
            words: Vec::new(),
            rows: Vec::new(),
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

        for piece in source.split(line.span, |byte| byte == b'/' || is_bracket(byte)) {
            let surroundings = if piece == line.span && self.open_brackets.is_empty() {
                Surroundings::WholeLine
            } else {
                Surroundings::List
            };
            if !self.open_brackets.is_empty() && matrix::has_row_ends(source.get(piece)) {
                self.add_matrix_piece(piece);
            } else {
                separators::split(source, piece, surroundings, &mut self.table.words);
            }
            if piece.end() < line.span.end() {
                self.add_divider(Span::new(piece.end()..piece.end() + 1))?;
            }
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
        let mut start = row.words.start;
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
        let words = self.row_start..self.table.words.len();
        if words.is_empty() {
            return None;
        }
        self.row_start = words.end;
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
            return Err(Refusal::at(self.table.source, self.table.span(&row), cause));
        }
        self.table.rows.push(row);
        Ok(())
    }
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
        split(source, lines.with_cells).unwrap_err().cause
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
}
