//! What drawing code reads and leaves behind in one frame.

use super::sheets::Sheet;
use crate::grid::Cell;
use crate::model::{Command, FileCommand, Session, TabCommand, Transport, flip, numbers};

/// What the user asked for.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Intent {
    Model(Command),
    Show(Sheet),
    /// Asks the system for the clipboard's text, which arrives as a paste.
    Paste,
    FocusBoard,
    Quit,
}

macro_rules! intents_from {
    ($($source:ty),*) => {$(
        impl From<$source> for Intent {
            fn from(command: $source) -> Self {
                Self::Model(command.into())
            }
        }
    )*};
}
intents_from!(
    Command,
    TabCommand,
    FileCommand,
    Transport,
    flip::Action,
    numbers::Action
);

/// What the window remembers between frames. Undo restores none of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Transient {
    /// The Flip board's keyboard cursor.
    pub cursor: Cell,
    /// Whether "Make it solvable" has the pointer or the focus.
    pub previewing: bool,
    /// How many of the search's thumbnails fit in a row.
    pub thumbnail_columns: usize,
    pub messages_height: f32,
}

pub(super) struct Pass<'a> {
    pub session: &'a Session,
    pub transient: &'a mut Transient,
    pub intents: Vec<Intent>,
}

impl<'a> Pass<'a> {
    pub fn new(session: &'a Session, transient: &'a mut Transient) -> Self {
        Self {
            session,
            transient,
            intents: Vec::new(),
        }
    }

    pub fn send(&mut self, intent: impl Into<Intent>) {
        self.intents.push(intent.into());
    }

    pub fn allows(&self, intent: &Intent) -> bool {
        let Intent::Model(command) = intent else {
            return true;
        };
        self.session.allows(command)
    }
}
