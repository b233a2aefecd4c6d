//! Putting numbers into cells.

use egui::{Event, Key, Modifiers};

use crate::user::{User, button_event, key_event};

#[test]
fn typing_and_picking_set_clues_and_a_number_is_one_undo_step() {
    let mut user = User::at_numbers();
    user.click("Clear the board");
    user.click("B2");
    user.types("1");
    user.sees("B2, 1, clue");
    user.types("6");
    user.sees("B2, 16, clue");
    user.is_told("34,344 solutions");
    user.key(Key::ArrowRight);
    user.click("Enter 3");
    user.sees("C2, 3, clue");
    user.key(Key::Backspace);
    user.does_not_see("C2, 3, clue");
    user.undo(2);
    user.sees("B2, 16, clue");
    user.ctrl(Key::Z);
    user.is_told("549,504 solutions");
}

#[test]
fn a_digit_starts_a_new_number_after_a_pause() {
    let mut user = User::at_numbers();
    user.click("A1");
    user.types("1");
    user.wait(3.0);
    user.types("2");
    user.sees("A1, 2, clue");
    user.key(Key::Delete);
    user.sees("A1, 11, solution");
}

#[test]
fn a_number_that_does_not_fit_is_refused_in_words_and_the_cell_keeps_its_own() {
    for (typed, shown) in [("10", "10"), ("12", "12"), ("-3", "−3")] {
        let mut user = User::pasting("8 . .\n. 5 .\n. . .\n");
        user.click("A1");
        user.types(typed);
        user.sees(&format!("{shown} does not fit: this board takes 1 to 9"));
        user.sees("A1, 8, clue");
    }
}

#[test]
fn clicks_and_digits_within_one_frame_land_in_order() {
    let mut user = User::at_numbers();
    let mut events = Vec::new();
    for (cell, digit) in [("B1", "6"), ("C2", "2")] {
        let middle = user.node(cell).rect().center();
        events.push(Event::PointerMoved(middle));
        events.push(button_event(middle, true));
        events.push(button_event(middle, false));
        events.push(Event::Text(digit.into()));
    }
    user.events(events);
    user.settle();
    user.sees("B1, 6, clue");
    user.sees("C2, 2, clue");
    user.sees("A1, 11, solution");
}

#[test]
fn arrows_and_digits_within_one_frame_land_in_order() {
    let mut user = User::at_numbers();
    let down = key_event(Modifiers::NONE, Key::ArrowDown, true);
    user.events([Event::Text("1".into()), down, Event::Text("6".into())]);
    user.sees("A1, 1, clue");
    user.sees("A2, 6, clue");
}

#[test]
fn a_fraction_is_refused_in_words_and_the_cell_keeps_its_own() {
    let mut user = User::pasting("numbers: any\n7 _ _\n_ _ _\n_ _ _\n");
    for typed in ["1.5", "1,5", "1/2", "0.8", ".5", "-2.25", "1。5"] {
        user.click("B2");
        user.click("A1");
        user.types(typed);
        user.sees("Numbers must be whole. You can multiply them all by 10");
        user.sees("A1, 7, clue");
    }
}
