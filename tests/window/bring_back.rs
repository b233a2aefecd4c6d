//! Unsaved work that was replaced.

use std::fs;

use egui::Key;
use quadrille::Launch;

use crate::samples::{SAMPLE, file};
use crate::user::{USUAL_SIZE, User};

#[test]
fn replaced_unsaved_work_can_be_brought_back_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::returning(folder.path());
    user.click("B1");
    let work = user.pieces();
    drop(user);

    let mut user = User::returning(folder.path());
    user.choose(&["Examples", "A hardest board"]);
    drop(user);

    let mut user = User::returning(folder.path());
    user.is_told("6 presses");
    user.choose(&["File", "Bring back", "1. Sample"]);
    assert_eq!(user.pieces(), work);
}

#[test]
fn entries_are_forgotten_one_at_a_time() {
    let mut user = User::new();
    for example in ["Sample 4 presses", "A hardest board", "An impossible board"] {
        user.choose(&["Examples", example]);
        user.click("A1");
    }
    let newest = user.pieces();
    user.choose(&["Examples", "Lights Out 5×5"]);
    user.choose(&["File", "Bring back"]);
    user.sees("3. An impossible board");
    user.click("Forget 2. A hardest board");
    user.key(Key::Escape);

    user.choose(&["File", "Bring back"]);
    user.does_not_see("A hardest board");
    user.sees("1. Sample");
    user.choose(&["2. An impossible board"]);
    assert_eq!(user.pieces(), newest);
}

#[test]
fn untouched_examples_and_new_puzzles_are_not_kept() {
    let mut user = User::new();
    user.click("A1");
    user.choose(&["Examples", "A hardest board"]);
    for _ in 0..3 {
        user.ctrl(Key::N);
        user.click("Make it");
    }
    user.choose(&["File", "Bring back"]);
    user.sees("Forget 1. Sample");
    user.does_not_see("Forget 2");
}

#[test]
fn a_second_window_keeps_its_work_beside_the_first_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = User::returning(folder.path());
    let mut second = User::returning(folder.path());
    first.click("A1");
    second.click("D4");
    let first_work = first.pieces();
    let second_work = second.pieces();
    drop(first);
    drop(second);

    let mut user = User::returning(folder.path());
    user.sees("Unsaved work was kept");
    assert_eq!(user.pieces(), first_work);
    user.choose(&["File", "Bring back", "1. Sample"]);
    assert_eq!(user.pieces(), second_work);
}

#[test]
fn a_file_named_at_the_start_does_not_displace_the_only_copy_of_another() {
    let (folder, gone) = file("gone.in", "bb\nbw\n");
    let next = folder.path().join("next.in");
    fs::write(&next, SAMPLE).unwrap();
    let mut user = User::returning(folder.path());
    user.open(&gone);
    drop(user);
    fs::remove_file(gone).unwrap();

    let launch = Launch {
        file: Some(next),
        state_folder: Some(folder.path().into()),
        ..Launch::default()
    };
    let mut user = User::launch(launch, USUAL_SIZE);
    user.is_told("4 presses");
    user.sees("gone.in is gone");
    user.choose(&["File", "Bring back", "1. gone.in"]);
    assert_eq!(user.pieces(), "bb\nbw\n");
}
