//! The step that holds the boards against the count, and lists what was guessed about their rows.

use std::mem::discriminant;

use super::boards::{FoundBoards, Run};
use super::count::{FirstRow, is_side_of_only_board};
use super::lines::Prose;
use super::notice::Notice;
use super::refusal::{Cause, Refusal};
use super::source::{Source, Span};
use super::spacers::EmptyRows;

pub(super) fn check<Board>(
    source: &Source,
    found: &FoundBoards<Board>,
    first_row: FirstRow,
    empty_rows: EmptyRows,
    prose: &Prose,
) -> Result<Vec<Notice>, Refusal> {
    let mut notices = Vec::new();

    if let FirstRow::CellsLikeCount { place } = first_row {
        let line = source.line_number(place);
        notices.push(Notice::CouldBeCount { line });
    }
    let parts = parts(source, &found.runs, first_row)?;
    for part in &parts {
        let Some(notice) = check_count(source, part, found, prose)? else {
            continue;
        };
        // One notice of a kind is enough, however many files were joined.
        let is_alike = |other: &Notice| discriminant(other) == discriminant(&notice);
        if !notices.iter().any(is_alike) {
            notices.push(notice);
        }
    }

    if empty_rows == EmptyRows::Removed {
        notices.push(Notice::SpacerRows);
    }
    if let Some(row) = found.under_stray_blank {
        let above_line = source.line_number(row);
        notices.push(Notice::BlankLineInBoard { above_line });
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
                return Err(Refusal::at(
                    source,
                    place,
                    Cause::SideUnlikeBoard { found, size },
                ));
            }
        }
        parts.push(part);
        part = Part::new(run);
    }
    parts.push(part);
    Ok(parts)
}

fn check_count<Board>(
    source: &Source,
    part: &Part,
    found: &FoundBoards<Board>,
    prose: &Prose,
) -> Result<Option<Notice>, Refusal> {
    let boards = part.boards;
    let no_count = || Notice::NoCount {
        boards: found.boards.len(),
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
        skipped: prose.likeliest_row(source),
    };
    Err(Refusal::at(source, place, cause))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    use crate::text::reader::testing::source;

    /// The summary of so many 4×4 boards.
    fn summary(first_row: FirstRow, boards: usize) -> Result<Vec<Notice>, Refusal> {
        let found = FoundBoards {
            boards: vec![(); boards],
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
        let prose = Prose::default();
        check(source("2"), &found, first_row, EmptyRows::Kept, &prose)
    }

    fn count(count: usize) -> FirstRow {
        let place = Span::new(0..1);
        FirstRow::Count { count, place }
    }

    #[test]
    fn a_true_count_and_a_single_board_need_no_notice() {
        assert_eq!(summary(count(2), 2), Ok(vec![]));
        assert_eq!(summary(FirstRow::Other, 1), Ok(vec![]));
    }

    #[test]
    fn more_boards_than_promised_are_announced() {
        let notices = summary(count(2), 3).unwrap();
        assert!(matches!(
            notices[..],
            [Notice::MoreBoardsThanCount { boards: 3, .. }]
        ));

        let notices = summary(FirstRow::Other, 3).unwrap();
        assert!(matches!(notices[..], [Notice::NoCount { boards: 3, .. }]));
    }

    #[test]
    fn fewer_boards_are_refused_unless_the_count_is_the_only_boards_side() {
        let refusal = summary(count(3), 1).unwrap_err();
        assert!(matches!(
            refusal.cause,
            Cause::TooFewBoards { count: 3, .. }
        ));
        assert_eq!(
            summary(count(4), 1),
            Ok(vec![Notice::CountIsSize { side: 4 }])
        );
    }
}
