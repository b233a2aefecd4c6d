//! The step that cuts a flat list or string of Flip pieces into rows.

use super::cells::Cells;
use super::flip_cells::piece_bytes;
use super::notice::Notice;
use super::source::Span;
use super::table::{NextRow, Row, Table, mark_as_board};
use crate::grid::Size;

/// With no size given, a row of four is what is left of a 4×4 board, and no 2×2 board.
const SMALLEST_GUESSED_SIDE: usize = 3;

pub(super) fn unpack(
    table: &mut Table,
    cells: &impl Cells,
    given_size: Option<Size>,
) -> Option<Notice> {
    let start = usize::from(has_row_above_boards(table, cells));
    let line_size = table.rows.first().and_then(|row| table.size_line(row));
    let stated_size = given_size.or(line_size.and_then(|line| Size::new(line.rows, line.columns)));
    let width = cells.width(table, table.rows.get(start)?)?;
    let size = match stated_size {
        Some(size) => size,
        None => guessed_size(table, start, width)?,
    };
    if width != size.area() {
        return None;
    }

    let mut rows = table.rows[..start].to_vec();
    for row in table.rows.split_off(start) {
        if cells.width(table, &row) == Some(width) {
            cut(table, &row, size, &mut rows);
        } else {
            rows.push(row);
        }
    }
    table.rows = rows;
    stated_size.is_none().then_some(Notice::FlatBoard { size })
}

/// Whether the first row is a count or a size line.
fn has_row_above_boards(table: &Table, cells: &impl Cells) -> bool {
    let [first, second, ..] = table.rows.as_slice() else {
        return false;
    };
    let is_like_second = cells.width(table, first) == cells.width(table, second);
    table.size_line(first).is_some() || (table.lone_integer(first).is_some() && !is_like_second)
}

/// The square that a row of this width fills, unless the rows could be those of one large board.
fn guessed_size(table: &Table, start: usize, width: usize) -> Option<Size> {
    let side = width.isqrt();
    let lines = table.rows.len() - start;
    let is_counted = start == 1 && table.lone_integer(&table.rows[0]) == Some(lines);
    let is_too_wide = width > Size::MAX_SIDE && table.rows[start].next != NextRow::SameBoard;
    let is_flat = lines == 1 || ((is_counted || is_too_wide) && lines != width);
    if !is_flat || side < SMALLEST_GUESSED_SIDE {
        return None;
    }
    Size::new(side, side)
}

/// Adds the board's rows to `rows`, with a new word for each piece.
fn cut(table: &mut Table, row: &Row, size: Size, rows: &mut Vec<Row>) {
    let mut pieces: Vec<Span> = Vec::with_capacity(size.area());
    for &word in table.words(row) {
        let count = piece_bytes(table.source.get(word)).len();
        pieces.extend((0..count).map(|at| word.part(at..at + 1)));
    }
    let board_start = rows.len();
    for own_pieces in pieces.chunks(size.columns()) {
        let start = table.words.len();
        table.words.extend(own_pieces);
        rows.push(row.part(start..table.words.len()));
    }
    mark_as_board(&mut rows[board_start..]);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::testing::{BITS, shown, table};

    fn unpacked(text: &str, given_size: Option<Size>) -> Vec<String> {
        let mut table = table(text);
        unpack(&mut table, &BITS, given_size);
        shown(&table)
    }

    #[test]
    fn a_flat_board_fills_the_stated_size_or_a_square() {
        assert_eq!(unpacked("111010", Size::new(2, 3)), ["1,1,1", "0,1,0"]);
        assert_eq!(unpacked("2 2\n[1, 0, 0, 1]", None), ["2,2", "1,0", "0,1"]);
        assert_eq!(unpacked("111101110", None), ["1,1,1", "1,0,1", "1,1,0"]);
    }

    #[test]
    fn rows_that_could_belong_to_a_larger_board_are_left() {
        assert_eq!(unpacked("1001", None), ["1001"]);
        assert_eq!(unpacked("111101110\n111101110", None).len(), 2);
        assert_eq!(unpacked("2\n111101110\n111101110", None).len(), 7);
    }
}
