//! What the window asks of the session, and what the session asks back.

use std::path::PathBuf;
use std::sync::Arc;

use super::document::{Content, Example};
use super::exporting::Export;
pub use super::modes::BoardInput;
use super::modes::test::TestOptions;
use super::new_puzzle::Recipe;
use super::settings::Settings;
pub use super::tab::TabCommand;
use crate::export::Subject;
use crate::export::formats::Pixels;
use crate::puzzles::Kind;
use crate::text::reader::Remedy;

#[derive(Clone, Debug)]
pub(crate) enum Command {
    ShowTab(Kind),
    /// For whichever tab is shown.
    Tab(TabCommand),
    File(FileCommand),
    Generate(Recipe),
    /// After a win: the next case, or a new puzzle like the last.
    NextPuzzle,
    /// Gives up the work in the background that is shown.
    Cancel,
    CopyBoard,
    CopyAnswer,
    /// With a title, which may be empty.
    CopyPicture(Box<Subject>, String),
    /// Starts on a small picture of what would be exported.
    Preview(Export),
    Settings(Settings),
    /// For the problem that is chosen in Test.
    TestOptions(TestOptions),
    /// The button of a reader's message.
    Remedy(Remedy),
    /// Gives the Flip boards that were just read the rules of POJ 2965, and chooses it in Test.
    UseRefrigeratorRules,
    /// Takes the messages away.
    Dismiss,
}

#[derive(Clone, Debug)]
pub(crate) enum FileCommand {
    Open,
    Save,
    SaveAs,
    ExportAnswers,
    Export(Export),
    OpenOutput,
    /// The answer to a [`PathQuestion`], or a path that needed no question.
    Chosen(Purpose, PathBuf),
    /// Only the first is read.
    Dropped(Purpose, Vec<PathBuf>),
    Reload,
    Paste(String),
    PasteOutput(String),
    Example(Example),
    /// The boards of the text editor.
    UseEdited(Content),
    /// The same for a refused paste, which gets the tab's rules unless it states its own.
    UseMendedPaste(String),
    /// Another program may have changed the open files.
    LookAgain,
    /// Opens the entry of Bring back with this index.
    BringBack(usize),
    Forget(usize),
    ForgetAll,
}

/// What a path is for. A write carries what was shown when the user asked for it.
#[derive(Clone, Debug)]
pub(crate) enum Purpose {
    Open,
    Check(Kind),
    /// The program to test. Choosing it does not run it.
    Program(Kind),
    SaveAs(Content),
    ExportAnswers(Content),
    Export(Export),
}

impl Purpose {
    /// The usual ending of the file that it writes.
    pub fn ending(&self) -> Option<&'static str> {
        match self {
            Self::Open | Self::Check(_) | Self::Program(_) => None,
            Self::SaveAs(_) => Some("in"),
            Self::ExportAnswers(_) => Some("out"),
            Self::Export(export) => Some(export.format().extension()),
        }
    }

    pub fn writes(&self) -> bool {
        self.ending().is_some()
    }
}

/// What only the window can do.
#[derive(Clone, Debug)]
pub(crate) enum Request {
    Path(PathQuestion),
    Copy(String),
    CopyPicture(Arc<Pixels>),
}

/// A path to ask the user for, with the folder and file name to suggest.
#[derive(Clone, Debug)]
pub(crate) struct PathQuestion {
    pub purpose: Purpose,
    pub folder: Option<PathBuf>,
    pub name: String,
}

impl From<FileCommand> for Command {
    fn from(command: FileCommand) -> Self {
        Self::File(command)
    }
}

/// Whatever a tab can do is done by the tab that is shown.
impl<T: Into<TabCommand>> From<T> for Command {
    fn from(command: T) -> Self {
        Self::Tab(command.into())
    }
}
