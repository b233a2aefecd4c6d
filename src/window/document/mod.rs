//! A tab's cases: what they are, their undo history, and the work that they replaced.

mod cases;
mod content;
pub(crate) mod editing;
mod example;
pub(crate) mod renumbering;
mod undo;

pub(crate) use editing::{Edit, Misfit, Preset, cleared};
pub(crate) use example::Example;
pub(crate) use renumbering::{range_from, ranges_that_hold};

pub(crate) use super::storage::{BringBack, MOST_KEPT_CASES, MOST_KEPT_ENTRIES};
pub(crate) use cases::{Cases, CasesHash};
pub(crate) use content::{BytesHash, Content, DocumentId, Name, Origin};
pub(crate) use undo::{Change, Document, Gesture, Splice};
