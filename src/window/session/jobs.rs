//! Starting the jobs that the user asks for, and taking in their results.

use std::path::PathBuf;
use std::sync::Arc;

use super::state::Session;
use crate::cancel::{Cancel, Cancelled};
use crate::export::{self, Pixels, Subject};
use crate::judge::Problem;
use crate::puzzles::{Answer, Case, Kind};
use crate::window::checking::Check;
use crate::window::command::Request;
use crate::window::document::Content;
use crate::window::exporting::{Export, fitted_to_name, promises_other_format};
use crate::window::messages::{Message, Status, Work};
use crate::window::new_puzzle::Placement;
use crate::window::storage::Input;
use crate::window::tab::Outcome;
use crate::window::work::{Progress, Reporter};

pub(super) struct Job {
    pub work: Work,
    /// The tab that it is for.
    pub tab: Kind,
}

pub(super) enum JobOutcome {
    Generated(Vec<Case>, Placement),
    Checked(Box<Check>),
    /// With what to say once it is written.
    FileToWrite(PathBuf, Vec<u8>, Status),
    PictureToCopy(Arc<Pixels>),
}

impl Session {
    /// The work that the user has asked for most recently, and how far it has come.
    pub fn work(&self) -> Option<(Work, Progress)> {
        match self.jobs.latest() {
            Some((job, progress)) => Some((job.work.clone(), progress)),
            None => Some((self.storage.work()?, (0, 0))),
        }
    }

    /// A write cannot be cancelled, since it may have reached the disk already.
    pub fn can_cancel(&self) -> bool {
        self.jobs.latest().is_some() || self.storage.is_opening()
    }

    pub(super) fn cancel(&mut self) {
        match self.jobs.latest() {
            Some(_) => self.jobs.cancel_latest(),
            None => self.storage.cancel_opening(),
        }
        self.messages.status = Some(Status::Cancelled);
    }

    pub(super) fn collect_jobs(&mut self) {
        for (job, result) in self.jobs.collect() {
            self.has_changed = true;
            match result {
                Ok(JobOutcome::Generated(cases, placement)) => {
                    self.take_generated(job.tab, cases, placement)
                }
                Ok(JobOutcome::Checked(check)) => {
                    self.shown = job.tab;
                    self.change_tab(job.tab, |tab| {
                        tab.start_check(*check);
                        Outcome::Done
                    });
                }
                Ok(JobOutcome::FileToWrite(path, bytes, status)) => {
                    self.storage.export(path, bytes, status)
                }
                Ok(JobOutcome::PictureToCopy(pixels)) => {
                    self.requests.push(Request::CopyPicture(pixels));
                    self.messages.status = Some(Status::CopiedPicture);
                }
                Err(message) => {
                    if matches!(job.work, Work::Exporting(_))
                        && matches!(message, Message::WorkerFailed(_))
                    {
                        self.storage.note_missed_write();
                    }
                    self.messages.report(message);
                }
            }
        }
    }

    /// Check my output.
    pub(super) fn check(&mut self, tab: Kind, input: Input) {
        self.messages.forget_passing();
        self.jobs.cancel(|job| job.work == Work::Checking);
        let content = self.tabs[tab].content().clone();
        let known = self.tabs[tab].answers().list().to_vec();
        let choices = &self.tabs[tab].modes().test.choices;
        let mut problem = choices.problem(tab);
        if !content.cases.iter().all(|case| problem.allows(case)) {
            problem = Problem::of_puzzle(tab);
        }
        let options = choices.options(&problem).judging();
        let work = Work::Checking;
        self.jobs.start(Job { work, tab }, move |cancel, reporter| {
            let not_read = |failure| Message::NotRead(input.name(), failure);
            let output = input.bytes().map_err(not_read)?;
            let answers = answer_all(&content.cases, &known, cancel, reporter)?;
            let check = Check::new(
                input.name(),
                &output,
                &content,
                &answers,
                &problem,
                &options,
            );
            Ok(JobOutcome::Checked(Box::new(check)))
        });
    }

    /// What `solve` prints, into a file.
    pub(super) fn export_answers(&mut self, content: Content, path: PathBuf) {
        if promises_other_format(&path) {
            return self.messages.report(Message::NotATextName(path));
        }
        let cases = content.cases;
        let tab = cases.kind();
        let mut known = Vec::new();
        if self.tabs[tab].content().cases == cases {
            known = self.tabs[tab].answers().list().to_vec();
        }
        let work = Work::Exporting(path.clone());
        self.jobs.start(Job { work, tab }, move |cancel, reporter| {
            let answers = answer_all(&cases, &known, cancel, reporter)?;
            let mut text = String::new();
            for (index, answer) in answers.iter().enumerate() {
                text.push_str(&answer.printed(tab, index).to_string());
            }
            let status = Status::Exported {
                answers: answers.len(),
                path: path.clone(),
            };
            Ok(JobOutcome::FileToWrite(path, text.into_bytes(), status))
        });
    }

    pub(super) fn copy_picture(&mut self, subject: Box<Subject>, title: String) {
        self.messages.forget_passing();
        let work = Work::Drawing;
        let tab = self.shown;
        self.jobs.start(Job { work, tab }, move |cancel, _| {
            let pixels = export::picture_pixels(&subject, &title, export::png_scale, cancel)?;
            Ok(JobOutcome::PictureToCopy(Arc::new(pixels)))
        });
    }

    pub(super) fn export(&mut self, export: Export, path: PathBuf) {
        let (export, path) = match fitted_to_name(export, path) {
            Ok(fitted) => fitted,
            Err(message) => return self.messages.report(message),
        };
        let work = Work::Exporting(path.clone());
        let tab = self.shown;
        self.jobs.start(Job { work, tab }, move |cancel, reporter| {
            let report = |done, total| reporter.report_or_cancel((done, total), cancel);
            let bytes = export.bytes(cancel, report)?;
            let status = Status::Wrote(path.clone());
            Ok(JobOutcome::FileToWrite(path, bytes, status))
        });
    }
}

/// Every case's answer, using those that are known already.
fn answer_all(
    cases: &[Case],
    known: &[Option<Answer>],
    cancel: &Cancel,
    reporter: &Reporter<Progress>,
) -> Result<Vec<Answer>, Cancelled> {
    let mut answers = Vec::with_capacity(cases.len());
    for (index, case) in cases.iter().enumerate() {
        if let Some(&Some(answer)) = known.get(index) {
            answers.push(answer);
        } else {
            reporter.report((index, cases.len()))?;
            answers.push(case.try_answer(cancel)?);
        }
    }
    Ok(answers)
}
