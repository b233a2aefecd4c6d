//! Reading puzzles in the forms that people write them.
//!
//! The reader says so whenever it guesses ([`Notice`]), and refuses what it could misread
//! ([`Refusal`]). Both are values; `language::reading` puts them into words.
//!
//! Each step is one file and runs once, in this order:
//!
//! 1. [`decode`] decodes the bytes, and folds look-alike characters to ASCII.
//! 2. [`lines`] tells the lines that hold cells from settings, comments and prose.
//! 3. [`rows`] splits those lines into rows of words.
//! 4. [`kind`] tells which puzzle the words belong to, and how its cells are spelled.
//! 5. [`padding`] removes the empty cells that a spreadsheet puts around a board.
//! 6. [`one_line`] cuts a board that is written on one line into rows.
//! 7. [`spacers`] decides whether rows of empty cells are spacing, and if so removes them.
//! 8. [`count`] decides whether the first row is a count.
//! 9. [`boards`] groups the rows into boards.
//! 10. [`summary`] holds the boards against the count, and lists what was guessed on the way.
//!
//! Steps 3 to 9 work on a [`Table`]. From step 5 on, what differs between the two puzzles is
//! behind the trait [`Cells`]. Steps 7 and 8 decide by asking [`outline`] which rows add up.

mod boards;
mod cells;
mod count;
mod decode;
mod flip_cells;
mod goal;
mod kind;
mod lines;
mod markup;
mod notice;
mod number_cells;
mod numbering;
mod one_line;
mod options;
mod outline;
mod padding;
mod refusal;
mod remedy;
mod rows;
mod separators;
mod settings;
mod source;
mod spacers;
mod square_cells;
mod summary;
mod table;
#[cfg(test)]
mod testing;
pub(crate) mod word;

pub(crate) use notice::Notice;
pub(crate) use numbering::{UnfitNumbers, fit_numbering, numbering_name, parse_numbering};
pub use options::{Options, Symbol};
pub(crate) use refusal::{Cause, Excerpt, Refusal};
pub(crate) use remedy::Remedy;
pub(crate) use settings::Settings;
pub(crate) use source::{QuotedLine, Source, Span};
pub(crate) use word::Spelling;

use crate::grid::Size;

use crate::puzzles::{Kind, Puzzles};
use cells::Cells;
use flip_cells::FlipCells;
use lines::Prose;
use number_cells::NumberCells;
use square_cells::SquareCells;
use table::Table;

/// The largest input, in bytes.
pub(crate) const MAX_BYTES: usize = 16 << 20;
/// The most cases in one input.
pub(crate) const MAX_CASES: usize = 100_000;

/// A text that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    /// At least one board.
    pub puzzles: Puzzles,
    pub notices: Vec<Notice>,
    /// What the text's own lines state for the puzzle that was read, rule by rule.
    pub stated: Settings,
}

/// Reads the boards in a file's bytes: at most [`MAX_BYTES`] and [`MAX_CASES`].
pub(crate) fn read(bytes: &[u8], options: &Options) -> Result<Reading, Refusal> {
    check_length(bytes.len())?;
    read_any_length(bytes, options)
}

/// Refuses a text of more than [`MAX_BYTES`].
pub(crate) fn check_length(length: usize) -> Result<(), Refusal> {
    if length > MAX_BYTES {
        return Err(Refusal::of_whole_text(Cause::TooLarge { limit: MAX_BYTES }));
    }
    Ok(())
}

/// For the app's own saved state, which must open however large its boards have been made.
pub(crate) fn read_any_length(bytes: &[u8], options: &Options) -> Result<Reading, Refusal> {
    let source = Source::decode(bytes)?;
    read_source(&source, options)
}

