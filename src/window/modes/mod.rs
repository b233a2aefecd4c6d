//! The modes, and the one place that joins them.
//!
//! Each mode is a folder. Its state and commands implement [`ModeState`] and know nothing of egui,
//! and its drawing implements [`ModeView`]. The matches here are exhaustive, so the compiler lists
//! what a new mode needs.

pub mod own_game;
pub mod search;
pub mod set_up;
mod state;
pub mod test;
pub mod try_it;
pub mod typing;
mod view;

pub use state::{BoardInput, Context, Direction, Effect, Errand, ModeState};
pub use view::ModeView;

use crate::language::say;
use crate::puzzles::Case;
use own_game::{OwnGame, OwnGameCommand};
use search::{Lesson, SearchCommand};
use set_up::SetUp;
use test::{ProgramTest, TestCommand};
use try_it::{TryIt, TryItCommand};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Clicks edit the puzzle, and its solution is shown.
    SetUp,
    /// Clicks are the user's own attempt, and the solution is hidden.
    TryIt,
    /// The search is played step by step.
    Search,
    /// The user's program is run on many boards.
    Test,
    /// Clicks edit a Flip game's rules. The rules button opens it.
    OwnGame,
}

/// What a mode shows. The tab goes by this, so it needs no rules for single modes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shows {
    /// The selected case, with its answer.
    Answer,
    /// The selected case alone. Nothing may give its answer away.
    Puzzle,
    /// Boards that are not the document's. Whatever is about the document leaves the mode.
    OtherBoards,
}

impl Mode {
    pub const ALL: &[Self] = &[
        Self::SetUp,
        Self::TryIt,
        Self::Search,
        Self::Test,
        Self::OwnGame,
    ];

    pub fn name(self) -> String {
        match self {
            Self::SetUp => say!("mode-set-up"),
            Self::TryIt => say!("mode-try-it"),
            Self::Search => say!("mode-search"),
            Self::Test => say!("mode-test"),
            Self::OwnGame => say!("own-title"),
        }
    }

    pub fn shows(self) -> Shows {
        match self {
            Self::SetUp | Self::Search | Self::OwnGame => Shows::Answer,
            Self::TryIt => Shows::Puzzle,
            Self::Test => Shows::OtherBoards,
        }
    }
}

/// A command that only one mode knows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ModeCommand {
    TryIt(TryItCommand),
    Search(SearchCommand),
    Test(TestCommand),
    OwnGame(OwnGameCommand),
}

impl From<TryItCommand> for ModeCommand {
    fn from(command: TryItCommand) -> Self {
        Self::TryIt(command)
    }
}

impl From<SearchCommand> for ModeCommand {
    fn from(command: SearchCommand) -> Self {
        Self::Search(command)
    }
}

impl From<TestCommand> for ModeCommand {
    fn from(command: TestCommand) -> Self {
        Self::Test(command)
    }
}

impl From<OwnGameCommand> for ModeCommand {
    fn from(command: OwnGameCommand) -> Self {
        Self::OwnGame(command)
    }
}

/// A tab's modes. Each keeps its state while another is shown, so that a test goes on running.
#[derive(Debug)]
pub struct Modes {
    pub shown: Mode,
    pub set_up: SetUp,
    pub try_it: TryIt,
    pub search: Lesson,
    pub test: ProgramTest,
    pub own_game: OwnGame,
}

impl Modes {
    pub fn new(case: Case, selected: usize) -> Self {
        Self {
            shown: Mode::SetUp,
            set_up: SetUp::default(),
            try_it: TryIt::new(case, selected),
            search: Lesson::new(case.kind()),
            test: ProgramTest::new(case.kind()),
            own_game: OwnGame::default(),
        }
    }

    pub fn state(&self, mode: Mode) -> &dyn ModeState {
        match mode {
            Mode::SetUp => &self.set_up,
            Mode::TryIt => &self.try_it,
            Mode::Search => &self.search,
            Mode::Test => &self.test,
            Mode::OwnGame => &self.own_game,
        }
    }

    pub fn state_mut(&mut self, mode: Mode) -> &mut dyn ModeState {
        match mode {
            Mode::SetUp => &mut self.set_up,
            Mode::TryIt => &mut self.try_it,
            Mode::Search => &mut self.search,
            Mode::Test => &mut self.test,
            Mode::OwnGame => &mut self.own_game,
        }
    }

    pub fn view(&self) -> &dyn ModeView {
        match self.shown {
            Mode::SetUp => &self.set_up,
            Mode::TryIt => &self.try_it,
            Mode::Search => &self.search,
            Mode::Test => &self.test,
            Mode::OwnGame => &self.own_game,
        }
    }

    /// Only the mode that is shown takes commands, so a stray key cannot start a program.
    pub fn allows(&self, command: ModeCommand, context: Context) -> bool {
        match command {
            ModeCommand::TryIt(command) => {
                self.shown == Mode::TryIt && self.try_it.allows(command, context)
            }
            ModeCommand::Search(_) => self.shown == Mode::Search,
            ModeCommand::Test(command) => self.shown == Mode::Test && self.test.allows(command),
            ModeCommand::OwnGame(_) => self.shown == Mode::OwnGame,
        }
    }

    pub fn apply(&mut self, command: ModeCommand, context: Context) -> Option<Effect> {
        match command {
            ModeCommand::TryIt(command) => self.try_it.apply(command),
            ModeCommand::Search(command) => self.search.apply(command, context),
            ModeCommand::Test(command) => self.test.apply(command, context),
            ModeCommand::OwnGame(command) => {
                self.own_game.apply(command, context);
                None
            }
        }
    }
}
