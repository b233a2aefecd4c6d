//! Solving a puzzle by hand, and winning.

use egui::Key;
use egui_kittest::kittest::NodeT;

use crate::samples::{AFTER_A1, IMPOSSIBLE, SAMPLE, WHITE};
use crate::user::User;

fn win_the_flip_sample(user: &mut User) {
    user.click("Try it");
    for cell in ["A1", "B2", "D2", "A3"] {
        user.click(cell);
    }
}

#[test]
fn a_flip_attempt_hides_the_solution_and_has_its_own_undo() {
    let mut user = User::new();
    user.click("Try it");
    user.is_told("0 presses made");
    user.sees("The best possible is 4");
    user.does_not_see("Press A1");
    user.does_not_see("press 1");
    user.does_not_see("mask");
    user.click("A1");
    assert_eq!(user.pieces(), AFTER_A1);
    user.click("D4");
    user.ctrl(Key::Z);
    user.is_told("1 press made");
    user.click("Set up");
    assert_eq!(user.pieces(), SAMPLE);
    user.click("A1");
    user.click("Try it");
    user.is_told("Impossible");
}

#[test]
fn a_hint_and_show_me_go_on_from_the_position_reached() {
    let mut user = User::new();
    user.click("Try it");
    user.click("A1");
    user.click("Hint");
    user.sees("Hint: press B2. From here it takes 3 presses");
    user.click("Show me");
    user.wait(3.5);
    assert_eq!(user.pieces(), WHITE);
    user.key(Key::Escape);
    assert_eq!(user.pieces(), AFTER_A1);
}

#[test]
fn a_restart_can_be_undone() {
    let mut user = User::new();
    win_the_flip_sample(&mut user);
    user.click("Restart");
    assert_eq!(user.pieces(), SAMPLE);
    user.ctrl(Key::Z);
    user.is_told("Solved!");
}

#[test]
fn a_win_takes_the_place_of_the_instructions_and_offers_the_next_puzzle() {
    let mut user = User::new();
    win_the_flip_sample(&mut user);
    user.is_told("Solved! You took 4 presses. Nobody can do better");
    user.does_not_see("Your turn");
    user.does_not_see("Click a piece");
    user.click("Next puzzle");
    user.is_told("0 presses made");
    user.sees("Your turn");
    assert_ne!(user.pieces(), SAMPLE);
}

#[test]
fn in_a_set_the_next_puzzle_is_the_next_case() {
    let mut user = User::pasting(&format!("2\n{SAMPLE}\n{AFTER_A1}"));
    win_the_flip_sample(&mut user);
    user.click("Next puzzle");
    user.sees("2 boards");
    user.is_told("0 presses made");
    assert_eq!(user.pieces(), AFTER_A1);
}

#[test]
fn enter_after_a_win_goes_on_past_impossible_and_finished_cases() {
    let mut user = User::pasting(&format!("4\n{SAMPLE}\n{IMPOSSIBLE}\n{WHITE}\n{AFTER_A1}"));
    win_the_flip_sample(&mut user);
    assert_eq!(user.focused().unwrap(), "Next puzzle");
    user.key(Key::Enter);
    assert_eq!(user.pieces(), AFTER_A1);
    assert_eq!(user.focused().unwrap(), "Board");
}

#[test]
fn a_repeated_number_says_where_it_is_already() {
    let mut user = User::at_numbers();
    user.click("Try it");
    user.click("A1");
    user.types("5");
    user.sees("5 is already in B3");
}

#[test]
fn a_number_attempt_locks_the_clues_and_hints_at_mistakes() {
    let mut user = User::at_numbers();
    user.click("Try it");
    user.is_told("9 to go");
    user.sees("A1, empty");
    user.does_not_see("leaves");
    user.click("B3");
    user.types("1");
    user.sees("B3, 5, clue");

    user.click("A1");
    user.types("2");
    user.sees("Row 1: sum 2");
    user.click("Hint");
    user.sees("Hint: no solution has 2 in A1");
    user.types("16");
    user.key(Key::ArrowRight);
    user.types("6");
    user.key(Key::H);
    user.sees("Hint: 6 in B1 does not go with your earlier numbers");
    user.click("D1");
    user.types("5");
    user.key(Key::H);
    user.sees("Hint: no solution has 5 in D1");
}

#[test]
fn any_solution_of_a_number_board_wins_and_offers_the_next_puzzle() {
    let mut user = User::at_numbers();
    user.click("Try it");
    user.click("A1");
    // The smallest solution has 11 here.
    user.types("16");
    user.key(Key::H);
    user.sees("Hint: look at row 3");
    for _ in 1..3 * 8 {
        user.key(Key::H);
    }
    user.is_told("Solved!");
    user.does_not_see("Your turn");
    user.sees("Next puzzle");
    user.click("Play this one again");
    user.is_told("9 to go");
    user.click("Set up");
    user.is_told("2 solutions");
}

#[test]
fn try_it_moves_the_cursor_off_a_clue() {
    let mut user = User::at_numbers();
    user.click("B3");
    user.click("Try it");
    user.sees("Type a number for");
    user.does_not_see("B3 is a clue");
    assert!(!user.node("Enter 1").accesskit_node().is_disabled());
    user.click("Enter 1");
    user.is_told("8 to go");
}

#[test]
fn nothing_leaks_between_try_it_and_set_up() {
    let mut user = User::at_numbers();
    user.ctrl(Key::T);
    user.key(Key::Escape);
    user.sees("A1, empty");
    user.types("1");
    user.ctrl(Key::T);
    user.types("2");
    user.sees("A1, 2, clue");
}

#[test]
fn the_arrows_stay_on_the_board_after_a_pick_and_an_attempt_outlasts_another_case() {
    let mut user = User::new();
    user.choose(&["Examples", "Twelve number boards"]);
    user.click("Try it");
    user.click("A1");
    user.click("Enter 12");
    user.key(Key::ArrowDown);
    user.sees("A1, 12, your entry");
    user.sees("A2 is a clue");
    user.click("Board 3");
    user.sees("A1, empty");
    user.click("Board 1");
    user.sees("A1, 12, your entry");
    user.ctrl(Key::Z);
    user.sees("A1, empty");
}
