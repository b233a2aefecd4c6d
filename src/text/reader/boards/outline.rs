//! Whether rows add up to whole boards. This only measures: it makes no board and no refusal.
//!
//! `1,,,` can be a count or a row, and `,,,` can be spacing or a row. Nothing in such a row tells
//! which, but the number of rows around it does. The steps that decide ask here.

use crate::grid::Size;
use crate::text::reader::MAX_CASES;
use crate::text::reader::cells::Cells;
use crate::text::reader::table::{NextRow, Row, Table, row_under_stray_blank};

/// Rows that add up to one or more whole boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Outline {
    pub boards: usize,
    pub last_size: Size,
    /// Whether a board has a blank line between some of its rows only.
    pub has_stray_blank: bool,
}

/// `None` if a row is left over, or fits no board.
pub(super) fn measure<C: Cells>(table: &Table, mut rows: &[Row], cells: &C) -> Option<Outline> {
    let mut boards = 0;
    let mut has_stray_blank = false;
    let mut stated_size = table.given_size;
    // Each round needs a row, so that no rows at all and a size line at the end both give `None`.
    while boards < MAX_CASES {
        let first = rows.first()?;
        if let Some(line) = table.size_line(first) {
            let size = C::stated_size(line.rows, line.columns)?;
            stated_size = table.given_size.or(Some(size));
            rows = &rows[1..];
            continue;
        }

        if boards > 0 && number_above_board(table, rows, cells, stated_size).is_some() {
            stated_size = table.given_size;
            rows = &rows[1..];
            continue;
        }

        let width = cells.width(table, first)?;
        let size = stated_size.or(C::unstated_size(rows, width))?;
        let (board, rest) = rows.split_at_checked(size.rows())?;
        let is_as_wide = |row: &Row| cells.width(table, row) == Some(width);
        let is_rectangle = width == size.columns() && board[1..].iter().all(is_as_wide);
        if !is_rectangle || contradicts_marks(board, rest) {
            return None;
        }
        if cells
            .objection(table, board, stated_size.is_some())
            .is_some()
        {
            return None;
        }

        boards += 1;
        if row_under_stray_blank(board).is_some() {
            has_stray_blank = true;
        }
        if rest.is_empty() {
            return Some(Outline {
                boards,
                last_size: size,
                has_stray_blank,
            });
        }
        if board[board.len() - 1].ends_part {
            stated_size = table.given_size;
        }
        rows = rest;
    }
    None
}

/// As [`Table::number_above_board`], but under a size of one column a lone bit is a row.
pub(super) fn number_above_board(
    table: &Table,
    rows: &[Row],
    cells: &impl Cells,
    stated_size: Option<Size>,
) -> Option<usize> {
    let is_column = stated_size.is_some_and(|size| size.columns() == 1);
    if is_column && cells.width(table, rows.first()?) == Some(1) {
        return None;
    }
    table.number_above_board(rows)
}

/// Whether brackets, slashes or labels end the board earlier or later than its height does.
fn contradicts_marks(board: &[Row], rest: &[Row]) -> bool {
    let last = board.len() - 1;
    let ends_early = board[..last]
        .iter()
        .any(|row| row.next == NextRow::NewBoard);
    let goes_on = board[last].next == NextRow::SameBoard && !rest.is_empty();
    ends_early || goes_on
}

/// The outline of the rows, of which the first may be a count.
pub(super) fn whole_boards(table: &Table, rows: &[Row], cells: &impl Cells) -> Option<Outline> {
    measure(table, rows, cells).or_else(|| counted_boards(table, rows, cells))
}

/// The outline of the other rows, if the first is a number that they bear out.
pub(super) fn counted_boards(table: &Table, rows: &[Row], cells: &impl Cells) -> Option<Outline> {
    let (first, mut rest) = rows.split_first()?;
    let count = table.lone_integer(first)?;
    if table.number_above_board(rest).is_some() {
        rest = &rest[1..];
    }
    let outline = measure(table, rest, cells)?;
    let is_side = is_side_of_only_board(count, outline.boards, outline.last_size);
    (outline.boards >= count || is_side).then_some(outline)
}

/// People also write a single board's side above it, where a judge's input has the count.
pub(super) fn is_side_of_only_board(number: usize, boards: usize, size: Size) -> bool {
    boards == 1 && size.rows() == number && size.columns() == number
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::testing::{letters, table};

    fn boards(text: &str) -> Option<usize> {
        let table = table(text);
        let outline = measure(&table, &table.rows, &letters())?;
        Some(outline.boards)
    }

    #[test]
    fn squares_and_stated_sizes_add_up() {
        assert_eq!(boards("bw\nwb\nbbb\nwww\nbbb"), Some(2));
        assert_eq!(boards("2 3\nbbb\nwww\nbbb\nwww"), Some(2));
    }

    #[test]
    fn a_row_that_is_left_over_or_out_of_shape_does_not() {
        assert_eq!(boards(""), None);
        assert_eq!(boards("bw\nwb\nbw"), None);
        assert_eq!(boards("bw\nwbb"), None);
        assert_eq!(boards("bw\nwb\n2 2"), None);
    }

    #[test]
    fn a_board_ends_where_labels_and_slashes_say() {
        assert_eq!(boards("bw\nCase 2:\nwb"), None);
        assert_eq!(boards("bw/wb/bw/wb"), None);
    }
}
