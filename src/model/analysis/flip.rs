//! A Flip board's shortest solutions, or why it has none.

use super::effort::effort;
use crate::flip::{self, Board, Goal, Obstacle, Solution};
use crate::model::route::Route;
use crate::model::task::{Task, WorkerFailure};
use crate::puzzles::{Answer, Case};

#[derive(Debug)]
enum Finding {
    Solved(Vec<Solution>),
    Impossible(Obstacle),
}

#[derive(Debug)]
pub(crate) struct FlipAnalysis {
    pub board: Board,
    pub goal: Goal,
    finding: Task<Finding>,
    /// The index and the presses of the solution that is shown.
    shown: Option<(usize, Route)>,
}

impl FlipAnalysis {
    pub(super) fn start(board: Board, goal: Goal) -> Self {
        let finding = Task::start(effort(Case::Flip(board, goal)), move |_| {
            Ok(match flip::obstacle(&board) {
                Some(obstacle) => Finding::Impossible(obstacle),
                None => Finding::Solved(flip::shortest_solutions(&board, goal)),
            })
        });
        let mut analysis = Self {
            board,
            goal,
            finding,
            shown: None,
        };
        analysis.show_solution(0);
        analysis
    }

    pub(super) fn poll(&mut self) -> Result<(), WorkerFailure> {
        self.finding.poll()?;
        if self.shown.is_none() {
            self.show_solution(0);
        }
        Ok(())
    }

    pub(super) fn is_working(&self) -> bool {
        self.finding.is_running()
    }

    pub(super) fn has_failed(&self) -> bool {
        self.finding.has_failed()
    }

    pub(super) fn answer(&self) -> Option<Answer> {
        match self.finding.get()? {
            Finding::Solved(solutions) => Some(Answer::Presses(solutions.first()?.presses.len())),
            Finding::Impossible(_) => Some(Answer::Impossible),
        }
    }

    /// Every shortest solution; none while they are pending.
    pub fn solutions(&self) -> &[Solution] {
        match self.finding.get() {
            Some(Finding::Solved(solutions)) => solutions,
            Some(Finding::Impossible(_)) | None => &[],
        }
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.solutions().get(self.solution_index())
    }

    pub fn obstacle(&self) -> Option<&Obstacle> {
        match self.finding.get()? {
            Finding::Impossible(obstacle) => Some(obstacle),
            Finding::Solved(_) => None,
        }
    }

    pub(super) fn repaired(&self) -> Option<Case> {
        let repair = self.obstacle()?.repair.iter().copied();
        Some(Case::Flip(self.board.turned(repair), self.goal))
    }

    pub(super) fn route(&self) -> Option<&Route> {
        self.shown.as_ref().map(|(_, route)| route)
    }

    pub(super) fn solution_index(&self) -> usize {
        self.shown.as_ref().map_or(0, |(index, _)| *index)
    }

    pub(super) fn show_solution(&mut self, index: usize) {
        if let Some(solution) = self.solutions().get(index) {
            self.shown = Some((index, Route::new(self.board, solution.presses.clone())));
        }
    }
}
