//! Writing documents and exports. All of this runs on a worker, and touches no session.

use std::path::Path;

use super::FileState;
use super::reading::{Found, Inspection, inspect_quietly};
use crate::files;
use crate::text::reader::{self, Options};
use crate::window::document::{BytesHash, Cases, Content};
use crate::window::messages::Message;

/// How far the user has agreed to overwrite a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Overwrite {
    /// Only if it still has the clean bytes that the document knows, or that Save last wrote.
    IfUnchanged,
    /// The user chose it in a dialog.
    Confirmed,
}

#[derive(Debug)]
pub(super) enum SaveOutcome {
    Tried(Written),
    /// Nothing was written, since the file holds something that the user has not agreed to lose.
    NeedsName(FileState),
}

#[derive(Debug)]
pub(super) struct Written {
    pub result: Result<(), Message>,
    /// The file afterwards.
    pub state: FileState,
    /// Puzzles that the file held, other than this document's own earlier version.
    pub overwritten: Option<Box<Content>>,
}

pub(super) fn save(
    content: &Content,
    path: &Path,
    overwrite: Overwrite,
    saved_bytes: Option<BytesHash>,
) -> SaveOutcome {
    let before = inspect_quietly(path);
    let is_own_version = content.origin.path() == Some(path)
        && content.origin.clean_bytes.is_some()
        && content.origin.clean_bytes == before.state.bytes();
    let is_last_save = saved_bytes.is_some() && saved_bytes == before.state.bytes();
    let is_safe = is_own_version || is_last_save || before.state == FileState::Missing;
    if !is_safe && overwrite == Overwrite::IfUnchanged {
        return SaveOutcome::NeedsName(before.state);
    }
    let mut text = content.cases.text();
    if before.has_crlf {
        text = text.replace('\n', "\r\n");
    }
    if text.len() > reader::MAX_BYTES {
        return SaveOutcome::Tried(Written {
            result: Err(Message::TooLargeToSave(path.to_owned())),
            state: before.state,
            overwritten: None,
        });
    }
    let mut written = write(path, text.as_bytes(), before);
    if is_own_version {
        written.overwritten = None;
    }
    SaveOutcome::Tried(written)
}

pub(super) fn write_export(path: &Path, bytes: &[u8]) -> Written {
    write(path, bytes, inspect_quietly(path))
}

fn write(path: &Path, bytes: &[u8], before: Inspection) -> Written {
    let result = files::write(path, bytes);
    let state = match result {
        Ok(()) => state_of(bytes),
        Err(_) => inspect_quietly(path).state,
    };
    let mut overwritten = None;
    if let Found::Puzzles(opened) = before.found
        && state != before.state
        && !opened.is_exported_answers
    {
        overwritten = Some(Box::new(opened.content));
    }
    Written {
        result: result.map_err(|failure| Message::NotWritten(path.to_owned(), failure)),
        state,
        overwritten,
    }
}

/// The state of a file that holds these bytes.
fn state_of(bytes: &[u8]) -> FileState {
    let reading = reader::read(bytes, &Options::default());
    FileState::Read {
        bytes: BytesHash::of(bytes),
        cases: reading
            .ok()
            .map(|reading| Cases::of(&reading.puzzles).hash()),
    }
}
