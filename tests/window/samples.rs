//! Boards and files that several tests use.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

/// The board that the window starts with. Pressing A1, B2, D2 and A3 makes it white.
pub const SAMPLE: &str = "bwwb\nbbwb\nbwwb\nbwww\n";
pub const AFTER_A1: &str = "wbwb\nwbwb\nbwwb\nbwww\n";
pub const WHITE: &str = "wwww\nwwww\nwwww\nwwww\n";
pub const IMPOSSIBLE: &str = "bwww\nwwww\nwwww\nwwww\n";
/// The answers are 4, Impossible and 1.
pub const THREE: &str =
    "3\nbwwb\nbbwb\nbwwb\nbwww\n\nbwww\nwwww\nwwww\nwwww\n\nbbww\nbwww\nwwww\nwwww\n";

/// A file in a folder of its own, which is removed when the folder is dropped.
pub fn file(name: &str, text: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    (folder, path)
}
