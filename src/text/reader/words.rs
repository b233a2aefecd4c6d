//! The reader's refusals and notices, in words.

use super::{
    Cause, Notice, QuotedLine, Refusal, Remedy, Spelling, Symbol, UnfitGoal, UnfitNumbers,
};
use crate::flip::{Colour, Press};
use crate::grid::Size;
use crate::language::quoting::quoted;
use crate::language::{listed, say};
use crate::numbers::{LARGEST_CLUE, NumberingError};
use crate::puzzles::Kind;

/// Sizes named in a notice.
const NAMED_SIZES: usize = 4;

/// One line with the place first, and with neither a capital letter nor a full stop.
pub(crate) fn refusal(refusal: &Refusal) -> String {
    let fact = refusal_without_flag(refusal);
    match refusal.remedy() {
        Some(Remedy::AnyNumbers { diagonals: true }) => {
            say!("read-with-diagonals-flag", refusal = fact)
        }
        Some(Remedy::AnyNumbers { diagonals: false }) => {
            say!("read-with-numbers-flag", refusal = fact)
        }
        _ => fact,
    }
}

/// As [`refusal`], for the window, which offers the remedy as a button.
pub(crate) fn refusal_without_flag(refusal: &Refusal) -> String {
    let mut cause = cause(&refusal.cause);
    if refusal.has_guessed_encoding {
        cause = say!("read-with-utf-8-advice", cause = cause);
    }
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
        Cause::NoBoardButProse { line, found } => {
            say!("read-no-board-but-prose", text = line, found = found)
        }
        Cause::NoBoardButComment { line } => say!("read-no-board-but-comment", text = line),
        Cause::NoBoard => say!("read-no-board"),

        Cause::UnknownGoal { found } => say!("read-unknown-goal", found = found),
        Cause::UnknownRules { found } => say!("read-unknown-rules", found = found),
        Cause::UnknownPress { found } => say!("read-unknown-press", found = found),
        Cause::UnknownNumbering { found } => say!("read-unknown-numbering", found = found),
        Cause::UnknownSum { found } => say!("read-unknown-sum", found = found),
        Cause::SecondSetting { earlier } => say!("read-second-setting", earlier = earlier),
        Cause::UnfitPress { press, size } => unfit_press(*press, *size),
        Cause::UnfitNumbers(unfit) => unfit_numbers(*unfit),
        Cause::AbsentBlack { symbol } => say!("read-absent-black", symbol = symbol_text(*symbol)),
        Cause::SettingBelowBoards => say!("read-setting-below-boards"),
        Cause::MistypedRule(rule) => say!("read-mistyped-rule", examples = rule.examples()),

        Cause::PatternWithoutCentre { found } => say!("read-pattern-without-centre", found = found),
        Cause::UnknownCell { found } => say!("read-unknown-cell", found = found),
        Cause::CellOffBoard { cell, size } => {
            say!("read-cell-off-board", cell = cell.to_string(), size = *size)
        }
        Cause::TurnsHole { switch, hole } => say!(
            "read-turns-hole",
            switch = switch.to_string(),
            hole = hole.to_string()
        ),
        Cause::OnlyHoles => say!("read-only-holes"),
        Cause::UnfitWiring { exponent } => say!(
            "read-unfit-wiring",
            exponent = *exponent,
            limit = Press::MAX_QUIET_EXPONENT
        ),
        Cause::UnfitGoal(unfit) => unfit_goal(*unfit),
        Cause::SecondSize { size, first } => say!("read-second-size", size = *size, first = *first),
        Cause::PieceInHole { cell } => say!("read-piece-in-hole", cell = cell.to_string()),
        Cause::UnstatedHole { cell } => say!("read-unstated-hole", cell = cell.to_string()),
        Cause::HoleAmongSymbols => say!("read-hole-among-symbols"),
        Cause::PointAmongLetters => say!("read-point-among-letters"),

        Cause::UnknownCommand { name } => say!("read-unknown-command", name = name),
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
        Cause::OneRow { cells } => say!("read-one-row", cells = cells.to_string()),
        Cause::BlocksUnlikeBoards { rows, size } => say!(
            "read-blocks-unlike-boards",
            rows = rows.to_string(),
            size = *size,
            columns = size.columns()
        ),
        Cause::SideBySide { side } => say!("read-side-by-side", side = *side),
        Cause::SizeWithoutBoard => say!("read-size-without-board"),

        Cause::CountTooLarge { found, limit } => {
            say!("read-count-too-large", found = found, limit = *limit)
        }
        Cause::SideUnlikeBoard { found, size } => {
            say!("read-side-unlike-board", found = found, size = *size)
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
        Cause::CountFitsOtherSize {
            rows,
            expected,
            fitting,
        } => say!(
            "read-missing-rows-or-counted-size",
            rows = *rows,
            expected = *expected,
            height = fitting.rows(),
            columns = fitting.columns(),
        ),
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
            Spelling::Symbols => say!("read-unknown-symbol", found = found),
            Spelling::Bits => say!("read-unknown-bit", found = found),
        },
        Cause::MissingPiece { spelling } => match spelling {
            Spelling::Letters => say!("read-missing-letter"),
            Spelling::Symbols => say!("read-missing-symbol"),
            Spelling::Bits => say!("read-missing-bit"),
        },
        Cause::NumbersAmongPieces { found, spelling } => match spelling {
            Spelling::Letters => say!("read-numbers-among-letters", found = found),
            Spelling::Symbols => say!("read-unknown-symbol", found = found),
            Spelling::Bits => say!("read-numbers-among-bits", found = found),
        },

        Cause::UnknownClue { found } => say!("read-unknown-clue", found = found),
        Cause::LetterTwice { found } => say!("read-letter-twice", found = found),
        Cause::PiecesAmongNumbers { found } => say!("read-letters-among-numbers", found = found),
        Cause::UnknownNumber { found } => say!("read-unknown-number", found = found),
        Cause::ClueOutsideRange { found, range } => say!(
            "read-clue-outside-range",
            found = found,
            first = range.first.to_string(),
            second = (range.first + range.step).to_string(),
            last = range.last().to_string()
        ),
        Cause::ClueBeyondLimit { found } => say!(
            "read-clue-beyond-limit",
            found = found,
            limit = LARGEST_CLUE as usize
        ),
        Cause::ClueNotUsual { found, size } => say!(
            "read-clue-too-large",
            found = found,
            largest = size.area(),
            size = *size,
        ),
        Cause::Headings => say!("read-headings"),
        Cause::TwoEmptyMarks { .. } => say!("read-two-empty-marks"),
    }
}

