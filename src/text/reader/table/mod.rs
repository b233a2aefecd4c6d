//! The stage that splits lines into rows of words, and the table that the later stages work on.

mod rows;
mod separators;

pub(crate) use rows::split_into_rows;

use std::ops::Range;

use super::lines::Prose;
use super::{Cause, Refusal, Source, Span, grammar};
use crate::grid::Size;

#[derive(Clone, Debug)]
pub(crate) struct Table<'a> {
    pub source: &'a Source<'a>,
    /// The skipped lines, which serve to explain a refusal.
    pub prose: &'a Prose,
    /// The size that the options give. It overrides the size lines.
    pub given_size: Option<Size>,
    /// The words of all rows. An empty span is an empty cell between two separators.
    pub words: Vec<Span>,
    /// Each has at least one word.
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    /// Indices into the table's words.
    pub words: Span,
    pub bracketed: bool,
    pub after_blank: bool,
    pub next: NextRow,
    /// Whether another joined file or sample follows, to which no count or size above applies.
    pub ends_part: bool,
}

impl Row {
    /// One of the rows into which this one is cut.
    pub fn part(&self, words: Range<usize>) -> Self {
        Self {
            words: Span::new(words),
            after_blank: false,
            ..*self
        }
    }
}

/// What brackets, slashes and labels say about the row that follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextRow {
    Unknown,
    SameBoard,
    NewBoard,
}

/// The numbers on a size line. They may be no size that the puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SizeLine {
    pub rows: usize,
    pub columns: usize,
}

impl Table<'_> {
    pub fn refuse(&self, row: &Row, cause: Cause) -> Refusal {
        Refusal::at(self.source, self.span(row), cause)
    }

    pub fn words(&self, row: &Row) -> &[Span] {
        &self.words[row.words.range()]
    }

    pub fn texts(&self, row: &Row) -> impl Iterator<Item = &[u8]> {
        self.words(row).iter().map(|&word| self.source.get(word))
    }

    pub fn span(&self, row: &Row) -> Span {
        self.words[row.words.start()].to(self.words[row.words.end() - 1])
    }

    /// Whether the row has nothing but empty cells.
    pub fn is_empty_row(&self, row: &Row) -> bool {
        self.words(row).iter().all(|word| word.is_empty())
    }

    /// The row without the empty cells at either end; `None` if it has no others.
    pub fn trimmed(&self, row: &Row) -> Option<Row> {
        let first = self.words(row).iter().position(|word| !word.is_empty())?;
        let last = self.words(row).iter().rposition(|word| !word.is_empty())?;
        Some(Row {
            words: row.words.part(first..last + 1),
            ..*row
        })
    }

    /// The rows without those that count as blank lines.
    pub fn rows_without(&self, is_blank: impl Fn(&Row) -> bool) -> Vec<Row> {
        let mut kept = Vec::with_capacity(self.rows.len());
        let mut after_blank = false;
        for row in &self.rows {
            if is_blank(row) {
                after_blank = true;
                continue;
            }
            kept.push(Row {
                after_blank: after_blank || row.after_blank,
                ..*row
            });
            after_blank = false;
        }
        kept
    }

    /// The row's number, if the row has the form of a count: one number, perhaps with padding.
    pub fn lone_integer(&self, row: &Row) -> Option<usize> {
        let (&first, rest) = self.words(row).split_first()?;
        let text = self.source.get(first);
        // Nobody writes a count with a leading zero, but a row of bits can have one.
        let has_leading_zero = text.len() > 1 && text[0] == b'0';
        if has_leading_zero || rest.iter().any(|word| !word.is_empty()) {
            return None;
        }
        grammar::integer(text)
    }

    /// The number on the first of these rows, if it stands alone above a board.
    ///
    /// It is the side of that board, or the count of a joined file.
    pub fn number_above_board(&self, rows: &[Row]) -> Option<usize> {
        let [first, second, ..] = rows else {
            return None;
        };
        let &[word] = self.words(first) else {
            return None;
        };
        let number = self.lone_integer(first)?;
        // Above a run of bits, a run of digits is another row, perhaps with a typo.
        if let &[below] = self.words(second)
            && word.len() > 1
            && below.len() > 1
            && grammar::integer(self.source.get(below)).is_some()
            && (word.len() > 2 || word.len() == below.len())
        {
            return None;
        }
        Some(number)
    }

    /// The row's numbers, if the row has the form of a size line.
    pub fn size_line(&self, row: &Row) -> Option<SizeLine> {
        let &[rows, columns] = self.words(row) else {
            return None;
        };
        let rows = grammar::integer(self.source.get(rows))?;
        let columns = grammar::integer(self.source.get(columns))?;
        // Smaller numbers are a row of two bits, unless a lone piece follows.
        let next_word = self.words.get(row.words.end());
        let is_above_piece =
            next_word.is_some_and(|&word| matches!(self.source.get(word), b"b" | b"w"));
        if rows.min(columns) == 0 || (rows.max(columns) < Size::MIN_SIDE && !is_above_piece) {
            return None;
        }
        Some(SizeLine { rows, columns })
    }
}

/// How many rows the brackets around the first of these rows hold, if they hold a whole board.
pub(super) fn height_in_brackets(rows: &[Row]) -> Option<usize> {
    let first = rows.first()?;
    if !first.bracketed || first.next != NextRow::SameBoard {
        return None;
    }
    let last = rows.iter().position(|row| row.next != NextRow::SameBoard)?;
    Some(last + 1)
}

/// Marks the rows as exactly one board.
pub(super) fn mark_as_board(rows: &mut [Row]) {
    let Some((last, others)) = rows.split_last_mut() else {
        return;
    };
    for row in others {
        row.next = NextRow::SameBoard;
    }
    last.next = NextRow::NewBoard;
}

/// The board's first row under a blank line, unless the board has one between all its rows.
pub(super) fn row_under_stray_blank(board: &[Row]) -> Option<&Row> {
    let (_, inner) = board.split_first()?;
    if inner.iter().all(|row| row.after_blank) {
        return None;
    }
    inner.iter().find(|row| row.after_blank)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::testing::table;

    #[test]
    fn a_count_may_be_padded_but_has_no_leading_zero() {
        let table = table("12,,\n012\n1 2");
        assert_eq!(table.lone_integer(&table.rows[0]), Some(12));
        assert_eq!(table.lone_integer(&table.rows[1]), None);
        assert_eq!(table.lone_integer(&table.rows[2]), None);
    }

    #[test]
    fn two_bits_are_no_size_line() {
        let table = table("2 30\n1 1");
        let size_line = table.size_line(&table.rows[0]).unwrap();
        assert_eq!(size_line.rows, 2);
        assert_eq!(size_line.columns, 30);
        assert_eq!(table.size_line(&table.rows[1]), None);
    }

    #[test]
    fn double_spacing_is_not_stray() {
        assert!(row_under_stray_blank(&table("bwb\n\nbwb\n\nbwb").rows).is_none());
        assert!(row_under_stray_blank(&table("bwb\nbwb\n\nbwb").rows).is_some());
    }
}
