//! The parts in which the two tabs differ.

use egui::{Rect, Ui};

use super::pass::{Intent, Pass, Transient};
use crate::model::Study;

/// The answer at the top of the side panel. The text finishes the title's sentence, or starts its own.
pub(super) struct Headline {
    pub title: String,
    pub text: String,
    pub mood: Mood,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mood {
    Plain,
    Working,
    Impossible,
    Won,
}

impl Headline {
    pub fn new(mood: Mood, title: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            mood,
        }
    }

    pub fn working() -> Self {
        Self::new(Mood::Working, "Solving…", "")
    }
}

/// The two lines under the board.
pub(super) struct Caption {
    /// What the board shows, if that is more than the puzzle as set up.
    pub state: String,
    /// What the user can do, or more about the state.
    pub help: String,
}

impl Caption {
    pub fn new(state: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            state: state.into(),
            help: help.into(),
        }
    }
}

/// A key meant for the board.
#[derive(Clone, Copy, Debug)]
pub(super) enum BoardKey {
    Move { down: isize, right: isize },
    Enter { shift: bool },
    Digit(u8),
    Erase,
}

/// Listed in the order of the keyboard's focus.
pub(super) trait TabView: Study {
    /// Size and rules, in a row above the board.
    fn rules_ui(&self, ui: &mut Ui, pass: &mut Pass);
    /// Draws the board in an area that depends only on the window.
    fn board_ui(&self, ui: &mut Ui, area: Rect, pass: &mut Pass) -> Caption;
    /// The column of buttons beside the board.
    fn tools_ui(&self, ui: &mut Ui, pass: &mut Pass);
    /// What comes under the transport bar, or in its place.
    fn footer_ui(&self, ui: &mut Ui, pass: &mut Pass);
    fn headline(&self) -> Headline;
    fn detail_ui(&self, ui: &mut Ui, pass: &mut Pass);
    fn on_key(&self, key: BoardKey, transient: &mut Transient) -> Option<Intent>;
}
