//! A number board's solutions, and why it has none.

use egui::Key;

use crate::user::User;

#[test]
fn the_solution_fills_the_cells_around_the_clues() {
    let mut user = User::at_numbers();
    user.is_told("2 solutions");
    user.sees("A1, 11, solution");
    user.sees("B3, 5, clue");
    user.click("Clear the board");
    user.is_told("549,504 solutions");
    user.sees("Row 2: sum 34, right");
}

#[test]
fn dots_mark_what_all_solutions_share_but_not_when_there_is_only_one() {
    let mut user = User::at_numbers();
    user.sees("A3, 4, solution, settled");
    user.sees("A cell with a dot is the same in every solution");
    user.click("A1");
    user.key(Key::Enter);
    user.is_told("1 solution");
    user.sees("A3, 4, solution");
    user.does_not_see("settled");
    user.does_not_see("dot");
}

#[test]
fn solutions_can_be_browsed_and_the_palette_counts_them() {
    let mut user = User::at_numbers();
    user.sees("Enter 11, leaves 1 solution");
    user.sees("Enter 1, leaves 0 solutions");
    user.click("Next solution");
    user.sees("A1, 16, solution");
    user.click("Previous solution");
    user.sees("A1, 11, solution");

    user.click("Clear the board");
    user.click("Last solution");
    user.sees("This is number 549,504");
    user.sees("A1, 16, solution");
    user.fill("Go to solution", "34,345");
    user.sees("This is number 34,345");
    user.sees("A1, 2, solution");
    user.click("First solution");
    user.sees("This one comes first");
    user.sees("A1, 1, solution");
}

#[test]
fn an_impossible_board_says_why_and_can_be_mended() {
    let mut user = User::at_numbers();
    user.click("Clear the board");
    user.click("A1");
    user.types("7");
    user.click("C3");
    user.types("7");
    user.is_told("Impossible");
    user.does_not_see("in conflict");
    user.does_not_see("7 is in both");
    user.click("Why");
    user.sees("7 is in both A1 and C3");
    user.sees("C3, 7, clue, repeated, in conflict");
    user.click("Make it solvable");
    user.is_told("34,344 solutions");

    user.paste("1 2 3 16\n. . . .\n. . . .\n. . . .\n");
    user.sees("Row 1 makes 22, not 34");
    user.choose(&["Examples", "Impossible clues"]);
    user.sees("Row 2 would need 19");
    user.sees("Row 2: sum 15, cannot reach 34");
}

#[test]
fn the_counts_under_the_keys_are_left_out_when_they_say_nothing() {
    let mut user = User::at_numbers();
    user.sees("A blue count");
    user.click("A1");
    user.key(Key::Enter);
    user.is_told("1 solution");
    user.does_not_see("A blue count");
    user.click("Clear the board");
    user.does_not_see("A blue count");
}
