//! Opening and saving documents, and writing the saved state.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::bring_back::BringBack;
use super::disk::{Disk, FileState};
use super::keeping::{Unconfirmed, forget_file_messages};
use super::queue::{FileOutcome, FileQueue, FileWork};
use super::reading::{Found, Input};
use super::saved::{Saver, SaverNews, State, StateWrite, TabState};
use super::writing::{Overwrite, SaveOutcome, Written};
use crate::judge::Problem;
use crate::puzzles::Kind;
use crate::text::Options;
use crate::window::document::{Content, Name, Origin};
use crate::window::messages::{Loss, Message, Messages, Status, Work};
use crate::window::modes::test::TestChoices;
use crate::window::per_kind::PerKind;
use crate::window::settings::Settings;

const RECENT_FILES: usize = 8;
/// How long closing waits for files, and then for the state, before it asks the user.
const PATIENCE: Duration = Duration::from_secs(4);
/// How long the user needs to see that a write has missed its file. Closing sooner asks first.
const SECONDS_TO_NOTICE: f64 = 2.0;

pub struct Storage {
    /// What the tabs hold. It shares their cases.
    pub(super) open: PerKind<Content>,
    pub(super) bring_back: PerKind<BringBack>,
    pub(super) unconfirmed: Vec<Unconfirmed>,
    pub(super) disk: Disk,
    pub(super) queue: FileQueue,
    /// Newest first.
    recent: Vec<PathBuf>,
    /// For how long a save or an export has been known to have missed its file, if one has.
    seconds_since_missed_write: Option<f64>,
    saver: Option<Saver>,
}

/// What the saved state keeps besides documents.
pub struct Choices {
    pub shown: Kind,
    pub settings: Settings,
    pub is_trying: PerKind<bool>,
    pub tests: PerKind<TestChoices>,
}

/// A read or a write has ended, and leaves this for the session to do.
pub enum News {
    /// With the options that it was read with.
    Read(Input, Found, Box<Options>),
    /// The document is this file's from here on, in its undo history too.
    Saved(Kind, Origin),
    /// Save would have overwritten something that the user has not agreed to lose.
    NeedsName(Content),
    /// Only Storage's own knowledge has changed.
    Noted,
}

impl Storage {
    /// Restores the state that is kept in a folder, and goes on saving it there. `wake` is called
    /// from another thread when there is news about the saving.
    pub fn start(
        folder: Option<&Path>,
        wake: impl Fn() + Send + 'static,
        messages: &mut Messages,
    ) -> (Self, Choices) {
        let (saver, state) = match folder {
            Some(folder) => {
                let (saver, state) = Saver::start(folder, &mut messages.list, wake);
                (Some(saver), state)
            }
            None => (None, State::default()),
        };
        let tab = |kind| match kind {
            Kind::Flip => &state.flip,
            Kind::Numbers => &state.numbers,
        };
        let choices = Choices {
            shown: state.shown,
            settings: state.settings,
            is_trying: PerKind::new(|kind| tab(kind).is_trying),
            tests: PerKind::new(|kind| tab(kind).test.clone()),
        };
        let mut storage = Self {
            open: PerKind::new(|kind| tab(kind).content.clone()),
            bring_back: PerKind::new(|kind| BringBack::new(tab(kind).kept.clone())),
            unconfirmed: Vec::new(),
            disk: Disk::default(),
            queue: FileQueue::default(),
            recent: state.recent,
            seconds_since_missed_write: None,
            saver,
        };
        for tab in [&state.flip, &state.numbers] {
            if let Some(path) = tab.content.origin.path()
                && tab.is_in_file
            {
                storage
                    .disk
                    .note(path, FileState::Remembered(tab.content.cases.hash()));
            }
        }
        storage.look_at_open_files();
        for content in state.adopted_from_files {
            storage.confirm_with_file(Unconfirmed {
                content,
                is_from_other_window: true,
            });
        }
        (storage, choices)
    }

    /// What a tab holds, or is to start with.
    pub fn content(&self, kind: Kind) -> &Content {
        &self.open[kind]
    }

    /// Call it whenever a tab may have changed.
    pub fn follow(&mut self, content: &Content) {
        self.open[content.cases.kind()] = content.clone();
    }

    /// Whether the tab's document is not what its file or example holds.
    pub fn is_unsaved(&self, kind: Kind) -> bool {
        self.disk.is_unsaved(&self.open[kind])
    }

    pub fn recent(&self) -> &[PathBuf] {
        &self.recent
    }

    pub fn is_busy(&self) -> bool {
        self.queue.is_busy()
    }

    /// The read or write under way that the user has asked for.
    pub fn work(&self) -> Option<Work> {
        self.queue.work()
    }

