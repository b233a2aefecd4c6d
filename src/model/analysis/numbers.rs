//! A number board's solutions, or why it has none.

use super::effort::effort;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Cell;
use crate::model::task::{Task, WorkerFailure};
use crate::numbers::{Board, Cause, Count, Obstacle, Rules, Solutions, Solver};
use crate::puzzles::{Answer, Case};

/// An impossible board's conflict and repair, and its cause if there is a simple one.
#[derive(Debug)]
pub(crate) struct Conflict {
    pub obstacle: Obstacle,
    pub cause: Option<Cause>,
}

#[derive(Debug)]
pub(crate) struct NumberAnalysis {
    pub board: Board,
    pub rules: Rules,
    cursor: Cell,
    /// The index and the numbers of the solution that the user has browsed to.
    browsed: Option<(usize, Board)>,
    /// The other tasks start once this is known, so that on 5×5 the verdict comes first.
    smallest: Task<Option<Board>>,
    solutions: Task<Solutions>,
    settled: Task<Vec<Cell>>,
    with_diagonals: Task<bool>,
    conflict: Task<Option<Conflict>>,
    candidates: Task<Vec<Count>>,
}

impl NumberAnalysis {
    pub(super) fn start(board: Board, rules: Rules, cursor: Cell) -> Self {
        let mut analysis = Self {
            board,
            rules,
            cursor,
            browsed: None,
            smallest: Task::NotAsked,
            solutions: Task::NotAsked,
            settled: Task::NotAsked,
            with_diagonals: Task::NotAsked,
            conflict: Task::NotAsked,
            candidates: Task::NotAsked,
        };
        analysis.smallest = analysis.ask(Solver::try_smallest);
        analysis.ask_for_details();
        analysis
    }

    fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&Solver, &Board, &Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) -> Task<T> {
        let board = self.board;
        let solver = Solver::new(self.rules);
        let effort = effort(Case::Numbers(board, self.rules));
        Task::start(effort, move |cancel| question(&solver, &board, cancel))
    }

    /// Does nothing until the smallest solution is known.
    fn ask_for_details(&mut self) {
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
                self.conflict = self.ask(move |solver, board, cancel| {
                    let cause = Cause::find(board, rules);
                    let obstacle = solver.try_obstacle(board, cancel)?;
                    Ok(obstacle.map(|obstacle| Conflict { obstacle, cause }))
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

    pub(super) fn follow_cursor(&mut self, cursor: Cell) {
        if cursor == self.cursor {
            return;
        }
        self.cursor = cursor;
        if self.smallest.get().is_some() {
            self.ask_for_candidates();
        }
    }

    pub(super) fn poll(&mut self) -> Result<(), WorkerFailure> {
        let was_running = self.smallest.is_running();
        self.smallest.poll()?;
        if was_running {
            self.ask_for_details();
        }
        self.solutions.poll()?;
        self.settled.poll()?;
        self.with_diagonals.poll()?;
        self.conflict.poll()?;
        self.candidates.poll()
    }

    pub(super) fn is_working(&self) -> bool {
        self.smallest.is_running()
            || self.solutions.is_running()
            || self.settled.is_running()
            || self.with_diagonals.is_running()
            || self.conflict.is_running()
            || self.candidates.is_running()
    }

    pub(super) fn has_failed(&self) -> bool {
        self.smallest.has_failed()
            || self.solutions.has_failed()
            || self.settled.has_failed()
            || self.with_diagonals.has_failed()
            || self.conflict.has_failed()
            || self.candidates.has_failed()
    }

    pub(super) fn answer(&self) -> Option<Answer> {
        match self.smallest.get()? {
            Some(board) => Some(Answer::Board(*board)),
            None => Some(Answer::Impossible),
        }
    }

    /// The solution to show on the board.
    pub fn solution(&self) -> Option<Board> {
        match self.browsed {
            Some((_, board)) => Some(board),
            None => *self.smallest.get()?,
        }
    }

    pub(super) fn solution_index(&self) -> usize {
        self.browsed.map_or(0, |(index, _)| index)
    }

    pub(super) fn show_solution(&mut self, index: usize) {
        if let Some(solutions) = self.solutions.get()
            && let Some(board) = solutions.get(index)
        {
            self.browsed = Some((index, board));
        }
    }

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
        self.conflict.get()?.as_ref()
    }

    /// For each number, the solutions left with it under the cursor.
    pub fn candidates(&self) -> Option<&[Count]> {
        self.candidates.get().map(Vec::as_slice)
    }

    pub(super) fn repaired(&self) -> Option<Case> {
        let repair = self.conflict()?.obstacle.repair.iter().copied();
        Some(Case::Numbers(self.board.without(repair), self.rules))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::document::Content;
    use crate::model::example::Example;

    #[test]
    fn the_failure_of_any_task_counts() {
        let Case::Numbers(board, rules) = Content::example(Example::NumberSample).case() else {
            panic!("the sample is a number board");
        };
        let faults: [fn(&mut NumberAnalysis); 6] = [
            |analysis| analysis.smallest = Task::Failed,
            |analysis| analysis.solutions = Task::Failed,
            |analysis| analysis.settled = Task::Failed,
            |analysis| analysis.with_diagonals = Task::Failed,
            |analysis| analysis.conflict = Task::Failed,
            |analysis| analysis.candidates = Task::Failed,
        ];
        for plant_fault in faults {
            let mut analysis = NumberAnalysis::start(board, rules, Cell::default());
            assert!(!analysis.has_failed());
            plant_fault(&mut analysis);
            assert!(analysis.has_failed());
        }
    }
}
