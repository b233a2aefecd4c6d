//! The saved state.

use std::fs;

use super::desk::{Desk, FIRST, SECOND};
use crate::picture::Look;
use crate::puzzles::Kind;
use crate::window::command::{Command, FileCommand, Purpose, TabCommand};
use crate::window::document::{Edit, Name, Preset};
use crate::window::messages::{Loss, Message};
use crate::window::session::Session;

fn long_text() -> String {
    format!("5000\n{}", FIRST.repeat(5000))
}

fn long_files(desk: &Desk) -> Vec<fs::DirEntry> {
    let entries = fs::read_dir(desk.path("state/state.boards")).unwrap();
    entries.map(Result::unwrap).collect()
}

#[test]
fn selecting_a_case_does_not_write_a_long_document_again() {
    let mut desk = Desk::new();
    desk.apply(FileCommand::Paste(long_text()));
    desk.session.prepare_to_close();
    let before = long_files(&desk)[0].metadata().unwrap().modified().unwrap();

    desk.apply(TabCommand::Select(7));
    desk.restart();
    let after = long_files(&desk)[0].metadata().unwrap().modified().unwrap();
    assert_eq!(before, after);
    assert!(desk.read("state/state.json").len() < 2000);
    assert_eq!(desk.text(), long_text());
    assert_eq!(desk.session.tab().content().selected(), 7);
}

#[test]
fn a_long_document_that_is_no_longer_needed_loses_its_file() {
    let mut desk = Desk::new();
    desk.apply(FileCommand::Paste(long_text()));
    desk.restart();
    desk.click(15);
    desk.restart();
    assert_eq!(long_files(&desk).len(), 1);
}

#[test]
fn a_state_that_is_set_aside_takes_its_long_documents_along() {
    let mut desk = Desk::new();
    desk.apply(FileCommand::Paste(long_text()));
    desk.close();
    desk.write("state/state.json", "{");
    desk.start();
    desk.restart();
    let aside = fs::read_dir(desk.path("state/state.set-aside-1.boards")).unwrap();
    assert_eq!(aside.count(), 1);
}

#[test]
fn the_warning_that_a_file_is_gone_outlasts_opening_another() {
    let mut desk = Desk::new();
    desk.open_new("a.in", FIRST);
    desk.close();
    fs::remove_file(desk.path("a.in")).unwrap();
    desk.write("b.in", SECOND);
    desk.session = Session::start(Some(&desk.path("state")), 0, || {});
    desk.apply(FileCommand::Chosen(Purpose::Open, desk.path("b.in")));
    assert_eq!(
        desk.session.messages.list,
        [Message::FileGone(Kind::Flip, desk.path("a.in"))]
    );
    assert_eq!(desk.kept(), [FIRST]);
}

#[test]
fn closing_writes_at_once_reports_a_failure_and_tries_again() {
    let mut desk = Desk::new();
    fs::create_dir(desk.path("state/state.json")).unwrap();
    desk.apply(FileCommand::Paste(FIRST.into()));
    assert_eq!(desk.session.prepare_to_close(), Some(Loss::UnsavedWork));
    assert!(matches!(
        desk.session.messages.list.as_slice(),
        [Message::StateNotWritten(..)]
    ));

    fs::remove_dir(desk.path("state/state.json")).unwrap();
    assert_eq!(desk.session.prepare_to_close(), None);
    assert_eq!(desk.session.messages.list, []);
    desk.restart();
    assert_eq!(desk.text(), FIRST);
}

#[test]
fn a_failed_write_is_tried_again_with_no_further_change() {
    let mut desk = Desk::new();
    fs::create_dir(desk.path("state/state.json")).unwrap();
    desk.click(0);
    desk.wait_until(|session| !session.messages.list.is_empty());
    fs::remove_dir(desk.path("state/state.json")).unwrap();
    desk.wait_until(|session| session.messages.list.is_empty());
    assert!(desk.path("state/state.json").is_file());
}

