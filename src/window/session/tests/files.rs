//! "Saved" tells the truth, and nothing that is replaced is lost.

use std::fs;

use super::desk::{Desk, FIRST, SECOND};
use crate::puzzles::Kind;
use crate::window::command::{Command, FileCommand, Purpose, Request, TabCommand};
use crate::window::document::Example;
use crate::window::messages::{Loss, Message, Status};

#[test]
fn undo_past_a_save_and_a_reload_is_unsaved() {
    let mut desk = Desk::new();
    desk.open_new("a.in", FIRST);
    desk.apply(FileCommand::Reload);
    desk.click(15);
    desk.apply(FileCommand::Save);
    assert!(!desk.session.is_unsaved());

    desk.apply(TabCommand::Undo);
    desk.apply(TabCommand::Undo);
    assert_eq!(desk.text(), FIRST);
    assert!(desk.session.is_unsaved());
}

#[test]
fn editing_back_to_what_the_file_holds_is_saved() {
    let mut desk = Desk::new();
    desk.open_new("a.in", FIRST);
    desk.click(3);
    desk.click(3);
    assert!(!desk.session.is_unsaved());
}

#[test]
fn saving_over_another_document_keeps_its_boards() {
    let mut desk = Desk::new();
    desk.open_new("a.in", FIRST);
    desk.open_new("b.in", SECOND);
    desk.save_as("a.in");
    assert_eq!(desk.kept(), [FIRST]);

    desk.apply(TabCommand::Undo);
    assert_eq!(desk.text(), FIRST);
    assert!(desk.session.is_unsaved());
}

#[test]
fn exporting_over_the_open_file_leaves_its_boards_unsaved_and_kept() {
    let mut desk = Desk::new();
    desk.open_new("e.in", FIRST);
    desk.export("e.in");
    assert_eq!(desk.read("e.in"), "1\n");
    assert!(desk.session.is_unsaved());

    desk.open_new("other.in", SECOND);
    desk.restart();
    assert_eq!(desk.kept(), [FIRST]);
}

#[test]
fn a_file_emptied_by_another_program_is_kept_whether_or_not_that_was_noticed() {
    for is_reloaded in [true, false] {
        let mut desk = Desk::new();
        desk.open_new("f.in", FIRST);
        desk.write("f.in", "");
        if is_reloaded {
            desk.apply(FileCommand::Reload);
            assert!(desk.session.is_unsaved());
        }
        desk.session
            .apply(FileCommand::Example(Example::FlipMany).into());
        desk.restart();
        assert_eq!(desk.kept(), [FIRST]);
    }
}

#[test]
fn a_file_that_now_holds_the_other_puzzle_leaves_this_tab_unsaved() {
    let mut desk = Desk::new();
    desk.open_new("a.in", FIRST);
    desk.write("a.in", "1\n8 1 6\n3 5 7\n4 9 -1\n");
    desk.apply(FileCommand::Reload);
    assert!(!desk.session.is_unsaved());
    desk.apply(Command::ShowTab(Kind::Flip));
    assert!(desk.session.is_unsaved());
}

#[test]
fn save_asks_rather_than_overwrite_an_outside_change_and_the_title_follows() {
    let mut desk = Desk::new();
    desk.open_new("a.in", FIRST);
    desk.write("a.in", SECOND);
    desk.apply(FileCommand::Save);
    assert!(desk.is_asked_for_a_path());
    assert_eq!(desk.read("a.in"), SECOND);
    assert!(desk.session.is_unsaved());
}

#[test]
fn save_writes_a_file_again_that_is_gone_even_if_it_had_a_comment() {
    let mut desk = Desk::new();
    desk.open_new("a.in", &format!("# homework\n{FIRST}"));
    fs::remove_file(desk.path("a.in")).unwrap();
    desk.apply(FileCommand::Reload);
    let gone = Message::FileGone(Kind::Flip, desk.path("a.in"));
    assert_eq!(desk.session.messages.list, [gone]);

    desk.apply(FileCommand::Save);
    assert_eq!(desk.read("a.in"), FIRST);
    assert_eq!(desk.session.messages.list, []);
}

#[test]
fn a_clean_file_with_crlf_is_saved_without_a_question_and_keeps_its_line_ends() {
    let mut desk = Desk::new();
    desk.open_new("a.in", &FIRST.replace('\n', "\r\n"));
    desk.click(15);
    desk.apply(FileCommand::Save);
    assert_eq!(desk.read("a.in"), "bbww\r\nbwww\r\nwwww\r\nwwwb\r\n");
}

