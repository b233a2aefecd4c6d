//! Drafts: hidden files that are written in full and then renamed over the real one.
//!
//! A writer holds a lock on its draft, and the system releases that lock when the writer dies.
//! So a draft that nobody has locked is left over from a killed program, and can be removed.

use std::fs::{self, DirEntry, File, OpenOptions};
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

const PREFIX: &str = ".quadrille-";
const SUFFIX: &str = ".draft";
const RANDOM_LETTERS: usize = 6;

/// Who may read a draft while it is being written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Readers {
    /// Whoever may read any new file of this user.
    Usual,
    OwnerOnly,
}

/// An empty, locked draft. It is removed if it is dropped before it has been renamed.
pub(super) fn create(folder: &Path, readers: Readers) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(PREFIX);
    builder.rand_bytes(RANDOM_LETTERS);
    builder.suffix(SUFFIX);
    builder.make_in(folder, |path| create_locked(path, readers))
}

/// `AlreadyExists` makes the builder try again with another name.
fn create_locked(path: &Path, readers: Readers) -> io::Result<File> {
    let mut options = File::options();
    options.write(true);
    options.create_new(true);
    if readers == Readers::OwnerOnly {
        restrict_to_owner(&mut options);
    }
    let file = options.open(path)?;

    if file.lock().is_err() {
        // This file system has no locks. Then `clear_drafts` gets none either, and removes nothing.
        return Ok(file);
    }
    // Another program may have cleared the draft in the moment before it was locked.
    if !path.try_exists()? {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    Ok(file)
}

#[cfg(unix)]
fn restrict_to_owner(options: &mut OpenOptions) {
    use std::os::unix::fs::OpenOptionsExt;
    options.mode(0o600);
}

#[cfg(not(unix))]
fn restrict_to_owner(_options: &mut OpenOptions) {}

/// Removes the drafts that killed programs left in the folder.
///
/// Nothing depends on it, so whatever cannot be listed or removed is left for the next call.
pub(crate) fn clear_drafts(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else {
        return;
    };
    for entry in entries.flatten() {
        if is_draft(&entry) {
            // An error means that the draft is in use, is gone already, or is another user's.
            let _ = remove_if_abandoned(&entry.path());
        }
    }
}

fn remove_if_abandoned(path: &Path) -> io::Result<()> {
    let file = File::open(path)?;
    file.try_lock_shared()?;
    fs::remove_file(path)
}

fn is_draft(entry: &DirEntry) -> bool {
    let has_draft_name = entry.file_name().to_str().is_some_and(is_draft_name);
    has_draft_name && entry.file_type().is_ok_and(|kind| kind.is_file())
}

fn is_draft_name(name: &str) -> bool {
    let Some(rest) = name.strip_prefix(PREFIX) else {
        return false;
    };
    rest.strip_suffix(SUFFIX).is_some_and(is_random_part)
}

fn is_random_part(letters: &str) -> bool {
    letters.len() == RANDOM_LETTERS && letters.bytes().all(|letter| letter.is_ascii_alphanumeric())
}
