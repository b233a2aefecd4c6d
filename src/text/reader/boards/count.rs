//! The steps that decide whether the first row is a count, and hold the boards against it.
//!
//! A lone number is usually a count. But `10` is also a row of two bits, and `1,,,` is also a
//! row of a number board with three empty cells.

use std::mem::discriminant;

use super::grouping::{FoundBoards, Run};
use super::outline::{self, counted_boards, is_side_of_only_board};
use crate::text::reader::cells::Cells;
use crate::text::reader::table::{Row, Table};
use crate::text::reader::{Cause, MAX_CASES, Notice, Refusal, Source, Span, grammar};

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
pub(super) fn take(table: &mut Table, cells: &impl Cells) -> Result<FirstRow, Refusal> {
    let first_row = decide(table, cells);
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

fn decide(table: &Table, cells: &impl Cells) -> FirstRow {
    let rows = &table.rows;
    let Some(first) = rows.first() else {
        return FirstRow::Other;
    };
    let Some(count) = table.lone_integer(first) else {
        return FirstRow::Other;
    };
    let place = table.words(first)[0];

    // A board needs the row.
    if outline::measure(table, rows, cells).is_some() {
        return FirstRow::CellsLikeCount { place };
    }
    // A row that looks like its neighbours is a count only if the boards below bear it out.
    if resembles_rows_below(table, first) && counted_boards(table, rows, cells).is_none() {
        return FirstRow::CellsLikeCount { place };
    }
    FirstRow::Count { count, place }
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
        let is_digits = run.len() > 1 && grammar::integer(table.source.get(run)).is_some();
        return is_digits.then_some(run.len());
    }
    let has_empty_cell = words.iter().any(|word| word.is_empty());
    has_empty_cell.then_some(words.len())
}

/// Holds the boards against the count of each joined file.
pub(super) fn check(
    table: &Table,
    found: &FoundBoards,
    first_row: FirstRow,
) -> Result<Vec<Notice>, Refusal> {
    let source = table.source;
    let mut notices = Vec::new();
    if let FirstRow::CellsLikeCount { place } = first_row {
        let line = source.line_number(place);
        notices.push(Notice::CouldBeCount { line });
    }
    let parts = parts(source, &found.runs, first_row)?;
    for part in &parts {
        let Some(notice) = check_part(table, part, found)? else {
            continue;
        };
        // One notice of a kind is enough, however many files were joined.
        let is_alike = |other: &Notice| discriminant(other) == discriminant(&notice);
        if !notices.iter().any(is_alike) {
            notices.push(notice);
        }
    }
    Ok(notices)
}

/// One of the files that were joined, or the only one.
struct Part {
    count: Option<(usize, Span)>,
    boards: usize,
    /// Whether the count could also be the side of the one board under it.
    may_be_side: bool,
}

impl Part {
    fn new(run: &Run) -> Self {
        Self {
            count: run.number,
            boards: run.boards,
            may_be_side: has_side_above(run),
        }
    }

    fn lacks_boards(&self) -> bool {
        self.count.is_some_and(|(count, _)| self.boards < count) && !self.may_be_side
    }
}

fn has_side_above(run: &Run) -> bool {
    match (run.number, run.size) {
        (Some((number, _)), Some(size)) => is_side_of_only_board(number, run.boards, size),
        _ => false,
    }
}

/// A run under its boards' side goes on with the part above. Any other starts a new part.
fn parts(source: &Source, runs: &[Run], first_row: FirstRow) -> Result<Vec<Part>, Refusal> {
    let mut first_run = runs[0];
    if let FirstRow::Count { count, place } = first_row {
        first_run.number = Some((count, place));
    }
    let mut parts = Vec::new();
    let mut part = Part::new(&first_run);
    for run in &runs[1..] {
        if let Some((number, place)) = run.number
            && let Some(size) = run.size
        {
            let is_under_count = part.boards == 0;
            let is_side = size.is_square() && size.rows() == number;
            if is_side && (run.boards == 1 || is_under_count) {
                part.boards += run.boards;
                continue;
            }
            if part.lacks_boards() && run.boards == 1 && number != 1 {
                let found = source.quote(place);
                let cause = Cause::SideUnlikeBoard { found, size };
                return Err(Refusal::at(source, place, cause));
            }
        }
        parts.push(part);
        part = Part::new(run);
    }
    parts.push(part);
    Ok(parts)
}

