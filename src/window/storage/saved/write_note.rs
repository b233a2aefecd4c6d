//! A note of where a save is under way, so that the next start can tidy up after a kill.

use std::fs;
use std::path::{Path, PathBuf};

use crate::files;
use crate::files::WriteFailure;

/// A small file beside the state. It holds the path being written, and is gone otherwise.
///
/// The note is only an aid, so a failure to write or remove it never stops a save. Its cause is a
/// state folder that cannot be written, which the saver reports.
#[derive(Clone, Debug)]
pub(crate) struct WriteNote(Option<PathBuf>);

impl WriteNote {
    /// For a window that has no state folder.
    pub const NONE: Self = Self(None);

    pub(super) fn beside(state_file: &Path) -> Self {
        Self(Some(state_file.with_extension("writing")))
    }

    pub(super) fn exists(&self) -> bool {
        self.0.as_ref().is_some_and(|note| note.exists())
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), WriteFailure> {
        let Some(note) = &self.0 else {
            return files::write(path, bytes);
        };
        let is_noted = fs::write(note, path.to_string_lossy().as_bytes()).is_ok();
        let written = files::write(path, bytes);
        if is_noted {
            drop(fs::remove_file(note));
        }
        written
    }

    /// Removes the draft of a save that was killed.
    pub(super) fn clear_litter(&self) {
        let Some(note) = &self.0 else {
            return;
        };
        let Ok(path) = fs::read_to_string(note) else {
            return;
        };
        // The draft lies beside the file itself, not beside a link to it.
        let target = fs::canonicalize(&path).unwrap_or_else(|_| path.into());
        if let Some(folder) = target.parent() {
            files::clear_drafts(folder);
        }
        drop(fs::remove_file(note));
    }
}
