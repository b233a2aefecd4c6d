//! The positions of an attempt, with undo.

use super::hint::Advice;
use crate::puzzles::Case;

/// The puzzle, and the position after each move.
#[derive(Clone, Debug)]
pub(crate) struct History {
    positions: Vec<Case>,
    /// For each move, the advice that made it, if it was not the user's own.
    advice: Vec<Option<Advice>>,
    moves: usize,
    /// How many moves Restart took back, until anything else is done. Undo then restores them all.
    moves_before_restart: Option<usize>,
}

impl History {
    pub(super) fn new(puzzle: Case) -> Self {
        Self {
            positions: vec![puzzle],
            advice: Vec::new(),
            moves: 0,
            moves_before_restart: None,
        }
    }

    pub fn puzzle(&self) -> Case {
        self.positions[0]
    }

    pub fn now(&self) -> Case {
        self.positions[self.moves]
    }

    /// The positions from the puzzle up to now.
    pub(super) fn past(&self) -> &[Case] {
        &self.positions[..=self.moves]
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The hints that have filled a cell on the way to this position, oldest first.
    pub fn advice_taken(&self) -> impl Iterator<Item = &Advice> {
        self.advice[..self.moves].iter().flatten()
    }

    pub fn can_undo(&self) -> bool {
        self.moves > 0 || self.moves_before_restart.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.moves + 1 < self.positions.len()
    }

    pub(super) fn push(&mut self, position: Case, advice: Option<Advice>) {
        self.advice.truncate(self.moves);
        self.advice.push(advice);
        self.moves += 1;
        self.moves_before_restart = None;
        self.positions.truncate(self.moves);
        self.positions.push(position);
    }

    pub(crate) fn undo(&mut self) {
        self.moves = match self.moves_before_restart.take() {
            Some(moves) => moves,
            None => self.moves.saturating_sub(1),
        };
    }

    pub(crate) fn redo(&mut self) {
        self.moves_before_restart = None;
        if self.can_redo() {
            self.moves += 1;
        }
    }

    pub(crate) fn restart(&mut self) {
        self.moves_before_restart = Some(self.moves);
        self.moves = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::testing::case;

    fn two_moves() -> History {
        let mut history = History::new(case(0));
        history.push(case(1), None);
        history.push(case(2), None);
        history
    }

    #[test]
    fn a_move_after_undo_drops_what_could_be_redone() {
        let mut history = two_moves();
        history.undo();
        assert!(history.can_redo());
        history.push(case(3), None);
        assert!(!history.can_redo());
        assert_eq!(history.past(), [case(0), case(1), case(3)]);
    }

    #[test]
    fn undo_takes_back_a_restart_in_one_step() {
        let mut history = two_moves();
        history.restart();
        assert_eq!(history.now(), case(0));
        history.undo();
        assert_eq!(history.now(), case(2));
    }

    #[test]
    fn undo_and_redo_stop_at_the_ends() {
        let mut history = two_moves();
        history.redo();
        assert_eq!(history.moves(), 2);
        for _ in 0..3 {
            history.undo();
        }
        assert_eq!(history.moves(), 0);
    }
}
