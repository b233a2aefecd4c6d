//! The keyboard, screen readers, small windows and an idle window.

use std::time::Duration;

use egui::accesskit::Live;
use egui::{Key, Modifiers, Rect, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use quadrille::Launch;

use crate::user::User;

fn focused(user: &User) -> Option<String> {
    let id = user
        .window
        .ctx
        .memory(|memory| memory.focused())?
        .accesskit_id();
    user.nodes()
        .find(|(node, _)| node.accesskit_node().locate().0 == id)
        .map(|(_, name)| name)
}

fn tab_to(user: &mut User, start: &str) {
    let reached =
        (0..90).any(|_| focused(user.key(Key::Tab)).is_some_and(|name| name.starts_with(start)));
    assert!(reached, "Tab never reaches {start:?}");
}

#[test]
fn both_boards_can_be_edited_and_played_from_the_keyboard() {
    let mut user = User::new();
    tab_to(&mut user, "Clear");
    user.key(Key::Space).is_told("Already solved");
    tab_to(&mut user, "Board");
    user.key(Key::ArrowDown)
        .key(Key::End)
        .key(Key::Enter)
        .sees("D2, black")
        .key(Key::Enter);
    user.chord(Modifiers::SHIFT, Key::Enter)
        .is_told("1 press")
        .key(Key::Space)
        .wait(1.5);
    user.sees("Step 1 of 1: pressed D2")
        .ctrl(Key::Num2)
        .key(Key::ArrowDown)
        .types("16")
        .sees("A2, 16, clue");
}

#[test]
fn menus_work_from_the_keyboard_and_show_their_shortcuts() {
    let mut user = User::new();
    tab_to(&mut user, "Examples");
    user.key(Key::Enter);
    tab_to(&mut user, "A hardest board");
    user.key(Key::Enter)
        .is_told("6 presses")
        .does_not_see("An impossible board");
    assert_eq!(focused(&user).unwrap(), "Examples");
    tab_to(&mut user, "Watch the search");
    assert_eq!(focused(user.key(Key::Enter)).unwrap(), "Back to the puzzle");
    user.choose(&["File"])
        .sees("Open… Ctrl+O")
        .key(Key::F1)
        .sees("A press turns a piece")
        .sees("Ctrl+Shift+Z");
    user.key(Key::Escape).does_not_see("A press turns a piece");
}

#[test]
fn tab_reaches_every_control_and_each_has_a_name() {
    for tab in [Key::Num1, Key::Num2] {
        let mut user = User::new();
        user.ctrl(tab);
        let stops: Vec<String> = (0..70)
            .map(|_| focused(user.key(Key::Tab)).unwrap_or_default())
            .collect();
        for control in user
            .window
            .query_all_by_role(Role::Button)
            .filter(|node| !node.accesskit_node().is_disabled())
        {
            let name = control.accesskit_node().label().unwrap();
            assert!(
                name.contains(char::is_alphabetic) && stops.contains(&name),
                "{name:?}"
            );
        }
    }
}

#[test]
fn the_answer_is_announced() {
    let user = User::new();
    assert_eq!(
        user.window
            .get_by_role(Role::Status)
            .accesskit_node()
            .live(),
        Live::Polite
    );
}

#[test]
fn no_control_leaves_or_overlaps_in_the_smallest_window() {
    let size = vec2(800.0, 560.0);
    let mut user = User::launch(Launch::default(), size);
    for example in [
        "Sample: 4",
        "An impossible",
        "Sample: 2",
        "Impossible clues",
        "5×5 with",
    ] {
        for _ in ["Set up", "Try it"] {
            user.choose(&["Examples", example]).ctrl(Key::T);
            let is_control = |role| {
                matches!(
                    role,
                    Role::Button | Role::Grid | Role::Slider | Role::CheckBox | Role::Tab
                )
            };
            let controls: Vec<_> = user
                .nodes()
                .filter(|(node, _)| is_control(node.accesskit_node().role()))
                .collect();
            for (index, (node, name)) in controls.iter().enumerate() {
                assert!(
                    Rect::from_min_size(egui::Pos2::ZERO, size).contains_rect(node.rect()),
                    "{name}"
                );
                let overlapped = controls[..index]
                    .iter()
                    .find(|(other, _)| other.rect().shrink(0.5).intersects(node.rect()));
                assert_eq!(overlapped.map(|(_, other)| other), None, "{name}");
            }
        }
    }
}

#[test]
fn with_nothing_moving_the_window_does_not_repaint() {
    let is_idle = |user: &mut User| {
        user.wait(1.0);
        user.window
            .output()
            .viewport_output
            .values()
            .all(|viewport| viewport.repaint_delay == Duration::MAX)
    };
    let mut user = User::new();
    assert!(is_idle(&mut user));
    assert!(!is_idle(user.key(Key::Space)));
    user.wait(3.0);
    assert!(is_idle(&mut user));
    assert!(is_idle(user.ctrl(Key::Num2).types("1")));
}
