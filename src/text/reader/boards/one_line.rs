//! The steps that cut a board that is written on one line into rows.

use crate::grid::Size;
use crate::text::reader::cells::{Cells, piece_bytes};
use crate::text::reader::table::{NextRow, Row, Table, mark_as_board};
use crate::text::reader::{Cause, Notice, Refusal, Span, grammar};

/// With no size given, a row of four is what is left of a 4×4 board, and no 2×2 board.
const SMALLEST_GUESSED_SIDE: usize = 3;
/// The cells of the largest board. A longer row is left whole, to be refused as one.
const MAX_WORDS: usize = Size::MAX_SIDE * Size::MAX_SIDE;

/// Cuts each row that is really a whole board, with a word for each cell or for each row.
pub(super) fn cut_words(table: &mut Table, cells: &impl Cells, notices: &mut Vec<Notice>) {
    // Most files have no such row, and need not be copied.
    let is_whole_board = |row: &Row| cells.words_per_row(table, row).is_some();
    if !table.rows.iter().any(is_whole_board) {
        return;
    }
    let mut rows = Vec::with_capacity(table.rows.len());
    for row in &table.rows {
        let words_per_row = match cells.words_per_row(table, row) {
            Some(words) if row.words.len() <= MAX_WORDS => words,
            _ => {
                rows.push(*row);
                continue;
            }
        };

        let mut start = row.words.start();
        if starts_with_count(table, row, words_per_row) {
            rows.push(row.part(start..start + 1));
            start += 1;
        } else if first_cell_could_be_count(table, row) {
            notices.push(Notice::FirstOneIsCell);
        }

        let board_start = rows.len();
        while start < row.words.end() {
            let end = row.words.end().min(start + words_per_row);
            rows.push(row.part(start..end));
            start = end;
        }
        mark_as_board(&mut rows[board_start..]);
    }
    table.rows = rows;
}

fn starts_with_count(table: &Table, row: &Row, words_per_row: usize) -> bool {
    let words = table.words(row);
    if grammar::integer(table.source.get(words[0])).is_none() {
        return false;
    }
    if words_per_row > 1 {
        return words.len() % words_per_row == 1;
    }
    // Each word is a row, so none is left over. A count stands out as shorter than its four rows.
    words.len() == 5 && words[0].len() < words[1].len()
}

/// A text that is one line starting with `1` may be a judge's input that has lost a cell.
fn first_cell_could_be_count(table: &Table, row: &Row) -> bool {
    table.rows.len() == 1 && !row.bracketed && table.texts(row).next() == Some(b"1")
}

/// Cuts each flat list or string of Flip pieces that fills a board.
pub(super) fn cut_pieces(table: &mut Table, cells: &impl Cells) -> Option<Notice> {
    let start = usize::from(has_row_above_boards(table, cells));
    let line_size = table.rows.first().and_then(|row| table.size_line(row));
    let stated_size = table
        .given_size
        .or(line_size.and_then(|line| Size::stated(line.rows, line.columns)));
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

/// Refuses a text that is one row of pieces, unless it could be a count or the start of a square.
pub(super) fn refuse_lone_row(table: &Table, cells: &impl Cells) -> Result<(), Refusal> {
    if let [row] = &table.rows[..]
        && table.given_size.is_none()
        && table.prose.heading.is_none()
        && let Some(width @ 3..=Size::MAX_SIDE) = cells.width(table, row)
        && width.isqrt().pow(2) != width
    {
        return Err(table.refuse(row, Cause::OneRow { cells: width }));
    }
    Ok(())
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
    use crate::text::reader::testing::{NUMBERS, bits, letters, shown, sized_table, table};

    fn unpacked(text: &str, cells: &impl Cells) -> Vec<String> {
        let mut table = table(text);
        cut_words(&mut table, cells, &mut Vec::new());
        shown(&table)
    }

    #[test]
    fn runs_of_pieces_become_rows() {
        assert_eq!(unpacked("bwb wbw bbb", &letters()), ["bwb", "wbw", "bbb"]);
        assert_eq!(unpacked("[bw, wb]", &letters()), ["bw", "wb"]);
        assert_eq!(unpacked("bw wb", &letters()), ["bw,wb"]);
    }

    #[test]
    fn a_count_in_front_gets_a_row_of_its_own() {
        let rows = unpacked("1 1000 0100 0010 0001", &bits());
        assert_eq!(rows, ["1", "1000", "0100", "0010", "0001"]);
    }

    #[test]
    fn nine_numbers_are_a_board_unless_they_are_a_row_of_a_sudoku() {
        let rows = unpacked("[1 2 3 4 5 6 7 8 9]", &NUMBERS);
        assert_eq!(rows, ["1,2,3", "4,5,6", "7,8,9"]);
        assert_eq!(unpacked("1 2 3 4 5 6 7 8 9", &NUMBERS).len(), 3);
        let sudoku = "1 2 3 4 5 6 7 8 9\n".repeat(9);
        assert_eq!(unpacked(&sudoku, &NUMBERS).len(), 9);
    }

    #[test]
    fn a_first_cell_that_could_be_a_count_is_announced() {
        let mut table = sized_table("1 2 3 4 5 6 7 8 9", Size::new(3, 3));
        let mut notices = Vec::new();
        cut_words(&mut table, &NUMBERS, &mut notices);
        assert_eq!(table.rows.len(), 3);
        assert_eq!(notices, [Notice::FirstOneIsCell]);
    }

    fn flat_rows(text: &str, given_size: Option<Size>) -> Vec<String> {
        let mut table = sized_table(text, given_size);
        cut_pieces(&mut table, &bits());
        shown(&table)
    }

    #[test]
    fn a_flat_board_fills_the_stated_size_or_a_square() {
        assert_eq!(flat_rows("111010", Size::new(2, 3)), ["1,1,1", "0,1,0"]);
        assert_eq!(flat_rows("2 2\n[1, 0, 0, 1]", None), ["2,2", "1,0", "0,1"]);
        assert_eq!(flat_rows("111101110", None), ["1,1,1", "1,0,1", "1,1,0"]);
    }

    #[test]
    fn rows_that_could_belong_to_a_larger_board_are_left() {
        assert_eq!(flat_rows("1001", None), ["1001"]);
        assert_eq!(flat_rows("111101110\n111101110", None).len(), 2);
        assert_eq!(flat_rows("2\n111101110\n111101110", None).len(), 7);
    }
}
