//! What the stages' tests share.

use super::cells::{FlipCells, NumberCells};
use super::lines::{GameLines, Settings};
use super::table::{Table, split_into_rows};
use super::{Source, Spelling, lines};
use crate::grid::Size;

pub(super) fn letters() -> FlipCells {
    pieces(Spelling::Letters)
}

pub(super) fn bits() -> FlipCells {
    pieces(Spelling::Bits)
}

fn pieces(spelling: Spelling) -> FlipCells {
    FlipCells::new(spelling, Settings::default(), GameLines::default(), None).unwrap()
}

pub(super) const NUMBERS: NumberCells = NumberCells {
    numbering: None,
    sum: None,
};

/// The decoded text. It is never freed, so that a test can make a table in one step.
pub(super) fn source(text: &str) -> &'static Source<'static> {
    let text = text.to_owned().leak();
    Box::leak(Box::new(Source::decode(text.as_bytes()).unwrap()))
}

/// The text as rows of words.
pub(super) fn table(text: &str) -> Table<'static> {
    let source = source(text);
    let lines = lines::sort(source).unwrap();
    let prose = Box::leak(Box::new(lines.prose));
    split_into_rows(source, lines.with_cells, prose, None).unwrap()
}

/// As [`table`], with a size from the options.
pub(super) fn sized_table(text: &str, given_size: Option<Size>) -> Table<'static> {
    Table {
        given_size,
        ..table(text)
    }
}

/// The rows that the text has once an early step has changed it.
pub(super) fn rows_after(text: &str, step: impl Fn(&mut Source)) -> Vec<String> {
    let mut source = source(text).clone();
    step(&mut source);
    let lines = lines::sort(&source).unwrap();
    let table = split_into_rows(&source, lines.with_cells, &lines.prose, None).unwrap();
    shown(&table)
}

/// Each row's words, joined by commas.
pub(super) fn shown(table: &Table) -> Vec<String> {
    let mut rows = Vec::new();
    for row in &table.rows {
        let words: Vec<_> = table.texts(row).map(String::from_utf8_lossy).collect();
        rows.push(words.join(","));
    }
    rows
}
