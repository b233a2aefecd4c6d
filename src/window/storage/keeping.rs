//! Keeping every piece of work that exists nowhere else.
//!
//! When a document is replaced, it goes to Bring back unless its file holds it. Another program may
//! have changed that file unnoticed, so the file is looked at once more before the content is let go.

use std::path::Path;

use super::disk::FileState;
use super::queue::FileWork;
use super::store::Storage;
use crate::puzzles::Kind;
use crate::window::document::Content;
use crate::window::messages::{Message, Messages};

/// Content that its file is thought to hold, and that is let go once a look confirms that.
pub(super) struct Unconfirmed {
    pub content: Content,
    pub is_from_other_window: bool,
}

impl Storage {
    /// The entries of Bring back, oldest first.
    pub fn kept(&self, kind: Kind) -> &[Content] {
        self.bring_back[kind].entries()
    }

    pub fn forget(&mut self, kind: Kind, index: usize) {
        self.bring_back[kind].remove(index);
    }

    pub fn forget_all(&mut self, kind: Kind) {
        self.bring_back[kind].clear();
    }

    /// Takes a document that has left its tab, once [`Self::follow`] has been told of the new one.
    pub fn let_go(&mut self, content: Content) {
        let kind = content.cases.kind();
        if self.disk.holds(&content) {
            self.confirm_with_file(Unconfirmed {
                content,
                is_from_other_window: false,
            });
        } else {
            self.keep_if_only_copy(content);
        }
        // Work that is open again is kept anew when it is next replaced.
        if self.disk.is_only_copy(&self.open[kind]) {
            self.bring_back[kind].remove_copies_of(&self.open[kind].cases);
        }
        self.look_at_file_of(kind);
    }

    /// Another program may have changed them.
    pub fn look_at_open_files(&mut self) {
        for kind in Kind::ALL {
            self.look_at_file_of(kind);
        }
    }

    fn look_at_file_of(&mut self, kind: Kind) {
        if let Some(path) = self.open[kind].origin.path() {
            self.queue.push(FileWork::Look(path.to_owned()));
        }
    }

    /// Holds on to the content until its file has been looked at.
    pub(super) fn confirm_with_file(&mut self, waiting: Unconfirmed) {
        let Some(path) = waiting.content.origin.path() else {
            return self.keep_if_only_copy(waiting.content);
        };
        self.queue.push(FileWork::Look(path.to_owned()));
        self.unconfirmed.push(waiting);
    }

    fn needs_keeping(&self, content: &Content) -> bool {
        let open = &self.open[content.cases.kind()];
        self.disk.is_only_copy(content) && content.cases != open.cases
    }

    pub(super) fn keep_if_only_copy(&mut self, content: Content) {
        if self.needs_keeping(&content) {
            self.bring_back[content.cases.kind()].keep(content);
        }
    }

    pub(super) fn trim_bring_back(&mut self, messages: &mut Messages) {
        for kind in Kind::ALL {
            let dropped = self.bring_back[kind].trim();
            if dropped.is_empty() {
                continue;
            }
            // One message names all that has gone since the last was dismissed.
            let mut names = Vec::new();
            for message in std::mem::take(&mut messages.list) {
                match message {
                    Message::BringBackFull(earlier) => names.extend(earlier),
                    other => messages.list.push(other),
                }
            }
            names.extend(dropped.into_iter().map(|content| content.origin.name));
            messages.report(Message::BringBackFull(names));
        }
    }

    /// Keeps or lets go the content that was waiting for a look at this file.
    pub(super) fn take_look(&mut self, path: &Path, state: FileState, messages: &mut Messages) {
        self.note_file(path, state, messages);
        for waiting in std::mem::take(&mut self.unconfirmed) {
            if waiting.content.origin.path() != Some(path) {
                self.unconfirmed.push(waiting);
                continue;
            }
            if waiting.is_from_other_window && self.needs_keeping(&waiting.content) {
                messages.report(Message::OtherWindowsFileChanged(path.to_owned()));
            }
            self.keep_if_only_copy(waiting.content);
        }
    }

    /// Records what a file holds, and tells the user if that leaves an open document without it.
    pub(super) fn note_file(&mut self, path: &Path, state: FileState, messages: &mut Messages) {
        if self.disk.get(path) == Some(state) {
            return;
        }
        let was_held = Kind::ALL.map(|kind| self.disk.holds(&self.open[kind]));
        self.disk.note(path, state);
        for (kind, was_held) in Kind::ALL.into_iter().zip(was_held) {
            let content = &self.open[kind];
            if content.origin.path() != Some(path) {
                continue;
            }
            forget_file_messages(kind, path, messages);
            let known_bytes = content.origin.clean_bytes;
            let has_other_bytes = known_bytes.is_some() && known_bytes != state.bytes();
            if state == FileState::Missing {
                messages.report(Message::FileGone(kind, path.to_owned()));
            } else if !self.disk.holds(content) && (was_held || has_other_bytes) {
                messages.report(Message::FileChanged(kind, path.to_owned()));
            }
        }
    }
}

pub(super) fn forget_file_messages(kind: Kind, path: &Path, messages: &mut Messages) {
    messages.withdraw(&Message::FileChanged(kind, path.to_owned()));
    messages.withdraw(&Message::FileGone(kind, path.to_owned()));
}
