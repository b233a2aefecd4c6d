//! Checking a path that will be written, before anything runs.

use std::fs;
use std::path::Path;

use super::arguments::TestArguments;
use crate::files;
use crate::language::say;

/// Why the failing boards must not be written to `path`, if there is a reason.
pub(super) fn refusal(path: &Path, arguments: &TestArguments) -> Option<String> {
    let name = files::shown(path);
    if lacks_folder(path) {
        return Some(say!("tester-save-no-folder", name = name));
    }
    let mut used: Vec<&Path> = arguments.command.iter().map(Path::new).collect();
    used.extend(arguments.file.as_deref());
    used.extend(arguments.input.as_deref());
    if used.iter().any(|other| is_same_file(path, other)) {
        return Some(say!("tester-save-in-use", name = name));
    }
    None
}

pub(super) fn lacks_folder(path: &Path) -> bool {
    match path.parent() {
        Some(folder) => !folder.as_os_str().is_empty() && !folder.is_dir(),
        None => false,
    }
}

#[cfg(unix)]
pub(super) fn is_same_file(first: &Path, second: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    match (fs::metadata(first), fs::metadata(second)) {
        (Ok(first), Ok(second)) => first.dev() == second.dev() && first.ino() == second.ino(),
        _ => false,
    }
}

#[cfg(not(unix))]
pub(super) fn is_same_file(first: &Path, second: &Path) -> bool {
    match (fs::canonicalize(first), fs::canonicalize(second)) {
        (Ok(first), Ok(second)) => first == second,
        _ => false,
    }
}
