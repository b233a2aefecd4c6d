//! Using the window with no pointer.

use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::user::User;

#[test]
fn both_boards_can_be_edited_and_played_from_the_keyboard() {
    let mut user = User::new();
    user.tab_to("Clear the board");
    user.key(Key::Space);
    user.is_told("Already solved");
    user.tab_to("Board");
    user.key(Key::ArrowDown);
    user.key(Key::End);
    user.key(Key::Enter);
    user.sees("D2, black");
    user.key(Key::Enter);
    user.chord(Modifiers::SHIFT, Key::Enter);
    user.is_told("1 press");
    user.key(Key::Space);
    user.wait(1.5);
    user.sees("Finished, in 1 press");

    user.ctrl(Key::Num2);
    user.key(Key::ArrowDown);
    user.types("16");
    user.sees("A2, 16, clue");
}

#[test]
fn menus_work_from_the_keyboard_and_show_their_shortcuts() {
    let mut user = User::new();
    user.tab_to("Examples");
    user.key(Key::Enter);
    user.tab_to("A hardest board");
    user.key(Key::Enter);
    user.is_told("6 presses");
    user.does_not_see("An impossible board");
    assert_eq!(user.focused().unwrap(), "Examples");
    user.choose(&["File"]);
    user.sees("Open… Ctrl+O");
}

#[test]
fn left_and_right_go_along_the_menu_bar_and_down_opens_a_menu() {
    let mut user = User::new();
    user.tab_to("File");
    user.key(Key::ArrowRight);
    assert_eq!(user.focused().unwrap(), "Edit");
    user.key(Key::ArrowLeft);
    user.key(Key::ArrowLeft);
    assert_eq!(user.focused().unwrap(), "Help");
    user.sees("0 of 4");

    user.key(Key::ArrowDown);
    user.sees("Rules and shortcuts");
    user.key(Key::ArrowRight);
    user.does_not_see("Rules and shortcuts");
    user.sees("Save as…");
    user.key(Key::ArrowDown);
    assert_eq!(user.focused().unwrap(), "New puzzle… Ctrl+N");
    user.key(Key::ArrowRight);
    user.does_not_see("Save as…");
    user.sees("Copy the board");
}

#[test]
fn only_a_pointer_that_moves_switches_the_open_menu() {
    let mut user = User::new();
    user.click("File");
    user.key(Key::ArrowRight);
    user.sees("Copy the board");
    user.does_not_see("Save as…");
    user.hover("Help");
    user.sees("Rules and shortcuts");
}

#[test]
fn in_the_size_and_rules_the_keyboard_sets_the_size() {
    let mut user = User::new();
    user.tab_to("Size and rules");
    user.key(Key::Enter);
    user.tab_to("Columns");
    user.fill("Columns", "5");
    user.tab_to("Neighbours");
    user.key(Key::Escape);
    let focused = user.focused().unwrap();
    assert_eq!(focused, "Size and rules: 4×5 · either colour");
}

#[test]
fn down_leads_into_the_size_and_rules_once_they_are_open() {
    let mut user = User::new();
    user.tab_to("Size and rules");
    user.key(Key::Enter);
    user.key(Key::ArrowDown);
    let focused = user.focused().unwrap();
    assert!(
        user.names(Role::RadioButton).contains(&focused),
        "{focused}"
    );

    let mut user = User::new();
    user.click("Size and rules");
    user.key(Key::ArrowDown);
    let focused = user.focused().unwrap();
    assert!(
        user.names(Role::RadioButton).contains(&focused),
        "{focused}"
    );
}

#[test]
fn tab_reaches_every_control_and_each_has_a_name() {
    for tab in [Key::Num1, Key::Num2] {
        let mut user = User::new();
        user.ctrl(tab);
        let mut stops = Vec::new();
        for _ in 0..70 {
            user.key(Key::Tab);
            stops.extend(user.focused());
        }
        for role in [Role::Button, Role::RadioButton, Role::Tab, Role::Slider] {
            for control in user.window.query_all_by_role(role) {
                let control = control.accesskit_node();
                let name = control.label().unwrap();
                assert!(name.contains(char::is_alphabetic), "{name:?}");
                assert!(control.is_disabled() || stops.contains(&name), "{name:?}");
            }
        }
    }
}
