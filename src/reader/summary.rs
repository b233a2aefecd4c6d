//! The step that holds the boards against the count, and lists what was guessed about their rows.

use super::boards::FoundBoards;
use super::count::{FirstRow, is_side_of_only_board};
use super::lines::Prose;
use super::notice::Notice;
use super::refusal::{Cause, Refusal};
use super::source::Source;
use super::spacers::EmptyRows;

pub(super) fn check<Board>(
    source: &Source,
    found: &FoundBoards<Board>,
    first_row: FirstRow,
    empty_rows: EmptyRows,
    prose: &Prose,
) -> Result<Vec<Notice>, Refusal> {
    let boards = found.boards.len();
    let mut notices = Vec::new();

    if let FirstRow::CellsLikeCount { place } = first_row {
        let line = source.line_number(place);
        notices.push(Notice::CouldBeCount { line });
    }
    if let FirstRow::Count { count, place } = first_row {
        if is_side_of_only_board(count, boards, found.sizes[0]) {
            notices.push(Notice::CountIsSize { side: count });
        } else if boards > count {
            notices.push(Notice::MoreBoardsThanCount { count, boards });
        } else if boards < count {
            let cause = Cause::TooFewBoards {
                count,
                boards,
                skipped: prose.likeliest_row(source),
            };
            return Err(Refusal::at(source, place, cause));
        }
    } else if boards > 1 {
        let sizes = found.sizes.clone();
        notices.push(Notice::NoCount { boards, sizes });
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::reader::Span;
    use crate::reader::testing::source;

    /// The summary of so many 4×4 boards.
    fn summary(first_row: FirstRow, boards: usize) -> Result<Vec<Notice>, Refusal> {
        let found = FoundBoards {
            boards: vec![(); boards],
            sizes: vec![Size::FOUR],
            under_stray_blank: None,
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
