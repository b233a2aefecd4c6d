//! The step that groups the rows into boards, under their size lines.
//!
//! Without a stated size or brackets around it, a board is as high as its first row is wide.

use super::blocks::check_gaps;
use super::outline::number_above_board;
use crate::grid::Size;
use crate::text::reader::cells::{Cells, Entry};
use crate::text::reader::table::{NextRow, Row, SizeLine, Table, row_under_stray_blank};
use crate::text::reader::{Cause, MAX_CASES, Notice, Refusal, Span};

#[derive(Debug)]
pub(super) struct FoundBoards {
    /// At least one.
    pub boards: usize,
    /// Each size once.
    pub sizes: Vec<Size>,
    /// The first row under a blank line that its board's other rows do not have.
    pub under_stray_blank: Option<Span>,
    /// The boards, divided at each lone number and joined file. The first run has no number.
    pub runs: Vec<Run>,
    /// The first guess about a board's cells or shape.
    pub remark: Option<Notice>,
    /// The first sign that a board was meant as something else.
    pub doubt: Option<Notice>,
}

/// Boards that follow each other with no lone number between them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Run {
    /// The lone number above them, and its place.
    pub number: Option<(usize, Span)>,
    pub boards: usize,
    /// That of the first board.
    pub size: Option<Size>,
}

/// Gives each board to `keep`.
pub(super) fn group<C: Cells>(
    table: &Table,
    cells: &C,
    mut keep: impl FnMut(C::Board),
) -> Result<FoundBoards, Refusal> {
    if table.rows.is_empty() {
        return Err(table.prose.refuse_as_no_board(table.source));
    }

    let mut reader = BoardReader {
        table,
        cells,
        entries: Vec::new(),
    };
    let mut found = FoundBoards {
        boards: 0,
        sizes: Vec::new(),
        under_stray_blank: None,
        runs: Vec::new(),
        remark: None,
        doubt: None,
    };
    let mut run = Run::default();
    let mut stated_size = table.given_size;
    let mut rows = table.rows.as_slice();
    while let [first, rest @ ..] = rows {
        if let Some(line) = table.size_line(first) {
            if rest.is_empty() {
                return Err(table.refuse(first, Cause::SizeWithoutBoard));
            }
            let size = reader.size_on_line(first, line)?;
            stated_size = table.given_size.or(Some(size));
            rows = rest;
            continue;
        }
        if let Some(number) = number_above_board(table, rows, cells, stated_size) {
            found.runs.push(run);
            run = Run {
                number: Some((number, table.span(first))),
                ..Run::default()
            };
            stated_size = table.given_size;
            rows = rest;
            continue;
        }
        if found.boards == MAX_CASES {
            return Err(table.refuse(first, Cause::TooManyCases { limit: MAX_CASES }));
        }

        let size = reader.read_cells(rows, stated_size)?;
        let (own_rows, later_rows) = rows.split_at(size.rows());
        if let Some(objection) = cells.objection(table, own_rows, stated_size.is_some()) {
            return Err(Refusal::at(table.source, objection.place, objection.cause));
        }
        if stated_size.is_none() && size.is_square() {
            check_gaps(table, own_rows, &reader.entries)?;
        }
        let board = cells.board(table.source, size, &reader.entries)?;
        if found.doubt.is_none() {
            found.doubt = cells.doubt(table.source, &board, &reader.entries);
        }
        if found.remark.is_none() {
            found.remark = C::remark(table.source, &board, &reader.entries);
        }
        if stated_size.is_none() && !size.is_square() {
            found
                .remark
                .get_or_insert(Notice::ShapeFromBrackets { size });
        }
        keep(board);
        found.boards += 1;
        run.boards += 1;
        run.size = run.size.or(Some(size));
        if own_rows[size.rows() - 1].ends_part {
            found.runs.push(run);
            run = Run::default();
            stated_size = table.given_size;
        }
        if !found.sizes.contains(&size) {
            found.sizes.push(size);
        }
        if found.under_stray_blank.is_none() {
            found.under_stray_blank = row_under_stray_blank(own_rows).map(|row| table.span(row));
        }
        rows = later_rows;
    }
    found.runs.push(run);
    Ok(found)
}

/// Reads the cells of one board after another.
struct BoardReader<'a, C: Cells> {
    table: &'a Table<'a>,
    cells: &'a C,
    /// The cells of the current board. All boards share it, which saves an allocation for each.
    entries: Vec<Entry<C::Value>>,
}

