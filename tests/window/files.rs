//! Opening, saving, copying and exporting.

use std::fs;

use egui::Key;
use quadrille::Launch;

use crate::samples::{SAMPLE, THREE, file};
use crate::user::{USUAL_SIZE, User};

#[test]
fn the_content_picks_the_tab_however_a_file_arrives() {
    let (_folder, path) = file("FLIP.IN", "1\n8 1 6\n3 5 7\n4 9 .\n");
    let mut opening = User::new();
    opening.open(&path);
    opening.is_told("1 solution");
    opening.sees("FLIP.IN");

    let mut dropping = User::new();
    dropping.drop_file(&path);
    dropping.is_told("1 solution");

    let pasting = User::pasting("8,1,6\r\n3,5,7\r\n4,9,\r\n");
    pasting.is_told("1 solution");

    let launch = Launch {
        file: Some(path),
        ..Launch::default()
    };
    let launching = User::launch(launch, USUAL_SIZE);
    launching.is_told("1 solution");
}

#[test]
fn opening_is_one_undo_step_and_the_file_can_be_reloaded_or_reopened() {
    let (_folder, path) = file("three.in", THREE);
    let mut user = User::new();
    user.open(&path);
    assert_eq!(user.title, "three.in - Quadrille");
    user.ctrl(Key::Z);
    user.does_not_see("Boards");
    assert_eq!(user.title, "Sample - Quadrille");
    user.choose(&["File", "Open recent", "three.in"]);
    user.sees("3 boards");

    fs::write(&path, "bb\nbb\n").unwrap();
    user.key(Key::F5);
    assert_eq!(user.pieces(), "bb\nbb\n");
    user.ctrl(Key::Z);
    assert_eq!(user.title, "three.in (unsaved) - Quadrille");
}

#[test]
fn a_bad_file_is_named_with_its_line_and_leaves_the_boards() {
    let (_folder, path) = file("typo.in", "bwwb\nbbxb\nbwwb\nbwww\n");
    let mut user = User::new();
    user.open(&path);
    user.sees("typo.in was not opened");
    user.sees("Line 2, column 3");
    user.sees("2 | bbxb");
    user.click("Dismiss");
    user.does_not_see("typo.in");
    assert_eq!(user.pieces(), SAMPLE);
}

#[test]
fn save_overwrites_a_clean_file_and_the_title_shows_unsaved_changes() {
    let (_folder, path) = file("clean.in", SAMPLE);
    let mut user = User::new();
    user.open(&path);
    user.click("A1");
    assert_eq!(user.title, "clean.in (unsaved) - Quadrille");
    user.ctrl(Key::S);
    assert_eq!(user.title, "clean.in - Quadrille");
    let saved = fs::read_to_string(&path).unwrap();
    assert_eq!(saved, "wwwb\nbbwb\nbwwb\nbwww\n");
}

#[test]
fn save_asks_for_a_name_rather_than_destroy_a_comment_or_an_outside_change() {
    let commented = format!("# homework\n{SAMPLE}");
    let (folder, path) = file("notes.in", &commented);
    let copy = folder.path().join("copy.in");
    let mut user = User::new();
    user.open(&path);
    user.ctrl(Key::S);
    user.give_path(&copy);
    assert_eq!(fs::read_to_string(&path).unwrap(), commented);
    assert_eq!(fs::read_to_string(&copy).unwrap(), SAMPLE);

    fs::write(&copy, THREE).unwrap();
    user.ctrl(Key::S);
    user.sees("has changed on disk");
    user.give_path(&copy);
    user.sees("This file exists");
    assert_eq!(fs::read_to_string(&copy).unwrap(), THREE);
}

#[test]
fn a_failed_save_says_why_and_the_work_stays_unsaved() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::new();
    user.click("A1");
    user.ctrl(Key::S);
    user.give_path(&folder.path().join("absent/new.in"));
    user.sees("new.in was not written");
    user.sees("No such file");
    assert_eq!(user.title, "Sample (unsaved) - Quadrille");
}

#[test]
fn the_board_and_the_answers_can_be_copied_and_exported() {
    let (folder, path) = file("three.in", THREE);
    let answers = folder.path().join("answers");
    let mut user = User::new();
    user.open(&path);
    assert_eq!(user.copy_board(), SAMPLE);
    assert_eq!(user.copy_answer(), "4\nA1 B2 D2 A3\n");
    user.ctrl(Key::E);
    user.give_path(&answers);
    user.sees("Exported 3 answers");
    assert_eq!(fs::read_to_string(answers).unwrap(), "4\nImpossible\n1\n");
}

#[test]
fn the_copied_answer_of_a_lights_out_level_has_the_presses() {
    let mut user = User::new();
    user.choose_rule("Lights Out");
    user.paste("1 1 0 0 0\n1 0 0 0 0\n0 0 0 0 0\n0 0 0 0 1\n0 0 0 1 1\n");
    assert_eq!(user.copy_answer(), "2\nA1 E5\n");
}

#[test]
fn answers_are_not_exported_under_the_name_of_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slide.png");
    let mut user = User::new();
    user.ctrl(Key::E);
    user.give_path(&path);
    user.sees("slide.png was not written");
    user.sees("Answers are plain text");
    user.does_not_see("Exported");
    assert!(!path.exists());
}
