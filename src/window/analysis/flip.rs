//! A Flip board's shortest solutions, or why it has none.

use super::effort::effort;
use crate::flip;
use crate::flip::{Board, Goal, Obstacle, Solution, Ties};
use crate::puzzles::{Answer, Case};
use crate::window::playback::Route;
use crate::window::work::{Task, WorkerFailure};

#[derive(Debug)]
enum Finding {
    Solved(Ties),
    Impossible(Obstacle),
}

/// The one of the shortest solutions that is on show.
#[derive(Debug)]
struct Shown {
    index: usize,
    solution: Solution,
    route: Route,
}

#[derive(Debug)]
pub(crate) struct FlipAnalysis {
    pub board: Board,
    pub goal: Goal,
    finding: Task<Finding>,
    shown: Option<Shown>,
}

impl FlipAnalysis {
    pub(super) fn start(board: Board, goal: Goal) -> Self {
        let finding = Task::start(effort(Case::Flip(board, goal)), move |_| {
            Ok(match flip::obstacle(&board) {
                Some(obstacle) => Finding::Impossible(obstacle),
                None => {
                    let ties = Ties::of(&board, goal);
                    Finding::Solved(ties.expect("a board with no obstacle has a solution"))
                }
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
            Finding::Solved(ties) => Some(Answer::Presses(ties.first().presses.len())),
            Finding::Impossible(_) => Some(Answer::Impossible),
        }
    }

    fn ties(&self) -> Option<&Ties> {
        match self.finding.get()? {
            Finding::Solved(ties) => Some(ties),
            Finding::Impossible(_) => None,
        }
    }

    /// How many shortest solutions there are; 0 while they are pending.
    pub fn solution_count(&self) -> usize {
        self.ties().map_or(0, Ties::count)
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.shown.as_ref().map(|shown| &shown.solution)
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
        self.shown.as_ref().map(|shown| &shown.route)
    }

    pub(super) fn solution_index(&self) -> usize {
        self.shown.as_ref().map_or(0, |shown| shown.index)
    }

    pub(super) fn show_solution(&mut self, index: usize) {
        let Some(solution) = self.ties().and_then(|ties| ties.get(index)) else {
            return;
        };
        let route = Route::new(self.board, solution.presses.clone());
        self.shown = Some(Shown {
            index,
            solution,
            route,
        });
    }
}
