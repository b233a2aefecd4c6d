//! Save and Save as, and what follows every write of a file.

use std::path::{Path, PathBuf};

use super::file_queue::FileWork;
use super::file_writing::{Overwrite, SaveOutcome, Written};
use super::state::Session;
use crate::window::command::Purpose;
use crate::window::document::{Content, Name};
use crate::window::message::Status;
use crate::window::storage::FileState;

impl Session {
    pub(super) fn save(&mut self, content: Content) {
        let Some(path) = content.origin.path().map(Path::to_owned) else {
            return self.ask_for_path(Purpose::SaveAs(content));
        };
        self.forget_passing_messages();
        self.file_queue
            .push(FileWork::Save(content, path, Overwrite::IfUnchanged));
    }

    pub(super) fn save_as(&mut self, content: Content, path: PathBuf) {
        self.forget_passing_messages();
        // Choosing a name is the user's answer to a save that missed its file.
        self.seconds_since_missed_write = None;
        self.file_queue
            .push(FileWork::Save(content, path, Overwrite::Confirmed));
    }

    pub(super) fn take_saved(&mut self, content: Content, path: PathBuf, outcome: SaveOutcome) {
        match outcome {
            SaveOutcome::Tried(written) => self.take_written(content, path, written),
            SaveOutcome::NeedsName(state) => {
                self.note_file(&path, state);
                self.status = Some(match content.origin.clean_bytes {
                    Some(_) => Status::NeedsNameAsFileChanged(path),
                    None => Status::NeedsNameToKeepLayout(path),
                });
                self.ask_for_path(Purpose::SaveAs(content));
            }
        }
    }

    fn take_written(&mut self, content: Content, path: PathBuf, written: Written) {
        let kind = content.cases.kind();
        if written.result.is_ok() {
            self.attach_to_file(content, &path, written.state);
        }
        self.note_write(&path, written.state, written.overwritten);
        match written.result {
            Ok(()) => {
                self.forget_file_messages(kind, &path);
                self.remember(&path);
                self.status = Some(Status::Saved(path));
            }
            Err(message) => self.report(message),
        }
    }

    pub(super) fn take_exported(&mut self, path: &Path, status: Status, written: Written) {
        self.note_write(path, written.state, written.overwritten);
        match written.result {
            Ok(()) => self.status = Some(status),
            Err(message) => self.report(message),
        }
    }

    /// From here on the document is that file's, in its undo history too.
    fn attach_to_file(&mut self, mut saved: Content, path: &Path, state: FileState) {
        if let Some(bytes) = state.bytes() {
            self.disk.note_save(path, bytes);
        }
        saved.origin.name = Name::File(path.to_owned());
        saved.origin.clean_bytes = state.bytes();
        saved.origin.untouched.clear();
        self.file_queue.follow_save(&saved, path);
        let tab = self.tab_mut(saved.cases.kind());
        if let Some(origin) = tab.origin_mut(saved.origin.id) {
            *origin = saved.origin;
        }
    }

    pub(super) fn note_write(&mut self, path: &Path, state: FileState, old: Option<Box<Content>>) {
        self.note_file(path, state);
        if let Some(overwritten) = old {
            self.keep_if_only_copy(*overwritten);
        }
        // The path may be a link to a file that is open under another name.
        self.look_at_open_files();
    }
}
