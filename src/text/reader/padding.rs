//! The step that removes the empty cells that a spreadsheet puts around a board.

use super::cells::Cells;
use super::table::{Row, Table};

/// The width of the smallest board that can have empty cells.
const NARROWEST_BOARD: usize = 3;

/// Afterwards, an empty row is left only if it could be part of a board.
pub(super) fn remove<C: Cells>(table: &mut Table) {
    // Most files have no empty cell at all, and need not be copied.
    if !table.words.iter().any(|word| word.is_empty()) {
        return;
    }
    if !C::HAS_EMPTY_CELLS || marks_its_empty_cells::<C>(table) {
        table.rows = trimmed_rows(table);
    } else {
        let is_blank = |row: &Row| row.words.len() < NARROWEST_BOARD && table.is_empty_row(row);
        table.rows = table.rows_without(is_blank);
    }
}

/// The rows that are not empty, without the empty cells at their ends.
pub(super) fn trimmed_rows(table: &Table) -> Vec<Row> {
    let filled = table.rows_without(|row| table.is_empty_row(row));
    filled.iter().filter_map(|row| table.trimmed(row)).collect()
}

/// A file that marks its empty cells does not also leave them out, unless it plainly does so
/// between two other cells.
fn marks_its_empty_cells<C: Cells>(table: &Table) -> bool {
    let mut has_mark = false;
    for row in &table.rows {
        let Some(inner) = table.trimmed(row) else {
            continue;
        };
        for text in table.texts(&inner) {
            if text.is_empty() {
                return false;
            }
            if C::marks_empty_cell(text) {
                has_mark = true;
            }
        }
    }
    has_mark
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::flip_cells::FlipCells;
    use crate::text::reader::number_cells::NumberCells;
    use crate::text::reader::testing::{shown, table};

    fn unpadded<C: Cells>(text: &str) -> Vec<String> {
        let mut table = table(text);
        remove::<C>(&mut table);
        shown(&table)
    }

    #[test]
    fn empty_cells_around_pieces_are_padding() {
        assert_eq!(unpadded::<FlipCells>(",b,w,\n,,,\n,w,b,"), ["b,w", "w,b"]);
    }

    #[test]
    fn empty_cells_around_numbers_are_padding_if_the_board_marks_its_own() {
        assert_eq!(unpadded::<NumberCells>("1,-1,3,\n,,,"), ["1,-1,3"]);
        assert_eq!(unpadded::<NumberCells>("1,2,3,\n,,,"), ["1,2,3,", ",,,"]);
        assert_eq!(unpadded::<NumberCells>("-1,,3,"), ["-1,,3,"]);
    }

    #[test]
    fn an_empty_row_too_narrow_for_a_board_is_a_blank_line() {
        let mut table = table(",\n1,,3");
        remove::<NumberCells>(&mut table);
        assert_eq!(shown(&table), ["1,,3"]);
        assert!(table.rows[0].after_blank);
    }
}
