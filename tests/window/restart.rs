//! Nothing is lost between one start and the next.

use std::fs;
use std::path::Path;

use egui::Key;
use quadrille::Launch;

use crate::user::{SAMPLE, USUAL_SIZE, User};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

#[test]
fn both_documents_the_tab_and_the_settings_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = User::returning(folder.path());
    first
        .click("A1")
        .click("Goal")
        .click("all black")
        .choose(&["View", "Dark"]);
    first
        .click("Number Board")
        .click("Size")
        .click("3×3")
        .click("Diagonals too");
    let numbers = first.copy_board();
    drop(first);

    let mut second = User::returning(folder.path());
    assert_eq!(second.copy_board(), numbers);
    assert_eq!(second.window.ctx.theme(), egui::Theme::Dark);
    assert_eq!(
        second.click("Flip Game").copy_board(),
        "goal: black\nwwwb\nbbwb\nbwwb\nbwww\n"
    );
    second.sees("unsaved changes");
}

#[test]
fn the_state_is_written_while_the_window_is_still_open() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::returning(folder.path());
    user.click("Clear");
    let is_written = || {
        fs::read_to_string(folder.path().join("state.json"))
            .is_ok_and(|text| text.contains(r"wwww\nwwww"))
    };
    assert!((0..1200).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        is_written()
    }));
}

#[test]
fn replaced_unsaved_work_can_be_brought_back_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let work = User::returning(folder.path()).click("B1").copy_board();
    User::returning(folder.path()).choose(&["Examples", "A hardest board"]);
    let mut user = User::returning(folder.path());
    assert_eq!(
        user.is_told("6 presses")
            .choose(&["File", "Bring back", "1. Sample"])
            .pieces(),
        work
    );
}

#[test]
fn a_second_window_keeps_its_work_beside_the_first_one() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (
        User::returning(folder.path()),
        User::returning(folder.path()),
    );
    let works = [first.click("A1").pieces(), second.click("D4").pieces()];
    drop((first, second));

    let mut user = User::returning(folder.path());
    assert_eq!(user.sees("Unsaved work was kept").pieces(), works[0]);
    assert_eq!(
        user.choose(&["File", "Bring back", "1. Sample"]).pieces(),
        works[1]
    );
}

#[test]
fn a_damaged_or_newer_state_is_set_aside_whole() {
    let folder = tempfile::tempdir().unwrap();
    for (number, text, reason) in [
        (1, "{\"version\": 1, \"ta", "damaged"),
        (2, "{\"version\": 99}", "newer version"),
    ] {
        fs::write(folder.path().join("state.json"), text).unwrap();
        let mut user = User::returning(folder.path());
        assert_eq!(
            user.sees("The saved state was set aside")
                .sees(reason)
                .pieces(),
            SAMPLE
        );
        user.click("A1");
        drop(user);
        assert_eq!(
            fs::read_to_string(folder.path().join(format!("state.set-aside-{number}.json")))
                .unwrap(),
            text
        );
    }
}

#[test]
fn a_file_that_changed_or_went_between_starts_is_noticed_and_its_boards_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.in");
    fs::write(&path, SAMPLE).unwrap();
    User::returning(folder.path()).open(&path);
    User::returning(folder.path()).does_not_see("unsaved");

    fs::write(&path, "bb\nbb\n").unwrap();
    let mut user = User::returning(folder.path());
    assert_eq!(
        user.sees("board.in has changed")
            .sees("unsaved changes")
            .pieces(),
        SAMPLE
    );
    assert_eq!(
        user.key(Key::F5).does_not_see("unsaved").pieces(),
        "bb\nbb\n"
    );
    fs::remove_file(&path).unwrap();
    user.key(Key::F5)
        .sees("board.in is gone")
        .sees("unsaved changes");
}

#[test]
fn a_file_named_at_the_start_does_not_displace_the_only_copy_of_another() {
    let folder = tempfile::tempdir().unwrap();
    let [gone, next] = ["gone.in", "next.in"].map(|name| folder.path().join(name));
    fs::write(&gone, "bb\nbw\n")
        .and(fs::write(&next, SAMPLE))
        .unwrap();
    User::returning(folder.path()).open(&gone);
    fs::remove_file(gone).unwrap();

    let launch = Launch {
        file: Some(next),
        state_folder: Some(folder.path().into()),
        ..Launch::default()
    };
    let mut user = User::launch(launch, USUAL_SIZE);
    assert_eq!(
        user.is_told("4 presses")
            .choose(&["File", "Bring back", "1. gone.in"])
            .pieces(),
        "bb\nbw\n"
    );
}

#[test]
fn closing_asks_only_when_the_state_cannot_be_kept() {
    let (folder, not_a_folder) = (
        tempfile::tempdir().unwrap(),
        tempfile::NamedTempFile::new().unwrap(),
    );
    for (place, asks) in [(folder.path(), false), (not_a_folder.path(), true)] {
        let mut user = User::returning(place);
        let window = user
            .click("A1")
            .window
            .input_mut()
            .viewports
            .entry(egui::ViewportId::ROOT)
            .or_default();
        window.events.push(egui::ViewportEvent::Close);
        assert_eq!(user.done().can_see("Quit anyway"), asks);
    }
}

#[test]
fn state_format_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(
        Path::new(FIXTURES).join("state/format-1.json"),
        folder.path().join("state.json"),
    )
    .unwrap();
    let mut user = User::returning(folder.path());
    assert_eq!(
        user.does_not_see("set aside")
            .is_told("6 cells to go")
            .copy_board(),
        "rules: diagonals\n1\n8 -1 -1\n-1 5 -1\n-1 9 -1\n"
    );
    assert_eq!(
        (user.window.ctx.theme(), user.window.ctx.zoom_factor()),
        (egui::Theme::Dark, 1.1)
    );

    assert_eq!(
        user.ctrl(Key::Num1)
            .sees("case 2 of 2")
            .sees("Speed: 2×")
            .title,
        "lesson.in (unsaved) - Quadrille"
    );
    assert_eq!(user.copy_board(), "goal: white\n2 3\nbbw\nbww\n");
    assert_eq!(user.key(Key::ArrowUp).pieces(), SAMPLE);
    assert_eq!(
        user.choose(&["File", "Bring back", "1. Pasted text"])
            .pieces(),
        "bwb\nwbw\nbwb\n"
    );
    user.choose(&["File", "Open recent"]).sees("older.in");
}

#[test]
fn every_saved_puzzle_opens_and_gives_its_answers() {
    let folder = tempfile::tempdir().unwrap();
    let files = fs::read_dir(Path::new(FIXTURES).join("saved"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let puzzles: Vec<_> = files
        .filter(|path| path.extension().is_some_and(|extension| extension == "in"))
        .collect();
    assert!(puzzles.len() >= 4);
    for path in puzzles {
        let answers = folder.path().join(path.file_name().unwrap());
        User::new()
            .open(&path)
            .does_not_see("Dismiss")
            .ctrl(Key::E)
            .give_path(&answers);
        assert_eq!(
            fs::read_to_string(answers).unwrap(),
            fs::read_to_string(path.with_extension("out")).unwrap()
        );
    }
}
