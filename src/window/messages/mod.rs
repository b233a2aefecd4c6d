//! What the user is told, as values. Their sentences are in `words`.

mod panel;
pub mod words;

pub use panel::messages_ui;

use std::path::PathBuf;

use super::document::{Name, UnfitRules};
use super::work::WorkerFailure;
use crate::cancel::Cancelled;
use crate::export;
use crate::files::{ReadFailure, WriteFailure};
use crate::judge::problems::{Misread, Problem};
use crate::puzzles::{GenerateError, Kind};
use crate::text::reader::{Notice, Refusal};

/// Something that stays in view until it is dismissed or outdated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    NotRead(Name, ReadFailure),
    /// With the text, if it can be offered in the editor.
    Refused(Name, Box<Refusal>, Option<String>),
    /// The text starts as an input of the judge's problem, but is none.
    Misread(Name, Box<Problem>, Misread),
    ReadWithNotices(Name, Vec<Notice>),
    /// Among any numbers, this one was taken to mark the empty cells.
    MarkReadAsEmpty(i32),
    SeveralDropped {
        count: usize,
        first: PathBuf,
    },
    NotWritten(PathBuf, WriteFailure),
    /// The file would be past the reader's limit, so it could not be opened again.
    TooLargeToSave(PathBuf),
    /// The name promises a picture or a document, but answers are plain text.
    NotATextName(PathBuf),
    NotExported(export::Error),
    /// The name does not end as a file of this format must.
    NeedsEnding(PathBuf, export::Format),
    /// The file of this tab's document is not what it was.
    FileChanged(Kind, PathBuf),
    FileGone(Kind, PathBuf),
    RulesDoNotFit(UnfitRules),
    NotGenerated(GenerateError),
    /// Work that is cancelled has nobody left to tell, so this only ends it.
    Cancelled,
    /// These entries had to leave Bring back.
    BringBackFull(Vec<Name>),
    OtherWindowsWorkKept,
    /// This file has lost the boards that a closed window showed, so they are in Bring back.
    OtherWindowsFileChanged(PathBuf),
    StateSetAside(PathBuf, UnusableState),
    /// This long document's file is gone from this folder of the saved state.
    NotRestored(Name, PathBuf),
    StateNotRead(PathBuf, ReadFailure),
    StateNotWritten(PathBuf, WriteFailure),
    /// Closing gave up waiting for the state to be written.
    StateWriteSlow,
    WorkerFailed(WorkerFailure),
    /// Chinese is wanted, but no installed font can show it.
    NoChineseFont,
}

impl From<Cancelled> for Message {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<export::Error> for Message {
    fn from(error: export::Error) -> Self {
        Self::NotExported(error)
    }
}

impl From<GenerateError> for Message {
    fn from(error: GenerateError) -> Self {
        Self::NotGenerated(error)
    }
}

impl Message {
    /// Whether it is about the latest file or puzzle that was asked for, and so ends with the next.
    /// The others are about the user's work, and stay until they are dismissed.
    fn is_passing(&self) -> bool {
        matches!(
            self,
            Self::NotRead(..)
                | Self::Refused(..)
                | Self::Misread(..)
                | Self::ReadWithNotices(..)
                | Self::MarkReadAsEmpty(_)
                | Self::SeveralDropped { .. }
                | Self::NotWritten(..)
                | Self::TooLargeToSave(_)
                | Self::NotATextName(_)
                | Self::NotExported(_)
                | Self::NeedsEnding(..)
                | Self::RulesDoNotFit(_)
                | Self::NotGenerated(_)
        )
    }
}

/// Why a saved state could not be restored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum UnusableState {
    /// It has this format, which only a later release reads.
    Newer(u64),
    /// With the JSON parser's complaint.
    NotJson(String),
    BoardsMissing,
    BoardsNotRead(ReadFailure),
    BoardsRefused(Refusal),
}

/// What the latest command did, where nothing else shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Saved(PathBuf),
    Exported {
        answers: usize,
        path: PathBuf,
    },
    /// A picture or a worksheet has reached its file.
    Wrote(PathBuf),
    /// Save asks for a name, because the file has changed since it was read.
    NeedsNameAsFileChanged(PathBuf),
    /// Save asks for a name, because the file has comments or a layout that it would destroy.
    NeedsNameToKeepLayout(PathBuf),
    CopiedBoard,
    CopiedAnswer,
    CopiedInput,
    CopiedPicture,
    Cancelled,
}

/// Work in the background that the user has asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Work {
    Reading(Name),
    Saving,
    Exporting(PathBuf),
    /// A picture for the clipboard.
    Drawing,
    Checking,
    Generating,
}

/// What closing now would lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    /// The state cannot be written, and some work is in no file.
    UnsavedWork,
    /// A save or an export has not reached its file.
    UnfinishedWrite,
}

/// What the user is being told.
#[derive(Debug, Default)]
pub struct Messages {
    /// Oldest first.
    pub list: Vec<Message>,
    pub status: Option<Status>,
}

impl Messages {
    pub fn report(&mut self, message: Message) {
        if !self.list.contains(&message) {
            self.list.push(message);
        }
    }

    pub fn withdraw(&mut self, message: &Message) {
        self.list.retain(|other| other != message);
    }

    pub fn forget_passing(&mut self) {
        self.list.retain(|message| !message.is_passing());
    }
}
