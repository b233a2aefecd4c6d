//! Hints for a number board, in their three stages.

use egui::Key;

use crate::user::User;

fn trying(text: &str) -> User {
    let mut user = User::pasting(text);
    user.click("Try it");
    user
}

fn take_hints(user: &mut User, presses: usize) {
    for _ in 0..presses {
        user.key(Key::H);
    }
}

const EASY: &str = "2 7 _\n9 _ 1\n_ 3 _";

#[test]
fn a_hint_says_where_to_look_then_why_and_then_fills_the_cell() {
    let mut user = trying(EASY);
    user.click("Hint");
    user.sees("Look at row 1. It has only one empty cell");
    user.does_not_see("15 − 2 − 7");
    user.click("Tell me more");
    user.sees("Row 1 needs 15 − 2 − 7");
    user.sees("C1, empty");
    user.click("Tell me more");
    user.sees("C1 is 6. Row 1 needs 15 − 2 − 7");
    user.sees("C1, 6, your entry");
    user.click("Another hint");
    user.sees("Look at row 2");
}

#[test]
fn the_hints_so_far_follow_undo_redo_and_restart() {
    let mut user = trying(EASY);
    take_hints(&mut user, 4);
    user.ctrl(Key::Z);
    user.sees("C1, empty");
    user.does_not_see("Latest hint");
    user.ctrl(Key::Y);
    user.sees("C1 is 6");
    user.does_not_see("Look at");
    user.click("Restart");
    user.does_not_see("Latest hint");
}

#[test]
fn a_move_starts_the_stages_again_and_a_wrong_one_is_pointed_out_first() {
    let mut user = trying(EASY);
    take_hints(&mut user, 2);
    user.types("8");
    user.does_not_see("Tell me more");
    user.key(Key::H);
    user.sees("Hint: no solution has 8 in C1");
    user.types("6");
    user.key(Key::H);
    user.sees("Look at row 2");
}

#[test]
fn with_several_solutions_left_the_number_is_called_a_choice() {
    let mut user = trying("_ _ _\n_ 5 _\n_ _ _");
    user.key(Key::H);
    user.sees("Several solutions remain");
    user.is_told("8 to go");
    user.key(Key::H);
    user.sees("This is a choice");
    user.is_told("7 to go");
}

#[test]
fn a_pair_comes_with_the_reason_for_its_order() {
    let mut user = trying("_ 9 _\n7 _ _\n_ _ _");
    user.choose_rule("Diagonals too");
    user.click("Try it");
    take_hints(&mut user, 3);
    user.sees("So the centre is 15 ÷ 3");
    take_hints(&mut user, 9);
    user.sees("Row 1 needs 15 − 9 = 6, and the only unused pair that makes it is 2 and 4");
    user.sees("Suppose A1 were 4. Then column A would need 4, which is not among the numbers left");
}

#[test]
fn with_any_numbers_hints_find_the_sum_and_lead_to_a_win() {
    let mut user = trying("numbers: any\n10 -3 20\n_ 9 _\n12 _ _");
    take_hints(&mut user, 2);
    user.sees("Row 1 is full, so every line must make 10 + (−3) + 20 = 27");
    user.sees("Column A needs 27 − 10 − 12");
    take_hints(&mut user, 10);
    user.is_told("Solved!");
}

#[test]
fn an_undetermined_puzzle_can_be_tried_and_won() {
    let mut user = trying("sum: 30\n10 _ _\n_ _ _\n_ _ _");
    user.key(Key::H);
    user.sees("Several solutions remain");
    take_hints(&mut user, 3 * 8);
    user.is_told("Solved!");
}

#[test]
fn with_no_sum_to_go_by_hints_use_the_centre_or_combine_lines() {
    let mut user = trying("rules: diagonals\nnumbers: any\n_ 7 _\n15 _ 3\n_ _ _");
    take_hints(&mut user, 3);
    user.sees("The centre is half of 15 + 3 = 18");
    take_hints(&mut user, 3);
    user.sees("Row 2 is full, so every line must make 15 + 9 + 3 = 27");
    take_hints(&mut user, 2);
    user.sees("Add up");
    user.sees("It counts 2 times");
}

#[test]
fn the_common_sum_is_worked_out_only_once() {
    let mut user = trying("rules: diagonals\nnumbers: any\n_ _ _\n_ 9 _\n12 _ 8");
    take_hints(&mut user, 5);
    user.does_not_see("3 × 9 = 27");
    user.click("Earlier hints");
    user.sees("3 × 9 = 27. Row 3 needs 27 − 12 − 8");
    user.sees("Work out B1. Column B needs 27 − 9 − 7");
}

#[test]
fn a_trial_starts_with_what_the_lines_need() {
    let mut user = trying("2 _ _ _\n9 7 _ _\n8 _ _ 1\n15 5 _ _");
    take_hints(&mut user, 2);
    user.sees("Row 3 needs 34 − 8 − 1 = 25 from 2 cells");
    user.does_not_see("only 12");
}

#[test]
fn a_win_clears_the_hints_away() {
    let mut user = trying(EASY);
    take_hints(&mut user, 6);
    user.click("Earlier hints");
    user.sees("C1 is 6");
    take_hints(&mut user, 6);
    user.is_told("Solved!");
    user.does_not_see("C1 is 6");
}

#[test]
fn a_press_comes_with_its_reason() {
    let mut user = trying("bwwb\nbbwb\nbwwb\nbwww");
    user.click("Hint");
    user.sees("turns A1, which only A1, B1 and A2 can do");
    user.sees("A1 cuts the shortest way from 4 presses to 3");
}

#[test]
fn what_a_line_needs_is_told_only_on_request() {
    let mut user = trying(EASY);
    user.sees("Row 1: sum 9 so far");
    user.does_not_see("needs 6");
    user.click("Show what each line needs");
    user.sees("Row 1: sum 9, needs 6");
}