#[test]
fn a_folder_that_was_unusable_at_the_start_is_used_once_it_can_be() {
    let mut desk = Desk::new();
    desk.close();
    fs::remove_dir_all(desk.path("state")).unwrap();
    desk.write("state", "in the way");
    desk.start();
    desk.apply(FileCommand::Paste(FIRST.into()));
    assert_eq!(desk.session.prepare_to_close(), Some(Loss::UnsavedWork));

    fs::remove_file(desk.path("state")).unwrap();
    desk.restart();
    assert_eq!(desk.text(), FIRST);
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_the_state_folder() {
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::new();
    let mode = fs::metadata(desk.path("state"))
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(mode & 0o777, 0o700);
}

#[test]
fn lights_out_outlasts_a_paste_and_a_restart() {
    let mut desk = Desk::new();
    desk.apply(Edit::Preset(Preset::LightsOut));
    desk.apply(FileCommand::Paste("1 1 1 1 1\n".repeat(5)));
    desk.restart();
    assert_eq!(desk.text(), format!("goal: white\n{}", "bbbbb\n".repeat(5)));
    assert_eq!(desk.session.tab().content().look, Look::Lights);
}

#[test]
fn format_2_opens_whole() {
    let mut desk = Desk::new();
    desk.close();
    let state = include_str!("../../../../tests/fixtures/state/format-2.json");
    let boards = include_str!("../../../../tests/fixtures/state/format-2.boards/long.in");
    desk.write("state/state.json", state);
    fs::create_dir(desk.path("state/state.boards")).unwrap();
    desk.write("state/state.boards/long.in", boards);
    desk.start();
    desk.restart();

    let content = desk.session.tab().content();
    assert_eq!(desk.text(), boards);
    assert_eq!(content.look, Look::Lights);
    assert_eq!(content.selected(), 2);
    assert_eq!(content.origin.name, Name::Pasted);
    assert_eq!(desk.kept(), ["wwwb\nbbwb\nbwwb\nbwww\n"]);
    desk.apply(Command::ShowTab(Kind::Numbers));
    assert_eq!(
        desk.text(),
        "rules: diagonals\n1\n8 -1 -1\n-1 5 -1\n-1 9 -1\n"
    );
    assert!(desk.session.tab().content().is_untouched());
}

/// Leaves the state of a second window that had `b.in` open.
fn close_second_window_with_a_file(desk: &mut Desk) {
    let second = Session::start(Some(&desk.path("state")), 0, || {});
    let first = std::mem::replace(&mut desk.session, second);
    desk.open_new("b.in", SECOND);
    desk.close();
    drop(first);
}

#[test]
fn a_second_windows_boards_are_kept_if_their_file_is_gone() {
    let mut desk = Desk::new();
    close_second_window_with_a_file(&mut desk);
    fs::remove_file(desk.path("b.in")).unwrap();
    desk.start();
    let message = Message::OtherWindowsFileChanged(desk.path("b.in"));
    assert_eq!(desk.session.messages.list, [message]);
    assert_eq!(desk.kept(), [SECOND]);
}

#[test]
fn a_second_windows_boards_are_let_go_if_their_file_holds_them() {
    let mut desk = Desk::new();
    close_second_window_with_a_file(&mut desk);
    desk.start();
    assert_eq!(desk.session.messages.list, []);
    assert_eq!(desk.kept(), [""; 0]);
}

#[test]
fn a_long_document_whose_file_is_gone_is_named_and_the_rest_comes_back() {
    let mut desk = Desk::new();
    desk.apply(FileCommand::Paste(FIRST.into()));
    desk.apply(FileCommand::Paste(long_text()));
    desk.close();
    fs::remove_file(long_files(&desk)[0].path()).unwrap();
    desk.start();
    let message = Message::NotRestored(Name::Pasted, desk.path("state/state.boards"));
    assert_eq!(desk.session.messages.list, [message]);
    assert_eq!(desk.kept(), [FIRST]);
}
