//! How large things are, and where.

use egui::{Key, Pos2, Rect, Role, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::samples::{SAMPLE, THREE};
use crate::user::{SMALLEST_SIZE, USUAL_SIZE, User};

/// The line with the document's name, at the foot of the side panel.
const NAME_LINE_HEIGHT: f32 = 36.0;

fn window_rect(size: Vec2) -> Rect {
    Rect::from_min_size(Pos2::ZERO, size)
}

#[track_caller]
fn sees_inside(user: &User, size: Vec2, text: &str) {
    user.sees(text);
    for (node, name) in user.nodes() {
        if name == text {
            assert!(window_rect(size).contains_rect(node.rect()), "{text}");
        }
    }
}

/// A control that lies below the end of the side panel must scroll into view when it gets the focus.
#[track_caller]
fn assert_controls_fit(user: &mut User, size: Vec2) {
    let panel_left = user.window.get_by_role(Role::Status).rect().left();
    let panel_end = size.y - NAME_LINE_HEIGHT;
    let mut placed: Vec<(Rect, String)> = Vec::new();
    let mut below_the_panel = Vec::new();
    for (node, name) in user.controls() {
        let is_solid = matches!(
            node.accesskit_node().role(),
            Role::Button | Role::Grid | Role::Slider | Role::RadioButton | Role::Tab
        );
        if !is_solid {
            continue;
        }
        let rect = node.rect().shrink(0.5);
        if rect.left() >= panel_left && rect.bottom() > panel_end && name != "Add a board" {
            below_the_panel.push(name);
            continue;
        }
        assert!(window_rect(size).contains_rect(rect), "{name} is at {rect}");
        for (other_rect, other) in &placed {
            assert!(!other_rect.intersects(rect), "{name} overlaps {other}");
        }
        placed.push((rect, name));
    }
    for name in below_the_panel {
        user.tab_to(&name);
        user.wait(0.25);
        let rect = user.node(&name).rect();
        assert!(rect.bottom() <= panel_end, "{name} is at {rect}");
        assert!(window_rect(size).contains_rect(rect), "{name} is at {rect}");
    }
}

#[test]
fn the_4x4_board_is_large_in_both_tabs_with_one_case_or_several() {
    for (size, least) in [(USUAL_SIZE, 520.0), (SMALLEST_SIZE, 300.0)] {
        for tab in ["Flip Game", "Number Board"] {
            let mut user = User::with_size(size);
            user.click(tab);
            let alone = user.node("Board").rect().width();
            assert!(alone >= least, "{tab} at {size}: {alone}");
            user.click("Add a board");
            user.sees("Boards");
            let beside_list = user.node("Board").rect().width();
            assert!(beside_list >= least, "{tab} at {size}: {beside_list}");
        }
    }
}

#[track_caller]
fn assert_no_key_is_larger_than_a_cell(user: &User, largest: usize) {
    let cell = user.node("A1").rect().size();
    let mut keys = vec!["Clear the cell".to_owned()];
    keys.extend((1..=largest).map(|number| format!("Enter {number}")));
    for name in keys {
        let key = user.node(&name).rect().size();
        assert!(key.x <= cell.x, "{name} is {key}, and a cell is {cell}");
        assert!(key.y <= cell.y, "{name} is {key}, and a cell is {cell}");
    }
}

#[test]
fn no_palette_key_is_larger_than_a_cell() {
    for size in [SMALLEST_SIZE, USUAL_SIZE] {
        for side in 3..=5 {
            // Two equal clues make the board impossible, which is quick to find at any size.
            let row = format!("1{}\n", " .".repeat(side - 1));
            let mut user = User::with_size(size);
            user.paste(&row.repeat(side));
            assert_no_key_is_larger_than_a_cell(&user, side * side);
            user.paste(&format!("2\n{}", row.repeat(2 * side)));
            user.sees("Boards");
            assert_no_key_is_larger_than_a_cell(&user, side * side);
        }
    }
}

#[test]
fn the_board_stays_put_whatever_is_shown() {
    for size in [SMALLEST_SIZE, USUAL_SIZE] {
        let mut user = User::with_size(size);
        let place = user.node("Board").rect();
        user.click("Play");
        assert_eq!(user.node("Board").rect(), place);
        user.key(Key::Escape);
        user.click("D4");
        user.is_told("Impossible");
        assert_eq!(user.node("Board").rect(), place);
        if size == SMALLEST_SIZE {
            user.click("More tools");
        }
        user.click("Clear the board");
        assert_eq!(user.node("Board").rect(), place);
        user.paste("not a puzzle");
        user.sees("was not opened");
        assert_eq!(user.node("Board").rect(), place);
        user.click("Try it");
        assert_eq!(user.node("Board").rect(), place);
    }
}

#[test]
fn beside_the_list_the_board_stays_put_however_many_cases_there_are() {
    for size in [SMALLEST_SIZE, USUAL_SIZE] {
        let mut user = User::with_size(size);
        user.paste(THREE);
        let place = user.node("Board").rect();
        user.paste(&format!("1000\n{}", SAMPLE.repeat(1000)));
        user.sees("1,000 boards");
        assert_eq!(user.node("Board").rect(), place);
    }
}

#[test]
fn no_control_leaves_or_overlaps_in_the_smallest_window() {
    for example in [
        "Sample 4 presses",
        "An impossible board",
        "Twelve Flip boards",
        "Lights Out 5×5",
        "Sample 2 solutions",
        "Impossible clues",
        "Twelve number boards",
        "5×5 with diagonals",
    ] {
        let mut user = User::with_size(SMALLEST_SIZE);
        user.choose(&["Examples", example]);
        user.click("Set up");
        assert_controls_fit(&mut user, SMALLEST_SIZE);
        user.click("Try it");
        assert_controls_fit(&mut user, SMALLEST_SIZE);
    }
}

#[test]
fn the_name_stays_visible_in_each_mode_with_one_case_or_several() {
    for size in [SMALLEST_SIZE, USUAL_SIZE] {
        let mut user = User::with_size(size);
        sees_inside(&user, size, "Sample");
        user.click("Add a board");
        sees_inside(&user, size, "Sample · unsaved");
        user.ctrl(Key::T);
        sees_inside(&user, size, "Sample · unsaved");
    }
}

/// Reading a named pipe lasts until the test writes to it.
#[cfg(unix)]
#[test]
fn running_work_is_shown_in_place_of_the_name_until_it_ends() {
    for size in [SMALLEST_SIZE, USUAL_SIZE] {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("slow.in");
        let made = std::process::Command::new("mkfifo").arg(&pipe).status();
        assert!(made.unwrap().success());

        let mut user = User::with_size(size);
        user.drop_file_without_waiting(&pipe);
        user.wait(0.5);
        sees_inside(&user, size, "Reading slow.in…");
        sees_inside(&user, size, "Cancel");
        std::fs::write(&pipe, THREE).unwrap();
        user.settle();
        user.does_not_see("Reading");
        sees_inside(&user, size, "slow.in");
    }
}
