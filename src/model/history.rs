//! The positions of a user's own attempt, with undo.

/// The start, and the position after each move.
#[derive(Clone, Debug)]
pub(crate) struct History<T> {
    positions: Vec<T>,
    moves: usize,
}

impl<T: Copy> History<T> {
    pub(super) fn new(start: T) -> Self {
        Self { positions: vec![start], moves: 0 }
    }

    pub fn now(&self) -> T {
        self.positions[self.moves]
    }

    /// The positions from the start up to now.
    pub(super) fn past(&self) -> &[T] {
        &self.positions[..=self.moves]
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn can_redo(&self) -> bool {
        self.moves + 1 < self.positions.len()
    }

    pub(super) fn push(&mut self, position: T) {
        self.moves += 1;
        self.positions.truncate(self.moves);
        self.positions.push(position);
    }

    pub(super) fn travel(&mut self, travel: Travel) {
        self.moves = match travel {
            Travel::Undo => self.moves.saturating_sub(1),
            Travel::Redo => self.moves + usize::from(self.can_redo()),
            // The moves stay, so redo can bring them back.
            Travel::Restart => 0,
        };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Travel {
    Undo,
    Redo,
    Restart,
}
