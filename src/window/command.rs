//! What the window asks of the model, and what the model asks back.

use std::path::PathBuf;
use std::sync::Arc;

use super::document::{Content, Edit, Example};
use super::exporting::Export;
use super::modes::Mode;
use super::modes::search::LessonChoice;
use super::modes::test::TestCommand;
use super::new_puzzle::Recipe;
use super::playback::Transport;
use super::settings::Settings;
use crate::export::Subject;
use crate::export::formats::Pixels;
use crate::grid::Cell;
use crate::puzzles::Kind;
use crate::text::reader::Remedy;

#[derive(Clone, Debug)]
pub(crate) enum Command {
    ShowTab(Kind),
    /// For whichever tab is shown.
    Tab(TabCommand),
    File(FileCommand),
    /// For the Test mode of whichever tab is shown.
    Test(TestCommand),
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
    /// The button of a reader's message.
    Remedy(Remedy),
    /// Gives the Flip boards that were just read the rules of POJ 2965.
    UseRefrigeratorRules,
    /// Takes the messages away.
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TabCommand {
    Undo,
    Redo,
    Board(BoardInput),
    Edit(Edit),
    Select(usize),
    AddCase,
    RemoveCase,
    /// This case is now the first in view, so it should be answered next.
    LookAt(usize),
    OnlyImpossible(bool),
    /// Opens the entry of Bring back with this index.
    BringBack(usize),
    Forget(usize),
    ForgetAll,
    EndCheck,
    Mode(Mode),
    /// Ends playback. It stays in Try it, so that a stray key cannot give the solution away.
    /// In Test, it first stops a program that is running.
    GoBack,
    Transport(Transport),
    ShowSolution(usize),
    /// Enters Search, and plays it.
    PlaySearch,
    /// Chooses the search to watch, and the size of its steps.
    Watch(LessonChoice),
    NextMethod,
    NextStepSize,
    Hint,
    /// Plays the best presses from the attempt's position.
    ShowMe,
    Restart,
}

/// What the pointer or a key does on the board. The puzzle and the mode decide what it means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BoardInput {
    Click(Cell),
    /// With the right button, or with Shift.
    OtherClick(Cell),
    /// A drag that began with a plain click has entered this cell.
    Drag(Cell),
    Move {
        down: isize,
        right: isize,
    },
    Enter,
    ShiftEnter,
    /// A digit or a minus sign.
    Type(char),
    /// Sets or clears the number under the cursor.
    Put(Option<i32>),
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
    /// Another program may have changed the open files.
    LookAgain,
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

impl From<BoardInput> for Command {
    fn from(input: BoardInput) -> Self {
        Self::Tab(TabCommand::Board(input))
    }
}

impl From<Edit> for Command {
    fn from(edit: Edit) -> Self {
        Self::Tab(TabCommand::Edit(edit))
    }
}

impl From<TestCommand> for Command {
    fn from(command: TestCommand) -> Self {
        Self::Test(command)
    }
}

impl From<FileCommand> for Command {
    fn from(command: FileCommand) -> Self {
        Self::File(command)
    }
}
