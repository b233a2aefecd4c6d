//! What differs on macOS, as far as egui can pretend to be there.

use std::fs;

use egui::os::OperatingSystem;
use egui::{Key, Modifiers, PointerButton};

use crate::samples::SAMPLE;
use crate::user::User;

/// What egui reports on macOS while Cmd is held.
const CMD: Modifiers = Modifiers::MAC_CMD.plus(Modifiers::COMMAND);

fn on_a_mac(mut user: User) -> User {
    user.window.ctx.set_os(OperatingSystem::Mac);
    user.settle();
    user
}

#[test]
fn shortcuts_take_cmd_and_not_ctrl() {
    let mut user = on_a_mac(User::new());
    user.click("A1");
    user.chord(Modifiers::CTRL, Key::Z);
    user.sees("A1, white");
    user.chord(CMD, Key::Z);
    assert_eq!(user.pieces(), SAMPLE);
}

#[test]
fn help_names_cmd_and_has_ctrl_only_for_the_click() {
    let mut user = on_a_mac(User::new());
    user.key(Key::F1);
    // The symbol is used if one of the system's fonts has those of all the modifiers.
    assert!(user.can_see("Open: Cmd+O") || user.can_see("Open: ⌘O"));
    let mut with_ctrl = user.texts();
    with_ctrl.retain(|text| text.contains("Ctrl"));
    assert_eq!(with_ctrl, ["Press: Ctrl-click, Shift-click, Shift+Enter"]);
    user.does_not_see("F11");
}

#[test]
fn presenting_has_a_shortcut_that_the_system_leaves_free() {
    let mut user = on_a_mac(User::new());
    user.chord(CMD.plus(Modifiers::SHIFT), Key::F);
    assert!(user.is_full_screen);
}

#[test]
fn ctrl_click_presses_only_on_a_mac() {
    let mut user = on_a_mac(User::new());
    user.click("Clear the board");
    user.click_with("B2", PointerButton::Primary, Modifiers::CTRL);
    user.is_told("1 press to all white");

    user.window.ctx.set_os(OperatingSystem::Windows);
    user.click("Clear the board");
    user.click_with("B2", PointerButton::Primary, Modifiers::CTRL);
    user.is_told("Impossible");
}

/// After the menu's Quit, eframe calls `on_exit`, and the process ends with nothing dropped.
#[test]
fn quitting_without_a_close_request_writes_the_state() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = on_a_mac(User::returning(folder.path()));
    user.click("Clear the board");
    eframe::App::on_exit(user.window.state_mut(), None);
    let state = fs::read_to_string(folder.path().join("state.json")).unwrap();
    assert!(state.contains(r"wwww\nwwww\nwwww\nwwww"));
}