fn read_source(source: &Source, options: &Options) -> Result<Reading, Refusal> {
    let lines = lines::sort(source)?;
    let table = rows::split(source, lines.with_cells)?;
    let guess = kind::guess(&table);
    let settings = Settings {
        goal: options.goal.or(lines.settings.goal),
        press: options.press.or(lines.settings.press),
        rules: options.rules.or(lines.settings.rules),
        numbering: options.numbering.or(lines.settings.numbering),
        sum: options.sum.or(lines.settings.sum),
    };
    let kind = kind::decide(guess, options, &lines.settings);
    let prose = &lines.prose;
    let mut notices = prose.notices(source);

    let puzzles = match kind {
        Kind::Flip => {
            let cells = FlipCells::new(guess.spelling, settings.press, options.black)?;
            let boards = read_boards(table, &cells, options.size, prose, &mut notices)?;
            let goal = settings.goal.unwrap_or_default();
            if guess.spelling == Spelling::Bits && options.puzzle.is_none() && !cells.is_swapped {
                notices.push(Notice::OnlyBits { goal });
            }
            if guess.spelling != Spelling::Letters
                && settings.goal.is_none()
                && let Some(goal) = goal::that_matters(&boards)
            {
                notices.push(Notice::GoalMatters { goal });
            }
            Puzzles::Flip { goal, boards }
        }
        Kind::Numbers => {
            let rules = settings.rules.unwrap_or_default();
            let cells = SquareCells {
                numbering: settings.numbering,
                sum: settings.sum,
            };
            if cells.is_usual() {
                let boards = read_boards(table, &NumberCells, options.size, prose, &mut notices)?;
                Puzzles::Numbers { rules, boards }
            } else {
                let boards = read_boards(table, &cells, options.size, prose, &mut notices)?;
                Puzzles::from_squares(rules, boards)
            }
        }
    };
    notices.extend(ignored_rules(kind, &settings, options));
    Ok(Reading {
        puzzles,
        notices,
        stated: lines.settings.of(kind),
    })
}

/// A notice for each rule that belongs to the other puzzle.
fn ignored_rules(kind: Kind, settings: &Settings, options: &Options) -> Vec<Notice> {
    let mut notices = Vec::new();
    match kind {
        Kind::Flip => {
            if settings.rules.is_some() {
                notices.push(Notice::RulesIgnored);
            }
            if settings.numbering.is_some() || settings.sum.is_some() {
                notices.push(Notice::NumbersIgnored);
            }
        }
        Kind::Numbers => {
            if settings.goal.is_some() {
                notices.push(Notice::GoalIgnored);
            }
            if settings.press.is_some() {
                notices.push(Notice::PressIgnored);
            }
            if options.black.is_some() {
                notices.push(Notice::BlackIgnored);
            }
        }
    }
    notices
}

/// The steps that follow once the puzzle is known. A `given_size` overrides the size lines.
fn read_boards<C: Cells>(
    mut table: Table,
    cells: &C,
    given_size: Option<Size>,
    prose: &Prose,
    notices: &mut Vec<Notice>,
) -> Result<Vec<C::Board>, Refusal> {
    if let Some(size) = given_size
        && C::size(size.rows(), size.columns()).is_none()
    {
        let puzzle = C::PUZZLE;
        return Err(Refusal::of_whole_text(Cause::WrongGivenSize {
            size,
            puzzle,
        }));
    }

    padding::remove::<C>(&mut table);
    one_line::unpack(&mut table, cells, given_size, notices);
    let empty_rows = spacers::remove(&mut table, cells, given_size);
    let first_row = count::take(&mut table, cells, given_size)?;
    let found = boards::group(&table, cells, given_size, prose)?;
    let remarks = summary::check(table.source, &found, first_row, empty_rows, prose)?;
    notices.extend(remarks);
    notices.extend(found.remark);
    Ok(found.boards)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::flip::Goal;

    fn read_text(text: &str) -> Reading {
        read(text.as_bytes(), &Options::default()).unwrap()
    }

    #[test]
    fn only_a_line_for_the_puzzle_that_was_read_is_a_rule_line() {
        assert!(read_text("goal: either\nbw\nwb").stated.has_any());
        assert!(
            read_text("rules: diagonals\n0 0 0\n0 0 0\n0 0 0")
                .stated
                .has_any()
        );
        assert!(!read_text("bw\nwb").stated.has_any());

        let options = Options {
            puzzle: Some(Kind::Flip),
            goal: Some(Goal::White),
            ..Options::default()
        };
        let reading = read(b"rules: diagonals\nbw\nwb", &options).unwrap();
        assert!(!reading.stated.has_any());
        assert_eq!(reading.notices, [Notice::RulesIgnored]);
    }

    #[test]
    fn bits_are_announced_with_their_goal() {
        let goal = Goal::White;
        let reading = read_text("goal: white\n01\n10");
        assert_eq!(reading.notices, [Notice::OnlyBits { goal }]);
    }

    #[test]
    fn the_limit_on_length_can_be_lifted() {
        let text = format!("bw\nwb\n#{}", "-".repeat(MAX_BYTES));
        let refusal = read(text.as_bytes(), &Options::default()).unwrap_err();
        assert_eq!(refusal.cause, Cause::TooLarge { limit: MAX_BYTES });
        assert!(read_any_length(text.as_bytes(), &Options::default()).is_ok());
    }
}
