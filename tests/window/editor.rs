//! Boards as text.

use std::fs;

use egui::Key;

use crate::user::User;

const TYPO: &str = "bwwb\nbbxb\nbwwb\nbwww\n";

#[test]
fn a_refused_file_is_mended_at_its_place_and_stays_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("typo.in");
    fs::write(&path, TYPO).unwrap();
    let mut user = User::pasting("bw\nwb\n");
    user.open(&path);
    user.click("Edit the text…");
    user.sees("The file itself is not changed");
    user.does_not_see("1 board");

    user.key(Key::Backspace);
    user.types("w");
    user.sees("1 board");
    user.click("Use");
    user.is_told("4 presses");
    assert_eq!(user.title, "typo.in (unsaved) - Quadrille");
    assert_eq!(fs::read_to_string(&path).unwrap(), TYPO);
    user.undo(1);
    assert_eq!(user.copy_board(), "bw\nwb\n");
}

#[test]
fn the_open_boards_can_be_edited_and_typing_outlasts_escape() {
    let mut user = User::pasting("bw\nwb\n");
    user.choose(&["Edit", "Edit as text…"]);
    user.types("goal: white");
    user.key(Key::Enter);
    user.key(Key::Escape);
    user.key(Key::Escape);
    assert_eq!(user.copy_board(), "bw\nwb\n");

    user.ctrl(Key::U);
    user.click("Use");
    assert_eq!(user.copy_board(), "goal: white\nbw\nwb\n");
}

#[test]
fn a_long_text_gets_the_message_alone() {
    let user = User::pasting(&format!(
        "{}{TYPO}",
        "bwwb\nbbwb\nbwwb\nbwww\n".repeat(2000)
    ));
    user.sees("Line 8,002, column 3");
    user.does_not_see("Edit the text");
}
