//! Work in the background: showing it, cancelling it and taking in its results.

use std::time::Duration;

use super::file_queue::{FileOutcome, FileWork};
use super::job::JobOutcome;
use super::state::Session;
use crate::window::command::Request;
use crate::window::message::{Message, Status, Work};
use crate::window::storage::FileState;
use crate::window::storage::saved::WriteNote;

impl Session {
    /// The work in the background that the user has asked for most recently.
    pub fn work(&self) -> Option<Work> {
        match self.jobs.last() {
            Some(job) => Some(job.work.clone()),
            None => self.file_queue.work(),
        }
    }

    /// How many parts that work has got through, and of how many, if there are several.
    pub fn progress(&self) -> Option<(usize, usize)> {
        let (done, total) = self.jobs.last()?.progress;
        (total > 1).then_some((done, total))
    }

    pub fn can_cancel(&self) -> bool {
        !self.jobs.is_empty() || self.file_queue.is_opening()
    }

    pub(super) fn cancel(&mut self) {
        if !self.can_cancel() {
            return;
        }
        if self.jobs.pop().is_none() {
            self.file_queue.cancel_opening();
        }
        self.status = Some(Status::Cancelled);
    }

    pub(super) fn collect_jobs(&mut self) {
        for mut job in std::mem::take(&mut self.jobs) {
            if let Some((kind, cases)) = job.depends_on
                && self.tab_of(kind).content().cases.hash() != cases
            {
                continue;
            }
            if let Some(progress) = job.worker.progress().last() {
                job.progress = progress;
            }
            match job.worker.result() {
                None => self.jobs.push(job),
                Some(Ok(outcome)) => self.take_job_outcome(outcome),
                Some(Err(failure)) => {
                    if matches!(job.work, Work::Exporting(_)) {
                        self.note_missed_write();
                    }
                    self.report(Message::WorkerFailed(failure));
                }
            }
        }
    }

    fn take_job_outcome(&mut self, outcome: JobOutcome) {
        self.has_changed = true;
        match outcome {
            JobOutcome::Generated(kind, cases, placement) => {
                self.take_generated(kind, cases, placement);
            }
            JobOutcome::Checked(kind, check) => {
                self.shown = kind;
                self.tab_mut(kind).start_check(*check);
            }
            JobOutcome::FileToWrite {
                path,
                bytes,
                status,
            } => self.file_queue.push(FileWork::Export {
                path,
                bytes: bytes.into(),
                status,
            }),
            JobOutcome::PictureToCopy(pixels) => {
                self.requests.push(Request::CopyPicture(pixels));
                self.status = Some(Status::CopiedPicture);
            }
            JobOutcome::Stopped(message) => self.report(message),
        }
    }

    pub(super) fn start_file_work(&mut self) {
        let note = match &self.saver {
            Some(saver) => saver.write_note(),
            None => &WriteNote::NONE,
        };
        self.file_queue.start_next(&self.disk, note);
    }

    pub(super) fn collect_file_work(&mut self) {
        if let Some(outcome) = self.file_queue.finish(Duration::ZERO) {
            self.take_file_outcome(outcome);
        }
    }

    pub(super) fn take_file_outcome(&mut self, outcome: FileOutcome) {
        self.has_changed = true;
        if outcome.is_missed_write() {
            self.note_missed_write();
        }
        match outcome {
            FileOutcome::Opened(input, inspection) => self.take_opened(&input, inspection),
            FileOutcome::Looked(path, state) => self.take_look(&path, state),
            FileOutcome::Saved(content, path, outcome) => self.take_saved(content, path, outcome),
            FileOutcome::Exported(path, status, written) => {
                self.take_exported(&path, status, written);
            }
            FileOutcome::Failed(work, failure) => {
                self.report(Message::WorkerFailed(failure));
                // Nobody knows what the file holds, so nothing may count on it.
                match work {
                    FileWork::Look(path)
                    | FileWork::Save(_, path, _)
                    | FileWork::Export { path, .. } => {
                        self.take_look(&path, FileState::Unreadable);
                    }
                    FileWork::Open(..) => {}
                }
            }
        }
    }
}
