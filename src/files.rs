//! Bounded reads and atomic writes.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::text::{self, MAX_BYTES, ReadError};
use crate::words::escaped;

/// Links followed before a path is taken as it is.
const MAX_LINKS: usize = 40;

/// A file's bytes, within the reader's limit.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, ReadError> {
    if path.is_dir() {
        return Err(ReadError::whole("found a folder, expected a file"));
    }
    read_stream(File::open(path).map_err(unreadable)?)
}

/// Stops just past the limit, so an endless stream is refused too.
pub(crate) fn read_stream(stream: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    stream
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    text::check_length(bytes.len())?;
    Ok(bytes)
}

fn unreadable(error: io::Error) -> ReadError {
    ReadError::whole(format!("cannot be read: {}", reason(&error)))
}

/// Replaces the file in one step: after a failure or a crash it is either whole and old, or whole
/// and new. Its permissions, and links to it, stay as they are.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = link_target(path);
    let existing = fs::metadata(&path).ok();
    match &existing {
        Some(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::other("the file is read-only"));
        }
        _ => {}
    }
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    // Made by hand so that a new file gets the usual permissions, not a temporary file's.
    let mut draft = tempfile::Builder::new()
        .prefix(".quadrille-")
        .make_in(folder, |draft| File::create_new(draft))?;
    draft.as_file_mut().write_all(bytes)?;
    if let Some(old) = existing {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow)
        .take(MAX_LINKS)
        .last()
        .unwrap_or_default()
}

/// The system's words for a failure, without its error number.
pub(crate) fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    escaped(
        text.split(" (os error")
            .next()
            .unwrap_or_default()
            .to_lowercase()
            .chars(),
    )
}

/// A path that is safe to show.
pub(crate) fn shown(path: &Path) -> String {
    escaped(path.to_string_lossy().chars())
}

/// The last part of a path, safe to show.
pub(crate) fn name(path: &Path) -> String {
    shown(path.file_name().map_or(path, Path::new))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_whole_and_says_why() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept.in");
        write(&path, b"old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();

        assert_eq!(
            reason(&write(&path, b"new").unwrap_err()),
            "the file is read-only"
        );
        assert_eq!(
            write(&folder.path().join("absent/new.in"), b"new")
                .unwrap_err()
                .kind(),
            io::ErrorKind::NotFound
        );
        assert!(write(folder.path(), b"new").is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn writing_keeps_links_and_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink("file", &link).unwrap();

        write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(
            fs::metadata(&file).unwrap().permissions().mode() & 0o777,
            0o640
        );
    }

    #[test]
    fn an_endless_stream_is_refused_at_the_limit() {
        assert!(
            read_stream(io::repeat(b'b'))
                .unwrap_err()
                .to_string()
                .contains("16 MiB")
        );
    }
}
