//! The step that decides whether rows of empty cells are spacing around the boards.
//!
//! A spreadsheet writes a blank line as `,,,`, and a board's row with no clue in the same way.
//! Such rows are spacing only if they cannot be cells, and if none lies inside a board.

use super::cells::Cells;
use super::outline;
use super::outline::Outline;
use super::table::{Row, Table};
use super::{count, padding};
use crate::grid::Size;

/// What became of the rows of empty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EmptyRows {
    /// They are cells, or there are none.
    Kept,
    /// All of them are spacing.
    Removed,
}

pub(super) fn remove<C: Cells>(
    table: &mut Table,
    cells: &C,
    given_size: Option<Size>,
) -> EmptyRows {
    if !table.rows.iter().any(|row| table.is_empty_row(row)) {
        return EmptyRows::Kept;
    }
    if whole_boards(table, &table.rows, cells, given_size).is_some() {
        return EmptyRows::Kept;
    }

    let filled = if C::HAS_EMPTY_CELLS {
        table.rows_without(|row| table.is_empty_row(row))
    } else {
        // Cutting up a board on one line can bring new padding to the ends of rows.
        padding::trimmed_rows(table)
    };
    match whole_boards(table, &filled, cells, given_size) {
        Some(outline) if !outline.has_stray_blank => {
            table.rows = filled;
            EmptyRows::Removed
        }
        // The text is faulty either way, so it is left to be refused as it was written.
        _ => EmptyRows::Kept,
    }
}

/// The outline of the rows, of which the first may be a count.
pub(super) fn whole_boards(
    table: &Table,
    rows: &[Row],
    cells: &impl Cells,
    given_size: Option<Size>,
) -> Option<Outline> {
    outline::measure(table, rows, cells, given_size)
        .or_else(|| count::counted_boards(table, rows, cells, given_size))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::number_cells::NumberCells;
    use crate::text::reader::testing::{shown, table};

    const BOARD: &str = ",1,\n,5,\n,9,\n";

    fn empty_rows(text: &str) -> EmptyRows {
        remove(&mut table(text), &NumberCells, None)
    }

    #[test]
    fn empty_rows_that_complete_a_board_are_cells() {
        assert_eq!(empty_rows(",,\n,5,\n,,"), EmptyRows::Kept);
        assert_eq!(empty_rows("1,,\n,,\n,5,\n,,"), EmptyRows::Kept);
        assert_eq!(empty_rows(&format!("{BOARD},,\n,,\n,,")), EmptyRows::Kept);
    }

    #[test]
    fn empty_rows_that_are_left_over_are_spacing() {
        let mut table = table(&format!(",,\n{BOARD},,"));
        assert_eq!(remove(&mut table, &NumberCells, None), EmptyRows::Removed);
        assert_eq!(shown(&table), [",1,", ",5,", ",9,"]);
    }

    #[test]
    fn spacing_may_stand_under_a_count() {
        let text = format!("2,,\n,,\n{BOARD},,\n{BOARD},,\n,,");
        assert_eq!(empty_rows(&text), EmptyRows::Removed);
    }

    #[test]
    fn empty_rows_that_would_mix_two_empty_marks_are_spacing() {
        let text = ",,\n,,4\n,,\n-1,,-1\n,,\n,-1,";
        assert_eq!(empty_rows(text), EmptyRows::Removed);
    }

    #[test]
    fn an_empty_row_inside_a_board_is_no_spacing() {
        assert_eq!(empty_rows(",1,\n,,\n,5,\n,9,"), EmptyRows::Kept);
    }
}
