use egui::{Event, Key, Modifiers, PointerButton};

use crate::user::User;

fn sample() -> User {
    let mut user = User::new();
    user.click("Number Board");
    user
}

#[test]
fn typing_and_picking_set_clues_and_the_solution_fills_the_rest() {
    let mut user = sample();
    user.is_told("2 solutions")
        .sees("A1, 11, solution")
        .sees("B3, 5, clue")
        .sees("A3, 4, solution, settled");
    user.click("Clear all")
        .is_told("549,504 solutions")
        .sees("Row 2: sum 34, right");
    user.click("B2")
        .types("1")
        .sees("B2, 1, clue")
        .types("6")
        .sees("B2, 16, clue")
        .is_told("34,344 solutions");
    user.key(Key::ArrowRight)
        .click("Enter 3")
        .sees("C2, 3, clue")
        .key(Key::Backspace)
        .does_not_see("C2, 3, clue");
    user.ctrl(Key::Z)
        .ctrl(Key::Z)
        .sees("B2, 16, clue")
        .ctrl(Key::Z)
        .is_told("549,504 solutions");
}

#[test]
fn a_digit_starts_a_new_number_after_a_pause_or_when_the_number_would_be_too_large() {
    let mut user = sample();
    user.click("A1")
        .types("17")
        .sees("A1, 7, clue")
        .types("1")
        .wait(3.0);
    user.types("2")
        .sees("A1, 2, clue")
        .key(Key::Delete)
        .sees("A1, 11, solution");
}

#[test]
fn solutions_can_be_browsed_and_the_palette_counts_them() {
    let mut user = sample();
    user.sees("Enter 11, leaves 1 solution")
        .sees("Enter 1, leaves 0 solutions");
    user.click("Next solution")
        .sees("A1, 16, solution")
        .click("First solution")
        .sees("A1, 11, solution");
    user.click("Clear all")
        .click("Last solution")
        .sees("Solution 549,504 of 549,504")
        .sees("A1, 16, solution");
    user.fill("Go to solution", "34,345")
        .sees("Solution 34,345 of")
        .sees("A1, 2, solution");
}

#[test]
fn an_impossible_board_says_why_and_can_be_mended() {
    let mut user = sample();
    user.click("Clear all")
        .click("A1")
        .types("7")
        .click("C3")
        .types("7");
    user.is_told("Impossible")
        .sees("7 is in A1 and C3")
        .sees("C3, 7, clue, repeated, in conflict");
    user.click("Make it solvable").is_told("34,344 solutions");
    user.paste("1 2 3 16\n. . . .\n. . . .\n. . . .\n")
        .sees("Row 1 sums to 22, not 34");
    user.choose(&["Examples", "Impossible clues"])
        .sees("Row 2 would need 19")
        .sees("Row 2: sum 15, cannot reach 34");
}

#[test]
fn the_search_plays_each_move_with_its_reason_and_ends_on_the_answer() {
    let mut user = sample();
    user.click("Watch the search")
        .key(Key::Home)
        .key(Key::PageDown)
        .wait(1.0);
    user.sees("Place 4 in A3")
        .sees("Only 4 completes row 3")
        .sees("1 placement, 0 steps back");
    user.key(Key::End)
        .sees("the smallest solution")
        .sees("A1, 11, placed");
    user.choose(&["Examples", "The longest search"])
        .click("Watch the search")
        .sees("Playback is capped");
    user.click("Speed").click("1024×").wait(15.0);
    user.sees("the smallest solution");
}

#[test]
fn try_it_locks_the_clues_hints_at_mistakes_and_takes_any_solution() {
    let mut user = sample();
    user.click("Try it")
        .is_told("9 cells to go")
        .sees("A1, empty")
        .does_not_see("leaves");
    user.click("B3").types("1").sees("B3, 5, clue");
    user.click("A1")
        .types("2")
        .sees("Row 1: sum 2")
        .click("Hint")
        .sees("Hint: 2 in A1 leaves no solution");
    user.types("16")
        .key(Key::ArrowRight)
        .types("6")
        .key(Key::H)
        .sees("after your earlier entries, 6 in B1");
    user.click("D1")
        .types("5")
        .key(Key::H)
        .sees("Hint: 5 in D1 leaves no solution")
        .key(Key::Delete);
    user.click("B1")
        .key(Key::Delete)
        .key(Key::H)
        .sees("Hint: 4 in A3 completes row 3");
    for _ in 0..7 {
        user.key(Key::H);
    }
    user.is_told("Solved")
        .click("Restart")
        .is_told("9 cells to go")
        .click("Set up")
        .is_told("2 solutions");
}

#[test]
fn the_diagonals_are_offered_and_other_sizes_work() {
    let mut user = sample();
    user.sees("there is no solution")
        .click("Clear all")
        .sees("a solution exists");
    user.click("Turn diagonals on")
        .is_told("7,040 solutions")
        .sees("The rising diagonal: sum 34");
    user.click("Size")
        .click("3×3")
        .is_told("8 solutions")
        .click("Diagonals too")
        .is_told("72 solutions");
    user.click("Size")
        .click("5×5")
        .is_told("At least 1,000 solutions")
        .sees("no single one to watch");
}

#[test]
fn a_new_puzzle_has_the_usual_clues_and_one_solution() {
    sample()
        .ctrl(Key::N)
        .key(Key::Enter)
        .is_told("1 solution from 7 clues");
}

#[test]
fn clicks_and_digits_within_one_frame_land_in_order() {
    let mut user = sample();
    let click_and_type = |(cell, digit): (&str, &str)| {
        let (pos, button, modifiers) = (
            user.node(cell).rect().center(),
            PointerButton::Primary,
            Modifiers::NONE,
        );
        let event = |pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers,
        };
        [
            Event::PointerMoved(pos),
            event(true),
            event(false),
            Event::Text(digit.into()),
        ]
    };
    let events = [("B1", "6"), ("C2", "2")].map(click_and_type).concat();
    user.events(events)
        .done()
        .sees("B1, 6, clue")
        .sees("C2, 2, clue")
        .sees("A1, 11, solution");

    let down = Event::Key {
        key: Key::ArrowDown,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    sample()
        .events([Event::Text("1".into()), down, Event::Text("6".into())])
        .sees("A1, 1, clue")
        .sees("A2, 6, clue");
}

#[test]
fn nothing_leaks_between_try_it_and_set_up() {
    let mut user = sample();
    user.ctrl(Key::T)
        .key(Key::Escape)
        .sees("A1, empty")
        .types("1")
        .ctrl(Key::T)
        .types("2")
        .sees("A1, 2, clue");
}

#[test]
fn the_arrows_stay_on_the_board_after_a_pick_and_an_attempt_outlasts_another_case() {
    let mut user = User::new();
    user.choose(&["Examples", "Twelve number"])
        .click("Try it")
        .click("A1")
        .click("Enter 12")
        .key(Key::ArrowDown);
    user.sees("case 1 of 12")
        .sees("A2 is a clue")
        .click("Case 3")
        .sees("A1, empty");
    user.click("Case 1")
        .sees("A1, 12, your entry")
        .ctrl(Key::Z)
        .sees("A1, empty");
}
