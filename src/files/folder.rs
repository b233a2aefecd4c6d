//! Creating and syncing folders.

use std::io;
use std::path::Path;

use super::WriteFailure;

/// Creates the folder and its missing parents, and lets only its owner into it.
#[cfg(unix)]
pub(crate) fn create_private_folder(path: &Path) -> Result<(), WriteFailure> {
    use std::fs::{self, DirBuilder};
    use std::os::unix::fs::{DirBuilderExt, PermissionsExt};

    const OWNER_ONLY: u32 = 0o700;
    const GROUP_AND_OTHERS: u32 = 0o077;

    let mut builder = DirBuilder::new();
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
    std::fs::create_dir_all(path)?;
    Ok(())
}

/// The folder that holds a file. For a bare name, that is the current one.
pub(super) fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if folder != Path::new("") => folder,
        _ => Path::new("."),
    }
}

/// Waits until the folder's list of names is on the disk. Until then a power cut can undo a rename.
#[cfg(unix)]
pub(super) fn sync_folder(folder: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};

    let synced = std::fs::File::open(folder).and_then(|folder| folder.sync_all());
    match synced {
        // There is no way to sync a folder that may not be listed, or on some network drives.
        Err(error) if matches!(error.kind(), PermissionDenied | InvalidInput | Unsupported) => {
            Ok(())
        }
        other => other,
    }
}

/// Windows cannot open a folder as a file, so it cannot sync one.
#[cfg(not(unix))]
pub(super) fn sync_folder(_folder: &Path) -> io::Result<()> {
    Ok(())
}
