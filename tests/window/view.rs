//! Presenting, the themes, Help and an idle window.

use std::time::Duration;

use egui::{Key, Role, Theme};

use crate::samples::{AFTER_A1, IMPOSSIBLE, THREE};
use crate::user::User;

#[test]
fn f11_leaves_only_the_board_the_sentence_and_the_transport_bar() {
    let mut user = User::pasting(THREE);
    user.key(Key::F11);
    assert!(user.is_full_screen);
    let cells = user.cells();
    let mut others = user.texts();
    others.retain(|text| !cells.contains(text));
    let expected = [
        "Board",
        "Click pieces to set up a puzzle, or play this one’s solution.",
        "First step",
        "Step back",
        "Play",
        "Step forward",
        "Last step",
        "Position",
        "0 of 4",
        "Speed: 1×",
        "Stop presenting",
        "Choose an example",
    ];
    assert_eq!(others, expected);
}

#[test]
fn a_presentation_is_enlarged_takes_steps_and_ends_on_esc() {
    let mut user = User::new();
    user.key(Key::F11);
    assert!(user.window.ctx.zoom_factor() > 1.25);
    user.key(Key::PageDown);
    user.wait(1.0);
    user.sees("Next, press B2");
    user.key(Key::Escape);
    assert!(!user.is_full_screen);
    assert_eq!(user.window.ctx.zoom_factor(), 1.0);
    user.sees("Examples");
    assert_eq!(user.pieces(), AFTER_A1);
}

#[test]
fn a_presented_number_board_shows_its_solutions_and_cannot_be_edited() {
    let mut user = User::at_numbers();
    user.click("A1");
    user.key(Key::F11);
    user.sees("Solution 1 of 2");
    user.does_not_see("Enter 1");
    user.types("3");
    user.click("Next solution");
    user.sees("Solution 2 of 2");
    user.key(Key::ArrowLeft);
    user.sees("A1, 11, solution");
    user.ctrl(Key::T);
    user.sees("Enter 1");
}

#[test]
fn a_presentation_says_why_a_board_is_impossible() {
    let mut user = User::pasting(IMPOSSIBLE);
    user.key(Key::F11);
    user.sees("stays odd, but must end even");
    user.paste("1 2 3 16\n. . . .\n. . . .\n. . . .\n");
    user.sees("Impossible. Row 1 makes 22, not 34");
}

/// The desktop's choice reaches egui as its fallback. `.ci/real-window.sh` asks a real portal.
#[test]
fn a_dark_desktop_darkens_the_window_only_under_system_theme() {
    let mut user = User::new();
    let ctx = user.window.ctx.clone();
    user.choose(&["View", "System theme"]);
    assert_eq!(ctx.theme(), Theme::Light);
    ctx.options_mut(|options| options.fallback_theme = Theme::Dark);
    user.settle();
    assert_eq!(ctx.theme(), Theme::Dark);
    user.choose(&["View", "Light"]);
    assert_eq!(ctx.theme(), Theme::Light);
}

#[test]
fn help_has_the_rules_and_each_shortcut_under_its_group() {
    let mut user = User::new();
    user.key(Key::F1);
    user.sees("A press turns a piece");
    user.sees("Every row and column must add up to 34");

    let headings = user.names(Role::Heading);
    let mut group = String::new();
    let mut grouped = Vec::new();
    for text in user.texts() {
        if headings.contains(&text) {
            group = text;
        } else {
            grouped.push(format!("{group} > {text}"));
        }
    }
    for shortcut in [
        "Playback > Play or pause: Space",
        "On the board > Hint: H",
        "Editing > Redo: Ctrl+Shift+Z, Ctrl+Y",
        "Files > Open: Ctrl+O",
        "View > Present: F11",
    ] {
        assert!(grouped.contains(&shortcut.to_owned()), "{grouped:#?}");
    }
    user.key(Key::Escape);
    user.does_not_see("Every row and column must add up to 34");
}

fn is_idle(user: &User) -> bool {
    let mut viewports = user.window.output().viewport_output.values();
    viewports.all(|viewport| viewport.repaint_delay == Duration::MAX)
}

#[test]
fn with_nothing_moving_the_window_does_not_repaint() {
    let mut user = User::new();
    user.wait(1.0);
    assert!(is_idle(&user));
    user.key(Key::Space);
    user.wait(1.0);
    assert!(!is_idle(&user));
    user.wait(4.0);
    assert!(is_idle(&user));
    user.ctrl(Key::Num2);
    user.types("1");
    user.wait(1.0);
    assert!(is_idle(&user));
}

#[test]
fn a_win_moves_for_a_moment_and_then_rests() {
    let mut user = User::pasting("bb\nbw\n");
    user.ctrl(Key::T);
    user.key(Key::ArrowUp);
    user.key(Key::Enter);
    user.is_told("Solved!");
    user.wait(1.0);
    assert!(!is_idle(&user));
    user.wait(2.0);
    assert!(is_idle(&user));
}
