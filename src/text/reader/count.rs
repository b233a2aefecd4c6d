//! The step that decides whether the first row is a count.
//!
//! A lone number usually is. But `10` is also a row of two bits, and `1,,,` is also a row of a
//! number board with three empty cells.

use super::cells::Cells;
use super::limits::MAX_CASES;
use super::outline;
use super::outline::Outline;
use super::refusal::{Cause, Refusal};
use super::source::Span;
use super::table::{Row, Table};
use super::word;
use crate::grid::Size;

/// What the first row was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FirstRow {
    Count {
        count: usize,
        place: Span,
    },
    /// It has the form of a count, but belongs to the first board.
    CellsLikeCount {
        place: Span,
    },
    /// Cells, or a size line.
    Other,
}

/// Takes the count, if there is one, out of the table.
pub(super) fn take(
    table: &mut Table,
    cells: &impl Cells,
    given_size: Option<Size>,
) -> Result<FirstRow, Refusal> {
    let first_row = decide(table, cells, given_size);
    if let FirstRow::Count { count, place } = first_row {
        if count > MAX_CASES {
            let cause = Cause::CountTooLarge {
                found: table.source.quote(place),
                limit: MAX_CASES,
            };
            return Err(Refusal::at(table.source, place, cause));
        }
        table.rows.remove(0);
    }
    Ok(first_row)
}

/// Adds to a refusal for missing rows the size with which the count would be true, if one exists.
pub(super) fn suggest_size<C: Cells>(
    mut refusal: Refusal,
    table: &Table,
    cells: &C,
    first_row: FirstRow,
) -> Refusal {
    let FirstRow::Count { count, .. } = first_row else {
        return refusal;
    };
    let Cause::MissingRows {
        rows,
        size,
        skipped: None,
        ..
    } = refusal.cause
    else {
        return refusal;
    };
    let has_same_width = |row: &Row| cells.width(table, row) == Some(size.columns());
    let divides_evenly = count > 1 && table.rows.len().is_multiple_of(count);
    if divides_evenly
        && table.rows.iter().all(has_same_width)
        && let Some(fitting) = C::size(table.rows.len() / count, size.columns())
        && fitting != size
        && fitting.rows() != rows
    {
        refusal.cause = Cause::CountFitsOtherSize {
            rows,
            expected: size.rows(),
            fitting,
        };
    }
    refusal
}

fn decide(table: &Table, cells: &impl Cells, given_size: Option<Size>) -> FirstRow {
    let rows = &table.rows;
    let Some(first) = rows.first() else {
        return FirstRow::Other;
    };
    let Some(count) = table.lone_integer(first) else {
        return FirstRow::Other;
    };
    let place = table.words(first)[0];

    // A board needs the row.
    if outline::measure(table, rows, cells, given_size).is_some() {
        return FirstRow::CellsLikeCount { place };
    }
    // A row that looks like its neighbours is a count only if the boards below bear it out.
    if resembles_rows_below(table, first)
        && counted_boards(table, rows, cells, given_size).is_none()
    {
        return FirstRow::CellsLikeCount { place };
    }
    FirstRow::Count { count, place }
}

/// The outline of the other rows, if the first is a number that they bear out.
pub(super) fn counted_boards(
    table: &Table,
    rows: &[Row],
    cells: &impl Cells,
    given_size: Option<Size>,
) -> Option<Outline> {
    let (first, mut rest) = rows.split_first()?;
    let count = table.lone_integer(first)?;
    if table.number_above_board(rest).is_some() {
        rest = &rest[1..];
    }
    let outline = outline::measure(table, rest, cells, given_size)?;
    let is_side = is_side_of_only_board(count, outline.boards, outline.last_size);
    (outline.boards >= count || is_side).then_some(outline)
}

/// People also write a single board's side above it, where a judge's input has the count.
pub(super) fn is_side_of_only_board(number: usize, boards: usize, size: Size) -> bool {
    boards == 1 && size.rows() == number && size.columns() == number
}

/// Whether one of the next two rows is written like the first, and is as wide.
fn resembles_rows_below(table: &Table, first: &Row) -> bool {
    let Some(width) = count_like_width(table, first) else {
        return false;
    };
    let mut below = table.rows.iter().skip(1).take(2);
    below.any(|row| count_like_width(table, row) == Some(width))
}

/// The width of a row in one of the two forms that can pass for a count: a run of digits, or
/// cells of which some are empty.
fn count_like_width(table: &Table, row: &Row) -> Option<usize> {
    let words = table.words(row);
    if let &[run] = words {
        let is_digits = run.len() > 1 && word::integer(table.source.get(run)).is_some();
        return is_digits.then_some(run.len());
    }
    let has_empty_cell = words.iter().any(|word| word.is_empty());
    has_empty_cell.then_some(words.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::number_cells::NumberCells;
    use crate::text::reader::testing::{BITS, LETTERS, shown, table};

    fn is_count(text: &str, cells: &impl Cells) -> bool {
        let first_row = decide(&table(text), cells, None);
        matches!(first_row, FirstRow::Count { .. })
    }

    #[test]
    fn a_count_is_taken_out_of_the_table() {
        let mut table = table("3\nbw\nwb");
        let first_row = take(&mut table, &LETTERS, None).unwrap();
        assert!(matches!(first_row, FirstRow::Count { count: 3, .. }));
        assert_eq!(shown(&table), ["bw", "wb"]);
    }

    #[test]
    fn bits_are_a_count_if_no_board_needs_them() {
        assert!(!is_count("10\n01", &BITS));
        assert!(is_count("10\n011\n011\n011", &BITS));
        assert!(is_count(&format!("10\n{}", "01\n".repeat(20)), &BITS));
    }

    #[test]
    fn a_padded_number_is_a_count_if_no_board_needs_it() {
        assert!(!is_count("1,,\n,5,\n,,9", &NumberCells));
        assert!(is_count("1,,\n,5,\n,,9\n2,,", &NumberCells));
    }

    #[test]
    fn a_number_like_the_rows_below_is_no_count_if_too_few_boards_follow() {
        assert!(!is_count("10\n01\n11", &BITS));
        assert!(!is_count("2,,\n,5,\n,,9\n3,,", &NumberCells));
    }

    #[test]
    fn a_refusal_names_the_size_that_fits_the_count() {
        let rows = "0 1 1 0 1 0\n".repeat(10);
        let read = |text: String| crate::text::reader::read(text.as_bytes(), &Default::default());
        let cause = read(format!("2\n{rows}")).unwrap_err().cause;
        let expected = Cause::CountFitsOtherSize {
            rows: 4,
            expected: 6,
            fitting: Size::new(5, 6).unwrap(),
        };
        assert_eq!(cause, expected);
        assert_eq!(read(format!("2\n5 6\n{rows}")).unwrap().puzzles.count(), 2);
    }

    #[test]
    fn a_count_past_the_limit_is_refused() {
        let refusal = take(&mut table("100001\nbw\nwb"), &LETTERS, None).unwrap_err();
        assert!(matches!(refusal.cause, Cause::CountTooLarge { .. }));
    }
}
