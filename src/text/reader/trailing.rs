//! The step that decides whether a separator at the end of every row borders an empty cell.

use super::cells::Cells;
use super::spacers::whole_boards;
use super::table::{Row, Table};
use crate::grid::Size;

/// Drops the last cell of every row if it is always empty, and the rows add up only without it.
/// Tells whether it did.
pub(super) fn remove<C: Cells>(table: &mut Table, cells: &C, given_size: Option<Size>) -> bool {
    if !C::HAS_EMPTY_CELLS {
        return false;
    }
    // A count or a size line needs no separator at its end.
    let is_wide = |row: &Row| row.words.len() > 2;
    let ends_empty = |row: &Row| table.words[row.words.end - 1].is_empty();
    let has_full_end = table
        .rows
        .iter()
        .any(|row| is_wide(row) && !ends_empty(row));
    let has_empty_end = table.rows.iter().any(ends_empty);
    if has_full_end || !has_empty_end {
        return false;
    }
    if whole_boards(table, &table.rows, cells, given_size).is_some() {
        return false;
    }

    let mut shortened = table.rows.clone();
    for row in &mut shortened {
        if row.words.len() > 1 && ends_empty(row) {
            row.words.end -= 1;
        }
    }
    if whole_boards(table, &shortened, cells, given_size).is_none() {
        return false;
    }
    table.rows = shortened;
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::number_cells::NumberCells;
    use crate::text::reader::testing::{shown, table};

    #[test]
    fn a_last_column_that_no_board_needs_is_dropped() {
        let mut table = table("2,7,,\n9,,,\n,,,");
        assert!(remove(&mut table, &NumberCells, None));
        assert_eq!(shown(&table), ["2,7,", "9,,", ",,"]);
    }

    #[test]
    fn an_empty_column_of_a_whole_board_stays() {
        assert!(!remove(
            &mut table("2,7,,\n9,,,\n,,,\n,,1,"),
            &NumberCells,
            None
        ));
    }
}
