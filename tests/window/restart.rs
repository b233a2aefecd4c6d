//! Nothing is lost between one start and the next.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use egui::{Key, Role, Theme, ViewportCommand, ViewportEvent, ViewportId};

use crate::samples::{SAMPLE, file};
use crate::user::User;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

#[test]
fn both_documents_the_tab_and_the_settings_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::returning(folder.path());
    user.click("A1");
    user.choose_rule("All black");
    user.choose(&["View", "Dark"]);
    user.click("Number Board");
    user.choose_rule("3×3");
    user.choose_rule("Diagonals too");
    let numbers = user.copy_board();
    drop(user);

    let mut user = User::returning(folder.path());
    user.sees("Size and rules: 3×3 · with diagonals");
    assert_eq!(user.copy_board(), numbers);
    assert_eq!(user.window.ctx.theme(), Theme::Dark);
    user.click("Flip Game");
    assert_eq!(user.copy_board(), "goal: black\nwwwb\nbbwb\nbwwb\nbwww\n");
    user.sees("Sample · unsaved");
}

#[test]
fn the_state_is_written_while_the_window_is_still_open() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::returning(folder.path());
    user.click("Clear the board");
    for _ in 0..1200 {
        let state = fs::read_to_string(folder.path().join("state.json"));
        if state.is_ok_and(|text| text.contains(r"wwww\nwwww")) {
            return;
        }
        thread::sleep(Duration::from_millis(50));
    }
    panic!("the state is never written");
}

#[test]
fn a_damaged_or_newer_state_is_set_aside_whole() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text, reason) in [
        ("state.set-aside-1.json", "{\"version\": 1, \"ta", "damaged"),
        (
            "state.set-aside-2.json",
            "{\"version\": 99}",
            "newer version",
        ),
    ] {
        fs::write(folder.path().join("state.json"), text).unwrap();
        let mut user = User::returning(folder.path());
        user.sees("The saved state was set aside");
        user.sees(reason);
        assert_eq!(user.pieces(), SAMPLE);
        user.click("A1");
        drop(user);
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn a_file_that_changed_or_went_between_starts_is_noticed_and_its_boards_are_kept() {
    let (folder, path) = file("board.in", SAMPLE);
    let mut user = User::returning(folder.path());
    user.open(&path);
    drop(user);

    let user = User::returning(folder.path());
    user.sees("board.in");
    user.does_not_see("unsaved");
    drop(user);

    fs::write(&path, "bb\nbb\n").unwrap();
    let mut user = User::returning(folder.path());
    user.sees("board.in has changed");
    user.sees("board.in · unsaved");
    assert_eq!(user.pieces(), SAMPLE);
    user.key(Key::F5);
    user.does_not_see("unsaved");
    assert_eq!(user.pieces(), "bb\nbb\n");

    fs::remove_file(&path).unwrap();
    user.key(Key::F5);
    user.sees("board.in is gone");
    user.sees("board.in · unsaved");
}

/// Returns whether the window would close.
fn ask_to_close(user: &mut User) -> bool {
    let viewports = &mut user.window.input_mut().viewports;
    let window = viewports.entry(ViewportId::ROOT).or_default();
    window.events.push(ViewportEvent::Close);
    user.window.step();
    let commands = &user.window.output().viewport_output[&ViewportId::ROOT].commands;
    let is_cancelled = commands.contains(&ViewportCommand::CancelClose);
    user.settle();
    !is_cancelled
}

#[test]
fn only_quit_anyway_answers_the_question_about_quitting() {
    let plain_file = tempfile::NamedTempFile::new().unwrap();
    let mut user = User::returning(plain_file.path());
    user.click("A1");
    assert!(!ask_to_close(&mut user));
    assert!(!ask_to_close(&mut user));
    user.ctrl(Key::Q);
    assert!(!ask_to_close(&mut user));

    user.click("Quit anyway");
    assert!(ask_to_close(&mut user));
}

#[test]
fn closing_asks_only_when_the_state_cannot_be_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::returning(folder.path());
    user.click("A1");
    ask_to_close(&mut user);
    user.does_not_see("Quit anyway");

    let plain_file = tempfile::NamedTempFile::new().unwrap();
    let mut user = User::returning(plain_file.path());
    user.click("A1");
    ask_to_close(&mut user);
    user.sees("Quit anyway");
    assert_eq!(user.names(Role::Dialog), ["Quit now?"]);
}

#[test]
fn state_format_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let fixture = Path::new(FIXTURES).join("state/format-1.json");
    fs::copy(fixture, folder.path().join("state.json")).unwrap();
    let mut user = User::returning(folder.path());
    user.does_not_see("set aside");
    user.is_told("6 to go");
    let numbers = "rules: diagonals\n1\n8 -1 -1\n-1 5 -1\n-1 9 -1\n";
    assert_eq!(user.copy_board(), numbers);
    assert_eq!(user.window.ctx.theme(), Theme::Dark);
    assert_eq!(user.window.ctx.zoom_factor(), 1.1);

    user.ctrl(Key::Num1);
    user.sees("2 boards");
    user.sees("Speed: 2×");
    assert_eq!(user.title, "lesson.in (unsaved) - Quadrille");
    assert_eq!(user.copy_board(), "goal: white\n2 3\nbbw\nbww\n");
    user.key(Key::ArrowUp);
    assert_eq!(user.pieces(), SAMPLE);
    user.choose(&["File", "Bring back", "1. Pasted text"]);
    assert_eq!(user.pieces(), "bwb\nwbw\nbwb\n");
    user.choose(&["File", "Open recent"]);
    user.sees("older.in");
}

#[test]
fn every_saved_puzzle_opens_and_gives_its_answers() {
    let folder = tempfile::tempdir().unwrap();
    let mut opened = 0;
    for entry in fs::read_dir(Path::new(FIXTURES).join("saved")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().unwrap() != "in" {
            continue;
        }
        let answers = folder.path().join(path.file_name().unwrap());
        let mut user = User::new();
        user.open(&path);
        user.does_not_see("Dismiss");
        user.ctrl(Key::E);
        user.give_path(&answers);
        let expected = fs::read_to_string(path.with_extension("out")).unwrap();
        assert_eq!(fs::read_to_string(answers).unwrap(), expected);
        opened += 1;
    }
    assert!(opened >= 4);
}
