//! What the window asks of the model, and what the model asks back.

use std::path::PathBuf;

use super::{Message, Mode, Settings, Transport, flip, numbers};
use crate::grid::Size;
use crate::puzzles::Kind;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    ShowTab(Kind),
    /// For whichever tab is shown.
    Tab(TabCommand),
    Flip(flip::Action),
    Numbers(numbers::Action),
    File(FileCommand),
    Scramble,
    Generate(Recipe),
    /// Gives up the background work that the status bar shows.
    Cancel,
    CopyBoard,
    CopyAnswer,
    Settings(Settings),
    Report(Message),
    Dismiss,
}

/// What both tabs can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TabCommand {
    Undo,
    Redo,
    Select(usize),
    AddCase,
    RemoveCase,
    Resize(Size),
    Clear,
    Repair,
    /// Brings back the unsaved work at this place on the shelf.
    BringBack(usize),
    EmptyShelf,
    OnlyImpossible(bool),
    EndCheck,
    Mode(Mode),
    WatchSearch,
    /// Ends playback. It stays in Try it, so that a stray key cannot give the solution away.
    GoBack,
    Transport(Transport),
    Hint,
    Restart,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FileCommand {
    /// Asks the user for a path.
    Choose(Purpose),
    Chosen(Purpose, PathBuf),
    Save,
    Reload,
    Paste(String),
    PasteOutput(String),
    /// An index into [`EXAMPLES`](super::EXAMPLES).
    Example(usize),
}

/// What a path is for. The tab is named, since another may be shown by the time a dialog closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Open,
    Check(Kind),
    SaveAs(Kind),
    Export(Kind),
}

impl Purpose {
    pub fn writes(self) -> bool {
        matches!(self, Self::SaveAs(_) | Self::Export(_))
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Open => "Open a puzzle file",
            Self::Check(_) => "Open your program's output",
            Self::SaveAs(_) => "Save the puzzles",
            Self::Export(_) => "Export the answers",
        }
    }
}

/// A new puzzle of the selected board's size, under the document's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Recipe {
    Flip { presses: usize },
    Numbers { clues: usize, unique: bool },
}

impl Recipe {
    pub fn kind(self) -> Kind {
        if matches!(self, Self::Flip { .. }) {
            Kind::Flip
        } else {
            Kind::Numbers
        }
    }
}

/// What only the window can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Path(PathQuestion),
    Copy(String),
}

/// A path to ask the user for, with the folder and file name to suggest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PathQuestion {
    pub purpose: Purpose,
    pub folder: Option<PathBuf>,
    pub name: String,
}

impl From<TabCommand> for Command {
    fn from(command: TabCommand) -> Self {
        Self::Tab(command)
    }
}

impl From<Transport> for Command {
    fn from(control: Transport) -> Self {
        Self::Tab(TabCommand::Transport(control))
    }
}

impl From<flip::Action> for Command {
    fn from(action: flip::Action) -> Self {
        Self::Flip(action)
    }
}

impl From<numbers::Action> for Command {
    fn from(action: numbers::Action) -> Self {
        Self::Numbers(action)
    }
}

impl From<FileCommand> for Command {
    fn from(command: FileCommand) -> Self {
        Self::File(command)
    }
}
