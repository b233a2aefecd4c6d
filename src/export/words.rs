//! The words on pictures and worksheets, and why one could not be made.
//!
//! [`Error`] and [`KeyNote`] are defined here and not in `export`, so that `export` imports this
//! module and never the other way round.

use super::formats;
use crate::flip::{Goal, Press};
use crate::grid::Cell;
use crate::language::say;
use crate::numbers::{Rules, Square};
use crate::puzzles::{Case, Kind};

/// How much of a text that is too long a message repeats.
const QUOTED_LETTERS: usize = 20;

/// Why there is no picture or worksheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Error {
    Format(formats::Error),
    /// The text, such as a title, does not fit its place even in the smallest type.
    TextTooLong(String),
    /// An animation was asked of something other than a Flip board.
    OnlyFlipPlays,
    /// An animation was asked of an impossible board.
    NothingToPlay,
    /// A proof was asked of a board that has a solution.
    NothingToProve,
    NoPuzzles,
    TooManyPuzzles {
        count: usize,
        most: usize,
    },
    /// One sentence could not give the rules of all the puzzles.
    MixedRules,
}

impl From<formats::Error> for Error {
    fn from(error: formats::Error) -> Self {
        Self::Format(error)
    }
}

/// What the key says under a board.
#[derive(Clone, Debug)]
pub(crate) enum KeyNote {
    Presses(Vec<Cell>),
    PressCount(usize),
    Finished,
    Impossible,
    Undetermined,
    SeveralSolutions,
    SeveralShortest,
}

/// A clause, with no capital and no full stop.
pub(crate) fn error(error: &Error) -> String {
    match error {
        Error::Format(error) => crate::export::formats::words::error(error),
        Error::TextTooLong(text) => {
            let start = crate::language::quoting::escaped(text.chars().take(QUOTED_LETTERS));
            say!("export-text-too-long", start = start)
        }
        Error::OnlyFlipPlays => say!("export-only-flip-plays"),
        Error::NothingToPlay => say!("export-nothing-to-play"),
        Error::NothingToProve => say!("export-nothing-to-prove"),
        Error::NoPuzzles => say!("export-no-puzzles"),
        Error::TooManyPuzzles { count, most } => {
            say!("export-too-many-puzzles", count = *count, most = *most)
        }
        Error::MixedRules => say!("export-mixed-rules"),
    }
}

pub(crate) fn strip_press(number: usize, cell: Cell) -> String {
    say!("picture-strip-press", number = number, cell = cell)
}

pub(crate) fn strip_end(presses: usize) -> String {
    say!("picture-strip-end", count = presses)
}

pub(crate) fn already_finished() -> String {
    say!("picture-finished")
}

pub(crate) fn discs_proof(black: usize, marked: usize) -> String {
    say!("picture-discs-proof", count = black, marked = marked)
}

pub(crate) fn lights_proof(lit: usize, marked: usize) -> String {
    say!("picture-lights-proof", count = lit, marked = marked)
}

pub(crate) fn conflict(clues: usize) -> String {
    say!("picture-conflict", count = clues)
}

pub(crate) fn undetermined(missing: usize) -> String {
    say!("picture-undetermined", count = missing)
}

/// The title of a worksheet that was given none.
pub(crate) fn usual_title(case: Case) -> String {
    match case {
        Case::Flip(..) => say!("sheet-title-flip"),
        Case::Numbers(_, Rules::Diagonals) => say!("sheet-title-magic"),
        Case::Numbers(..) => say!("sheet-title-numbers"),
    }
}

pub(crate) fn name_label() -> String {
    say!("sheet-name")
}

pub(crate) fn date_label() -> String {
    say!("sheet-date")
}

pub(crate) fn presses_label() -> String {
    say!("sheet-presses")
}

pub(crate) fn puzzle_number(number: usize) -> String {
    say!("sheet-puzzle-number", number = number.to_string())
}

pub(crate) fn page_number(page: usize, pages: usize) -> String {
    say!("sheet-page", page = page, pages = pages)
}

/// The rules in one sentence. With `has_notes`, it refers to each puzzle's [`numbers_note`].
pub(crate) fn rules(case: Case, has_notes: bool) -> String {
    match case {
        Case::Flip(board, goal) => flip_rules(board.press(), goal),
        Case::Numbers(clues, rules) => number_rules(&clues, rules, has_notes),
    }
}

fn flip_rules(press: Press, goal: Goal) -> String {
    match press {
        Press::Neighbours => say!("sheet-rules-neighbours", goal = goal.name()),
        Press::Wrap => say!("sheet-rules-wrap", goal = goal.name()),
        Press::RowColumn => say!("sheet-rules-row-column", goal = goal.name()),
    }
}

fn number_rules(clues: &Square, rules: Rules, has_notes: bool) -> String {
    let lines = crate::puzzles::words::lines_key(rules);
    if has_notes {
        return say!("sheet-rules-mixed", lines = lines);
    }
    match (clues.range(), clues.stated_sum()) {
        (_, None) => say!("sheet-rules-any", lines = lines),
        (None, Some(sum)) => say!("sheet-rules-any-sum", lines = lines, sum = sum),
        (Some(range), Some(sum)) if range.step == 1 => say!(
            "sheet-rules-range",
            lines = lines,
            first = range.first,
            last = range.last(),
            sum = sum
        ),
        (Some(range), Some(sum)) => say!(
            "sheet-rules-steps",
            lines = lines,
            first = range.first,
            last = range.last(),
            step = range.step,
            sum = sum
        ),
    }
}

/// One board's numbers and sum; `None` with any numbers.
pub(crate) fn numbers_note(clues: &Square) -> Option<String> {
    let range = clues.range()?;
    Some(say!(
        "sheet-numbers-note",
        first = range.first,
        last = range.last(),
        step = range.step,
        sum = clues.stated_sum()?
    ))
}

pub(crate) fn key_title(title: &str) -> String {
    say!("sheet-key-title", title = title)
}

pub(crate) fn key_legend(kind: Kind) -> String {
    match kind {
        Kind::Flip => say!("sheet-key-legend-flip"),
        Kind::Numbers => say!("sheet-key-legend-numbers"),
    }
}

pub(crate) fn key_page_number(page: usize, pages: usize) -> String {
    say!("sheet-key-page", page = page, pages = pages)
}

pub(crate) fn key_note(note: &KeyNote) -> String {
    match note {
        KeyNote::Presses(cells) => {
            let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
            say!(
                "sheet-key-presses",
                count = cells.len(),
                cells = names.join(" ")
            )
        }
        KeyNote::PressCount(count) => say!("press-count", count = *count),
        KeyNote::Finished => say!("sheet-key-finished"),
        KeyNote::Impossible => say!("sheet-key-impossible"),
        KeyNote::Undetermined => say!("sheet-key-undetermined"),
        KeyNote::SeveralSolutions => say!("sheet-key-several"),
        KeyNote::SeveralShortest => say!("sheet-key-several-shortest"),
    }
}
