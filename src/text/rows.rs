//! The third stage: lines become rows of words, split at brackets, slashes and separators.

use std::ops::Range;

use super::error::Fault;
use super::lines::Line;
use super::{MAX_CASES, Source, Span};
use crate::grid::Size;
use crate::words::grouped;

/// More rows than the most cases can have, each with a size line and a spacer.
const MAX_ROWS: usize = MAX_CASES * (Size::MAX_SIDE + 2) + 1;
/// A list of boards, a board, a row, and a call or two around them.
const MAX_DEPTH: usize = 5;

/// What the layout says about the row that follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Unknown,
    SameBoard,
    NewBoard,
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    /// Indices into [`Table::words`].
    pub words: Range<usize>,
    pub bracketed: bool,
    pub after_blank: bool,
    pub next: Next,
}

#[derive(Debug)]
pub(super) struct Table<'a> {
    pub source: &'a Source<'a>,
    /// An empty span is an empty cell between two separators.
    words: Vec<Span>,
    /// Each has at least one word.
    pub rows: Vec<Row>,
}

impl Table<'_> {
    pub fn words(&self, row: &Row) -> &[Span] {
        &self.words[row.words.clone()]
    }

    pub fn texts(&self, row: &Row) -> impl DoubleEndedIterator<Item = &[u8]> {
        self.words(row).iter().map(|&word| self.source.get(word))
    }

    pub fn span(&self, row: &Row) -> Span {
        self.words[row.words.start].to(self.words[row.words.end - 1])
    }

    /// The row without empty cells at either end; `None` if it has no others.
    pub fn trimmed(&self, row: &Row) -> Option<Row> {
        let first = self.words(row).iter().position(|word| !word.is_empty())?;
        let last = self.words(row).iter().rposition(|word| !word.is_empty())?;
        Some(Row {
            words: row.words.start + first..row.words.start + last + 1,
            ..*row
        })
    }
}

pub(super) fn split<'a>(source: &'a Source, lines: Vec<Line>) -> Result<Table<'a>, Fault> {
    let table = Table {
        source,
        words: Vec::new(),
        rows: Vec::new(),
    };
    let mut splitter = Splitter {
        table,
        open: Vec::new(),
        row_start: 0,
        board_start: 0,
        after_blank: false,
    };
    lines.into_iter().try_for_each(|line| splitter.line(line))?;
    match splitter.open.last() {
        Some(&bracket) => Err(Fault::at(bracket, "this bracket is never closed")),
        None => Ok(splitter.table),
    }
}

struct Splitter<'a> {
    table: Table<'a>,
    open: Vec<Span>,
    /// The first word that is not yet in a row.
    row_start: usize,
    /// The first row on this line, or in this outer bracket.
    board_start: usize,
    after_blank: bool,
}

impl Splitter<'_> {
    fn line(&mut self, line: Line) -> Result<(), Fault> {
        let source = self.table.source;
        self.after_blank |= line.after_blank;
        if let Some(last) = self.table.rows.last_mut().filter(|_| line.after_label) {
            last.next = Next::NewBoard;
        }
        for part in source.split(line.span, |byte| {
            matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')' | b'/')
        }) {
            self.add_words(part, part != line.span || !self.open.is_empty());
            if part.end() < line.span.end() {
                self.divide(Span::new(part.end()..part.end() + 1))?;
            }
        }
        if self.open.is_empty() {
            self.end_row(false)?;
            self.end_board(2);
        }
        Ok(())
    }

    /// Acts on a bracket or a slash.
    fn divide(&mut self, mark: Span) -> Result<(), Fault> {
        let source = self.table.source;
        match source.get(mark) {
            b"/" => self.end_row(false),
            b"[" | b"{" | b"(" if self.open.len() == MAX_DEPTH => Err(Fault::at(
                mark,
                format!("brackets are nested more than {MAX_DEPTH} deep"),
            )),
            b"[" | b"{" | b"(" => {
                self.open.push(mark);
                self.end_row(false)
            }
            _ if self.open.pop().is_none() => Err(Fault::at(mark, "this bracket was never opened")),
            _ if self.row_start < self.table.words.len() => self.end_row(true),
            _ => {
                self.end_board(1);
                Ok(())
            }
        }
    }

    /// In a list, separators at either end only join its parts.
    fn add_words(&mut self, part: Span, in_list: bool) {
        let Table { source, words, .. } = &mut self.table;
        let text = source.get(part);
        // Tabs that indent a row of spaced cells do not separate them.
        let is_tabbed = || {
            source
                .split(part, |byte| byte == b'\t')
                .all(|cell| !source.get(source.trim(cell)).contains(&b' '))
        };
        let present = text.iter().fold(0, |present, byte| match byte {
            b'|' => present | 1,
            b',' => present | 2,
            b';' => present | 4,
            b'\t' => present | 8,
            _ => present,
        });
        let separator = b"|,;\t"
            .get(u8::trailing_zeros(present) as usize)
            .filter(|&&byte| byte != b'\t' || !in_list && is_tabbed());
        let Some(&separator) = separator else {
            return words.extend(
                source
                    .split(part, |byte| matches!(byte, b' ' | b'\t'))
                    .filter(|word| !word.is_empty()),
            );
        };
        let framed = separator == b'|' && text.trim_ascii().starts_with(b"|");
        let first = words.len();
        words.extend(
            source
                .split(part, |byte| byte == separator)
                .skip(framed.into())
                .map(|cell| source.trim(cell)),
        );
        if in_list && words[first..].iter().all(|word| word.is_empty()) {
            words.truncate(first);
        } else if in_list || framed {
            words.pop_if(|word| word.is_empty());
        }
    }

    fn end_row(&mut self, bracketed: bool) -> Result<(), Fault> {
        let words = self.row_start..self.table.words.len();
        self.row_start = words.end;
        if words.is_empty() {
            return Ok(());
        }
        let row = Row {
            words,
            bracketed,
            after_blank: std::mem::take(&mut self.after_blank),
            next: Next::Unknown,
        };
        if self.table.rows.len() == MAX_ROWS {
            return Err(too_many_cases(self.table.span(&row)));
        }
        self.table.rows.push(row);
        Ok(())
    }

    /// Ties the latest rows into one board, if there are at least so many.
    fn end_board(&mut self, least: usize) {
        let rows = &mut self.table.rows[self.board_start..];
        if rows.len() >= least {
            tie(rows);
        }
        self.board_start = self.table.rows.len();
    }
}

/// Marks the rows as exactly one board.
pub(super) fn tie(rows: &mut [Row]) {
    if let Some((last, others)) = rows.split_last_mut() {
        others.iter_mut().for_each(|row| row.next = Next::SameBoard);
        last.next = Next::NewBoard;
    }
}

pub(super) fn too_many_cases(place: Span) -> Fault {
    Fault::at(
        place,
        format!("this is past the limit of {} cases", grouped(MAX_CASES)),
    )
}
