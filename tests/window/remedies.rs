//! The buttons of the reader's messages, and what a paste takes from the tab.

use std::fs;

use crate::user::User;

#[test]
fn two_symbols_can_be_swapped_and_played_to_one_colour() {
    let mut user = User::pasting("***\n*.*\n**.\n");
    user.sees("Read \"*\" as black");
    user.does_not_see("--");
    user.click("Swap colours");
    user.sees("Read \".\" as black");
    user.click("All white");
    assert_eq!(user.copy_board(), "goal: white\nwww\nwbw\nwwb\n");
    user.does_not_see("Either colour counts");
    user.undo(2);
    assert_eq!(user.copy_board(), "bbb\nbwb\nbbw\n");
}

#[test]
fn a_file_with_larger_numbers_opens_as_any_numbers_and_keeps_its_empty_cells() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("homework.txt");
    fs::write(&path, "10 11 6\n0 9 0\n12 0 0\n").unwrap();
    let mut user = User::new();
    user.paste(&format!("\"{}\"", path.display()));
    user.sees("homework.txt was not opened");
    user.does_not_see("--numbers");
    user.click("Any numbers");
    user.sees("0 was read as an empty cell");
    user.sees("A2, 5, solution");
}

#[test]
fn a_paste_that_needs_other_numbers_gets_those_of_the_tab() {
    let mut user = User::pasting("numbers: 2..10\n_ _ _\n_ _ _\n_ _ _\n");
    user.paste("0 10 0\n0 6 0\n0 0 0\n");
    assert_eq!(
        user.copy_board(),
        "numbers: 2..10\n1\n_ 10 _\n_ 6 _\n_ _ _\n"
    );
    user.paste("0 9 0\n0 5 0\n0 0 0\n");
    user.sees("Row 2: sum 15, right");
}

#[test]
fn a_board_of_handles_is_offered_the_rules_of_the_refrigerator() {
    let mut user = User::pasting("-+--\n----\n----\n-+--\n");
    user.click("Use their rules");
    user.is_told("6 presses to all white");
    user.does_not_see("Use their rules");
    user.undo(1);
    user.is_told("Impossible");
}
