//! What drawing code can read, and how it asks for things.

use super::command::{BoardInput, Command, FileCommand, TabCommand};
use super::document::Edit;
use super::modes::Mode;
use super::modes::test::TestCommand;
use super::playback::Transport;
use super::session::Session;
use super::tab::Tab;
use crate::picture::{Drawing, Look};
use crate::puzzles::Kind;

/// What the user asked for.
#[derive(Clone, Debug)]
pub enum Intent {
    Model(Command),
    ShowHelp,
    ShowNewPuzzle,
    ShowCheck,
    ShowWorksheet,
    /// Waits for the next frame, which traces the picture that the window shows.
    UsePicture(PictureUse),
    TogglePresenting,
    /// Asks the system for the clipboard's text, which arrives as a paste.
    Paste,
    FocusBoard,
    Quit,
}

#[derive(Clone, Copy, Debug)]
pub enum PictureUse {
    Export,
    Copy,
}

macro_rules! commands_are_intents {
    ($($command:ty),*) => {$(
        impl From<$command> for Intent {
            fn from(command: $command) -> Self {
                Self::Model(command.into())
            }
        }
    )*};
}
commands_are_intents!(
    Command,
    TabCommand,
    FileCommand,
    TestCommand,
    Transport,
    BoardInput,
    Edit
);

/// Drawing's only way to the model: it can read the session, and send intents.
pub struct ModelLink<'a> {
    pub session: &'a Session,
    pub is_presenting: bool,
    pub intents: Vec<Intent>,
    /// Whether the picture should be traced in this frame, and then what it looked like.
    pub wants_tracing: bool,
    pub traced: Option<Drawing>,
}

impl<'a> ModelLink<'a> {
    pub fn new(session: &'a Session, is_presenting: bool) -> Self {
        Self {
            session,
            is_presenting,
            intents: Vec::new(),
            wants_tracing: false,
            traced: None,
        }
    }

    /// The tab that is shown.
    pub fn tab(&self) -> &'a Tab {
        self.session.tab()
    }

    pub fn look(&self) -> Look {
        self.tab().content().look
    }

    pub fn send(&mut self, intent: impl Into<Intent>) {
        self.intents.push(intent.into());
    }

    pub fn send_if_allowed(&mut self, intent: impl Into<Intent>) {
        let intent = intent.into();
        if self.allows(&intent) {
            self.send(intent);
        }
    }

    /// Whether a number board's solutions are being presented. It has no cursor then, and cannot
    /// be edited.
    pub fn is_presenting_solutions(&self) -> bool {
        let is_numbers = self.session.shown() == Kind::Numbers;
        self.is_presenting && is_numbers && self.tab().mode() == Mode::SetUp
    }

    pub fn allows(&self, intent: &Intent) -> bool {
        match intent {
            Intent::Model(Command::Tab(TabCommand::Board(_))) if self.is_presenting_solutions() => {
                false
            }
            Intent::Model(command) => self.session.allows(command),
            Intent::UsePicture(_) => self
                .tab()
                .shown_test()
                .is_none_or(|test| test.shown_failure().is_some()),
            Intent::FocusBoard => self.tab().mode().takes_board_input(),
            _ => true,
        }
    }
}
