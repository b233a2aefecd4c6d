//! Reading files within a limit, and replacing them in one step.

mod read;
#[cfg(test)]
mod tests;
pub(crate) mod words;
mod write;

use std::io;
use std::path::Path;

pub(crate) use read::{ReadFailure, read, read_stream};
pub(crate) use write::{WriteFailure, create_private_folder, is_same_file, lacks_folder, write};

use crate::language::quoting::escaped;

/// What the operating system reported. Unlike [`io::Error`], it can be cloned and compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SystemError {
    pub kind: io::ErrorKind,
    /// In the system's own words, without its error number.
    description: String,
}

impl From<io::Error> for SystemError {
    fn from(error: io::Error) -> Self {
        let mut description = error.to_string();
        if let Some((words, _number)) = description.split_once(" (os error") {
            // Windows ends its words with a full stop, but they become part of a longer sentence.
            description = words.trim_end_matches('.').to_owned();
        }
        let kind = error.kind();
        Self { kind, description }
    }
}

/// A path that is safe to show.
pub(crate) fn shown(path: &Path) -> String {
    escaped(path.to_string_lossy().chars())
}

/// The last part of a path, safe to show.
pub(crate) fn name(path: &Path) -> String {
    match path.file_name() {
        Some(name) => shown(Path::new(name)),
        None => shown(path),
    }
}
