//! What files were last seen to hold, and from that, whether a document is saved.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::window::document::{BytesHash, CasesHash, Content, Name};

/// What one look at a file found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileState {
    Missing,
    /// It is there, but its bytes could not be had.
    Unreadable,
    Read {
        bytes: BytesHash,
        /// `None` if the bytes are not puzzles.
        cases: Option<CasesHash>,
    },
    /// The saved state says that it held these cases, and nobody has looked since.
    Remembered(CasesHash),
}

impl FileState {
    pub fn bytes(self) -> Option<BytesHash> {
        match self {
            Self::Read { bytes, .. } => Some(bytes),
            Self::Missing | Self::Unreadable | Self::Remembered(_) => None,
        }
    }

    fn cases(self) -> Option<CasesHash> {
        match self {
            Self::Read { cases, .. } => cases,
            Self::Remembered(cases) => Some(cases),
            Self::Missing | Self::Unreadable => None,
        }
    }
}

/// Both tabs share it, so a write through one is known to the other.
#[derive(Debug, Default)]
pub(crate) struct Disk {
    files: HashMap<PathBuf, FileState>,
    /// What Save last wrote to each file. Unlike a document's origin, undo does not take it back.
    saved_bytes: HashMap<PathBuf, BytesHash>,
}

impl Disk {
    pub fn get(&self, path: &Path) -> Option<FileState> {
        self.files.get(path).copied()
    }

    pub fn note(&mut self, path: &Path, state: FileState) {
        self.files.insert(path.to_owned(), state);
    }

    pub fn saved_bytes(&self, path: &Path) -> Option<BytesHash> {
        self.saved_bytes.get(path).copied()
    }

    pub fn note_save(&mut self, path: &Path, bytes: BytesHash) {
        self.saved_bytes.insert(path.to_owned(), bytes);
    }

    /// Whether the content's own file was last seen to hold exactly its cases.
    pub fn holds(&self, content: &Content) -> bool {
        let state = content.origin.path().and_then(|path| self.get(path));
        state.and_then(FileState::cases) == Some(content.cases.hash())
    }

    /// Whether the cases cannot be had again by opening their file or their example.
    pub fn is_unsaved(&self, content: &Content) -> bool {
        match content.origin.name {
            Name::Example(_) => !content.is_untouched(),
            _ => !self.holds(content),
        }
    }

    /// Whether this is the user's work, and exists nowhere else.
    pub fn is_only_copy(&self, content: &Content) -> bool {
        !content.is_untouched() && !self.holds(content)
    }
}
