//! What a newcomer meets in the Flip Game.

use egui::{Key, vec2};

use crate::samples::{SAMPLE, WHITE};
use crate::user::User;

#[test]
fn the_rule_follows_the_press_the_goal_and_the_look() {
    let mut user = User::new();
    user.sees("A press turns a piece and its neighbours. Make the board one colour.");
    user.choose_rule("Refrigerator handles");
    user.sees("A press turns a whole row and column. Make the board white.");
    user.choose_rule("All lights on");
    user.is_told("15 presses to all on");
    user.click("Try it");
    user.sees("A press switches a light and its neighbours. Get them all on.");
}

#[test]
fn a_click_presses_once_that_is_chosen_in_a_small_window() {
    let mut user = User::with_size(vec2(800.0, 560.0));
    user.choose(&["A click: Recolours", "Presses"]);
    for cell in ["A1", "B2", "D2", "A3"] {
        user.click(cell);
    }
    assert_eq!(user.pieces(), WHITE);
}

#[test]
fn an_impossible_board_is_calm_and_keeps_its_controls() {
    let mut user = User::new();
    let play = user.node("Play").rect();
    user.click("C3");
    user.sees("Only 1 board in 16 can be solved");
    assert_eq!(user.node("Play").rect(), play);
    user.does_not_see("marked");
    user.click("Why");
    user.sees("marked pieces");
}

#[test]
fn a_preset_that_empties_an_example_takes_its_name_away() {
    let mut user = User::new();
    user.sees("Sample");
    user.choose_rule("Lights Out");
    user.does_not_see("Sample");
    user.ctrl(Key::Z);
    assert_eq!(user.pieces(), SAMPLE);
}

#[test]
fn the_search_keeps_its_step_counter_in_a_small_window() {
    let mut user = User::with_size(vec2(800.0, 560.0));
    user.click("Search");
    assert!(user.texts().iter().any(|text| text.starts_with("0 of ")));
}

#[test]
fn an_arrow_key_changes_a_side_by_one() {
    let mut user = User::new();
    user.click("Size and rules");
    user.tab_to("Columns");
    user.key(egui::Key::ArrowUp);
    user.key(egui::Key::Tab);
    user.sees("4×5");
}
