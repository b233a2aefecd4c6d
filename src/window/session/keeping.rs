//! Keeping every piece of work that exists nowhere else.
//!
//! When a document is replaced, it goes to Bring back unless its file holds it. Another program may
//! have changed that file unnoticed, so the file is looked at once more before the content is let go.

use std::path::Path;

use super::file_queue::FileWork;
use super::state::{Session, Unconfirmed};
use crate::puzzles::Kind;
use crate::window::document::Content;
use crate::window::message::Message;
use crate::window::storage::FileState;

impl Session {
    pub(super) fn keep_replaced_work(&mut self) {
        for kind in Kind::ALL {
            let awaiting = std::mem::take(&mut self.tab_mut(kind).awaiting_keep_decision);
            if awaiting.is_empty() {
                continue;
            }
            for content in awaiting {
                if self.disk.holds(&content) {
                    self.confirm_with_file(Unconfirmed {
                        content,
                        is_from_other_window: false,
                    });
                } else {
                    self.keep_if_only_copy(content);
                }
            }
            // Work that is open again is kept anew when it is next replaced.
            let current = self.tab_of(kind).content().clone();
            if self.disk.is_only_copy(&current) {
                self.tab_mut(kind)
                    .bring_back
                    .remove_copies_of(&current.cases);
            }
            self.look_at_file_of(kind);
        }
    }

    /// Holds on to the content until its file has been looked at.
    pub(super) fn confirm_with_file(&mut self, waiting: Unconfirmed) {
        let Some(path) = waiting.content.origin.path() else {
            return self.keep_if_only_copy(waiting.content);
        };
        self.file_queue.push(FileWork::Look(path.to_owned()));
        self.unconfirmed.push(waiting);
    }

    fn needs_keeping(&self, content: &Content) -> bool {
        let open = self.tab_of(content.cases.kind()).content();
        self.disk.is_only_copy(content) && content.cases != open.cases
    }

    pub(super) fn keep_if_only_copy(&mut self, content: Content) {
        if self.needs_keeping(&content) {
            self.tab_mut(content.cases.kind()).bring_back.keep(content);
        }
    }

    pub(super) fn trim_bring_back(&mut self) {
        for kind in Kind::ALL {
            let dropped = self.tab_mut(kind).bring_back.trim();
            if dropped.is_empty() {
                continue;
            }
            // One message names all that has gone since the last was dismissed.
            let mut names = Vec::new();
            for message in std::mem::take(&mut self.messages) {
                match message {
                    Message::BringBackFull(earlier) => names.extend(earlier),
                    other => self.messages.push(other),
                }
            }
            names.extend(dropped.into_iter().map(|content| content.origin.name));
            self.report(Message::BringBackFull(names));
        }
    }

    pub(super) fn look_at_open_files(&mut self) {
        for kind in Kind::ALL {
            self.look_at_file_of(kind);
        }
    }

    fn look_at_file_of(&mut self, kind: Kind) {
        if let Some(path) = self.tab_of(kind).content().origin.path() {
            self.file_queue.push(FileWork::Look(path.to_owned()));
        }
    }

    pub(super) fn take_look(&mut self, path: &Path, state: FileState) {
        self.note_file(path, state);
        self.decide_about_unconfirmed(path);
    }

    /// Keeps or lets go the content that was waiting for a look at this file.
    fn decide_about_unconfirmed(&mut self, path: &Path) {
        for waiting in std::mem::take(&mut self.unconfirmed) {
            if waiting.content.origin.path() != Some(path) {
                self.unconfirmed.push(waiting);
                continue;
            }
            if waiting.is_from_other_window && self.needs_keeping(&waiting.content) {
                self.report(Message::OtherWindowsFileChanged(path.to_owned()));
            }
            self.keep_if_only_copy(waiting.content);
        }
    }

    /// Records what a file holds, and tells the user if that leaves an open document without it.
    pub(super) fn note_file(&mut self, path: &Path, state: FileState) {
        let was_held = Kind::ALL.map(|kind| self.disk.holds(self.tab_of(kind).content()));
        let is_news = self.disk.get(path) != Some(state);
        self.disk.note(path, state);

        for (kind, was_held) in Kind::ALL.into_iter().zip(was_held) {
            if is_news && self.tab_of(kind).content().origin.path() == Some(path) {
                self.report_on_file(kind, path, state, was_held);
            }
        }
    }

    fn report_on_file(&mut self, kind: Kind, path: &Path, state: FileState, was_held: bool) {
        self.forget_file_messages(kind, path);
        let content = self.tab_of(kind).content();
        let known_bytes = content.origin.clean_bytes;
        let has_other_bytes = known_bytes.is_some() && known_bytes != state.bytes();
        if state == FileState::Missing {
            self.report(Message::FileGone(kind, path.to_owned()));
        } else if !self.disk.holds(content) && (was_held || has_other_bytes) {
            self.report(Message::FileChanged(kind, path.to_owned()));
        }
    }

    pub(super) fn forget_file_messages(&mut self, kind: Kind, path: &Path) {
        let changed = Message::FileChanged(kind, path.to_owned());
        let gone = Message::FileGone(kind, path.to_owned());
        self.messages
            .retain(|message| *message != changed && *message != gone);
    }
}
