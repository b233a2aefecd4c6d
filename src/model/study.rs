//! What a tab knows and shows about its selected case.

use super::history::{History, Travel};
use super::{Playback, Puzzle, Transport};
use crate::puzzles::Answer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Clicks edit the puzzle, and its solution is shown.
    SetUp,
    /// Clicks are the user's own attempt, and the solution is hidden.
    TryIt,
}

/// A change to the document that an action asks for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Change<P: Puzzle> {
    Board(P),
    /// The same gesture goes on, so this joins the last undo step.
    MoreOfBoard(P),
    Rules(P::Rules),
}

/// The selected case's answer, its explanation, and which view of them is up.
///
/// A study belongs to one board under one set of rules. Any edit replaces it, and with it every
/// result that is ready or still being worked out.
pub(crate) trait Study: Sized {
    type Board: Puzzle;
    /// What only this puzzle's tab can do.
    type Action;

    /// `before` passes on what outlives an edit, such as the mode.
    fn new(
        board: Self::Board,
        rules: <Self::Board as Puzzle>::Rules,
        before: Option<&Self>,
    ) -> Self;
    fn act(&mut self, action: Self::Action) -> Option<Change<Self::Board>>;

    /// Collects finished work and moves playback on.
    fn tick(&mut self, seconds: f64, speed: f32);
    fn is_working(&self) -> bool;
    fn answer(&self) -> Option<Answer>;
    /// The board as "Make it solvable" would leave it.
    fn repaired(&self) -> Option<Self::Board>;

    fn mode(&self) -> Mode;
    /// Also ends any playback.
    fn set_mode(&mut self, mode: Mode);
    fn is_searching(&self) -> bool;
    fn watch_search(&mut self);
    fn playback(&self) -> Option<Playback>;
    fn transport(&mut self, control: Transport);

    fn attempt(&self) -> &History<Self::Board>;
    /// Takes up an earlier attempt at the same puzzle.
    fn resume(&mut self, attempt: History<Self::Board>);
    fn travel(&mut self, travel: Travel);
    fn can_hint(&self) -> bool;
    fn hint(&mut self);
}
