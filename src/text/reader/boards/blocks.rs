//! Blank lines and wide gaps that divide the cells in another way than the boards do.

use crate::grid::Size;
use crate::text::reader::cells::Entry;
use crate::text::reader::table::{NextRow, Row, Table};
use crate::text::reader::{Cause, Refusal, Span};

/// The narrowest boards that are told apart when they stand side by side.
const NARROWEST: usize = 3;
/// A tab between cells looks about as wide as so many spaces.
const TAB_WIDTH: usize = 4;

/// Refuses the boards, all of this size, if they run across blank lines that come at even intervals.
pub(super) fn check_blocks(table: &Table, boards: usize, size: Size) -> Result<(), Refusal> {
    let rows = &table.rows;
    let Some(above_blank) = rows[1..].iter().position(|row| row.after_blank) else {
        return Ok(());
    };
    let height = above_blank + 1;
    if height.is_multiple_of(size.rows()) || size.rows().is_multiple_of(height) {
        return Ok(());
    }
    let is_even = rows.len().is_multiple_of(height)
        && (1..rows.len()).all(|index| rows[index].after_blank == index.is_multiple_of(height));
    // Size lines, lone numbers, brackets and labels say more than blank lines do.
    let is_unmarked =
        rows.len() == boards * size.rows() && rows.iter().all(|row| row.next == NextRow::Unknown);
    if is_even && table.given_size.is_none() && is_unmarked {
        let cause = Cause::BlocksUnlikeBoards { rows: height, size };
        return Err(table.refuse(&rows[above_blank], cause));
    }
    Ok(())
}

/// Refuses a board that a gap through all its rows divides into smaller squares.
pub(super) fn check_gaps<Value>(
    table: &Table,
    rows: &[Row],
    entries: &[Entry<Value>],
) -> Result<(), Refusal> {
    let side = rows.len();
    for (width, row_below) in (NARROWEST..=side / 2).zip(rows.iter().skip(NARROWEST)) {
        // People also group the cells of a long row, so alone a gap must be plainly wider.
        let excess = if row_below.after_blank { 1 } else { 2 };
        let is_divided = |row: &[Entry<Value>]| {
            let gap = |column| shown_width(table.source.get(gap_before(row, column)));
            (1..width).all(|column| gap(width) >= gap(column) + excess)
        };
        if side.is_multiple_of(width) && entries.chunks(side).all(is_divided) {
            let cause = Cause::SideBySide { side };
            return Err(Refusal::at(table.source, gap_before(entries, width), cause));
        }
    }
    Ok(())
}

fn shown_width(gap: &[u8]) -> usize {
    let width = |&byte: &u8| if byte == b'\t' { TAB_WIDTH } else { 1 };
    gap.iter().map(width).sum()
}

fn gap_before<Value>(row: &[Entry<Value>], column: usize) -> Span {
    Span::new(row[column - 1].place.end()..row[column].place.start())
}