    /// Takes the place of any opening that is still under way. The options override the text.
    pub fn open(&mut self, input: Input, options: Options, problem: Option<Box<Problem>>) {
        self.queue.cancel_opening();
        self.queue.push(FileWork::Open(input, options, problem));
    }

    pub fn is_opening(&self) -> bool {
        self.queue.is_opening()
    }

    pub fn cancel_opening(&mut self) {
        self.queue.cancel_opening();
    }

    /// Overwrites only the bytes that the document knows. Otherwise the news asks for a name.
    pub fn save(&mut self, content: Content, path: PathBuf) {
        self.queue
            .push(FileWork::Save(content, path, Overwrite::IfUnchanged));
    }

    pub fn save_as(&mut self, content: Content, path: PathBuf) {
        // Choosing a name is the user's answer to a save that missed its file.
        self.seconds_since_missed_write = None;
        self.queue
            .push(FileWork::Save(content, path, Overwrite::Confirmed));
    }

    /// `status` is what to say once the bytes are written.
    pub fn export(&mut self, path: PathBuf, bytes: Vec<u8>, status: Status) {
        let bytes = bytes.into();
        self.queue.push(FileWork::Export {
            path,
            bytes,
            status,
        });
    }

    /// For a save or an export that failed, crashed or needs a name.
    pub fn note_missed_write(&mut self) {
        self.seconds_since_missed_write = Some(0.0);
    }

    /// Takes in the read or write that has ended, if one has. Act on it, and then call [`Self::go_on`].
    pub fn poll(&mut self, seconds: f64, messages: &mut Messages) -> Option<News> {
        if let Some(since) = &mut self.seconds_since_missed_write {
            *since += seconds;
        }
        let outcome = self.queue.finish(Duration::ZERO)?;
        Some(self.take_outcome(outcome, messages))
    }

    /// Starts the next read or write. With `changed`, it also has the state written soon.
    pub fn go_on(&mut self, changed: Option<Choices>, messages: &mut Messages) {
        self.trim_bring_back(messages);
        self.queue.start_next(&self.disk);
        self.hear_from_saver(messages);
        if let (Some(saver), Some(choices)) = (&self.saver, changed) {
            saver.save_soon(self.state(&choices));
        }
    }

    /// Waits for the saves and exports, before closing. Bring back is not trimmed here, since
    /// nobody would see the message.
    pub fn finish_writing(&mut self, messages: &mut Messages) -> Vec<News> {
        self.queue.cancel_opening();
        let deadline = Instant::now() + PATIENCE;
        let mut news = Vec::new();
        loop {
            self.queue.start_next(&self.disk);
            let time_left = deadline.saturating_duration_since(Instant::now());
            match self.queue.finish(time_left) {
                Some(outcome) => news.push(self.take_outcome(outcome, messages)),
                None => break,
            }
        }
        // A file that has not answered cannot be counted on.
        for Unconfirmed { content, .. } in std::mem::take(&mut self.unconfirmed) {
            self.bring_back[content.cases.kind()].keep(content);
        }
        news
    }

    /// Writes the state at once, and says what closing would still lose.
    pub fn close(&mut self, choices: &Choices, messages: &mut Messages) -> Option<Loss> {
        let outcome = self
            .saver
            .as_ref()
            .map(|saver| saver.save_now(self.state(choices), PATIENCE));
        messages.withdraw(&Message::StateWriteSlow);
        self.hear_from_saver(messages);
        if outcome == Some(StateWrite::TimedOut) {
            messages.report(Message::StateWriteSlow);
        }
        let has_only_copy =
            |kind| self.disk.is_only_copy(&self.open[kind]) || !self.kept(kind).is_empty();
        if outcome != Some(StateWrite::Done) && Kind::ALL.into_iter().any(has_only_copy) {
            return Some(Loss::UnsavedWork);
        }
        let has_just_missed = self
            .seconds_since_missed_write
            .is_some_and(|seconds| seconds < SECONDS_TO_NOTICE);
        (has_just_missed || self.queue.is_writing()).then_some(Loss::UnfinishedWrite)
    }

    fn state(&self, choices: &Choices) -> State {
        let tab_state = |kind: Kind| TabState {
            content: self.open[kind].clone(),
            is_in_file: self.disk.holds(&self.open[kind]),
            kept: self.kept(kind).to_vec(),
            is_trying: choices.is_trying[kind],
            test: choices.tests[kind].clone(),
        };
        State {
            shown: choices.shown,
            settings: choices.settings,
            recent: self.recent.clone(),
            flip: tab_state(Kind::Flip),
            numbers: tab_state(Kind::Numbers),
            adopted_from_files: Vec::new(),
        }
    }

