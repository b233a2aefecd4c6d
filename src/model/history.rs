//! The positions of a user's own attempt, with undo.

/// The start, and the position after each move.
#[derive(Clone, Debug)]
pub(crate) struct History<T> {
    positions: Vec<T>,
    moves: usize,
    /// The moves that Restart took back, until anything else is done.
    restarted: Option<usize>,
}

impl<T: Copy> History<T> {
    pub(super) fn new(start: T) -> Self {
        Self {
            positions: vec![start],
            moves: 0,
            restarted: None,
        }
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

    pub fn can_undo(&self) -> bool {
        self.moves > 0 || self.restarted.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.moves + 1 < self.positions.len()
    }

    pub(super) fn push(&mut self, position: T) {
        (self.moves, self.restarted) = (self.moves + 1, None);
        self.positions.truncate(self.moves);
        self.positions.push(position);
    }

    pub(super) fn travel(&mut self, travel: Travel) {
        let restarted = std::mem::replace(
            &mut self.restarted,
            (travel == Travel::Restart).then_some(self.moves),
        );
        self.moves = match travel {
            Travel::Undo => restarted.unwrap_or(self.moves.saturating_sub(1)),
            Travel::Redo => self.moves + usize::from(self.can_redo()),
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
