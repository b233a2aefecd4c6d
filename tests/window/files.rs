use std::fs;
use std::path::PathBuf;

use egui::{Key, Modifiers};
use quadrille::Launch;
use tempfile::TempDir;

use crate::user::{SAMPLE, USUAL_SIZE, User};

const THREE: &str =
    "3\nbwwb\nbbwb\nbwwb\nbwww\n\nbwww\nwwww\nwwww\nwwww\n\nbbww\nbwww\nwwww\nwwww\n";

fn file(name: &str, text: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    (folder, path)
}

#[test]
fn the_content_picks_the_tab_however_a_file_arrives() {
    let (_folder, path) = file("FLIP.IN", "1\n8 1 6\n3 5 7\n4 9 .\n");
    User::new()
        .open(&path)
        .is_told("1 solution")
        .sees("FLIP.IN");
    User::new().drop_file(&path).is_told("1 solution");
    User::pasting("8,1,6\r\n3,5,7\r\n4,9,\r\n").is_told("1 solution");
    User::launch(
        Launch {
            file: Some(path),
            ..Launch::default()
        },
        USUAL_SIZE,
    )
    .is_told("1 solution");
}

#[test]
fn opening_is_one_undo_step_and_the_file_can_be_reloaded_or_reopened() {
    let (_folder, path) = file("three.in", THREE);
    let mut user = User::new();
    assert_eq!(user.open(&path).title, "three.in - Quadrille");
    assert_eq!(user.ctrl(Key::Z).sees("1 case").title, "Sample - Quadrille");
    user.choose(&["File", "Open recent", "three.in"])
        .sees("3 cases");
    fs::write(&path, "bb\nbb\n").unwrap();
    assert_eq!(user.key(Key::F5).pieces(), "bb\nbb\n");
    assert_eq!(user.ctrl(Key::Z).title, "three.in (unsaved) - Quadrille");
}

#[test]
fn a_bad_file_is_named_with_its_line_and_leaves_the_boards() {
    let (_folder, path) = file("typo.in", "bwwb\nbbxb\nbwwb\nbwww\n");
    let mut user = User::new();
    user.open(&path)
        .sees("typo.in was not opened")
        .sees("Line 2, column 3")
        .sees("2 | bbxb");
    assert_eq!(
        user.click("Dismiss").does_not_see("typo.in").pieces(),
        SAMPLE
    );
}

#[test]
fn cases_can_be_selected_added_removed_and_filtered() {
    let mut user = User::pasting(THREE);
    user.sees("Case 1: 4 presses")
        .click("Case 3")
        .is_told("1 press")
        .key(Key::ArrowUp)
        .is_told("Impossible");
    user.click("Add a case")
        .sees("4 cases")
        .is_told("Already solved")
        .click("Remove this case")
        .sees("3 cases");
    user.click("Impossible only")
        .sees("Case 2: Impossible")
        .does_not_see("Case 1:");
}

#[test]
fn a_file_of_100_000_cases_builds_only_the_rows_in_view() {
    let mut user = User::pasting(&format!(
        "100000\n{}bwww\nwwww\nwwww\nwwww\n",
        SAMPLE.repeat(99_999)
    ));
    user.fill("Go to case", "77777")
        .done()
        .sees("Case 77777: 4 presses")
        .click("A1")
        .sees("Case 77777: Impossible");
    assert!(user.texts().len() < 150);
    user.click("Impossible only")
        .done()
        .sees("Case 100000: Impossible")
        .does_not_see("4 presses");
}

#[test]
fn save_overwrites_a_clean_file_and_the_title_shows_unsaved_changes() {
    let (_folder, path) = file("clean.in", SAMPLE);
    let mut user = User::new();
    assert_eq!(
        user.open(&path).click("A1").title,
        "clean.in (unsaved) - Quadrille"
    );
    assert_eq!(user.ctrl(Key::S).title, "clean.in - Quadrille");
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "wwwb\nbbwb\nbwwb\nbwww\n"
    );
}

#[test]
fn save_asks_for_a_name_rather_than_destroy_a_comment_or_an_outside_change() {
    let commented = format!("# homework\n{SAMPLE}");
    let (folder, path) = file("notes.in", &commented);
    let copy = folder.path().join("copy.in");
    let mut user = User::new();
    user.open(&path).ctrl(Key::S).give_path(&copy);
    assert_eq!(
        [&path, &copy].map(|path| fs::read_to_string(path).unwrap()),
        [&commented, SAMPLE]
    );

    fs::write(&copy, THREE).unwrap();
    user.ctrl(Key::S)
        .sees("has changed on disk")
        .give_path(&copy)
        .sees("This file exists");
    assert_eq!(fs::read_to_string(&copy).unwrap(), THREE);
}

#[test]
fn a_failed_save_says_why_and_the_work_stays_unsaved() {
    let (folder, _) = file("other.in", SAMPLE);
    let mut user = User::new();
    user.click("A1")
        .ctrl(Key::S)
        .give_path(&folder.path().join("absent/new.in"));
    assert_eq!(
        user.sees("new.in was not written")
            .sees("No such file")
            .title,
        "Sample (unsaved) - Quadrille"
    );
}

#[test]
fn the_board_and_the_answers_can_be_copied_and_exported() {
    let (folder, path) = file("three.in", THREE);
    let mut user = User::new();
    assert_eq!(user.open(&path).copy_board(), SAMPLE);
    assert_eq!(
        user.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::C)
            .clipboard,
        "4\n"
    );
    user.ctrl(Key::E)
        .give_path(&folder.path().join("answers"))
        .sees("Exported 3 answers");
    assert_eq!(
        fs::read_to_string(folder.path().join("answers")).unwrap(),
        "4\nImpossible\n1\n"
    );
}

#[test]
fn a_check_marks_each_case_and_jumps_to_the_first_wrong_one() {
    let mut user = User::pasting(THREE);
    user.ctrl(Key::K)
        .paste("4\nImpossible\n3\n")
        .sees("Wrong: 1 of 3 cases")
        .is_told("1 press");
    user.sees("Case 1: 4 presses, right")
        .sees("Case 3: 1 press, wrong")
        .sees("too many presses")
        .sees("Right answer");

    user.paste("4\n").sees("Wrong: 2 of 3 cases");

    let (folder, path) = file("mine.out", "5\nImpossible\n1\n");
    fs::write(folder.path().join("three.in"), THREE).unwrap();
    user.click("End check")
        .paste(folder.path().join("three.in").to_str().unwrap());
    user.ctrl(Key::K)
        .click("Open output…")
        .give_path(&path)
        .key(Key::F5)
        .sees("Wrong: 1 of 3 cases");
    fs::write(&path, "4\nImpossible\n1\n").unwrap();
    user.click("Check again").sees("Right: 3 of 3 cases");
    user.click("A1").does_not_see(", right");
}
