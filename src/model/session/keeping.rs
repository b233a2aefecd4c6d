//! Keeping every piece of work that exists nowhere else.
//!
//! When a document is replaced, it goes to Bring back unless its file holds it. Another program may
//! have changed that file unnoticed, so the file is looked at once more before the content is let go.

use std::path::Path;

use super::file_queue::FileWork;
use super::state::Session;
use crate::model::disk::FileState;
use crate::model::document::Content;
use crate::model::message::Message;
use crate::puzzles::Kind;

impl Session {
    pub(super) fn keep_replaced_work(&mut self) {
        for kind in Kind::ALL {
            let replaced = std::mem::take(&mut self.tab_mut(kind).replaced);
            if replaced.is_empty() {
                continue;
            }
            for content in replaced {
                if let Some(path) = content.origin.path()
                    && self.disk.holds(&content)
                {
                    self.file_queue.push(FileWork::Look(path.to_owned()));
                    self.unconfirmed.push(content);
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

    pub(super) fn keep_if_only_copy(&mut self, content: Content) {
        let is_only_copy = self.disk.is_only_copy(&content);
        let tab = self.tab_mut(content.cases.kind());
        if is_only_copy && content.cases != tab.content().cases {
            tab.bring_back.keep(content);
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

    /// Decides about the replaced content that was waiting for this look.
    pub(super) fn take_look(&mut self, path: &Path, state: FileState) {
        self.note_file(path, state);
        self.unconfirmed
            .retain(|content| content.origin.path() != Some(path));
    }

    /// Records what a file holds, and tells the user if that leaves an open document without it.
    pub(super) fn note_file(&mut self, path: &Path, state: FileState) {
        let was_held = Kind::ALL.map(|kind| self.disk.holds(self.tab_of(kind).content()));
        let is_news = self.disk.get(path) != Some(state);
        self.disk.note(path, state);

        for content in std::mem::take(&mut self.unconfirmed) {
            if self.disk.holds(&content) {
                self.unconfirmed.push(content);
            } else {
                self.keep_if_only_copy(content);
            }
        }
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
