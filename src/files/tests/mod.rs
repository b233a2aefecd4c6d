//! Reading and writing real files in temporary folders.

#[cfg(unix)]
mod permissions;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::{ReadFailure, WriteFailure, read, read_stream, write};
use crate::text::reader::MAX_BYTES;

/// Everything in the folder, hidden files included, in order.
fn names_in(folder: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        names.push(entry.unwrap().file_name().into_string().unwrap());
    }
    names.sort();
    names
}

#[test]
fn what_is_written_is_read_back_and_nothing_else_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.in");
    write(&path, b"the first text").unwrap();
    write(&path, b"second").unwrap();
    assert_eq!(read(&path).unwrap(), b"second");
    assert_eq!(names_in(folder.path()), ["a.in"]);
}

#[test]
fn a_missing_file_and_a_folder_are_told_apart() {
    let folder = tempfile::tempdir().unwrap();
    let missing = folder.path().join("missing.in");
    assert_eq!(read(&missing), Err(ReadFailure::Missing));
    assert_eq!(read(folder.path()), Err(ReadFailure::Folder));
}

#[test]
fn a_stream_is_read_up_to_the_limit_and_an_endless_one_is_refused() {
    let largest = vec![b'b'; MAX_BYTES];
    assert_eq!(read_stream(largest.as_slice()).unwrap().len(), MAX_BYTES);
    assert_eq!(read_stream(io::repeat(b'b')), Err(ReadFailure::TooLarge));
}

#[test]
fn a_file_marked_read_only_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.in");
    fs::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();

    assert_eq!(write(&path, b"new"), Err(WriteFailure::ReadOnly));
    assert_eq!(fs::read(&path).unwrap(), b"old");
}

#[test]
fn a_folder_is_not_written_over() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(write(folder.path(), b"new"), Err(WriteFailure::SpecialFile));
}

#[test]
fn writing_into_a_missing_folder_gives_the_systems_reason() {
    let folder = tempfile::tempdir().unwrap();
    let failure = write(&folder.path().join("missing/a.in"), b"new").unwrap_err();
    assert!(matches!(failure, WriteFailure::System(error) if error.kind == ErrorKind::NotFound));
}