impl<C: Cells> BoardReader<'_, C> {
    /// Reads the board that starts with the first of `rows` into `entries`.
    fn read_cells(&mut self, rows: &[Row], stated: Option<Size>) -> Result<Size, Refusal> {
        self.entries.clear();
        self.cells
            .read_row(self.table, &rows[0], &mut self.entries)?;
        let size = match stated {
            Some(size) => size,
            None => self.size_from_first_row(rows)?,
        };
        let is_stated = stated.is_some();
        self.check_width(&rows[0], 0, size, is_stated)?;

        for index in 1..size.rows() {
            let above = &rows[index - 1];
            if index == rows.len() || above.next == NextRow::NewBoard {
                return Err(self.refuse_missing_rows(above, index, size, is_stated));
            }
            self.cells
                .read_row(self.table, &rows[index], &mut self.entries)?;
            self.check_width(&rows[index], index, size, is_stated)?;
        }

        if rows[size.rows() - 1].next == NextRow::SameBoard
            && let Some(extra) = rows.get(size.rows())
        {
            return Err(self.table.refuse(extra, Cause::ExtraRow { size }));
        }
        Ok(size)
    }

    fn size_on_line(&self, row: &Row, line: SizeLine) -> Result<Size, Refusal> {
        if let Some(size) = C::stated_size(line.rows, line.columns) {
            return Ok(size);
        }
        let found = self.table.source.quote(self.table.span(row));
        let puzzle = C::PUZZLE;
        Err(self
            .table
            .refuse(row, Cause::WrongSizeLine { found, puzzle }))
    }

    /// The size that is as wide as the first row, whose cells are the only ones in `entries`.
    fn size_from_first_row(&self, rows: &[Row]) -> Result<Size, Refusal> {
        let row = &rows[0];
        let cells = self.entries.len();
        if let Some(size) = C::unstated_size(rows, cells) {
            return Ok(size);
        }
        if cells == 1 && self.table.lone_integer(row).is_some() {
            return Err(self.table.refuse(row, Cause::MisplacedCount));
        }
        let puzzle = C::PUZZLE;
        Err(self.table.refuse(row, Cause::WrongWidth { cells, puzzle }))
    }

    /// Checks the row that was read last, which has this index in its board. Unless the `size`
    /// is stated, it follows from the first row.
    fn check_width(
        &self,
        row: &Row,
        index: usize,
        size: Size,
        is_stated: bool,
    ) -> Result<(), Refusal> {
        let expected = size.columns();
        let own_entries = &self.entries[index * expected..];
        let cells = own_entries.len();
        if cells == expected {
            return Ok(());
        }
        let place = match own_entries.get(expected) {
            Some(first_extra) => first_extra.place.to(self.table.span(row)),
            None => self.table.span(row),
        };
        let cause = if is_stated {
            Cause::RowUnlikeSize { cells, expected }
        } else {
            Cause::RowUnlikeFirst { cells, expected }
        };
        Err(Refusal::at(self.table.source, place, cause))
    }

    fn refuse_missing_rows(&self, last: &Row, rows: usize, size: Size, is_stated: bool) -> Refusal {
        let cause = Cause::MissingRows {
            rows,
            size,
            needs_size_line: !is_stated && C::size(rows, size.columns()).is_some(),
            skipped: self.table.prose.likeliest_row(self.table.source),
        };
        match self.table.prose.typo_in_first_row(self.table.source) {
            Some(typo) => Refusal::at(self.table.source, typo, cause),
            None => self.table.refuse(last, cause),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::testing::{letters, sized_table};

    fn grouped(text: &str, given_size: Option<Size>) -> Result<Vec<String>, Refusal> {
        let mut boards = Vec::new();
        group(&sized_table(text, given_size), &letters(), |board| {
            boards.push(board.to_string())
        })?;
        Ok(boards)
    }

    fn boards(text: &str, given_size: Option<Size>) -> Vec<String> {
        grouped(text, given_size).unwrap()
    }

    fn cause(text: &str) -> Cause {
        grouped(text, None).unwrap_err().cause
    }

    #[test]
    fn a_board_is_square_until_a_size_line_says_otherwise() {
        let boards = boards("bw\nwb\n2 3\nbbb\nwww\nwww\nbbb", None);
        assert_eq!(boards, ["bw\nwb\n", "bbb\nwww\n", "www\nbbb\n"]);
    }

    #[test]
    fn a_given_size_overrides_a_size_line() {
        assert_eq!(boards("3 3\nbbb\nwww", Size::new(2, 3)), ["bbb\nwww\n"]);
    }

    #[test]
    fn each_fault_of_shape_has_its_cause() {
        assert_eq!(cause(""), Cause::NoBoard);
        assert_eq!(cause("bw\nwb\n2 2"), Cause::SizeWithoutBoard);
        assert!(matches!(cause("21 2\nbw"), Cause::WrongSizeLine { .. }));
        assert!(matches!(cause("b"), Cause::WrongWidth { cells: 1, .. }));
        assert!(matches!(
            cause("bw\nwbb"),
            Cause::RowUnlikeFirst { cells: 3, .. }
        ));
        assert!(matches!(
            cause("2 3\nbw"),
            Cause::RowUnlikeSize { cells: 2, .. }
        ));
        assert!(matches!(cause("bw/wb/bw"), Cause::ExtraRow { .. }));
        assert!(matches!(
            cause("bwb\nwbw"),
            Cause::MissingRows { rows: 2, .. }
        ));
    }
}
