//! A tab's cases: what they are, how they are edited, and their undo history.

mod content;
pub(crate) mod editing;
mod example;
mod game_edits;
pub(crate) mod renumbering;
mod undo;
pub mod words;

pub(crate) use content::{BytesHash, Cases, CasesHash, Content, DocumentId, Name, Origin};
pub(crate) use editing::{Edit, Preset, UnfitRules, cleared};
pub(crate) use example::Example;
pub(crate) use game_edits::{GameEdit, Layout};
pub(crate) use renumbering::{range_from, ranges_that_hold};
pub(crate) use undo::{Change, Document, Gesture, Splice};
