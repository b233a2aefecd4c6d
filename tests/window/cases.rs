//! The list of cases.

use egui::Key;

use crate::samples::{IMPOSSIBLE, SAMPLE, THREE};
use crate::user::{SMALLEST_SIZE, USUAL_SIZE, User};

#[test]
fn the_list_appears_only_with_several_cases_and_a_case_can_be_added_to_one() {
    for size in [SMALLEST_SIZE, USUAL_SIZE] {
        let mut user = User::with_size(size);
        user.does_not_see("Boards");
        user.does_not_see("Board 1");
        user.click("Add a board");
        user.sees("Boards");
        user.sees("Board 1: 4 presses");
        user.sees("Board 2: 0 presses");
        user.choose(&["Edit", "Remove this board"]);
        user.does_not_see("Boards");
        assert_eq!(user.pieces(), SAMPLE);
    }
}

#[test]
fn cases_can_be_selected_added_removed_and_filtered() {
    let mut user = User::pasting(THREE);
    user.sees("Board 1: 4 presses");
    user.click("Board 3");
    user.is_told("1 press");
    user.key(Key::ArrowUp);
    user.is_told("Impossible");
    user.click("Add a board");
    user.sees("4 boards");
    user.is_told("Already solved");
    user.click("Remove this board");
    user.sees("3 boards");
    user.click("Show only impossible boards");
    user.sees("Board 2: Impossible");
    user.does_not_see("Board 1");
}

#[test]
fn a_small_window_has_the_controls_of_the_list_behind_a_button() {
    let mut user = User::with_size(SMALLEST_SIZE);
    user.paste(THREE);
    user.click("3 boards");
    user.click("Add a board");
    user.sees("4 boards");
    user.click("Show only impossible boards");
    user.sees("Board 3: Impossible");
    user.does_not_see("Board 1");
}

#[test]
fn a_file_of_100_000_cases_builds_only_the_rows_in_view() {
    let solvable = SAMPLE.repeat(99_999);
    let mut user = User::pasting(&format!("100000\n{solvable}{IMPOSSIBLE}"));
    user.fill("Go to board", "77777");
    user.settle();
    user.sees("Board 77,777: 4 presses, medium");
    user.click("A1");
    user.sees("Board 77,777: Impossible");
    assert!(user.texts().len() < 150);
    user.click("Show only impossible boards");
    user.settle();
    user.sees("Board 100,000: Impossible");
    user.does_not_see("4 presses");
}
