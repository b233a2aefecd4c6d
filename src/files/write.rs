//! Writing a file so that only its contents change.
//!
//! The safest way is to write a draft and rename it over the file: whatever happens, the file is
//! then wholly old or wholly new. But that makes a different file. Where it would not have the same
//! owner, group, mode, hard links and extended attributes, or the folder forbids it, the file is
//! written in place.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::draft::{self, Readers, clear_drafts};
use super::folder::{folder_of, sync_folder};
use super::{WriteFailure, attributes, in_place};

/// Following links stops here. The system then reports the loop when the file is looked at.
const MAX_LINKS: usize = 40;

/// What came of trying to rename a draft over a file.
enum Replacement {
    Done,
    /// The file is untouched, and has to be written in place.
    Unsuitable,
}

/// Makes the file hold these bytes, and waits until they are on the disk.
///
/// After a failure, [`WriteFailure::left_file_whole`] tells whether the file was harmed.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), WriteFailure> {
    let path = follow_links(path);
    let folder = folder_of(&path);
    clear_drafts(folder);

    match fs::metadata(&path) {
        Ok(old) => {
            check_writable(&path, &old)?;
            if let Replacement::Unsuitable = replace(&path, &old, bytes)? {
                let mut file = File::options().read(true).write(true).open(&path)?;
                return in_place::overwrite(&mut file, bytes);
            }
        }
        Err(error) if error.kind() == ErrorKind::NotFound => create(&path, bytes)?,
        Err(error) => return Err(error.into()),
    }
    sync_folder(folder).map_err(|error| WriteFailure::Unconfirmed(error.into()))
}

/// The path that a symbolic link leads to, whether or not a file is there yet.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path = folder_of(&path).join(target);
    }
    path
}

/// A rename needs only the folder's permission, so the file's own has to be checked first.
fn check_writable(path: &Path, old: &Metadata) -> Result<(), WriteFailure> {
    if !old.is_file() {
        return Err(WriteFailure::SpecialFile);
    }
    // The system lets an administrator write any file, but one that is marked read-only is meant
    // to stay as it is.
    if old.permissions().readonly() {
        return Err(WriteFailure::ReadOnly);
    }
    match File::options().write(true).open(path) {
        Ok(_) => Ok(()),
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Err(WriteFailure::ReadOnly),
        Err(error) => Err(error.into()),
    }
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = draft::create(folder_of(path), Readers::Usual)?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

fn replace(path: &Path, old: &Metadata, bytes: &[u8]) -> io::Result<Replacement> {
    if has_other_names(old) {
        return Ok(Replacement::Unsuitable);
    }
    match rename_draft_over(path, old, bytes) {
        Err(error) if forbids_only_replacing(&error) => Ok(Replacement::Unsuitable),
        other => other,
    }
}

fn rename_draft_over(path: &Path, old: &Metadata, bytes: &[u8]) -> io::Result<Replacement> {
    let mut draft = draft::create(folder_of(path), Readers::OwnerOnly)?;
    copy_owner(old, draft.as_file())?;
    // The mode is part of an access control list, so it is set before the lists are compared.
    draft.as_file().set_permissions(old.permissions())?;
    if !attributes::are_same(path, draft.path())? {
        return Ok(Replacement::Unsuitable);
    }
    draft.as_file_mut().write_all(bytes)?;
    // Writing can clear some bits of the mode.
    draft.as_file().set_permissions(old.permissions())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(Replacement::Done)
}

/// Whether writing in place may still work. It is not tried on a full or failing disk, where it
/// would only put the old bytes at risk.
fn forbids_only_replacing(error: &io::Error) -> bool {
    match error.kind() {
        // The folder is read-only, or the draft cannot be given to the file's owner.
        ErrorKind::PermissionDenied => true,
        // The file system has no owners or modes, or does not know this owner.
        ErrorKind::Unsupported | ErrorKind::InvalidInput => true,
        // The file is mounted by itself, as containers do it.
        ErrorKind::ResourceBusy | ErrorKind::ReadOnlyFilesystem => true,
        _ => false,
    }
}

#[cfg(unix)]
fn has_other_names(file: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    file.nlink() > 1
}

#[cfg(unix)]
fn copy_owner(old: &Metadata, draft: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let new = draft.metadata()?;
    if new.uid() == old.uid() && new.gid() == old.gid() {
        return Ok(());
    }
    fchown(draft, Some(old.uid()), Some(old.gid()))
}

/// On Windows the standard library cannot count hard links.
#[cfg(not(unix))]
fn has_other_names(_file: &Metadata) -> bool {
    false
}

/// On Windows the standard library cannot set an owner.
#[cfg(not(unix))]
fn copy_owner(_old: &Metadata, _draft: &File) -> io::Result<()> {
    Ok(())
}
