//! Boards as text.

use std::fs;

use egui::{Key, Role};
use egui_kittest::kittest::Queryable;

use crate::user::{SMALLEST_SIZE, User};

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
fn nine_boards_beside_the_text_need_no_scrolling_in_the_smallest_window() {
    let mut user = User::with_size(SMALLEST_SIZE);
    for count in [1, 2, 4, 5, 9] {
        user.paste(&format!(
            "{count}\n{}",
            "bwwb\nbbwb\nbwwb\nbwww\n".repeat(count)
        ));
        user.ctrl(Key::U);
        let end = user.node("Use").rect().top();
        let dialog = user.window.get_by_role(Role::Dialog);
        let boards = dialog.get_all_by_role(Role::Image);
        let in_view = boards.filter(|board| board.rect().bottom() <= end);
        assert_eq!(in_view.count(), count);
        user.click("Cancel");
    }
}

#[test]
fn a_long_text_gets_the_message_alone() {
    let user = User::pasting(&format!(
        "{}{TYPO}",
        "bwwb\nbbwb\nbwwb\nbwww\n".repeat(2000)
    ));
    user.sees("Line 8002, column 3");
    user.does_not_see("Edit the text");
}

#[test]
fn a_mended_paste_keeps_the_rules_of_its_tab() {
    let mut user = User::pasting("rules: diagonals\n8 _ _\n_ 5 _\n_ _ _\n");
    user.paste("8 _ 6\n_ 5 _\n4 _ ?!");
    user.click("Edit the text…");
    user.ctrl(Key::A);
    user.events([egui::Event::Paste("8 _ 6\n_ 5 _\n4 _ _".into())]);
    user.click("Use");
    assert_eq!(
        user.copy_board(),
        "rules: diagonals\n1\n8 -1 6\n-1 5 -1\n4 -1 -1\n"
    );
}

#[test]
fn other_numbers_are_one_click_away_in_the_editor_too() {
    let mut user = User::at_numbers();
    user.ctrl(Key::U);
    user.ctrl(Key::A);
    user.events([egui::Event::Paste("12 _ 10\n_ 13 _\n_ _ _".into())]);
    user.click("Any numbers, with diagonals");
    user.click("Use");
    assert!(
        user.copy_answer()
            .ends_with("12 17 10\n11 13 15\n16 9 14\n")
    );
}

#[test]
fn other_numbers_take_the_place_of_the_numbers_that_the_text_states() {
    let mut user = User::at_numbers();
    user.ctrl(Key::U);
    user.ctrl(Key::A);
    let text = "numbers: 2..10\n12 _ 10\n_ 13 _\n_ _ _";
    user.events([egui::Event::Paste(text.into())]);
    user.click("Any numbers, with diagonals");
    user.click("Use");
    let answer = user.copy_answer();
    assert!(answer.ends_with("12 17 10\n11 13 15\n16 9 14\n"));
}

#[test]
fn a_mended_paste_is_not_taken_for_output_during_a_check() {
    let mut user = User::pasting("bw\nwb\n");
    user.ctrl(Key::K);
    user.paste("2\n");
    user.ctrl(Key::T);
    user.paste(TYPO);
    user.ctrl(Key::T);
    user.click("Edit the text…");
    user.key(Key::Backspace);
    user.types("w");
    user.click("Use");
    assert_eq!(user.copy_board(), TYPO.replace('x', "w"));
}

#[test]
fn using_the_text_of_a_lessons_example_stays_in_the_mode() {
    let mut user = User::new();
    user.ctrl(Key::L);
    user.click("Set up");
    user.ctrl(Key::U);
    user.click("Use");
    assert!(user.has_chosen("Set up"));
}
