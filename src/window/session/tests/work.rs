//! Work in the background, and what goes to Bring back.

use super::desk::{Desk, FIRST, SECOND};
use crate::puzzles::{Difficulty, Exact, Kind};
use crate::window::command::{Command, FileCommand, TabCommand};
use crate::window::document::{Edit, Example};
use crate::window::messages::{Message, Work};
use crate::window::modes::Mode;
use crate::window::new_puzzle::{Placement, Recipe};
use crate::window::session::jobs::Job;
use crate::window::storage::MOST_KEPT_ENTRIES;
use crate::window::work::WorkerFailure;

fn generate(amount: usize, placement: Placement) -> Command {
    let difficulty = Difficulty::Exact(Exact {
        amount,
        is_unique: true,
    });
    Command::Generate(Recipe {
        difficulty,
        placement,
    })
}

#[test]
fn bring_back_holds_the_one_real_edit_among_many_new_puzzles_and_examples() {
    let mut desk = Desk::new();
    let mut edited = String::new();
    for round in 0..30 {
        desk.apply(generate(3, Placement::Fill));
        if round == 10 {
            desk.apply(TabCommand::Mode(Mode::SetUp));
            desk.click(0);
            edited = desk.text();
        }
        if round == 20 {
            desk.apply(generate(3, Placement::Add(4)));
            desk.restart();
            desk.apply(FileCommand::Example(Example::FlipHardest));
        }
    }
    assert_eq!(desk.kept(), [edited]);

    desk.apply(FileCommand::Forget(0));
    assert_eq!(desk.kept(), [""; 0]);
}

#[test]
fn a_full_bring_back_says_what_it_drops() {
    let mut desk = Desk::new();
    for count in 1..=MOST_KEPT_ENTRIES + 3 {
        desk.apply(FileCommand::Paste(format!(
            "{count}\n{}",
            "bw\nww\n".repeat(count)
        )));
    }
    assert_eq!(desk.kept().len(), MOST_KEPT_ENTRIES);
    let [Message::BringBackFull(dropped)] = desk.session.messages.list.as_slice() else {
        panic!("{:?}", desk.session.messages.list);
    };
    assert_eq!(dropped.len(), 2);
}

#[test]
fn a_new_puzzle_fills_only_the_selected_case_and_hides_its_answer() {
    let mut desk = Desk::new();
    desk.apply(FileCommand::Paste(format!("3\n{}", FIRST.repeat(3))));
    let old = desk.session.tab().case();
    desk.apply(TabCommand::Select(1));
    desk.apply(generate(5, Placement::Fill));

    let cases = &desk.session.tab().content().cases;
    let is_old: Vec<bool> = cases.iter().map(|&case| case == old).collect();
    assert_eq!(is_old, [true, false, true]);
    assert_eq!(desk.session.tab().mode(), Mode::TryIt);
}

#[test]
fn an_edit_cancels_a_puzzle_that_is_still_being_made() {
    let mut desk = Desk::new();
    desk.apply(Command::ShowTab(Kind::Numbers));
    desk.session.apply(generate(2, Placement::Fill));
    assert_eq!(desk.session.work().unwrap().0, Work::Generating);
    desk.session.apply(Edit::Clear.into());
    assert_eq!(desk.session.work(), None);
}

#[test]
fn a_job_that_panics_is_reported() {
    let mut desk = Desk::new();
    let job = Job {
        work: Work::Checking,
        tab: Kind::Flip,
    };
    desk.session.jobs.start(job, |_, _| panic!("planted"));
    desk.wait_until(|session| !session.is_working());
    let failure = WorkerFailure::Crashed(Some("planted".into()));
    assert_eq!(desk.session.messages.list, [Message::WorkerFailed(failure)]);
}

#[test]
fn reloading_a_file_that_keeps_changing_does_not_push_out_an_edit() {
    let mut desk = Desk::new();
    desk.click(0);
    let edited = desk.text();
    desk.open_new("a.in", FIRST);
    desk.write("a.in", SECOND);
    desk.apply(FileCommand::Reload);
    desk.restart();
    for count in 1..MOST_KEPT_ENTRIES {
        desk.write("a.in", &format!("{count}\n{}", "bw\nww\n".repeat(count)));
        desk.apply(FileCommand::Reload);
    }
    assert_eq!(desk.kept().len(), MOST_KEPT_ENTRIES);
    assert_eq!(desk.kept()[..2], [edited.as_str(), SECOND]);
}
