//! Long documents, each in a file of its own beside the state.
//!
//! A file is named after what it holds and never changes. So the state, which is written after
//! every click, stays small, and a long document is written only when its cases change.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::files::{self, WriteFailure};
use crate::window::document::Cases;

/// A document with more cells than this gets a file.
const MOST_CELLS_IN_STATE: usize = 1000;

/// The name of the cases' file, if they are long enough to have one.
pub(super) fn name_for(cases: &Cases) -> Option<String> {
    let cells: usize = cases.iter().map(|case| case.size().area()).sum();
    (cells > MOST_CELLS_IN_STATE).then(|| format!("{:016x}.in", cases.hash().0))
}

/// The folder of one state file's long documents.
#[derive(Debug)]
pub(super) struct BoardFiles {
    pub folder: PathBuf,
}

impl BoardFiles {
    pub fn beside(state_file: &Path) -> Self {
        Self {
            folder: state_file.with_extension("boards"),
        }
    }

    /// The name comes from a file, so only its last part is used.
    pub fn read(&self, name: &str) -> std::io::Result<Vec<u8>> {
        let name = Path::new(name).file_name().ok_or(ErrorKind::NotFound)?;
        fs::read(self.folder.join(name))
    }

    /// Writes the files that are not there yet.
    pub fn add(&self, documents: &[(String, &Cases)]) -> Result<(), WriteFailure> {
        for (name, cases) in documents {
            let path = self.folder.join(name);
            if !path.is_file() {
                files::create_private_folder(&self.folder)?;
                files::write(&path, cases.text().as_bytes())?;
            }
        }
        Ok(())
    }

    pub fn remove_all_but(&self, documents: &[(String, &Cases)]) -> Result<(), WriteFailure> {
        if !self.folder.is_dir() {
            return Ok(());
        }
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            let is_needed = documents
                .iter()
                .any(|(name, _)| entry.file_name() == name.as_str());
            if !is_needed {
                fs::remove_file(entry.path())?;
            }
        }
        if documents.is_empty() {
            fs::remove_dir(&self.folder)?;
        }
        Ok(())
    }
}
