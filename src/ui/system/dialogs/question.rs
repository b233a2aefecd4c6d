//! What every kind of file dialog is asked, and what it replies.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::language::say;

/// Nobody cancels a dialog this fast.
const TOO_FAST: Duration = Duration::from_millis(150);

/// A path to ask the user for.
#[derive(Clone, Debug)]
pub struct Question {
    pub title: String,
    pub action: Action,
    /// Where the dialog starts.
    pub folder: Option<PathBuf>,
    /// The file name to suggest when saving.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Open,
    Save,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Chosen(PathBuf),
    Cancelled,
    /// No dialog could be shown, or it failed. The path has to be typed.
    Unavailable,
}

impl Reply {
    /// For a dialog that ends alike when the user cancels and when it cannot be shown.
    pub(super) fn without_path(started: Instant) -> Self {
        if started.elapsed() < TOO_FAST {
            Self::Unavailable
        } else {
            Self::Cancelled
        }
    }
}

/// One entry in a dialog's list of file types.
pub(super) struct Filter {
    pub name: String,
    /// `*` stands for any file. Capital letters count as different.
    pub extensions: &'static [&'static str],
}

/// All files come first, since judges' files often have no extension.
pub(super) fn filters() -> [Filter; 2] {
    let all = Filter {
        name: say!("dialog-all-files"),
        extensions: &["*"],
    };
    let puzzles = Filter {
        name: say!("dialog-puzzle-files"),
        extensions: &[
            "in", "IN", "out", "OUT", "txt", "TXT", "csv", "CSV", "tsv", "TSV",
        ],
    };
    [all, puzzles]
}
