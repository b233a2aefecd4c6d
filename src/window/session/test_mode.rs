//! The commands of the Test mode.

use std::path::PathBuf;

use super::state::Session;
use crate::puzzles::{Kind, Puzzles};
use crate::window::command::Purpose;
use crate::window::document::{Cases, Content, Name};
use crate::window::message::Status;
use crate::window::modes::test::TestCommand;

impl Session {
    /// Nothing is allowed in another mode, so a stray key there cannot start a program.
    pub(super) fn allows_in_test(&self, command: TestCommand) -> bool {
        let Some(test) = self.tab().shown_test() else {
            return false;
        };
        match command {
            TestCommand::Choose => true,
            TestCommand::Amount(_)
            | TestCommand::TimeLimit(_)
            | TestCommand::Form(_)
            | TestCommand::ImpossibleWord(_)
            | TestCommand::AnySolution(_)
            | TestCommand::Strict(_) => !test.is_running(),
            TestCommand::TakeSuggestedWord => test.suggested_word().is_some(),
            TestCommand::Run => test.program().is_some(),
            TestCommand::Stop => test.is_running(),
            TestCommand::CopyInput | TestCommand::OpenFailing => test.shown_failure().is_some(),
        }
    }

    pub(super) fn apply_to_test(&mut self, command: TestCommand) {
        let content = self.tab().content().clone();
        let test = &mut self.tab_mut(self.shown).test;
        match command {
            TestCommand::Choose => self.ask_for_path(Purpose::Program(self.shown)),
            TestCommand::Amount(amount) => test.amount = amount,
            TestCommand::TimeLimit(limit) => test.time_limit = limit,
            TestCommand::Form(form) => test.form = form,
            TestCommand::ImpossibleWord(word) => test.set_impossible_word(word),
            TestCommand::TakeSuggestedWord => test.take_suggested_word(),
            TestCommand::AnySolution(is_on) => test.judging.any_solution = is_on,
            TestCommand::Strict(is_on) => test.judging.strict = is_on,
            TestCommand::Run => test.run(&content),
            TestCommand::Stop => test.stop(),
            TestCommand::CopyInput => self.copy_failing_input(),
            TestCommand::OpenFailing => self.open_failing_boards(),
        }
    }

    pub(super) fn choose_program(&mut self, kind: Kind, path: PathBuf) {
        self.forget_passing_messages();
        self.tab_mut(kind).test.choose(path);
    }

    pub(super) fn stop_tests(&mut self) {
        for kind in Kind::ALL {
            self.tab_mut(kind).test.stop();
        }
    }

    fn copy_failing_input(&mut self) {
        if let Some(report) = self.tab().test.report()
            && let Some(failure) = &report.simplest
        {
            self.copy(failure.input.clone(), Status::CopiedInput);
        }
    }

    fn open_failing_boards(&mut self) {
        let Some(report) = self.tab().test.report() else {
            return;
        };
        let Some(puzzles) = Puzzles::from_cases(&report.failing) else {
            return;
        };
        let mut content = Content::ready_made(Cases::of(&puzzles), Name::FailingBoards);
        content.inherit_look(self.tab().content());
        self.forget_passing_messages();
        self.cancel_generating();
        self.tab_mut(self.shown).replace(content);
    }
}
