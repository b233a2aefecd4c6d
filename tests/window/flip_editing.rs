//! Setting up a Flip board, and what the window says about it.

use egui::{Event, Key, Modifiers, PointerButton};

use crate::samples::{SAMPLE, WHITE};
use crate::user::{User, button_event};

#[test]
fn the_answer_follows_every_edit_and_undo() {
    let mut user = User::new();
    user.is_told("4 presses to all white");
    user.sees("A1, black");
    user.sees("Click pieces to set up a puzzle, or play");
    user.click("A1");
    user.sees("A1, white");
    user.is_told("Impossible");
    user.click("Clear the board");
    user.is_told("Already solved");
    user.click("Invert");
    user.is_told("Already solved");
    user.sees("The board is all black");
    user.click_with("B2", PointerButton::Secondary, Modifiers::NONE);
    user.is_told("1 press to all black");
    user.click_with("D4", PointerButton::Primary, Modifiers::SHIFT);
    user.is_told("2 presses to all black");
    user.undo(5);
    assert_eq!(user.pieces(), SAMPLE);
    user.ctrl(Key::Y);
    user.is_told("Impossible");
}

#[test]
fn a_scramble_is_always_solvable() {
    let mut user = User::new();
    for _ in 0..20 {
        let before = user.pieces();
        user.click("Scramble");
        user.sees("No shorter way exists");
        assert_ne!(user.pieces(), before);
    }
}

#[test]
fn a_fast_drag_paints_every_cell_that_it_crosses_as_one_undo_step() {
    let mut user = User::pasting(WHITE);
    let start = user.node("A1").rect().center();
    let corner = user.node("D1").rect().center();
    let end = user.node("D3").rect().center();
    user.events([Event::PointerMoved(start), button_event(start, true)]);
    user.events([Event::PointerMoved(corner)]);
    user.events([Event::PointerMoved(end), button_event(end, false)]);
    assert_eq!(user.pieces(), "bbbb\nwwwb\nwwwb\nwwww\n");
    user.ctrl(Key::Z);
    assert_eq!(user.pieces(), WHITE);
}

#[test]
fn an_impossible_board_shows_its_proof_and_its_repair() {
    let mut user = User::pasting("bwbw\nwwww\nbbwb\nbwwb\n");
    user.is_told("Impossible");
    user.click("Why");
    user.sees("of the 8 marked pieces");
    let cells = user.cells();
    let marked = cells.iter().filter(|cell| cell.ends_with("marked"));
    assert_eq!(marked.count(), 8);

    user.hover("B2");
    user.sees("Pressing B2 turns 2 marked pieces");
    user.hover("Make it solvable");
    user.sees("With B4 changed, the board can be solved");
    user.click("Make it solvable");
    user.sees("No shorter way exists");
    user.ctrl(Key::Z);
    user.is_told("Impossible");
}

#[test]
fn the_algebra_is_named_only_under_how_it_was_found() {
    let mut user = User::pasting("bbwww\nbwwww\nwwwww\nwwwww\nwwwww\n");
    user.does_not_see("GF(2)");
    user.click("How it was found");
    user.sees("Gaussian elimination over GF(2)");
}

#[test]
fn the_first_click_says_what_it_did_before_the_proof_speaks() {
    let mut user = User::new();
    assert!(user.has_chosen("Recolours"));
    user.click("B2");
    user.sees("You recoloured B2");
    user.click("Why");
    user.hover("C3");
    user.sees("Pressing C3 turns");
}

#[test]
fn copying_lights_is_not_interrupted_by_the_proof() {
    let mut user = User::new();
    user.choose_rule("Lights Out");
    user.click("A1");
    user.hover("C3");
    user.sees("Keep copying");
    user.hover("Make it solvable");
    user.does_not_see("Keep copying");
}
