//! What the steps' tests share.

use super::flip_cells::FlipCells;
use super::table::Table;
use super::{Source, Spelling, lines, rows};
use crate::flip::Press;

pub(super) const LETTERS: FlipCells = FlipCells {
    spelling: Spelling::Letters,
    press: Press::Neighbours,
    is_swapped: false,
};
pub(super) const BITS: FlipCells = FlipCells {
    spelling: Spelling::Bits,
    ..LETTERS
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
    rows::split(source, lines.with_cells).unwrap()
}

/// The rows that the text has once an early step has changed it.
pub(super) fn rows_after(text: &str, step: impl Fn(&mut Source)) -> Vec<String> {
    let mut source = source(text).clone();
    step(&mut source);
    let lines = lines::sort(&source).unwrap();
    let table = rows::split(&source, lines.with_cells).unwrap();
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
