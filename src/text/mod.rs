//! Reading puzzles in the forms that people write them, and writing them in one clean form.
//!
//! The reader says so whenever it guesses, and refuses what it could misread.

mod empty_mark;
mod error;
pub(crate) mod reader;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use empty_mark::likely_empty_mark;
pub use error::ReadError;
pub use write::write;

pub use crate::puzzles::{Kind, Puzzles};
pub use reader::{Options, Symbol};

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
/// Text that is not clearly one or more boards is refused with the cause and the place.
pub fn read(bytes: &[u8], options: &Options) -> Result<Reading, ReadError> {
    let reading = reader::read(bytes, options).map_err(ReadError::new)?;
    let notices = reading
        .notices
        .iter()
        .map(crate::text::reader::words::notice);
    Ok(Reading {
        puzzles: reading.puzzles,
        notices: notices.collect(),
    })
}
