//! Checking a path that will be written, before anything runs.

use std::path::Path;

use super::arguments::TestArguments;
use crate::files;
pub(super) use crate::files::{is_same_file, lacks_folder};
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
