//! The wrap-around press and the row-and-column press.

use egui::Key;
use egui_kittest::kittest::NodeT;

use crate::user::User;

/// What a press at A1 turns under each rule.
const WRAPPED_CORNER: &str = "press: wrap\nbbwb\nbwww\nwwww\nbwww\n";
const ROW_AND_COLUMN: &str = "press: row-column\nbbbb\nbwww\nbwww\nbwww\n";

#[test]
fn the_press_is_chosen_named_on_the_button_and_undone() {
    let mut user = User::pasting("bbbb\nbwww\nbwww\nbwww\n");
    user.choose_rule("Row and column");
    user.sees("Size and rules: 4×4 · either colour · row and column");
    user.is_told("1 press to all white");
    user.choose_rule("Wrap-around");
    user.sees("Size and rules: 4×4 · either colour · wrap-around");
    user.undo(2);
    user.sees("Size and rules: 4×4 · either colour");
    user.does_not_see("wrap-around");
    user.does_not_see("row and column");
}

#[test]
fn a_press_that_does_not_suit_the_size_is_disabled_with_the_reason() {
    let mut user = User::new();
    user.click("Size and rules");
    user.fill("Rows", "13");
    user.fill("Columns", "13");
    user.key(egui::Key::Escape);
    user.click("Size and rules");
    assert!(user.node("Row and column").accesskit_node().is_disabled());
    assert!(!user.node("Wrap-around").accesskit_node().is_disabled());
    user.sees("is not available on 13×13");
}

#[test]
fn playback_turns_the_pieces_of_the_press() {
    for puzzle in [WRAPPED_CORNER, ROW_AND_COLUMN] {
        let mut user = User::pasting(puzzle);
        user.is_told("1 press to all white");
        user.click("Play");
        user.wait(1.5);
        assert_eq!(user.contents(), ["white"; 16]);
    }
}

#[test]
fn try_it_explains_the_press_and_is_won_with_it() {
    let explanations = [
        (WRAPPED_CORNER, "also across the edges"),
        (ROW_AND_COLUMN, "It turns with its whole row and column"),
    ];
    for (puzzle, explanation) in explanations {
        let mut user = User::pasting(puzzle);
        user.click("Try it");
        user.sees(explanation);
        user.click("Hint");
        user.sees("Hint: press A1, and you are done");
        user.click("A1");
        user.is_told("Solved!");
    }
}

#[test]
fn show_me_undoes_a_wrong_press() {
    let mut user = User::pasting(ROW_AND_COLUMN);
    user.click("Try it");
    user.click("C3");
    user.click("Show me");
    user.sees("It turns 7 pieces");
    user.wait(2.5);
    assert_eq!(user.contents(), ["white"; 16]);
}

#[test]
fn an_impossible_board_has_a_proof_and_a_repair_under_its_own_press() {
    let mut user = User::pasting("press: row-column\nbww\nwww\nwww\n");
    user.is_told("Impossible");
    user.click("Why");
    user.sees("1 of the 4 marked pieces is black");
    user.hover("B2");
    user.sees("Pressing B2 turns");
    user.click("Make it solvable");
    user.is_told("Already solved");
    user.sees("Size and rules: 3×3 · either colour · row and column");
}

#[test]
fn the_search_shows_the_mask_of_the_press() {
    let masks = [
        (WRAPPED_CORNER, "1101100000001000"),
        (ROW_AND_COLUMN, "1111100010001000"),
    ];
    for (puzzle, mask) in masks {
        let mut user = User::pasting(puzzle);
        user.click("Search");
        user.key(Key::PageDown);
        user.key(Key::PageDown);
        user.sees(&format!("press {mask} = child 0000000000000000"));
        user.sees("Pressing A1 finishes the board");
    }
}

#[test]
fn each_press_has_an_example() {
    let mut user = User::new();
    user.choose(&["Examples", "Mini Lights Out"]);
    user.sees("Size and rules: 4×4 · all off · wrap-around");
    user.is_told("4 presses to all off");
    user.choose(&["Examples", "Refrigerator handles"]);
    user.sees("Size and rules: 4×4 · all white · row and column");
    user.is_told("5 presses to all white");
}
