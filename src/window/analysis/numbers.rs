//! A number board's solutions, or why it has none, as they are found one after another.

use super::effort;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Cell;
use crate::numbers::{self, Completion, Conflict, Correction, Count, Rules, Solutions, Square};
use crate::puzzles::{Case, Explanation};
use crate::text::{self, OtherRules};
use crate::window::work::{Effort, Task, WorkerFailure};

#[derive(Debug)]
pub(crate) struct NumberAnalysis {
    pub board: Square,
    pub rules: Rules,
    cursor: Cell,
    /// The solution that the user has browsed to, and its index.
    pub(super) browsed: Option<(usize, Square)>,
    /// With whichever solution is found first. It gives the verdict, and is shown for the time being.
    first: Task<Completion>,
    /// The remaining tasks start once this is known, so that they do not slow it down.
    pub(super) smallest: Task<Completion>,
    pub(super) solutions: Task<Solutions>,
    settled: Task<Vec<Cell>>,
    with_diagonals: Task<bool>,
    pub(super) explanation: Task<Option<Explanation>>,
    correction: Task<Option<Correction>>,
    candidates: Task<Vec<Count>>,
    other_rules: Task<Option<OtherRules>>,
}

impl NumberAnalysis {
    /// The work begins at the first poll, so that a tab which has never been shown builds no tables.
    pub(super) fn new(board: Square, rules: Rules, cursor: Cell) -> Self {
        Self {
            board,
            rules,
            cursor,
            browsed: None,
            first: Task::NotAsked,
            smallest: Task::NotAsked,
            solutions: Task::NotAsked,
            settled: Task::NotAsked,
            with_diagonals: Task::NotAsked,
            explanation: Task::NotAsked,
            correction: Task::NotAsked,
            candidates: Task::NotAsked,
            other_rules: Task::NotAsked,
        }
    }

    fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&Square, Rules, &Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) -> Task<T> {
        let board = self.board;
        let rules = self.rules;
        // Any numbers need no search, whatever the size.
        let effort = if board.may_repeat() {
            Effort::Slight
        } else {
            effort(Case::Numbers(board, rules))
        };
        Task::start(effort, move |cancel| question(&board, rules, cancel))
    }

    pub(super) fn poll(&mut self) -> Result<(), WorkerFailure> {
        let lacked_verdict = self.first.get().is_none();
        let lacked_answer = self.smallest.get().is_none();
        if matches!(self.first, Task::NotAsked) {
            self.first = self.ask(numbers::complete_quickly);
        }
        self.first.poll()?;
        if lacked_verdict && let Some(&first) = self.first.get() {
            self.smallest = match first {
                Completion::Solved(_) => self.ask(numbers::complete),
                _ => Task::Done(first),
            };
        }
        self.smallest.poll()?;
        if lacked_answer && let Some(&answer) = self.smallest.get() {
            self.ask_for_details(answer);
        }
        self.solutions.poll()?;
        self.settled.poll()?;
        self.with_diagonals.poll()?;
        self.correction.poll()?;
        self.explanation.poll()?;
        self.other_rules.poll()?;
        self.candidates.poll()
    }

    fn ask_for_details(&mut self, answer: Completion) {
        if matches!(answer, Completion::Solved(_)) {
            self.solutions = self.ask(numbers::solutions);
            self.settled = self.ask(numbers::settled);
        } else {
            self.other_rules = self.ask(|board, rules, _| Ok(text::other_rules(board, rules)));
        }
        if answer == Completion::Impossible {
            self.correction = self.ask(numbers::correction);
            self.explanation =
                self.ask(|board, rules, cancel| Case::Numbers(*board, rules).explain(cancel));
        } else if self.rules != Rules::Diagonals {
            self.with_diagonals =
                self.ask(|board, _, cancel| numbers::has_solution(board, Rules::Diagonals, cancel));
        }
        self.ask_for_candidates();
    }

    fn ask_for_candidates(&mut self) {
        let cell = self.cursor;
        self.candidates =
            self.ask(move |board, rules, cancel| numbers::candidates(board, rules, cell, cancel));
    }

    pub(super) fn follow_cursor(&mut self, cursor: Cell) {
        if cursor == self.cursor {
            return;
        }
        self.cursor = cursor;
        if self.smallest.get().is_some() {
            self.ask_for_candidates();
        }
    }

    /// Rules that give the board an answer, if its own leave it impossible or undetermined.
    pub fn other_rules(&self) -> Option<OtherRules> {
        *self.other_rules.get()?
    }

    pub(super) fn is_working(&self) -> bool {
        self.first.is_running()
            || self.smallest.is_running()
            || self.solutions.is_running()
            || self.settled.is_running()
            || self.other_rules.is_running()
            || self.with_diagonals.is_running()
            || self.explanation.is_running()
            || self.correction.is_running()
            || self.candidates.is_running()
    }

    pub(super) fn has_failed(&self) -> bool {
        self.first.has_failed()
            || self.smallest.has_failed()
            || self.solutions.has_failed()
            || self.settled.has_failed()
            || self.with_diagonals.has_failed()
            || self.explanation.has_failed()
            || self.correction.has_failed()
            || self.candidates.has_failed()
    }

    /// Whether a solution is known to exist, although the smallest may still be pending.
    pub fn is_solvable(&self) -> bool {
        self.filled_in().is_some()
    }

    /// Whether a solution is shown, but the search for the smallest goes on.
    pub fn is_seeking_smallest(&self) -> bool {
        self.smallest.is_running()
    }

    /// The solution to show on the board.
    pub fn solution(&self) -> Option<Square> {
        if let Some((_, browsed)) = self.browsed {
            return Some(browsed);
        }
        // Any solution stands in for the smallest until that is known.
        match self.smallest.get().or(self.first.get())? {
            Completion::Solved(solution) => Some(*solution),
            _ => None,
        }
    }

    /// The solution, or the cells that the clues pin down if there are many.
    pub fn filled_in(&self) -> Option<Square> {
        match self.first.get()? {
            Completion::Undetermined { pinned, .. } => Some(*pinned),
            _ => self.solution(),
        }
    }

    /// With any numbers, how many more clues would leave one solution.
    pub fn missing_clues(&self) -> Option<usize> {
        match self.first.get()? {
            Completion::Undetermined { missing, .. } => Some(*missing),
            _ => None,
        }
    }

    /// `None` while it is pending, or if there are no solutions or no end to them.
    pub fn count(&self) -> Option<Count> {
        self.solutions.get().map(Solutions::count)
    }

    /// The empty cells that are the same in every solution; none while they are pending.
    pub fn settled(&self) -> &[Cell] {
        self.settled.get().map_or(&[], Vec::as_slice)
    }

    /// While the diagonals are off, whether a solution with them exists.
    pub fn is_possible_with_diagonals(&self) -> Option<bool> {
        self.with_diagonals.get().copied()
    }

    pub fn conflict(&self) -> Option<&Conflict> {
        match self.explanation.get()? {
            Some(Explanation::Numbers(conflict)) => Some(conflict),
            _ => None,
        }
    }

    /// The one clue that is wrong, and what it should be.
    pub fn correction(&self) -> Option<Correction> {
        *self.correction.get()?
    }

    /// For each number of the range, the solutions left with it under the cursor.
    pub fn candidates(&self) -> Option<&[Count]> {
        let counts = self.candidates.get()?;
        (!counts.is_empty()).then_some(counts.as_slice())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::document::Content;
    use crate::window::document::Example;

    #[test]
    fn the_failure_of_any_task_counts() {
        let Case::Numbers(board, rules) = Content::example(Example::NumberSample).case() else {
            panic!("the sample is a number board");
        };
        let faults: [fn(&mut NumberAnalysis); 8] = [
            |analysis| analysis.correction = Task::Failed,
            |analysis| analysis.first = Task::Failed,
            |analysis| analysis.smallest = Task::Failed,
            |analysis| analysis.solutions = Task::Failed,
            |analysis| analysis.settled = Task::Failed,
            |analysis| analysis.with_diagonals = Task::Failed,
            |analysis| analysis.explanation = Task::Failed,
            |analysis| analysis.candidates = Task::Failed,
        ];
        for plant_fault in faults {
            let mut analysis = NumberAnalysis::new(board, rules, Cell::default());
            assert!(!analysis.has_failed());
            plant_fault(&mut analysis);
            assert!(analysis.has_failed());
        }
    }
}