#[test]
fn two_quick_saves_both_reach_the_file() {
    let mut desk = Desk::new();
    desk.open_new("a.in", FIRST);
    desk.click(15);
    desk.session.apply(FileCommand::Save.into());
    desk.session.apply(TabCommand::Undo.into());
    desk.apply(FileCommand::Save);
    assert!(!desk.is_asked_for_a_path());
    assert_eq!(desk.read("a.in"), FIRST);
}

#[test]
fn save_as_writes_what_was_shown_when_it_was_asked_for() {
    let mut desk = Desk::new();
    desk.apply(FileCommand::Paste(FIRST.into()));
    desk.apply(FileCommand::SaveAs);
    let Some(Request::Path(question)) = desk.session.take_requests().pop() else {
        panic!("no question");
    };
    desk.apply(FileCommand::Paste(SECOND.into()));
    desk.apply(FileCommand::Chosen(question.purpose, desk.path("a.in")));
    assert_eq!(desk.read("a.in"), FIRST);
    assert_eq!(
        desk.session.messages.status.as_ref(),
        Some(&Status::Saved(desk.path("a.in")))
    );
    assert!(desk.session.is_unsaved());
}

#[test]
fn answers_are_not_exported_under_a_pictures_name() {
    let mut desk = Desk::new();
    desk.export("slide.PNG");
    assert_eq!(
        desk.session.messages.list,
        [Message::NotATextName(desk.path("slide.PNG"))]
    );
    assert!(!desk.path("slide.PNG").exists());
}

#[cfg(unix)]
#[test]
fn a_write_through_a_link_is_noticed_by_the_document_under_the_other_name() {
    let mut desk = Desk::new();
    desk.open_new("a.in", FIRST);
    std::os::unix::fs::symlink(desk.path("a.in"), desk.path("link")).unwrap();
    desk.export("link");
    assert!(desk.session.is_unsaved());
}

#[test]
fn only_the_first_of_several_dropped_files_is_read() {
    let mut desk = Desk::new();
    desk.write("a.in", FIRST);
    let paths = vec![desk.path("a.in"), desk.path("b.in")];
    desk.apply(FileCommand::Dropped(Purpose::Open, paths));
    assert_eq!(desk.text(), FIRST);
    assert!(matches!(
        desk.session.messages.list.as_slice(),
        [Message::SeveralDropped { count: 2, .. }]
    ));
}

#[test]
fn closing_just_after_a_save_that_needs_a_name_asks() {
    let mut desk = Desk::new();
    desk.open_new("a.in", &format!("# homework\n{FIRST}"));
    desk.click(15);
    desk.session.apply(FileCommand::Save.into());
    assert_eq!(desk.session.prepare_to_close(), Some(Loss::UnfinishedWrite));
    desk.session.tick(10.0);
    assert_eq!(desk.session.prepare_to_close(), None);

    desk.apply(FileCommand::Save);
    desk.session.tick(0.1);
    assert_eq!(desk.session.prepare_to_close(), Some(Loss::UnfinishedWrite));
    desk.save_as("b.in");
    assert_eq!(desk.session.prepare_to_close(), None);
}

#[test]
fn save_knows_its_own_write_after_undo_past_a_reload() {
    let mut desk = Desk::new();
    desk.open_new("a.in", FIRST);
    desk.apply(FileCommand::Reload);
    desk.click(15);
    let edited = desk.text();
    desk.apply(FileCommand::Save);
    desk.apply(TabCommand::Undo);
    desk.apply(TabCommand::Undo);
    desk.apply(FileCommand::Save);
    assert!(!desk.is_asked_for_a_path());
    assert_eq!(desk.read("a.in"), FIRST);
    assert_eq!(desk.kept(), [edited]);
}

#[test]
fn a_typed_full_square_is_kept_when_it_is_overwritten_but_exported_answers_are_not() {
    let mut desk = Desk::new();
    desk.apply(Command::ShowTab(Kind::Numbers));
    desk.export("a.out");
    desk.write("square.in", "8 1 6\n3 5 7\n4 9 2\n");
    desk.save_as("a.out");
    assert_eq!(desk.kept(), [""; 0]);

    desk.save_as("square.in");
    assert_eq!(desk.kept(), ["1\n8 1 6\n3 5 7\n4 9 2\n"]);
}
