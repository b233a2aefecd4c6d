//! The searches on a number board that has a range. They work in ranks, as the engine does.

use super::conflict::{Conflict, Reason};
use super::effort::effort;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Cell;
use crate::numbers::{Board, Cause, Count, Implied, Rules, Solutions, Solver, Square};
use crate::puzzles::{Answer, Case};
use crate::window::work::{Task, WorkerFailure};

#[derive(Debug)]
pub(super) struct RangedAnalysis {
    board: Square,
    ranks: Board,
    rules: Rules,
    cursor: Cell,
    /// The index and the ranks of the solution that the user has browsed to.
    browsed: Option<(usize, Board)>,
    /// Whichever solution is found first. It gives the verdict, and is shown for the time being.
    first: Task<Option<Board>>,
    /// The remaining tasks start once this is known, so that they do not slow it down.
    smallest: Task<Option<Board>>,
    solutions: Task<Solutions>,
    settled: Task<Vec<Cell>>,
    with_diagonals: Task<bool>,
    conflict: Task<Conflict>,
    candidates: Task<Vec<Count>>,
}

impl RangedAnalysis {
    /// `None` with any numbers. The work begins at the first poll, so that a tab which has never been
    /// shown builds no tables.
    pub fn start(board: Square, rules: Rules, cursor: Cell) -> Option<Self> {
        Some(Self {
            board,
            ranks: board.ranks()?,
            rules,
            cursor,
            browsed: None,
            first: Task::NotAsked,
            smallest: Task::NotAsked,
            solutions: Task::NotAsked,
            settled: Task::NotAsked,
            with_diagonals: Task::NotAsked,
            conflict: Task::NotAsked,
            candidates: Task::NotAsked,
        })
    }

    fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&Solver, &Board, &Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) -> Task<T> {
        let ranks = self.ranks;
        let solver = Solver::new(self.rules);
        let effort = effort(Case::Numbers(self.board, self.rules));
        Task::start(effort, move |cancel| question(&solver, &ranks, cancel))
    }

    /// Does nothing until the verdict is known. A search that has failed is not repeated.
    fn ask_for_smallest(&mut self) {
        match self.first.get() {
            None => {}
            Some(Some(_)) => self.smallest = self.ask(Solver::try_smallest),
            Some(None) => self.smallest = Task::Done(None),
        }
    }

    /// Does nothing until the smallest solution is known.
    fn ask_for_details(&mut self) {
        let board = self.board;
        let rules = self.rules;
        match self.smallest.get() {
            None => return,
            Some(Some(_)) => {
                self.solutions = self.ask(Solver::try_solutions);
                self.settled = self.ask(Solver::try_settled);
                if rules != Rules::Diagonals {
                    self.with_diagonals = self.ask(|_, board, cancel| {
                        Solver::new(Rules::Diagonals).try_has_solution(board, cancel)
                    });
                }
            }
            Some(None) => {
                self.conflict = self.ask(move |solver, ranks, cancel| {
                    let reason = match Cause::find(&board, rules) {
                        Some(cause) => Some(Reason::Seen(cause)),
                        None => Implied::find(ranks, rules).map(Reason::Implied),
                    };
                    let obstacle = solver.try_explain(ranks, cancel)?;
                    Ok(Conflict { obstacle, reason })
                });
            }
        }
        self.ask_for_candidates();
    }

    fn ask_for_candidates(&mut self) {
        let cell = self.cursor;
        self.candidates =
            self.ask(move |solver, board, cancel| solver.try_candidates(board, cell, cancel));
    }

    pub fn follow_cursor(&mut self, cursor: Cell) {
        if cursor == self.cursor {
            return;
        }
        self.cursor = cursor;
        if self.smallest.get().is_some() {
            self.ask_for_candidates();
        }
    }

    pub fn poll(&mut self) -> Result<(), WorkerFailure> {
        let was_pending = self.smallest.get().is_none();
        let lacked_verdict = self.first.get().is_none();
        if matches!(self.first, Task::NotAsked) {
            self.first = self.ask(Solver::try_any);
        }
        self.first.poll()?;
        if lacked_verdict {
            self.ask_for_smallest();
        }
        self.smallest.poll()?;
        if was_pending {
            self.ask_for_details();
        }
        self.solutions.poll()?;
        self.settled.poll()?;
        self.with_diagonals.poll()?;
        self.conflict.poll()?;
        self.candidates.poll()
    }

    pub fn is_working(&self) -> bool {
        self.first.is_running()
            || self.smallest.is_running()
            || self.solutions.is_running()
            || self.settled.is_running()
            || self.with_diagonals.is_running()
            || self.conflict.is_running()
            || self.candidates.is_running()
    }

    pub fn has_failed(&self) -> bool {
        self.first.has_failed()
            || self.smallest.has_failed()
            || self.solutions.has_failed()
            || self.settled.has_failed()
            || self.with_diagonals.has_failed()
            || self.conflict.has_failed()
            || self.candidates.has_failed()
    }

    pub fn answer(&self) -> Option<Answer> {
        match self.smallest.get()? {
            Some(ranks) => Some(Answer::Board(self.board.with_ranks(ranks))),
            None => Some(Answer::Impossible),
        }
    }

    pub fn is_seeking_smallest(&self) -> bool {
        self.smallest.is_running()
    }

    pub fn solution(&self) -> Option<Square> {
        if let Some((_, ranks)) = &self.browsed {
            return Some(self.board.with_ranks(ranks));
        }
        // Any solution stands in for the smallest until that is known.
        let found = self.smallest.get().or(self.first.get())?;
        found.map(|ranks| self.board.with_ranks(&ranks))
    }

    pub fn solution_index(&self) -> usize {
        self.browsed.map_or(0, |(index, _)| index)
    }

    pub fn show_solution(&mut self, index: usize) {
        if let Some(solutions) = self.solutions.get()
            && let Some(board) = solutions.get(index)
        {
            self.browsed = Some((index, board));
        }
    }

    pub fn count(&self) -> Option<Count> {
        self.solutions.get().map(Solutions::count)
    }

    pub fn settled(&self) -> &[Cell] {
        self.settled.get().map_or(&[], Vec::as_slice)
    }

    pub fn is_possible_with_diagonals(&self) -> Option<bool> {
        self.with_diagonals.get().copied()
    }

    pub fn conflict(&self) -> Option<&Conflict> {
        self.conflict.get()
    }

    pub fn candidates(&self) -> Option<&[Count]> {
        self.candidates.get().map(Vec::as_slice)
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
        let faults: [fn(&mut RangedAnalysis); 7] = [
            |analysis| analysis.first = Task::Failed,
            |analysis| analysis.smallest = Task::Failed,
            |analysis| analysis.solutions = Task::Failed,
            |analysis| analysis.settled = Task::Failed,
            |analysis| analysis.with_diagonals = Task::Failed,
            |analysis| analysis.conflict = Task::Failed,
            |analysis| analysis.candidates = Task::Failed,
        ];
        for plant_fault in faults {
            let mut analysis = RangedAnalysis::start(board, rules, Cell::default()).unwrap();
            assert!(!analysis.has_failed());
            plant_fault(&mut analysis);
            assert!(analysis.has_failed());
        }
    }
}
