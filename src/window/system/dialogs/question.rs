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
    /// With the usual ending of such a file.
    Save {
        ending: &'static str,
    },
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
    pub extensions: Vec<&'static str>,
}

/// For opening, all files come first, since judges' files often have no extension. For saving, the
/// file's own kind does, since Windows takes the default extension from the first filter.
pub(super) fn filters(action: Action) -> [Filter; 2] {
    let all = Filter {
        name: say!("dialog-all-files"),
        extensions: vec!["*"],
    };
    if let Action::Save { ending } = action {
        let own = Filter {
            name: say!("dialog-files-of-kind", kind = ending.to_uppercase()),
            extensions: vec![ending],
        };
        return [own, all];
    }
    let puzzles = Filter {
        name: say!("dialog-puzzle-files"),
        extensions: vec![
            "in", "IN", "out", "OUT", "txt", "TXT", "csv", "CSV", "tsv", "TSV",
        ],
    };
    [all, puzzles]
}