    fn hear_from_saver(&mut self, messages: &mut Messages) {
        while let Some(news) = self.saver.as_mut().and_then(Saver::news) {
            match news {
                SaverNews::Failing(message) => messages.report(message),
                SaverNews::Recovered => messages
                    .list
                    .retain(|old| !matches!(old, Message::StateNotWritten(..))),
            }
        }
    }

    fn take_outcome(&mut self, outcome: FileOutcome, messages: &mut Messages) -> News {
        if outcome.is_missed_write() {
            self.note_missed_write();
        }
        match outcome {
            FileOutcome::Opened(input, options, mut inspection) => {
                if let Input::File(path) = &input {
                    self.take_read(path, inspection.state, &mut inspection.found, messages);
                }
                return News::Read(input, inspection.found, Box::new(options));
            }
            FileOutcome::Saved(content, path, SaveOutcome::NeedsName(state)) => {
                self.note_file(&path, state, messages);
                messages.status = Some(match content.origin.clean_bytes {
                    Some(_) => Status::NeedsNameAsFileChanged(path),
                    None => Status::NeedsNameToKeepLayout(path),
                });
                return News::NeedsName(content);
            }
            FileOutcome::Saved(content, path, SaveOutcome::Tried(written)) => {
                return self.take_saved(content, &path, written, messages);
            }
            FileOutcome::Exported(path, status, written) => {
                self.take_written(&path, written, status, messages)
            }
            FileOutcome::Looked(path, state) => self.take_look(&path, state, messages),
            FileOutcome::Failed(work, failure) => {
                messages.report(Message::WorkerFailed(failure));
                // Nobody knows what the file holds, so nothing may count on it.
                if let FileWork::Look(path)
                | FileWork::Save(_, path, _)
                | FileWork::Export { path, .. } = work
                {
                    self.take_look(&path, FileState::Unreadable, messages);
                }
            }
        }
        News::Noted
    }

    fn take_read(
        &mut self,
        path: &Path,
        state: FileState,
        found: &mut Found,
        messages: &mut Messages,
    ) {
        self.note_file(path, state, messages);
        if let Found::Puzzles(opened) = found {
            self.remember(path);
            forget_file_messages(opened.content.cases.kind(), path, messages);
        }
        // An open document's missing file has a message of its own, which says where the boards are.
        for kind in Kind::ALL {
            if state == FileState::Missing && self.open[kind].origin.path() == Some(path) {
                *found = Found::Problem(Message::FileGone(kind, path.to_owned()));
            }
        }
    }

    fn take_saved(
        &mut self,
        mut saved: Content,
        path: &Path,
        written: Written,
        messages: &mut Messages,
    ) -> News {
        let status = Status::Saved(path.to_owned());
        if written.result.is_err() {
            self.take_written(path, written, status, messages);
            return News::Noted;
        }
        let kind = saved.cases.kind();
        if let Some(bytes) = written.state.bytes() {
            self.disk.note_save(path, bytes);
        }
        saved.origin.name = Name::File(path.to_owned());
        saved.origin.clean_bytes = written.state.bytes();
        saved.origin.untouched.clear();
        self.queue.follow_save(&saved, path);
        if self.open[kind].origin.id == saved.origin.id {
            self.open[kind].origin = saved.origin.clone();
        }
        self.take_written(path, written, status, messages);
        forget_file_messages(kind, path, messages);
        self.remember(path);
        News::Saved(kind, saved.origin)
    }

    /// What follows every write of a file.
    fn take_written(
        &mut self,
        path: &Path,
        written: Written,
        status: Status,
        messages: &mut Messages,
    ) {
        self.note_file(path, written.state, messages);
        if let Some(overwritten) = written.overwritten {
            self.keep_if_only_copy(*overwritten);
        }
        // The path may be a link to a file that is open under another name.
        self.look_at_open_files();
        match written.result {
            Ok(()) => messages.status = Some(status),
            Err(message) => messages.report(message),
        }
    }

    fn remember(&mut self, path: &Path) {
        self.recent.retain(|other| other != path);
        self.recent.insert(0, path.to_owned());
        self.recent.truncate(RECENT_FILES);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::work::WorkerFailure;

    #[test]
    fn closing_just_after_a_save_has_crashed_asks() {
        let messages = &mut Messages::default();
        let (mut storage, choices) = Storage::start(None, || {}, messages);
        let content = storage.content(Kind::Flip).clone();
        let save = FileWork::Save(content, "a.in".into(), Overwrite::Confirmed);
        storage.take_outcome(
            FileOutcome::Failed(save, WorkerFailure::Crashed(None)),
            messages,
        );
        assert_eq!(
            storage.close(&choices, messages),
            Some(Loss::UnfinishedWrite)
        );
    }
}
