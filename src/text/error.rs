//! Refusals: what was found, what was expected, and where.

use std::fmt;

use super::{Source, Span};
use crate::words::escaped;

/// Characters shown on each side of a marked place, and of the place itself.
const CONTEXT: usize = 24;

/// Why a text was refused. It prints as one line, with the place first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    message: String,
    excerpt: Option<Box<Excerpt>>,
}

/// The offending line, shortened and escaped, in three parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub line: usize,
    pub column: usize,
    pub before: String,
    /// Empty where something is missing.
    pub marked: String,
    pub after: String,
}

impl ReadError {
    /// A refusal of the text as a whole.
    pub(crate) fn whole(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            excerpt: None,
        }
    }

    /// The line, counted from 1, unless the text is refused as a whole.
    pub fn line(&self) -> Option<usize> {
        self.excerpt().map(|excerpt| excerpt.line)
    }

    /// The column in characters, counted from 1, unless the text is refused as a whole.
    pub fn column(&self) -> Option<usize> {
        self.excerpt().map(|excerpt| excerpt.column)
    }

    pub(crate) fn excerpt(&self) -> Option<&Excerpt> {
        self.excerpt.as_deref()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Excerpt { line, column, .. }) = self.excerpt() {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for ReadError {}

/// A refusal on its way out of the stages. Lines are counted only for the one that is shown.
#[derive(Debug)]
pub(super) struct Fault {
    pub place: Option<Span>,
    pub message: String,
}

impl Fault {
    pub fn at(place: Span, message: impl Into<String>) -> Self {
        Self {
            place: Some(place),
            message: message.into(),
        }
    }

    pub fn unexpected(source: &Source, place: Span, expected: &str) -> Self {
        let found = if place.is_empty() {
            "an empty cell".into()
        } else {
            source.quote(place)
        };
        Self::at(place, format!("found {found}, expected {expected}"))
    }

    pub fn locate(self, source: &Source) -> ReadError {
        let excerpt = self.place.map(|place| {
            let (number, line) = source.line_of(place);
            let start = place.start().max(line.start());
            let end = place
                .end()
                .clamp(start, line.end().max(start))
                .min(start + CONTEXT);
            let (from, to) = (
                start.saturating_sub(CONTEXT).max(line.start()),
                (end + CONTEXT).min(line.end()).max(end),
            );
            let shown = |range| {
                escaped(
                    source
                        .original(Span::new(range))
                        .map(|c| if c == '\t' { ' ' } else { c }),
                )
            };
            let dots = |cut: bool| if cut { "…" } else { "" };
            Box::new(Excerpt {
                line: number,
                column: start - line.start() + 1,
                before: dots(from > line.start()).to_owned() + &shown(from..start),
                marked: shown(start..end),
                after: shown(end..to) + dots(to < line.end()),
            })
        });
        ReadError {
            message: self.message,
            excerpt,
        }
    }
}
