//! Reads and writes of documents, one at a time and in the order in which they were asked for.
//!
//! With that order, an older look at a file can never arrive after a newer one, and Save followed by
//! Open saves first.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::reading::{self, Input, Inspection};
use super::writing::{self, Overwrite, SaveOutcome, Written};
use super::{Disk, FileState};
use crate::judge::Problem;
use crate::text::Options;
use crate::window::document::{BytesHash, Content};
use crate::window::messages::{Status, Work};
use crate::window::work::{Worker, WorkerFailure};

#[derive(Clone, Debug)]
pub(super) enum FileWork {
    /// With the rules to read it in, if the user has chosen any, and a problem that it may be an
    /// input of.
    Open(Input, Options, Option<Box<Problem>>),
    /// Finds out what the file holds now.
    Look(PathBuf),
    Save(Content, PathBuf, Overwrite),
    /// Answers, a picture or a worksheet.
    Export {
        path: PathBuf,
        bytes: Arc<[u8]>,
        status: Status,
    },
}

#[derive(Debug)]
pub(super) enum FileOutcome {
    Opened(Input, Options, Inspection),
    Looked(PathBuf, FileState),
    Saved(Content, PathBuf, SaveOutcome),
    Exported(PathBuf, Status, Written),
    Failed(FileWork, WorkerFailure),
}

impl FileOutcome {
    /// Whether this is a save or an export that has not reached its file.
    pub fn is_missed_write(&self) -> bool {
        match self {
            Self::Opened(..) | Self::Looked(..) => false,
            Self::Saved(_, _, SaveOutcome::NeedsName(_)) => true,
            Self::Saved(_, _, SaveOutcome::Tried(written)) | Self::Exported(_, _, written) => {
                written.result.is_err()
            }
            Self::Failed(work, _) => work.is_write(),
        }
    }
}

impl FileWork {
    fn is_write(&self) -> bool {
        matches!(self, Self::Save(..) | Self::Export { .. })
    }

    /// `saved_bytes` is what Save last wrote to the file that this work saves to.
    fn run(self, saved_bytes: Option<BytesHash>) -> FileOutcome {
        match self {
            Self::Open(input, options, problem) => {
                let inspection = reading::inspect(&input, options, problem.as_deref());
                FileOutcome::Opened(input, options, inspection)
            }
            Self::Look(path) => {
                let state = reading::inspect_quietly(&path).state;
                FileOutcome::Looked(path, state)
            }
            Self::Save(content, path, overwrite) => {
                let outcome = writing::save(&content, &path, overwrite, saved_bytes);
                FileOutcome::Saved(content, path, outcome)
            }
            Self::Export {
                path,
                bytes,
                status,
            } => {
                let written = writing::write_export(&path, &bytes);
                FileOutcome::Exported(path, status, written)
            }
        }
    }

    /// What to call it, unless the user has not asked for it.
    fn work(&self) -> Option<Work> {
        match self {
            Self::Open(input, ..) => Some(Work::Reading(input.name())),
            Self::Look(_) => None,
            Self::Save(..) => Some(Work::Saving),
            Self::Export { path, .. } => Some(Work::Exporting(path.clone())),
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct FileQueue {
    running: Option<(FileWork, Worker<FileOutcome>)>,
    waiting: VecDeque<FileWork>,
}

impl FileQueue {
    pub fn push(&mut self, work: FileWork) {
        // The same look twice in a row would find the same.
        if let FileWork::Look(path) = &work
            && matches!(self.waiting.back(), Some(FileWork::Look(last)) if last == path)
        {
            return;
        }
        self.waiting.push_back(work);
    }

    fn all(&self) -> impl Iterator<Item = &FileWork> {
        let running = self.running.iter().map(|(work, _)| work);
        running.chain(&self.waiting)
    }

    pub fn is_busy(&self) -> bool {
        self.all().next().is_some()
    }

    pub fn is_opening(&self) -> bool {
        self.all().any(|work| matches!(work, FileWork::Open(..)))
    }

    pub fn is_writing(&self) -> bool {
        self.all().any(FileWork::is_write)
    }

    /// The first work in the queue that the user has asked for.
    pub fn work(&self) -> Option<Work> {
        self.all().find_map(FileWork::work)
    }

    /// Writes cannot be cancelled, since they may have reached the disk already.
    pub fn cancel_opening(&mut self) {
        if matches!(self.running, Some((FileWork::Open(..), _))) {
            self.running = None;
        }
        self.waiting
            .retain(|work| !matches!(work, FileWork::Open(..)));
    }

    /// A Save that waits behind another save of its document must go by what that one has written.
    pub fn follow_save(&mut self, saved: &Content, new_path: &Path) {
        for work in &mut self.waiting {
            if let FileWork::Save(content, path, overwrite) = work
                && content.origin.id == saved.origin.id
            {
                content.origin = saved.origin.clone();
                if *overwrite == Overwrite::IfUnchanged {
                    new_path.clone_into(path);
                }
            }
        }
    }

    pub fn start_next(&mut self, disk: &Disk) {
        if self.running.is_some() {
            return;
        }
        if let Some(work) = self.waiting.pop_front() {
            let saved_bytes = match &work {
                FileWork::Save(_, path, _) => disk.saved_bytes(path),
                _ => None,
            };
            let copy = work.clone();
            let worker = Worker::start(move |_, _| Ok(copy.run(saved_bytes)));
            self.running = Some((work, worker));
        }
    }

    /// The outcome of the running work, if it ends within this time.
    pub fn finish(&mut self, patience: Duration) -> Option<FileOutcome> {
        let (_, worker) = self.running.as_ref()?;
        let result = worker.result_within(patience)?;
        let (work, _) = self.running.take()?;
        Some(result.unwrap_or_else(|failure| FileOutcome::Failed(work, failure)))
    }
}
