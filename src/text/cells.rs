//! What differs between the two puzzles when rows are read: their cells and their sizes.

use super::error::Fault;
use super::rows::{Row, Table};
use super::{Span, word};
use crate::grid::Size;
use crate::{flip, numbers};

const BOTH_PUZZLES: &str = "a file holds one puzzle, not both";

/// A cell's value, where 0 is white or empty, and its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub value: usize,
    pub span: Span,
}

pub(super) trait Cells {
    type Board;
    /// The sizes that the puzzle has, for messages.
    const SIZES: &str;

    fn size(rows: usize, columns: usize) -> Option<Size>;

    /// Whether empty cells at the ends of rows are a spreadsheet's padding.
    fn is_padded(table: &Table) -> bool;

    /// For a row that is really a whole board, how many of its words make one row.
    fn words_per_row(&self, table: &Table, row: &Row, size: Option<Size>) -> Option<usize>;

    fn read_row(&self, table: &Table, row: &Row, entries: &mut Vec<Entry>) -> Result<(), Fault>;

    /// `sized` says that the size was stated, not inferred.
    fn board(
        table: &Table,
        size: Size,
        sized: bool,
        entries: &[Entry],
    ) -> Result<Self::Board, Fault>;
}

/// Flip pieces. A file spells all of them as letters, or all as bits.
pub(super) struct Pieces {
    pub letters: bool,
}

impl Cells for Pieces {
    type Board = flip::Board;
    const SIZES: &str = "a Flip board has 2 to 20 rows and columns";

    fn size(rows: usize, columns: usize) -> Option<Size> {
        Size::new(rows, columns)
    }

    fn is_padded(_: &Table) -> bool {
        true
    }

    fn words_per_row(&self, table: &Table, row: &Row, size: Option<Size>) -> Option<usize> {
        let pieces = if self.letters { b"bw" } else { b"01" };
        let runs = table
            .texts(row)
            .filter(|text| text.len() > 1 && word::is_mostly(text, pieces))
            .count();
        if runs >= 2 && (row.bracketed || row.words.len() > 2) {
            return Some(1);
        }
        // Sixteen pieces could be one row of a large board, unless no other row is there.
        let alone = table.rows.len() <= 2
            && table
                .rows
                .iter()
                .all(|other| other.words == row.words || other.words.len() == 1);
        (alone && size.is_none_or(|size| size == Size::FOUR) && matches!(row.words.len(), 16 | 17))
            .then_some(4)
    }

    fn read_row(&self, table: &Table, row: &Row, entries: &mut Vec<Entry>) -> Result<(), Fault> {
        let source = table.source;
        let (white, black, expected) = if self.letters {
            (b'w', b'b', "b or w")
        } else {
            (b'0', b'1', "0 or 1")
        };
        for &span in table.words(row) {
            let text = source.get(span);
            let length = if matches!(text, b"0." | b"1." | b"0.0" | b"1.0") {
                1
            } else {
                text.len()
            };
            match text[..length]
                .iter()
                .position(|&byte| byte != white && byte != black)
            {
                None if length > 0 => entries.extend((0..length).map(|at| Entry {
                    value: (text[at] == black).into(),
                    span: span.part(at..at + 1),
                })),
                _ if row.words.len() > 2
                    && table.texts(row).all(is_number_cell)
                    && !table.texts(row).all(word::is_bits) =>
                {
                    let hint = if self.letters {
                        BOTH_PUZZLES
                    } else {
                        "for a number board, drop any goal line or use --puzzle numbers"
                    };
                    return Err(Fault::unexpected(
                        source,
                        span,
                        &format!("{expected}; {hint}"),
                    ));
                }
                stray => {
                    return Err(Fault::unexpected(
                        source,
                        stray.map_or(span, |at| span.part(at..at + 1)),
                        expected,
                    ));
                }
            }
        }
        Ok(())
    }

