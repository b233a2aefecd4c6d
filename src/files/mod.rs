//! Reading files within a limit, and writing them without losing what they held.

mod attributes;
mod draft;
mod failure;
mod folder;
mod in_place;
mod read;
#[cfg(test)]
mod tests;
pub(crate) mod words;
mod write;

use std::path::Path;

pub(crate) use draft::clear_drafts;
pub(crate) use failure::{ReadFailure, SystemError, WriteFailure};
pub(crate) use folder::create_private_folder;
pub(crate) use read::{read, read_stream};
pub(crate) use write::write;

use crate::language::quoting::escaped;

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
