//! The reader's refusal, as the library's users see it.

use std::fmt;

use super::reader::Refusal;

/// Why a text was refused. It prints as one line, with the place first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    refusal: Refusal,
}

impl ReadError {
    pub(super) fn new(refusal: Refusal) -> Self {
        Self { refusal }
    }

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
        f.write_str(&crate::text::reader::words::refusal(&self.refusal))
    }
}

impl std::error::Error for ReadError {}
