//! The reader's refusals and notices, in words.

use super::say;
use crate::grid::Size;
use crate::puzzles::Kind;
use crate::reader::word::rules_name;
use crate::reader::{Cause, Notice, QuotedLine, Refusal, Spelling};
use crate::words::listed;

/// Sizes named in a notice.
const NAMED_SIZES: usize = 4;

/// One line with the place first, and with neither a capital letter nor a full stop.
pub(crate) fn refusal(refusal: &Refusal) -> String {
    let cause = cause(&refusal.cause);
    match refusal.excerpt() {
        Some(excerpt) => say!(
            "read-refusal-at",
            line = excerpt.line.to_string(),
            column = excerpt.column.to_string(),
            cause = cause,
        ),
        None => cause,
    }
}

fn cause(cause: &Cause) -> String {
    match cause {
        Cause::TooLarge { limit } => say!("read-too-large", mebibytes = limit >> 20),
        Cause::TooManyCases { limit } => say!("read-too-many-cases", limit = *limit),
        Cause::Binary => say!("read-binary"),
        Cause::NoBoard => say!("read-no-board"),

        Cause::UnknownGoal { found } => say!("read-unknown-goal", found = found),
        Cause::UnknownRules { found } => say!("read-unknown-rules", found = found),
        Cause::SecondGoal { earlier } => say!("read-second-setting", earlier = earlier.name()),
        Cause::SecondRules { earlier } => {
            say!("read-second-setting", earlier = rules_name(*earlier))
        }
        Cause::SettingBelowBoards => say!("read-setting-below-boards"),

        Cause::BracketNeverClosed => say!("read-bracket-never-closed"),
        Cause::BracketNeverOpened => say!("read-bracket-never-opened"),
        Cause::BracketsTooDeep { limit } => say!("read-brackets-too-deep", limit = *limit),

        Cause::WrongGivenSize { size, puzzle } => match puzzle {
            Kind::Flip => say!("read-wrong-given-size-flip", size = *size),
            Kind::Numbers => say!("read-wrong-given-size-numbers", size = *size),
        },
        Cause::WrongSizeLine { found, puzzle } => match puzzle {
            Kind::Flip => say!("read-wrong-size-line-flip", found = found),
            Kind::Numbers => say!("read-wrong-size-line-numbers", found = found),
        },
        Cause::WrongWidth { cells, puzzle } => match puzzle {
            Kind::Flip => say!("read-wrong-width-flip", cells = *cells),
            Kind::Numbers => say!("read-wrong-width-numbers", cells = *cells),
        },
        Cause::SizeWithoutBoard => say!("read-size-without-board"),

        Cause::CountTooLarge { found, limit } => {
            say!("read-count-too-large", found = found, limit = *limit)
        }
        Cause::MisplacedCount => say!("read-misplaced-count"),
        Cause::TooFewBoards {
            count,
            boards,
            skipped,
        } => {
            let cause = say!("read-too-few-boards", count = *count, boards = *boards);
            with_skipped_line(cause, skipped.as_ref())
        }

        Cause::RowUnlikeSize { cells, expected } => {
            say!("read-row-unlike-size", cells = *cells, expected = *expected)
        }
        Cause::RowUnlikeFirst { cells, expected } => {
            say!(
                "read-row-unlike-first",
                cells = *cells,
                expected = *expected
            )
        }
        Cause::ExtraRow { size } => say!("read-extra-row", size = *size, rows = size.rows()),
        Cause::MissingRows {
            rows,
            size,
            needs_size_line,
            skipped,
        } => {
            let cause = if *needs_size_line {
                say!(
                    "read-missing-rows-or-size-line",
                    rows = *rows,
                    expected = size.rows(),
                    columns = size.columns(),
                )
            } else {
                say!("read-missing-rows", rows = *rows, expected = size.rows())
            };
            with_skipped_line(cause, skipped.as_ref())
        }

        Cause::UnknownPiece { found, spelling } => match spelling {
            Spelling::Letters => say!("read-unknown-letter", found = found),
            Spelling::Bits => say!("read-unknown-bit", found = found),
        },
        Cause::MissingPiece { spelling } => match spelling {
            Spelling::Letters => say!("read-missing-letter"),
            Spelling::Bits => say!("read-missing-bit"),
        },
        Cause::NumbersAmongPieces { found, spelling } => match spelling {
            Spelling::Letters => say!("read-numbers-among-letters", found = found),
            Spelling::Bits => say!("read-numbers-among-bits", found = found),
        },

        Cause::UnknownClue { found } => say!("read-unknown-clue", found = found),
        Cause::PiecesAmongNumbers { found } => say!("read-letters-among-numbers", found = found),
        Cause::ClueTooLarge { found, size } => say!(
            "read-clue-too-large",
            found = found,
            largest = size.area(),
            size = *size,
        ),
        Cause::Headings => say!("read-headings"),
        Cause::TwoEmptyMarks => say!("read-two-empty-marks"),
    }
}

fn with_skipped_line(cause: String, skipped: Option<&QuotedLine>) -> String {
    match skipped {
        Some(line) => say!(
            "read-with-skipped-line",
            cause = cause,
            line = line.number.to_string(),
            text = &line.quote,
        ),
        None => cause,
    }
}

/// One or two whole sentences.
pub(crate) fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Title(title) => say!(
            "notice-title",
            line = title.number.to_string(),
            text = &title.quote,
        ),
        Notice::MoreTitles { lines } => say!("notice-more-titles", lines = *lines),
        Notice::Ending {
            heading,
            lines_after,
        } => say!(
            "notice-ending",
            line = heading.number.to_string(),
            text = &heading.quote,
            lines = *lines_after,
        ),
        Notice::FirstOneIsCell => say!("notice-first-one-is-cell"),
        Notice::CouldBeCount { line } => say!("notice-could-be-count", line = line.to_string()),
        Notice::NoCount { boards, sizes } => no_count(*boards, sizes),
        Notice::CountIsSize { side } => say!("notice-count-is-size", side = *side),
        Notice::MoreBoardsThanCount { count, boards } => {
            say!("notice-more-boards", count = *count, boards = *boards)
        }
        Notice::SpacerRows => say!("notice-spacer-rows"),
        Notice::BlankLineInBoard { above_line } => {
            say!("notice-blank-line", line = above_line.to_string())
        }
        Notice::OnlyBits { goal } => say!("notice-only-bits", goal = goal.name()),
        Notice::RulesIgnored => say!("notice-rules-ignored"),
        Notice::GoalIgnored => say!("notice-goal-ignored"),
    }
}

fn no_count(boards: usize, sizes: &[Size]) -> String {
    let named = listed(sizes.iter().take(NAMED_SIZES));
    if sizes.len() > NAMED_SIZES {
        say!("notice-no-count-many-sizes", boards = boards, sizes = named)
    } else {
        say!("notice-no-count", boards = boards, sizes = named)
    }
}
