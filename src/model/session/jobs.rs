//! Work in the background, and taking in its results.

use std::path::PathBuf;

use super::{Session, on_tab};
use crate::cancel::Cancel;
use crate::model::check::Check;
use crate::model::document::{Content, Origin};
use crate::model::task::Task;
use crate::model::{FileCommand, Message, Purpose};
use crate::puzzles::{Kind, Puzzles};

const RECENT_FILES: usize = 8;

pub(super) struct Job {
    /// For the status bar, such as "Reading flip.in".
    label: String,
    work: Work,
    task: Task<Result<Outcome, Message>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Work {
    Reading,
    Generating,
    Exporting,
    /// Holding a restored document against its file.
    Comparing,
}

pub(super) enum Outcome {
    Boards {
        puzzles: Puzzles,
        origin: Origin,
        unsaved: bool,
        notices: Vec<String>,
    },
    Checked(Kind, Check),
    /// The tab's file is no longer what its boards were read from or saved to.
    Outdated(Kind, PathBuf),
    Nothing,
    /// With a line for the status bar.
    Done(String),
}

impl Job {
    pub fn outlives_edits(&self) -> bool {
        self.work != Work::Generating
    }
}

impl Session {
    /// The background work that the user can cancel.
    pub fn job(&self) -> Option<&str> {
        self.jobs.last().map(|job| job.label.as_str())
    }

    pub(super) fn is_doing(&self, work: Work) -> bool {
        self.jobs.iter().any(|job| job.work == work)
    }

    /// A job that reads or generates replaces any earlier one of those. Others run to their end.
    pub(super) fn start_job(
        &mut self,
        work: Work,
        label: String,
        run: impl FnOnce(&Cancel) -> Result<Outcome, Message> + Send + 'static,
    ) {
        self.forget_messages();
        let has_rivals = |work| matches!(work, Work::Reading | Work::Generating);
        self.jobs
            .retain(|job| !(has_rivals(job.work) && has_rivals(work)));
        self.jobs.push(Job {
            label,
            work,
            task: Task::start(false, run),
        });
    }

    pub(super) fn forget_messages(&mut self) {
        self.messages.retain(|message| message.lasting);
    }

    pub(super) fn collect_jobs(&mut self) {
        self.jobs.iter_mut().for_each(|job| job.task.poll());
        let finished: Vec<Job> = self
            .jobs
            .extract_if(.., |job| !job.task.is_running())
            .collect();
        for result in finished.into_iter().filter_map(|mut job| job.task.take()) {
            self.touched = true;
            match result {
                Ok(Outcome::Boards {
                    puzzles,
                    origin,
                    unsaved,
                    notices,
                }) => {
                    let title = format!("{} was read, with notes", origin.name);
                    self.remember(&origin);
                    self.take_boards(puzzles, origin, unsaved);
                    if !notices.is_empty() {
                        self.report(Message::notice(title, notices.join("\n")));
                    }
                }
                Ok(Outcome::Checked(kind, check)) => {
                    self.shown = kind;
                    on_tab!(&mut self, kind, |tab| tab.start_check(check));
                }
                Ok(Outcome::Outdated(kind, path)) => self.note_outdated(kind, &path),
                Ok(Outcome::Nothing) => {}
                Ok(Outcome::Done(status)) => self.status = Some(status),
                Err(message) => self.report(message),
            }
        }
        if !self.is_doing(Work::Comparing)
            && let Some(path) = self.first_file.take()
        {
            self.file(FileCommand::Chosen(Purpose::Open, path));
        }
    }

    fn take_boards(&mut self, puzzles: Puzzles, origin: Origin, unsaved: bool) {
        self.shown = puzzles.kind();
        let checked_file = on_tab!(&mut self, self.shown, |tab| {
            let is_reload = origin.path.is_some() && origin.path == tab.content().origin.path;
            let checked_file = tab
                .check()
                .filter(|_| is_reload)
                .and_then(|check| check.path.clone());
            let mut content = Content::new(puzzles, origin, unsaved);
            if is_reload {
                content.select(tab.content().selected());
            }
            tab.replace(content);
            checked_file
        });
        if let Some(path) = checked_file {
            self.file(FileCommand::Chosen(Purpose::Check(self.shown), path));
        }
    }

    pub(super) fn remember(&mut self, origin: &Origin) {
        if let Some(path) = &origin.path {
            self.recent.retain(|other| other != path);
            self.recent.insert(0, path.clone());
            self.recent.truncate(RECENT_FILES);
        }
    }
}