/// Why the rule cannot be used on this size, as a clause like a refusal's.
pub(crate) fn unfit_press(press: Press, size: Size) -> String {
    say!(
        "read-unfit-press",
        press = press.to_string(),
        size = size,
        exponent = press.quiet_exponent(size),
        limit = Press::MAX_QUIET_EXPONENT
    )
}

/// Why the picture cannot be the goal, as a clause like a refusal's.
pub(crate) fn unfit_goal(unfit: UnfitGoal) -> String {
    match unfit {
        UnfitGoal::OtherSize { goal, board } => {
            say!("read-goal-other-size", goal = goal, board = board)
        }
        UnfitGoal::PieceInHole(cell) => say!("read-goal-piece-in-hole", cell = cell.to_string()),
        UnfitGoal::UnstatedHole(cell) => say!("read-goal-unstated-hole", cell = cell.to_string()),
    }
}

/// Why the numbers cannot be used, as a clause like a refusal's.
pub(crate) fn unfit_numbers(unfit: UnfitNumbers) -> String {
    match unfit {
        UnfitNumbers::Numbering(NumberingError::TooLarge { limit }) => {
            say!("read-numbers-beyond-limit", limit = limit as usize)
        }
        UnfitNumbers::Numbering(NumberingError::Backwards { first, last }) => say!(
            "read-range-backwards",
            first = first.to_string(),
            last = last.to_string()
        ),
        UnfitNumbers::Numbering(NumberingError::Uneven { first, last, size }) => say!(
            "read-range-uneven",
            first = first.to_string(),
            last = last.to_string(),
            cells = size.area(),
            size = size
        ),
        UnfitNumbers::OtherSum {
            stated,
            needed,
            size,
        } => say!(
            "read-other-sum",
            stated = stated.to_string(),
            needed = needed.to_string(),
            size = size
        ),
    }
}

