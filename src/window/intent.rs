//! What drawing code can read, and how it asks for things.

use egui::Rect;

use super::command::{Command, TabCommand};
use super::document::Name;
use super::editor;
use super::modes::ModeView;
use super::session::Session;
use super::tab::Tab;
use crate::picture::Look;

/// What the user asked for.
#[derive(Clone, Debug)]
pub enum Intent {
    Model(Command),
    ShowHelp,
    ShowNewPuzzle,
    ShowCheck,
    ShowWorksheet,
    /// Opens the text editor on the open boards.
    EditAsText,
    /// Opens it on a text that the reader has refused.
    EditRefused(Name, String),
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

impl<T: Into<Command>> From<T> for Intent {
    fn from(command: T) -> Self {
        Self::Model(command.into())
    }
}

/// Drawing's only way to the session: it can read it, and send intents.
pub struct ModelLink<'a> {
    pub session: &'a Session,
    pub is_presenting: bool,
    pub intents: Vec<Intent>,
    /// Where this frame has drawn the picture, so that a screenshot can be cut down to it.
    pub picture_area: Rect,
}

impl<'a> ModelLink<'a> {
    pub fn new(session: &'a Session, is_presenting: bool) -> Self {
        Self {
            session,
            is_presenting,
            intents: Vec::new(),
            picture_area: Rect::NOTHING,
        }
    }

    /// The tab that is shown.
    pub fn tab(&self) -> &'a Tab {
        self.session.tab()
    }

    /// The drawing of the mode that is shown.
    pub fn view(&self) -> &'a dyn ModeView {
        self.tab().modes().view()
    }

    pub fn look(&self) -> Look {
        self.tab().content().look
    }

    pub fn send(&mut self, intent: impl Into<Intent>) {
        self.intents.push(intent.into());
    }

    /// An intent that is not allowed is not carried out, and its button or menu item is disabled.
    pub fn allows(&self, intent: &Intent) -> bool {
        match intent {
            Intent::Model(Command::Tab(TabCommand::Board(_))) | Intent::FocusBoard => {
                self.view().takes_board_input(self)
            }
            Intent::Model(command) => self.session.allows(command),
            Intent::UsePicture(_) => self.tab().shown_case().is_some(),
            Intent::EditAsText => editor::can_edit(&self.tab().content().cases),
            _ => true,
        }
    }
}