fn check_part(table: &Table, part: &Part, found: &FoundBoards) -> Result<Option<Notice>, Refusal> {
    let boards = part.boards;
    let no_count = || Notice::NoCount {
        boards: found.boards,
        sizes: found.sizes.clone(),
    };
    let Some((count, place)) = part.count else {
        if boards > 1 {
            return Ok(Some(no_count()));
        }
        return Ok(None);
    };
    if boards == count {
        return Ok(None);
    }
    if part.may_be_side && boards == 1 {
        return Ok(Some(Notice::CountIsSize { side: count }));
    }
    if part.may_be_side {
        return Ok(Some(no_count()));
    }
    if boards > count {
        return Ok(Some(Notice::MoreBoardsThanCount { count, boards }));
    }
    let cause = Cause::TooFewBoards {
        count,
        boards,
        skipped: table.prose.likeliest_row(table.source),
    };
    Err(Refusal::at(table.source, place, cause))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::text::reader;
    use crate::text::reader::testing::{NUMBERS, bits, letters, shown, table};

    fn is_count(text: &str, cells: &impl Cells) -> bool {
        let first_row = decide(&table(text), cells);
        matches!(first_row, FirstRow::Count { .. })
    }

    #[test]
    fn a_count_is_taken_out_of_the_table() {
        let mut table = table("3\nbw\nwb");
        let first_row = take(&mut table, &letters()).unwrap();
        assert!(matches!(first_row, FirstRow::Count { count: 3, .. }));
        assert_eq!(shown(&table), ["bw", "wb"]);
    }

    #[test]
    fn bits_are_a_count_if_no_board_needs_them() {
        assert!(!is_count("10\n01", &bits()));
        assert!(is_count("10\n011\n011\n011", &bits()));
        assert!(is_count(&format!("10\n{}", "01\n".repeat(20)), &bits()));
    }

    #[test]
    fn a_padded_number_is_a_count_if_no_board_needs_it() {
        assert!(!is_count("1,,\n,5,\n,,9", &NUMBERS));
        assert!(is_count("1,,\n,5,\n,,9\n2,,", &NUMBERS));
    }

    #[test]
    fn a_number_like_the_rows_below_is_no_count_if_too_few_boards_follow() {
        assert!(!is_count("10\n01\n11", &bits()));
        assert!(!is_count("2,,\n,5,\n,,9\n3,,", &NUMBERS));
    }

    #[test]
    fn a_refusal_names_the_size_that_fits_the_count() {
        let rows = "0 1 1 0 1 0\n".repeat(10);
        let read = |text: String| reader::read(text.as_bytes(), &Default::default());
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
        let refusal = take(&mut table("100001\nbw\nwb"), &letters()).unwrap_err();
        assert!(matches!(refusal.cause, Cause::CountTooLarge { .. }));
    }

    /// The notices about so many 4×4 boards.
    fn checked(first_row: FirstRow, boards: usize) -> Result<Vec<Notice>, Refusal> {
        let found = FoundBoards {
            boards,
            sizes: vec![Size::FOUR],
            under_stray_blank: None,
            runs: vec![Run {
                number: None,
                boards,
                size: Some(Size::FOUR),
            }],
            remark: None,
            doubt: None,
        };
        check(&table("2"), &found, first_row)
    }

    fn count(count: usize) -> FirstRow {
        let place = Span::new(0..1);
        FirstRow::Count { count, place }
    }

    #[test]
    fn a_true_count_and_a_single_board_need_no_notice() {
        assert_eq!(checked(count(2), 2), Ok(vec![]));
        assert_eq!(checked(FirstRow::Other, 1), Ok(vec![]));
    }

    #[test]
    fn more_boards_than_promised_are_announced() {
        let notices = checked(count(2), 3).unwrap();
        assert!(matches!(
            notices[..],
            [Notice::MoreBoardsThanCount { boards: 3, .. }]
        ));

        let notices = checked(FirstRow::Other, 3).unwrap();
        assert!(matches!(notices[..], [Notice::NoCount { boards: 3, .. }]));
    }

    #[test]
    fn fewer_boards_are_refused_unless_the_count_is_the_only_boards_side() {
        let refusal = checked(count(3), 1).unwrap_err();
        assert!(matches!(
            refusal.cause,
            Cause::TooFewBoards { count: 3, .. }
        ));
        assert_eq!(
            checked(count(4), 1),
            Ok(vec![Notice::CountIsSize { side: 4 }])
        );
    }
}
