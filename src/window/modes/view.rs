//! What a tab shows of its selected case.

use super::search::Lesson;
use crate::window::playback::{Playback, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    /// Clicks edit the puzzle, and its solution is shown.
    SetUp,
    /// Clicks are the user's own attempt, and the solution is hidden.
    TryIt,
    /// The search is played step by step.
    Search,
    /// The user's program is run on many boards.
    Test,
}

impl Mode {
    /// Whether its board takes clicks and keys. In the other modes it is only a picture.
    pub fn takes_board_input(self) -> bool {
        matches!(self, Self::SetUp | Self::TryIt)
    }
}

#[derive(Debug)]
pub(crate) enum View {
    /// The puzzle as it was set up.
    Puzzle,
    /// A step of its solution.
    Solution(Route, Playback),
    /// The user's own position.
    Attempt,
    /// A step of the best presses from the user's position.
    ShowMe(Route, Playback),
    Search(Box<Lesson>),
    /// The tab's test of a program, which goes on while other views are shown.
    Test,
}

impl View {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Puzzle | Self::Solution(..) => Mode::SetUp,
            Self::Attempt | Self::ShowMe(..) => Mode::TryIt,
            Self::Search(_) => Mode::Search,
            Self::Test => Mode::Test,
        }
    }

    /// Does nothing if there is no playback.
    pub(crate) fn change_playback(&mut self, change: impl FnOnce(&mut Playback)) {
        match self {
            Self::Solution(_, playback) | Self::ShowMe(_, playback) => change(playback),
            Self::Search(lesson) => lesson.change_playback(change),
            Self::Puzzle | Self::Attempt | Self::Test => {}
        }
    }
}
