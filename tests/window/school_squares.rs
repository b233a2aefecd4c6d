//! A textbook's magic square is at most one click from its answer.

use crate::user::User;

#[test]
fn a_pasted_square_in_other_numbers_gets_its_diagonals_in_the_same_click() {
    let mut user = User::pasting("12 _ 10\n_ 13 _\n_ _ _\n");
    user.click("Any numbers, with diagonals");
    assert!(
        user.copy_answer()
            .ends_with("12 17 10\n11 13 15\n16 9 14\n")
    );
}

#[test]
fn an_undetermined_square_is_offered_the_diagonals() {
    let mut user = User::pasting("numbers: any\n12 _ 10\n_ 13 _\n_ _ _\n");
    user.is_told("Undetermined");
    user.sees("if the diagonals have the same sum too");
    user.click("Use these rules");
    assert!(
        user.copy_answer()
            .ends_with("12 17 10\n11 13 15\n16 9 14\n")
    );
    user.does_not_see("Use these rules");
}

#[test]
fn an_impossible_square_is_offered_numbers_that_keep_its_clues() {
    let mut user = User::pasting("9 2 7\n4 6 8\n_ _ _\n");
    user.is_told("Impossible");
    user.click("Use these rules");
    assert!(user.copy_answer().ends_with("9 2 7\n4 6 8\n5 10 3\n"));
}