fn symbol_text(symbol: Symbol) -> String {
    quoted(symbol.characters())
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

/// Whole sentences, of which the last names the flag for the remedy, if there is one.
pub(crate) fn notice(notice: &Notice) -> String {
    let fact = notice_without_flag(notice);
    let flag = match notice.remedy() {
        Some(Remedy::SwapColours { black }) => {
            say!("notice-black-flag", symbol = symbol_text(black))
        }
        Some(Remedy::Goal(goal)) => say!("notice-goal-flag", goal = goal.name()),
        Some(Remedy::Diagonals) => say!("notice-diagonals-flag"),
        Some(Remedy::AnyNumbers { .. }) => say!("notice-numbers-flag"),
        None => return fact,
    };
    say!("notice-with-flag", fact = fact, flag = flag)
}

/// As [`notice`], for the window, which offers the remedy as a button.
pub(crate) fn notice_without_flag(notice: &Notice) -> String {
    match notice {
        Notice::Title(title) => say!(
            "notice-title",
            line = title.number.to_string(),
            text = &title.quote,
        ),
        Notice::MisspeltRule { line, rule } => say!(
            "notice-misspelt-rule",
            line = line.number.to_string(),
            text = &line.quote,
            rule = rule.clone()
        ),
        Notice::TitleLikeRule { line, rule } => say!(
            "notice-title-like-rule",
            line = line.to_string(),
            rule = rule.clone()
        ),
        Notice::DiagonalsMeant { line } => say!("notice-diagonals-meant", line = line.to_string()),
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
        Notice::CouldBeFewerBoards { fewest } => {
            say!("notice-could-be-fewer", fewest = fewest.to_string())
        }
        Notice::CouldBeMargin { line, size } => say!(
            "notice-could-be-margin",
            line = line.to_string(),
            size = *size
        ),
        Notice::BlankLineInBoard { above_line } => {
            say!("notice-blank-line", line = above_line.to_string())
        }
        Notice::OnlyBits { goal } => say!("notice-only-bits", goal = goal.name()),
        Notice::Symbols { black, white } => say!(
            "notice-symbols",
            black = symbol_text(*black),
            white = symbol_text(*white)
        ),
        Notice::OneSymbol { symbol, colour } => match colour {
            Colour::Black => say!("notice-one-symbol-black", symbol = symbol_text(*symbol)),
            Colour::White => say!("notice-one-symbol-white", symbol = symbol_text(*symbol)),
        },
        Notice::Samples { heading, samples } => say!(
            "notice-samples",
            samples = *samples,
            line = heading.number.to_string(),
            text = &heading.quote
        ),
        Notice::FlatBoard { size } => say!("notice-flat-board", size = *size),
        Notice::ShapeFromBrackets { size } => say!("notice-shape-from-brackets", size = *size),
        Notice::TrailingSeparators => say!("notice-trailing-separators"),
        Notice::GoalMatters { goal } => say!("notice-goal-matters", goal = goal.name()),
        Notice::NumberAsEmptyMark(mark) => say!(
            "notice-number-as-empty-mark",
            line = mark.number.to_string(),
            text = &mark.quote
        ),
        Notice::EmptyMarkAsNumber(mark) => say!(
            "notice-empty-mark-as-number",
            line = mark.number.to_string(),
            text = &mark.quote
        ),
        Notice::CouldBeTotals(total) => say!(
            "notice-could-be-totals",
            line = total.number.to_string(),
            text = &total.quote
        ),
        Notice::CouldBePieces { line } => say!("notice-could-be-pieces", line = line.to_string()),
        Notice::CouldBeStates { line } => say!("notice-could-be-states", line = line.to_string()),
        Notice::CouldBeFourBoards { line } => {
            say!("notice-could-be-four-boards", line = line.to_string())
        }
        Notice::AroundBoard(words) => say!(
            "notice-around-board",
            line = words.number.to_string(),
            text = &words.quote
        ),
        Notice::LettersAsEmpty(letter) => say!(
            "notice-letters-as-empty",
            line = letter.number.to_string(),
            text = &letter.quote
        ),
        Notice::NumbersIgnored => say!("notice-numbers-ignored"),
        Notice::PressIgnored => say!("notice-press-ignored"),
        Notice::BlackIgnored => say!("notice-black-ignored"),
        Notice::UsualSum => say!("notice-usual-sum"),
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
