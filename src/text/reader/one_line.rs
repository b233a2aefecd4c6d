//! The step that cuts a board that is written on one line into rows.

use super::cells::Cells;
use super::notice::Notice;
use super::table::{Row, Table, mark_as_board};
use super::word;
use crate::grid::Size;

/// The cells of the largest board. A longer row is left whole, to be refused as one.
const MAX_WORDS: usize = Size::MAX_SIDE * Size::MAX_SIDE;

pub(super) fn unpack(
    table: &mut Table,
    cells: &impl Cells,
    given_size: Option<Size>,
    notices: &mut Vec<Notice>,
) {
    let mut rows = Vec::with_capacity(table.rows.len());
    for row in &table.rows {
        let words_per_row = match cells.words_per_row(table, row, given_size) {
            Some(words) if row.words.len() <= MAX_WORDS => words,
            _ => {
                rows.push(row.clone());
                continue;
            }
        };

        let mut start = row.words.start;
        if starts_with_count(table, row, words_per_row) {
            rows.push(row.part(start..start + 1));
            start += 1;
        } else if first_cell_could_be_count(table, row) {
            notices.push(Notice::FirstOneIsCell);
        }

        let board_start = rows.len();
        while start < row.words.end {
            let end = row.words.end.min(start + words_per_row);
            rows.push(row.part(start..end));
            start = end;
        }
        mark_as_board(&mut rows[board_start..]);
    }
    table.rows = rows;
}

fn starts_with_count(table: &Table, row: &Row, words_per_row: usize) -> bool {
    let words = table.words(row);
    if word::integer(table.source.get(words[0])).is_none() {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::number_cells::NumberCells;
    use crate::text::reader::testing::{BITS, LETTERS, shown, table};

    fn unpacked(text: &str, cells: &impl Cells) -> Vec<String> {
        let mut table = table(text);
        unpack(&mut table, cells, None, &mut Vec::new());
        shown(&table)
    }

    #[test]
    fn runs_of_pieces_become_rows() {
        assert_eq!(unpacked("bwb wbw bbb", &LETTERS), ["bwb", "wbw", "bbb"]);
        assert_eq!(unpacked("[bw, wb]", &LETTERS), ["bw", "wb"]);
        assert_eq!(unpacked("bw wb", &LETTERS), ["bw,wb"]);
    }

    #[test]
    fn a_count_in_front_gets_a_row_of_its_own() {
        let rows = unpacked("1 1000 0100 0010 0001", &BITS);
        assert_eq!(rows, ["1", "1000", "0100", "0010", "0001"]);
    }

    #[test]
    fn nine_numbers_are_a_board_unless_they_are_a_row_of_a_sudoku() {
        let rows = unpacked("[1 2 3 4 5 6 7 8 9]", &NumberCells);
        assert_eq!(rows, ["1,2,3", "4,5,6", "7,8,9"]);
        assert_eq!(unpacked("1 2 3 4 5 6 7 8 9", &NumberCells).len(), 3);
        let sudoku = "1 2 3 4 5 6 7 8 9\n".repeat(9);
        assert_eq!(unpacked(&sudoku, &NumberCells).len(), 9);
    }

    #[test]
    fn a_first_cell_that_could_be_a_count_is_announced() {
        let mut table = table("1 2 3 4 5 6 7 8 9");
        let mut notices = Vec::new();
        unpack(&mut table, &NumberCells, Size::new(3, 3), &mut notices);
        assert_eq!(table.rows.len(), 3);
        assert_eq!(notices, [Notice::FirstOneIsCell]);
    }
}
