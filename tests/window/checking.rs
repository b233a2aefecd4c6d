//! Check my output.

use std::fs;

use egui::Key;

use crate::samples::{THREE, file};
use crate::user::User;

#[test]
fn a_check_marks_each_case_and_jumps_to_the_first_wrong_one() {
    let mut user = User::pasting(THREE);
    user.ctrl(Key::K);
    user.paste("4\nImpossible\n3\n");
    user.sees("Wrong: 1 of 3 boards");
    user.is_told("1 press");
    user.sees("Board 1: 4 presses, right");
    user.sees("Board 3: 1 press, wrong");
    user.sees("too many presses");
    user.sees("Right answer");

    user.paste("4\n");
    user.sees("Wrong: 2 of 3 boards");
    user.click("End check");
    user.does_not_see("Wrong");
}

#[test]
fn output_from_a_file_outlasts_a_reload_and_can_be_checked_again() {
    let (folder, puzzles) = file("three.in", THREE);
    let output = folder.path().join("mine.out");
    fs::write(&output, "5\nImpossible\n1\n").unwrap();
    let mut user = User::pasting(puzzles.to_str().unwrap());
    user.ctrl(Key::K);
    user.click("Open output…");
    user.give_path(&output);
    user.key(Key::F5);
    user.sees("Wrong: 1 of 3 boards");

    fs::write(&output, "4\nImpossible\n1\n").unwrap();
    user.click("Check again");
    user.sees("Right: 3 of 3 boards");
}

#[test]
fn after_an_edit_the_marks_go_and_a_paste_is_still_output() {
    let mut user = User::pasting(THREE);
    user.ctrl(Key::K);
    user.paste("4\nImpossible\n1\n");
    user.sees("Board 1: 4 presses, right");
    user.click("A1");
    user.does_not_see(", right");
    user.sees("The boards have changed since the check");
    user.paste("Impossible\nImpossible\n1\n");
    user.does_not_see("was not opened");
    user.sees("Right: 3 of 3 boards");
}
