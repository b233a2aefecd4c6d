//! Following a Flip solution, on the board and in the list.

use egui::{Key, Role};
use egui_kittest::kittest::NodeT;

use crate::samples::{AFTER_A1, SAMPLE, WHITE};
use crate::user::{SMALLEST_SIZE, USUAL_SIZE, User};

/// The names of the cells that show a number or the ring.
fn marked_cells(user: &User) -> Vec<String> {
    let mut cells = user.cells();
    cells.retain(|cell| cell.contains("press"));
    cells
}

fn is_current_row(user: &User, name: &str) -> bool {
    user.node(name).accesskit_node().is_selected() == Some(true)
}

#[test]
fn playback_runs_on_the_clock_and_starts_again_from_the_end() {
    let mut user = User::new();
    user.click("Play");
    user.wait(0.2);
    user.sees("A1, black, press next");
    user.wait(1.0);
    user.sees("Next, press B2");
    assert_eq!(user.pieces(), AFTER_A1);
    user.wait(3.0);
    user.sees("4 of 4");
    assert_eq!(user.pieces(), WHITE);
    user.key(Key::Space);
    user.sees("Pause");
    assert_eq!(user.pieces(), SAMPLE);

    user.key(Key::Escape);
    user.click("Speed");
    user.click("4×");
    user.key(Key::Space);
    user.wait(1.0);
    assert_eq!(user.pieces(), WHITE);
}

#[test]
fn the_steps_the_slider_the_list_and_the_chart_stay_in_step() {
    let mut user = User::new();
    user.click("How it was found");
    user.key(Key::PageDown);
    user.wait(1.0);
    user.sees("1 of 4");
    user.sees("The board shown is 3 presses away");
    assert_eq!(user.pieces(), AFTER_A1);
    user.key(Key::ArrowLeft);
    user.wait(1.0);
    user.sees("0 of 4");
    assert_eq!(user.pieces(), SAMPLE);
    user.key(Key::End);
    assert_eq!(user.pieces(), WHITE);
    user.click("2. Press B2");
    assert_eq!(user.pieces(), AFTER_A1);
    user.click("All white");
    user.sees("Finished, in 4 presses");
    assert_eq!(user.pieces(), WHITE);
    user.click("Position");
    user.sees("2 of 4");
    user.click("First step");
    assert_eq!(user.pieces(), SAMPLE);
}

#[test]
fn the_presses_are_numbered_on_the_board_as_they_are_in_the_list() {
    let mut user = User::new();
    let numbered = [
        "A1, black, press 1",
        "B2, black, press 2",
        "D2, black, press 3",
        "A3, black, press 4",
    ];
    assert_eq!(marked_cells(&user), numbered);
    let rows = user.names(Role::ListBoxOption);
    let labels: Vec<_> = rows.iter().flat_map(|row| row.split(',').next()).collect();
    let listed = [
        "1. Press A1",
        "2. Press B2",
        "3. Press D2",
        "4. Press A3",
        "All white",
    ];
    assert_eq!(labels, listed);
    user.click("How it was found");
    user.sees("This list is the chain of parent pointers");
}

#[test]
fn the_board_the_list_and_the_sentence_all_mark_the_next_press() {
    let mut user = User::new();
    user.key(Key::End);
    assert!(marked_cells(&user).is_empty());
    user.key(Key::Home);
    for (done, cell) in ["A1", "B2", "D2", "A3"].into_iter().enumerate() {
        let marked = marked_cells(&user);
        assert_eq!(marked.len(), 4 - done, "{marked:?}");
        assert!(marked[0].starts_with(cell), "{marked:?}");
        assert!(marked[0].ends_with("press next"), "{marked:?}");
        let number = done + 1;
        assert!(is_current_row(&user, &format!("{number}. Press {cell}")));
        user.sees(&format!("Next, press {cell}"));
        user.key(Key::PageDown);
        user.wait(1.0);
    }
}

#[test]
fn clicking_the_ringed_cell_takes_the_step_and_leaves_the_puzzle() {
    let mut user = User::new();
    user.key(Key::PageDown);
    user.wait(1.0);
    user.sees("B2, black, press next");
    user.click("B2");
    user.wait(1.0);
    user.sees("2 of 4");
    user.sees("D2, black, press next");
    user.click("D2");
    user.click("A3");
    user.wait(1.0);
    assert_eq!(user.pieces(), WHITE);
    user.is_told("4 presses");
    assert_eq!(user.copy_board(), SAMPLE);
    assert_eq!(user.title, "Sample - Quadrille");
}

#[test]
fn during_playback_a_click_on_an_unmarked_cell_only_returns_to_the_puzzle() {
    let mut user = User::new();
    user.click("Play");
    user.wait(2.5);
    user.click("D4");
    user.wait(2.0);
    assert_eq!(user.pieces(), SAMPLE);
    user.click("D4");
    user.is_told("Impossible");
    assert_eq!(user.pieces(), "bwwb\nbbwb\nbwwb\nbwwb\n");
}

#[test]
fn no_row_is_current_until_a_step_is_shown() {
    let mut user = User::new();
    for control in ["First step", "1. Press A1"] {
        assert!(!is_current_row(&user, "1. Press A1"));
        user.click(control);
        assert!(is_current_row(&user, "1. Press A1"));
        user.sees("A1, black, press next");
        user.key(Key::Escape);
    }
    user.key(Key::Home);
    user.sees("A1, black, press next");
}

#[test]
fn the_current_row_stays_in_view_when_the_window_shrinks() {
    let mut user = User::new();
    user.choose(&["Examples", "All black 20×20"]);
    user.slide("Position", 100.0);
    user.wait(0.5);
    user.window.set_size(SMALLEST_SIZE);
    user.wait(0.5);
    user.sees("101. Press");
}

#[test]
fn each_shortest_solution_can_be_played() {
    let mut user = User::new();
    user.sees("1 of 2");
    user.sees("2. Press B2");
    user.click("Next solution");
    user.sees("2 of 2");
    user.does_not_see("2. Press B2");
    user.key(Key::End);
    let sides = user.contents();
    assert!(sides.iter().all(|side| *side == sides[0]), "{sides:?}");
}

#[test]
fn the_list_follows_224_steps_and_builds_only_the_rows_in_view() {
    for size in [SMALLEST_SIZE, USUAL_SIZE] {
        let mut user = User::with_size(size);
        user.choose(&["Examples", "All black 20×20"]);
        user.is_told("224 presses");
        assert_eq!(marked_cells(&user).len(), 224);
        user.sees("1. Press");
        user.does_not_see("224. Press");

        user.slide("Position", 100.0);
        user.wait(0.25);
        user.sees("101. Press");
        assert_eq!(marked_cells(&user).len(), 124);
        assert!(user.names(Role::ListBoxOption).len() < 20);

        user.key(Key::End);
        user.wait(0.25);
        user.sees("224. Press");
        user.does_not_see("1. Press");
        assert!(is_current_row(&user, "All white"));
        user.choose(&["224. Press"]);
        user.sees("223 of 224");
    }
}

#[test]
fn masks_are_shown_only_up_to_16_cells() {
    let mut user = User::pasting("2 8\nbbwwwwww\nbwwwwwww\n");
    user.does_not_see("mask");
    user.click("How it was found");
    user.sees("1. Press A1, mask");
    user.paste("2 9\nbbwwwwwww\nbwwwwwwww\n");
    assert_eq!(user.cells().len(), 18);
    user.sees("1. Press A1");
    user.does_not_see("mask");
}
