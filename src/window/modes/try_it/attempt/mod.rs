//! The user's own go at a puzzle, in Try it. It is the same for both puzzles: a position is a case.

mod hint;
mod history;
#[cfg(test)]
mod tests;

pub(crate) use hint::{Advice, Hint, Stage};
pub(crate) use history::History;

use crate::grid::Cell;
use crate::numbers::{Square, is_solved};
use crate::puzzles::Case;
use crate::window::analysis::effort;
use crate::window::document::{Gesture, Splice};
use crate::window::work::{Task, WorkerFailure};

#[derive(Debug)]
pub(crate) struct Attempt {
    history: History,
    /// Shown until the next move.
    hint: Option<Hint>,
    asked_hint: Task<Option<Hint>>,
    /// Whether the latest move is a first digit that a second may replace.
    is_in_gesture: bool,
}

impl Attempt {
    pub(crate) fn new(puzzle: Case) -> Self {
        Self::resume(History::new(puzzle))
    }

    fn resume(history: History) -> Self {
        Self {
            history,
            hint: None,
            asked_hint: Task::NotAsked,
            is_in_gesture: false,
        }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// The clues, and the user's numbers among them.
    pub fn numbers(&self, clues: Square) -> Square {
        match self.history.now() {
            Case::Numbers(now, _) => now,
            Case::Flip(..) => clues,
        }
    }

    pub fn is_won(&self) -> bool {
        match self.history.now() {
            Case::Flip(board, goal) => board.is_finished(goal),
            Case::Numbers(board, rules) => is_solved(&board, rules),
        }
    }

    pub(crate) fn make_move(&mut self, position: Case, gesture: Gesture) {
        if gesture == Gesture::Continued && self.is_in_gesture {
            self.travel(History::undo);
        }
        self.is_in_gesture = position != self.history.now();
        if self.is_in_gesture {
            self.history.push(position, None);
            self.forget_hint();
        }
    }

    /// Undoes, redoes or restarts.
    pub(crate) fn travel(&mut self, travel: fn(&mut History)) {
        travel(&mut self.history);
        self.is_in_gesture = false;
        self.forget_hint();
    }

    /// Also one that is still being worked out.
    pub(crate) fn forget_hint(&mut self) {
        self.hint = None;
        self.asked_hint = Task::NotAsked;
    }

    /// Tells the shown hint one stage further, or else looks for a new one.
    pub(crate) fn ask_for_hint(&mut self) {
        if self.asked_hint.is_running() {
            return;
        }
        if let Some(continued) = self.hint.as_ref().and_then(Hint::continued) {
            self.asked_hint = Task::Done(Some(continued));
            return;
        }
        let past = self.history.past().to_vec();
        let effort = effort(self.history.now());
        self.asked_hint = Task::start(effort, move |cancel| hint::find(&past, cancel));
    }

    /// Returns the cell of a hint that has just come. A number that is told is made as a move.
    pub(crate) fn poll(&mut self) -> Result<Option<Cell>, WorkerFailure> {
        self.asked_hint.poll()?;
        let Some(hint) = self.asked_hint.get() else {
            return Ok(None);
        };
        self.hint = hint.clone();
        self.asked_hint = Task::NotAsked;
        if let Some(Hint::Advice(advice, Stage::Number)) = &self.hint
            && let Case::Numbers(board, rules) = self.history.now()
        {
            let filled = board.with_entry(advice.cell(), Some(advice.number()));
            let position = Case::Numbers(filled, rules);
            self.history.push(position, Some(advice.clone()));
            self.is_in_gesture = false;
        }
        Ok(self.hint.as_ref().and_then(Hint::cell))
    }

    pub fn is_working(&self) -> bool {
        self.asked_hint.is_running()
    }
}

/// Attempts at cases that are not shown now. Each belongs to a place in the list as well as to a
/// puzzle, so two identical cases have one each.
#[derive(Debug, Default)]
pub(crate) struct EarlierAttempts(Vec<(usize, History)>);

impl EarlierAttempts {
    pub fn keep(&mut self, index: usize, attempt: &Attempt) {
        if attempt.history.can_undo() {
            self.0.push((index, attempt.history.clone()));
        }
    }

    /// Moves each attempt along with its case.
    pub fn follow(&mut self, splice: &Splice) {
        for (index, history) in std::mem::take(&mut self.0) {
            if let Some(index) = splice.new_index(index) {
                self.0.push((index, history));
            }
        }
    }

    /// The earlier attempt at this case, or else a new one.
    pub fn take(&mut self, index: usize, puzzle: Case) -> Attempt {
        let is_match =
            |(at, history): &(usize, History)| *at == index && history.puzzle() == puzzle;
        match self.0.iter().position(is_match) {
            Some(found) => Attempt::resume(self.0.swap_remove(found).1),
            None => Attempt::new(puzzle),
        }
    }
}
