//! What the window tells the user about files and failures.

use crate::text::{Excerpt, ReadError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Notice,
    Error,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub tone: Tone,
    pub title: String,
    pub text: String,
    pub excerpt: Option<Box<Excerpt>>,
    /// Stays until it is dismissed. Other messages also end when the next file is read or written.
    pub(super) lasting: bool,
}

impl Message {
    pub fn notice(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            tone: Tone::Notice,
            title: title.into(),
            text: text.into(),
            excerpt: None,
            lasting: false,
        }
    }

    pub fn error(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            tone: Tone::Error,
            ..Self::notice(title, text)
        }
    }

    pub(super) fn refusal(name: &str, error: &ReadError) -> Self {
        let text = crate::words::sentence(&error.to_string());
        Self {
            excerpt: error.excerpt().cloned().map(Box::new),
            ..Self::error(format!("{name} was not opened"), text)
        }
    }

    pub(super) fn lasting(self) -> Self {
        Self {
            lasting: true,
            ..self
        }
    }
}
