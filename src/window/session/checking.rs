//! Check my output.

use super::file_reading::Input;
use super::job::{Job, JobOutcome, answer_all};
use super::state::Session;
use crate::judge;
use crate::judge::Output;
use crate::puzzles::Kind;
use crate::window::checking::Check;
use crate::window::document::Name;
use crate::window::message::{Message, Work};

impl Session {
    pub(super) fn check(&mut self, kind: Kind, input: Input) {
        self.forget_passing_messages();
        self.jobs.retain(|job| job.work != Work::Checking);
        let content = self.tab_of(kind).content().clone();
        let known = self.known_answers(&content);
        let options = self.tab_of(kind).test.judging.clone();
        let job = Job::start(Work::Checking, move |cancel, reporter| {
            let output = match read_output(&input) {
                Ok(output) => output,
                Err(message) => return Ok(JobOutcome::Stopped(message)),
            };
            let answers = answer_all(&content.cases, &known, cancel, reporter)?;
            let report = judge::compare(&content.cases, &answers, &output, &options);
            let check = Check::new(input.name(), report, &content);
            Ok(JobOutcome::Checked(kind, Box::new(check)))
        });
        self.jobs.push(job);
    }

    /// After a reload, output that came from a file is read again too.
    pub(super) fn check_again(&mut self) {
        if let Some(check) = self.tab().check()
            && let Name::File(path) = &check.name
        {
            self.check(self.shown, Input::File(path.clone()));
        }
    }
}

fn read_output(input: &Input) -> Result<Output, Message> {
    match input.bytes() {
        Ok(bytes) => Ok(Output::read(&bytes)),
        Err(failure) => Err(Message::NotRead(input.name(), failure)),
    }
}
