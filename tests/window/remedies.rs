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
fn a_square_that_its_title_calls_magic_is_one_click_from_its_diagonals() {
    let text = "Complete the magic square\n_ 9 _\n_ _ _\n8 _ _\n";
    let mut user = User::pasting(text);
    user.click("Count the diagonals");
    assert!(user.copy_board().starts_with("rules: diagonals\n"));
    user.does_not_see("only rows and columns are counted");

    user.paste(text);
    user.does_not_see("only rows and columns are counted");
}

#[test]
fn a_square_with_another_sum_than_the_last_is_one_click_from_its_answer() {
    let mut user = User::pasting("rules: diagonals\nsum: 18\n9 _ _\n_ 6 _\n5 _ _\n");
    user.paste("17 _ _\n_ 14 _\n13 _ _\n");
    user.click("Use these rules");
    assert_eq!(
        user.copy_board(),
        "rules: diagonals\nnumbers: any\n1\n17 _ _\n_ 14 _\n13 _ _\n"
    );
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
