//! Reading puzzles in the forms that people write them, and writing them in one clean form.
//!
//! The reader says so whenever it guesses, and refuses what it could misread.

mod decoding;
mod empty_mark;
mod other_rules;
pub(crate) mod reader;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use decoding::{Decoded, decode};
pub(crate) use empty_mark::likely_empty_mark;
pub(crate) use other_rules::{OtherRules, first_with_other_rules, other_rules, with_same_clues};
pub use write::write;

pub use crate::puzzles::{Kind, Puzzles};
pub use reader::{Options, Symbol};

use std::fmt;

use reader::{Refusal, words};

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
    let reading = reader::read(bytes, options).map_err(|refusal| ReadError { refusal })?;
    let notices = reading.notices.iter().map(words::notice);
    Ok(Reading {
        puzzles: reading.puzzles,
        notices: notices.collect(),
    })
}

/// Why a text was refused. It prints as one line, with the place first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    refusal: Refusal,
}

impl ReadError {
    /// The line, counted from 1, unless the text is refused as a whole.
    pub fn line(&self) -> Option<usize> {
        self.refusal.excerpt().map(|excerpt| excerpt.line)
    }

    /// The column in characters, counted from 1, unless the text is refused as a whole.
    pub fn column(&self) -> Option<usize> {
        self.refusal.excerpt().map(|excerpt| excerpt.column)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&words::refusal(&self.refusal))
    }
}

impl std::error::Error for ReadError {}
