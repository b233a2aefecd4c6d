//! Ranges, any numbers and 6×6.

use egui::Key;

use crate::user::User;

const WORKSHEET: &str = "rules: diagonals\nsum: 27\n_ _ _\n_ _ _\n12 _ 8\n";

#[test]
fn another_range_moves_the_clues_along_and_can_be_undone() {
    let mut user = User::at_numbers();
    user.choose_rule("Other range");
    user.sees("B3, 4, clue");
    user.sees("Row 2: sum 30, right");
    user.is_told("2 solutions");
    assert!(user.copy_board().starts_with("numbers: 0..15\n"));
    user.undo(1);
    user.sees("B3, 5, clue");
}

#[test]
fn a_number_that_does_not_fit_offers_a_range_that_holds_it() {
    let mut user = User::at_numbers();
    user.click("A1");
    user.types("17");
    user.sees("does not fit");
    user.click("Use 2 to 17");
    user.sees("A1, 17, clue");
    user.sees("B3, 5, clue");
    user.sees("Enter 17");
    user.does_not_see("does not fit");
}

#[test]
fn any_numbers_say_how_many_more_clues_are_needed() {
    let mut user = User::at_numbers();
    user.click("A1");
    user.types("-40");
    user.click("Any numbers");
    user.sees("A1, −40, clue");
    user.is_told("Undetermined");
    user.sees("2 more clues are needed");
    user.sees("A3, 4, solution");
    user.sees("B1, empty");
}

#[test]
fn the_digit_keys_make_one_number() {
    let mut user = User::pasting(WORKSHEET);
    user.is_told("1 solution");
    user.ctrl(Key::T);
    user.click("A1");
    user.click("Type −");
    user.click("Type 1");
    user.click("Type 0");
    user.sees("A1, −10, your entry");
    user.click("Show what each line needs");
    user.sees("Column A: sum 2, needs 25");
}

#[test]
fn a_sum_that_needs_fractions_is_explained_and_has_no_repair() {
    let mut user = User::pasting("rules: diagonals\nsum: 10\n_ _ _\n_ _ _\n_ _ _\n");
    user.is_told("Impossible");
    user.click("Why");
    user.sees("B2 would have to be 10/3");
    user.does_not_see("Make it solvable");
}

#[test]
fn a_parity_that_the_lines_imply_is_explained_in_the_boards_own_numbers() {
    let board = "_ _ _ _ _\n_ _ 0 _ _\n1 _ _ _ 2\n_ _ 4 _ _\n_ _ _ _ _\n";
    let mut user = User::pasting(&format!("rules: diagonals\nnumbers: 0..24\n{board}"));
    user.is_told("Impossible");
    user.click("Why");
    user.sees("C2 + A3 + E3 + C4 to be an even number, but here it is 7");
}

#[test]
fn search_tries_the_numbers_of_the_range() {
    let mut user = User::pasting("numbers: 3..27\n6 21 _\n_ _ _\n_ _ _\n");
    user.ctrl(Key::F);
    user.key(Key::PageDown);
    user.sees("With 3 in C1, row 1 makes 30");
}

#[test]
fn a_range_that_another_case_cannot_have_changes_nothing() {
    let small = "_ _ _\n".repeat(3);
    let large = "_ _ _ _\n".repeat(4);
    let mut user = User::pasting(&format!("2\n{small}{large}"));
    user.choose_rule("Other range");
    user.sees("A 4×4 board cannot hold 0 to 8");
    user.sees("Enter 9");
}

#[test]
fn the_numbers_are_restored_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::returning(folder.path());
    user.paste(WORKSHEET);
    let board = user.copy_board();
    drop(user);

    let mut user = User::returning(folder.path());
    assert_eq!(user.copy_board(), board);
    user.sees("B2, 9, solution");
}

#[test]
fn a_large_number_offers_both_consecutive_numbers_and_multiples() {
    let mut user = User::pasting("_ _ _\n_ _ _\n_ _ _\n");
    user.click("A1");
    user.types("24");
    user.sees("Use 16 to 24");
    user.click("Use 3 to 27 in 3s");
    user.sees("A1, 24, clue");
}

#[test]
fn the_clues_are_not_blamed_for_a_sum_that_no_board_has() {
    let user = User::pasting("rules: diagonals\nsum: 20\n_ _ _\n_ _ _\n1 _ 8\n");
    user.sees("No board can keep these rules");
    user.does_not_see("clues cannot all be right");
}