    fn board(_: &Table, size: Size, _: bool, entries: &[Entry]) -> Result<flip::Board, Fault> {
        Ok(flip::Board::from_black(
            size,
            (0..entries.len()).filter(|&index| entries[index].value == 1),
        ))
    }
}

fn is_number_cell(text: &[u8]) -> bool {
    word::integer(text).is_some() || word::empty_mark(text).is_some()
}

pub(super) struct Numbers;

impl Cells for Numbers {
    type Board = numbers::Board;
    const SIZES: &str = "a number board is 3×3, 4×4 or 5×5";

    fn size(rows: usize, columns: usize) -> Option<Size> {
        Size::new(rows, columns).filter(|&size| numbers::Board::empty(size).is_some())
    }

    /// A file that marks its empty cells does not also leave them out, unless it plainly does so
    /// between two other cells.
    fn is_padded(table: &Table) -> bool {
        let has_gap = |row: Row| table.words(&row).iter().any(|word| word.is_empty());
        table.rows.iter().any(|row| {
            table
                .texts(row)
                .any(|text| word::empty_mark(text).is_some())
        }) && !table
            .rows
            .iter()
            .filter_map(|row| table.trimmed(row))
            .any(has_gap)
    }

    fn words_per_row(&self, _: &Table, row: &Row, size: Option<Size>) -> Option<usize> {
        match (row.words.len(), size) {
            (words, Some(size)) => [size.area(), size.area() + 1]
                .contains(&words)
                .then_some(size.columns()),
            (16 | 17, None) => Some(4),
            (words @ (9 | 25), None) if row.bracketed => Some(words.isqrt()),
            _ => None,
        }
    }

    fn read_row(&self, table: &Table, row: &Row, entries: &mut Vec<Entry>) -> Result<(), Fault> {
        for &span in table.words(row) {
            let text = table.source.get(span);
            let Some(value) = word::cell_value(text) else {
                let hint = if table.texts(row).all(word::is_letters) {
                    format!("; {BOTH_PUZZLES}")
                } else {
                    String::new()
                };
                return Err(Fault::unexpected(
                    table.source,
                    span,
                    &format!("a clue, or -1 for an empty cell{hint}"),
                ));
            };
            entries.push(Entry { value, span });
        }
        Ok(())
    }

    fn board(
        table: &Table,
        size: Size,
        sized: bool,
        entries: &[Entry],
    ) -> Result<numbers::Board, Fault> {
        let source = table.source;
        let mark = |entry: &Entry| word::empty_mark(source.get(entry.span));
        if !sized && mark(&entries[0]) != Some(b"-1") && has_headings(size, entries) {
            let first_row = entries[0].span.to(entries[size.columns() - 1].span);
            return Err(Fault::at(
                first_row,
                "found row and column headings, expected only the board's own cells",
            ));
        }
        if entries.iter().all(|entry| entry.value == 0)
            && let Some(other) = entries
                .iter()
                .find(|entry| mark(entry) != mark(&entries[0]))
        {
            let message =
                "found two kinds of empty mark and no number; write a Flip board with b and w";
            return Err(Fault::at(other.span, message));
        }
        if let Some(entry) = entries.iter().find(|entry| entry.value > size.area()) {
            let expected = format!("a number from 1 to {} on a {size} board", size.area());
            return Err(Fault::unexpected(source, entry.span, &expected));
        }
        let numbers: Vec<u8> = entries.iter().map(|entry| entry.value as u8).collect();
        numbers::Board::from_numbers(&numbers)
            .ok_or_else(|| Fault::at(entries[0].span, Self::SIZES))
    }
}

/// An empty corner, with the first row and the first column both counting up from 0 or 1.
fn has_headings(size: Size, entries: &[Entry]) -> bool {
    let side = size.columns();
    let counts_up = |stride: usize| {
        (0..=1).any(|from| (1..side).all(|at| entries[at * stride].value == from + at - 1))
    };
    side > 3 && entries[0].value == 0 && counts_up(1) && counts_up(side)
}
