//! number_panel

use crate::user::User;

#[test]
fn the_rule_follows_the_numbers_the_lines_and_the_sum() {
    let mut user = User::at_numbers();
    user.sees("Use 1 to 16 once each, so that every row and column adds up to 34");
    user.paste("rules: diagonals\nsum: 27\n_ _ _\n_ _ _\n12 _ 8\n");
    user.click("Try it");
    user.sees("any whole numbers, so that every row, column and diagonal adds up to 27");
}

#[test]
fn one_wrong_number_is_named_and_a_click_mends_it() {
    let mut user = User::pasting("rules: diagonals\nnumbers: any\n12 17 10\n11 13 15\n16 8 14\n");
    user.sees("B3 should be 9");
    user.click("Make it solvable: put 9 in B3");
    user.sees("B3, 9, clue");
    user.sees("magic, with sum 39");
    user.does_not_see("the solution is blue");

    user.paste("rules: diagonals\n2 7 6\n9 5 1\n4 3 7\n");
    user.sees("C3 should be 8");
}

#[test]
fn a_full_square_whose_diagonals_differ_is_not_called_magic() {
    let user = User::pasting("9 5 1\n2 7 6\n4 3 8\n");
    user.sees("Every row and column makes 15");
    user.does_not_see("is magic");
}

#[test]
fn a_step_that_is_not_whole_is_refused_in_words() {
    let mut user = User::pasting("numbers: 2..10\n_ _ _\n_ _ _\n_ _ _\n");
    user.click("Size and rules");
    for typed in ["0.5", "1,5"] {
        user.fill("in steps of", typed);
        user.sees("Numbers must be whole");
        user.sees("to 10");
    }
}
