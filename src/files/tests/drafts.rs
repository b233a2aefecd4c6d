//! Clearing what killed writers leave behind, and nothing else.

use std::fs;
use std::thread;

use super::names_in;
use crate::files::draft::{self, Readers};
use crate::files::{clear_drafts, write};

#[test]
fn a_draft_is_cleared_only_once_its_writer_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let draft = draft::create(folder.path(), Readers::OwnerOnly).unwrap();
    clear_drafts(folder.path());
    assert!(draft.path().exists());

    // The system does this when the writer is killed.
    draft.as_file().unlock().unwrap();
    clear_drafts(folder.path());
    assert!(!draft.path().exists());
}

#[test]
fn every_write_clears_abandoned_drafts() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(".quadrille-x7GkQ2.draft"), "half").unwrap();
    write(&folder.path().join("a.in"), b"new").unwrap();
    assert_eq!(names_in(folder.path()), ["a.in"]);
}

#[test]
fn files_that_only_resemble_drafts_stay() {
    let folder = tempfile::tempdir().unwrap();
    let names = [
        ".quadrille-Backup",
        ".quadrille-backup",
        ".quadrille-my notes.draft",
        ".quadrille-notes1",
        ".quadrille-x7GkQ2.in",
        ".quadrille-x7GkQ22",
        "quadrille-x7GkQ2",
    ];
    for name in names {
        fs::write(folder.path().join(name), "mine").unwrap();
    }
    clear_drafts(folder.path());
    assert_eq!(names_in(folder.path()), names);
}

#[cfg(unix)]
#[test]
fn a_link_with_the_name_of_a_draft_stays() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join(".quadrille-x7GkQ2.draft");
    fs::write(folder.path().join("a.in"), "mine").unwrap();
    std::os::unix::fs::symlink("a.in", &link).unwrap();
    clear_drafts(folder.path());
    assert!(link.is_symlink());
}

#[test]
fn writers_in_one_folder_do_not_clear_each_others_drafts() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["a.in", "b.in", "c.in"];
    thread::scope(|scope| {
        for name in names {
            let path = folder.path().join(name);
            scope.spawn(move || {
                for _ in 0..30 {
                    assert_eq!(write(&path, b"text"), Ok(()));
                }
            });
        }
    });
    assert_eq!(names_in(folder.path()), names);
}
