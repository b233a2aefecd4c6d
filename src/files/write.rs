//! Writing a file by renaming a finished draft over it, so that it is wholly old or wholly new.
//!
//! That makes a different file. It gets the old one's mode but not its owner or attributes, and
//! other hard links keep the old bytes.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::SystemError;

/// Following links stops here. The system then reports the loop when the file is looked at.
const MAX_LINKS: usize = 40;

/// Why a file was not written. It is as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WriteFailure {
    /// The file is marked read-only, or this user may not write it.
    ReadOnly,
    /// The path names a folder, a pipe or a device.
    SpecialFile,
    System(SystemError),
}

impl From<io::Error> for WriteFailure {
    fn from(error: io::Error) -> Self {
        Self::System(error.into())
    }
}

/// Makes the file hold these bytes, and creates it if it is missing.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), WriteFailure> {
    let path = follow_links(path);
    let folder = folder_of(&path);
    let mut builder = tempfile::Builder::new();
    builder.prefix(".quadrille-").suffix(".draft");
    let mut draft = match permissions_if_writable(&path)? {
        Some(permissions) => {
            let draft = builder.tempfile_in(folder)?;
            // A drive that has no modes shows the same one for every file, and refuses to set it.
            if draft.as_file().metadata()?.permissions() != permissions {
                draft.as_file().set_permissions(permissions)?;
            }
            draft
        }
        // tempfile's own files are private, but a new file should have the usual mode.
        None => builder.make_in(folder, |name| File::create_new(name))?,
    };
    draft.as_file_mut().write_all(bytes)?;
    wait_for_disk(draft.as_file())?;
    draft.persist(&path).map_err(io::Error::from)?;
    Ok(())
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

/// The folder that holds a file. For a bare name, that is the current one.
fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if folder != Path::new("") => folder,
        _ => Path::new("."),
    }
}

/// `None` if there is no file yet. A rename needs only the folder's permission, so the file's own
/// is checked here.
fn permissions_if_writable(path: &Path) -> Result<Option<Permissions>, WriteFailure> {
    let old = match fs::metadata(path) {
        Ok(old) => old,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error.into()),
    };
    if !old.is_file() {
        return Err(WriteFailure::SpecialFile);
    }
    // The system lets an administrator write any file, but one that is marked read-only is meant
    // to stay as it is.
    if old.permissions().readonly() {
        return Err(WriteFailure::ReadOnly);
    }
    match File::options().write(true).open(path) {
        Ok(_) => Ok(Some(old.permissions())),
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Err(WriteFailure::ReadOnly),
        Err(error) => Err(error.into()),
    }
}

/// Without this, a power cut just after the rename could leave an empty file.
fn wait_for_disk(file: &File) -> io::Result<()> {
    /// macOS answers with this error on a network share, which cannot be waited for.
    const NOT_SUPPORTED: Option<i32> = Some(45);

    match file.sync_all() {
        Err(error) if cfg!(target_os = "macos") && error.raw_os_error() == NOT_SUPPORTED => Ok(()),
        result => result,
    }
}

/// Whether the folder that would hold the file is missing.
pub(crate) fn lacks_folder(path: &Path) -> bool {
    !folder_of(path).is_dir()
}

/// Whether both paths lead to one existing file.
#[cfg(unix)]
pub(crate) fn is_same_file(first: &Path, second: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    match (fs::metadata(first), fs::metadata(second)) {
        (Ok(first), Ok(second)) => first.dev() == second.dev() && first.ino() == second.ino(),
        _ => false,
    }
}

#[cfg(not(unix))]
pub(crate) fn is_same_file(first: &Path, second: &Path) -> bool {
    match (fs::canonicalize(first), fs::canonicalize(second)) {
        (Ok(first), Ok(second)) => first == second,
        _ => false,
    }
}

/// Creates the folder and its missing parents, and lets only its owner into it.
#[cfg(unix)]
pub(crate) fn create_private_folder(path: &Path) -> Result<(), WriteFailure> {
    use std::os::unix::fs::{DirBuilderExt, PermissionsExt};

    const OWNER_ONLY: u32 = 0o700;
    const GROUP_AND_OTHERS: u32 = 0o077;

    let mut builder = fs::DirBuilder::new();
    builder.recursive(true);
    builder.mode(OWNER_ONLY);
    builder.create(path)?;

    // The folder may have been there already. Its owner's own permissions are never widened.
    let mut permissions = fs::metadata(path)?.permissions();
    if permissions.mode() & GROUP_AND_OTHERS != 0 {
        permissions.set_mode(permissions.mode() & OWNER_ONLY);
        fs::set_permissions(path, permissions)?;
    }
    Ok(())
}

/// Creates the folder and its missing parents. On Windows it inherits its parent's permissions.
#[cfg(not(unix))]
pub(crate) fn create_private_folder(path: &Path) -> Result<(), WriteFailure> {
    fs::create_dir_all(path)?;
    Ok(())
}
