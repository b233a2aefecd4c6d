//! The list of cases.

use egui::Key;

use crate::samples::{IMPOSSIBLE, SAMPLE, THREE};
use crate::user::{SMALLEST_SIZE, USUAL_SIZE, User};

#[test]
fn the_list_appears_only_with_several_cases_and_a_case_can_be_added_to_one() {
    for size in [SMALLEST_SIZE, USUAL_SIZE] {
        let mut user = User::with_size(size);
        user.does_not_see("Cases");
        user.does_not_see("Case 1");
        user.click("Add a case");
        user.sees("Cases");
        user.sees("Case 1: 4 presses");
        user.sees("Case 2: 0 presses");
        user.choose(&["Edit", "Remove this case"]);
        user.does_not_see("Cases");
        assert_eq!(user.pieces(), SAMPLE);
    }
}

#[test]
fn cases_can_be_selected_added_removed_and_filtered() {
    let mut user = User::pasting(THREE);
    user.sees("Case 1: 4 presses");
    user.click("Case 3");
    user.is_told("1 press");
    user.key(Key::ArrowUp);
    user.is_told("Impossible");
    user.click("Add a case");
    user.sees("4 cases");
    user.is_told("Already solved");
    user.click("Remove this case");
    user.sees("3 cases");
    user.click("Show only impossible cases");
    user.sees("Case 2: Impossible");
    user.does_not_see("Case 1");
}

#[test]
fn a_small_window_has_the_controls_of_the_list_behind_a_button() {
    let mut user = User::with_size(SMALLEST_SIZE);
    user.paste(THREE);
    user.click("3 cases");
    user.click("Add a case");
    user.sees("4 cases");
    user.click("Show only impossible cases");
    user.sees("Case 3: Impossible");
    user.does_not_see("Case 1");
}

#[test]
fn a_file_of_100_000_cases_builds_only_the_rows_in_view() {
    let solvable = SAMPLE.repeat(99_999);
    let mut user = User::pasting(&format!("100000\n{solvable}{IMPOSSIBLE}"));
    user.fill("Go to case", "77777");
    user.settle();
    user.sees("Case 77,777: 4 presses, medium");
    user.click("A1");
    user.sees("Case 77,777: Impossible");
    assert!(user.texts().len() < 150);
    user.click("Show only impossible cases");
    user.settle();
    user.sees("Case 100,000: Impossible");
    user.does_not_see("4 presses");
}
