//! A tab's cases: what they are, their undo history, and the work that they replaced.

mod bring_back;
mod cases;
mod content;
mod undo;

pub(crate) use bring_back::{BringBack, MOST_KEPT_CASES, MOST_KEPT_ENTRIES};
pub(crate) use cases::{Cases, CasesHash};
pub(crate) use content::{BytesHash, Content, DocumentId, Name, Origin};
pub(crate) use undo::{Change, Document, Gesture, Splice};
