//! Digits typed one after another make one number.

use crate::grid::Cell;
use crate::numbers::Board;

/// How long a first digit waits for a second.
const SECONDS: f64 = 2.0;

/// A first digit that is waiting, and for how much longer.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Typing(Option<(u8, f64)>);

impl Typing {
    /// What the cell now holds, and whether the digit completed the one before it. A digit that
    /// would make too large a number starts a new one, and a lone 0 clears the cell.
    pub fn digit(&mut self, digit: u8, largest: u8) -> (Option<u8>, bool) {
        let joined = self
            .0
            .take()
            .map(|(first, _)| first * 10 + digit)
            .filter(|&number| number <= largest);
        if joined.is_none() && digit > 0 {
            self.0 = Some((digit, SECONDS));
        }
        (
            joined.or(Some(digit).filter(|&digit| digit > 0)),
            joined.is_some(),
        )
    }

    pub fn wait(&mut self, seconds: f64) {
        self.0 = self
            .0
            .map(|(digit, left)| (digit, left - seconds))
            .filter(|&(_, left)| left > 0.0);
    }

    /// The digit goes on waiting only while it still stands in its cell.
    pub fn after_edit(self, board: &Board, cell: Cell) -> Self {
        Self(self.0.filter(|&(digit, _)| board.get(cell) == Some(digit)))
    }
}
