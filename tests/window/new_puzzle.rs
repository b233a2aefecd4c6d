//! New puzzle.

use egui::Key;
use egui_kittest::kittest::NodeT;

use crate::samples::{SAMPLE, THREE};
use crate::user::User;

#[test]
fn a_new_flip_puzzle_needs_exactly_the_chosen_presses_and_can_be_undone() {
    let mut user = User::new();
    user.ctrl(Key::N);
    user.click("Custom");
    user.slide("Presses", 6.0);
    user.click("Make it");
    user.click("Set up");
    user.is_told("6 presses");
    user.ctrl(Key::Z);
    assert_eq!(user.pieces(), SAMPLE);
}

#[test]
fn a_new_flip_puzzle_opens_with_its_answer_hidden() {
    let mut user = User::new();
    user.click("New puzzle");
    user.click("Make it");
    assert!(user.has_chosen("Try it"));
    assert_ne!(user.pieces(), SAMPLE);
    user.is_told("0 presses made");
    user.does_not_see("1. Press");
    user.does_not_see("press 1");
    assert_eq!(user.copy_answer(), "");
}

#[test]
fn a_new_number_puzzle_hides_its_one_solution_and_has_the_usual_clues() {
    let mut user = User::at_numbers();
    user.ctrl(Key::N);
    user.click("Custom");
    user.click("Make it");
    user.is_told("9 to go");
    user.does_not_see(", solution");
    user.does_not_see("leaves");
    user.click("Set up");
    user.is_told("1 solution from 7 clues");
}

#[test]
fn a_new_puzzle_fills_the_selected_case_and_leaves_the_others() {
    let mut user = User::pasting(THREE);
    user.click("Board 2");
    user.ctrl(Key::N);
    assert!(user.has_chosen("Replace this board"));
    user.click("Custom");
    user.slide("Presses", 5.0);
    user.click("Make it");
    user.sees("3 boards");
    user.sees("Board 1: 4 presses");
    user.sees("Board 2: 5 presses");
    user.sees("Board 3: 1 press");
}

#[test]
fn several_new_puzzles_are_added_after_the_selected_case_as_one_undo_step() {
    let mut user = User::new();
    user.ctrl(Key::N);
    user.click("Custom");
    user.slide("Presses", 2.0);
    user.click("Add more boards");
    user.fill("How many", "3");
    user.click("Make 3 puzzles");
    user.sees("4 boards");
    user.sees("Board 1: 4 presses");
    user.sees("Board 2: 2 presses");
    user.sees("Board 4: 2 presses");
    assert!(user.has_chosen("Try it"));
    user.click("Set up");
    user.ctrl(Key::Z);
    user.does_not_see("Boards");
    assert_eq!(user.pieces(), SAMPLE);
}

#[test]
fn an_edited_case_that_a_new_puzzle_replaces_can_be_brought_back() {
    let mut user = User::new();
    user.choose(&["Examples", "Twelve Flip boards"]);
    user.click("D4");
    let work = user.copy_board();
    user.ctrl(Key::N);
    user.click("Make it");
    assert_ne!(user.copy_board(), work);
    user.choose(&["File", "Bring back", "1. Twelve Flip boards"]);
    assert_eq!(user.copy_board(), work);
    user.sees("12 boards");
}

#[test]
fn in_try_it_undo_takes_back_the_moves_and_then_the_new_puzzle() {
    let mut user = User::new();
    user.ctrl(Key::N);
    user.click("Make it");
    let puzzle = user.pieces();
    user.click("A1");
    user.ctrl(Key::Z);
    assert_eq!(user.pieces(), puzzle);
    user.ctrl(Key::Z);
    assert_eq!(user.pieces(), SAMPLE);
    assert!(user.has_chosen("Try it"));
    user.ctrl(Key::Y);
    assert_eq!(user.pieces(), puzzle);
}

#[test]
fn both_tabs_make_puzzles_of_the_chosen_level() {
    for mut user in [User::new(), User::at_numbers()] {
        for level in ["Hard", "Easy", "Medium"] {
            user.ctrl(Key::N);
            user.click(level);
            user.click("Add more boards");
            user.fill("How many", "1");
            user.click("Make it");
            user.sees(&format!(", {}", level.to_lowercase()));
        }
    }
}

#[test]
fn the_next_puzzle_keeps_the_level() {
    let mut user = User::at_numbers();
    user.ctrl(Key::N);
    user.click("Hard");
    user.click("Add more boards");
    user.fill("How many", "1");
    user.click("Make it");
    for _ in 0..3 * 16 {
        user.key(Key::H);
    }
    user.click("Next puzzle");
    user.sees("Board 3: Solvable, hard");
    user.ctrl(Key::N);
    assert!(user.has_chosen("Hard"));
    user.key(Key::Enter);
    user.does_not_see("Make it");
    user.sees("Board 3: Solvable, hard");
}

#[test]
fn a_level_that_the_rules_do_not_have_cannot_be_chosen() {
    let mut user = User::pasting("2 7 6\n9 _ _\n_ _ _");
    user.ctrl(Key::N);
    assert!(user.node("Hard").accesskit_node().is_disabled());
    assert!(!user.node("Medium").accesskit_node().is_disabled());
}
