//! Reading puzzles in the forms that people write them, and writing them in one clean form.
//!
//! The reader is a pipeline: decode and fold the bytes, sort the lines, split them into rows of
//! words, tell which puzzle the words belong to, and group the rows into boards. It says so whenever
//! it guesses, and refuses what it could misread.

mod boards;
mod cells;
mod error;
mod kind;
mod lines;
mod rows;
mod source;
#[cfg(test)]
mod tests;
pub(crate) mod word;
mod write;

pub(crate) use error::Excerpt;
pub use error::ReadError;
pub(crate) use source::{Source, Span};
pub use write::write;

pub use crate::puzzles::{Kind, Puzzles};

use crate::flip::Goal;
use crate::grid::Size;
use crate::numbers::Rules;
use cells::{Numbers, Pieces};
use error::Fault;

/// The largest input, in bytes.
pub(crate) const MAX_BYTES: usize = 16 << 20;
/// The most cases in one input.
pub(crate) const MAX_CASES: usize = 100_000;

/// What the caller knows better than the text. The default leaves everything to the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Which puzzle the text holds.
    pub puzzle: Option<Kind>,
    /// The size of every board.
    pub size: Option<Size>,
    /// The goal of Flip boards.
    pub goal: Option<Goal>,
    /// The rules of number boards.
    pub rules: Option<Rules>,
}

/// The result of [`read`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// At least one board.
    pub puzzles: Puzzles,
    /// What the reader guessed or skipped, a sentence each.
    pub notices: Vec<String>,
}

/// Reads the boards in a file's bytes: at most 16 MiB and 100,000 cases.
///
/// # Errors
///
/// Text that is not clearly a set of boards is refused with the cause and the place.
pub fn read(bytes: &[u8], options: &Options) -> Result<Reading, ReadError> {
    check_length(bytes.len())?;
    read_any_length(bytes, options)
}

pub(crate) fn check_length(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_BYTES {
        return Err(ReadError::whole(format!(
            "the text is larger than the limit of {} MiB",
            MAX_BYTES >> 20
        )));
    }
    Ok(())
}

/// For the app's own saved state, which must open however large its boards have been made.
pub(crate) fn read_any_length(bytes: &[u8], options: &Options) -> Result<Reading, ReadError> {
    let source = Source::decode(bytes)?;
    read_source(&source, options).map_err(|fault| fault.locate(&source))
}

fn read_source(source: &Source, options: &Options) -> Result<Reading, Fault> {
    let mut page = lines::sort(source)?;
    let table = rows::split(source, std::mem::take(&mut page.lines))?;
    let guess = kind::guess(&table);
    let mut notices = page.notices(source);

    let puzzles = match options.puzzle.or(page.kind()).unwrap_or(guess.kind) {
        Kind::Flip => {
            let goal = options.goal.or(page.goal).unwrap_or_default();
            let boards = boards::group(
                table,
                &Pieces {
                    letters: guess.letters,
                },
                options.size,
                &page,
                &mut notices,
            )?;
            if !guess.letters && options.puzzle.is_none() {
                notices.push(format!(
                    "Only 0 and 1 were found, so this was read as the Flip Game (1 is black) with the goal \"{}\". \
                     For a number board, use --puzzle numbers or the first line \"rules: {}\".",
                    goal.name(),
                    word::rules_name(Rules::RowsAndColumns),
                ));
            }
            if options.rules.or(page.rules).is_some() {
                notices.push("The rule about diagonals was ignored: these are Flip boards.".into());
            }
            Puzzles::Flip { goal, boards }
        }
        Kind::Numbers => {
            let boards = boards::group(table, &Numbers, options.size, &page, &mut notices)?;
            if options.goal.or(page.goal).is_some() {
                notices.push("The goal was ignored: these are number boards.".into());
            }
            Puzzles::Numbers {
                rules: options.rules.or(page.rules).unwrap_or_default(),
                boards,
            }
        }
    };
    Ok(Reading { puzzles, notices })
}
