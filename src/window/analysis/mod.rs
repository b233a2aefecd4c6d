//! What the engines say about the selected case, and about the list of cases.
//!
//! An analysis belongs to one case. Any edit replaces it, and with it every result that is ready or
//! still being worked out.

mod answers;
mod numbers;

pub(crate) use answers::Answers;
pub(crate) use numbers::NumberAnalysis;

use super::playback::Route;
use super::work::{Effort, Task, WorkerFailure};
use crate::flip::{Board, Goal, Obstacle, Solution, Ties};
use crate::grid::Cell;
use crate::puzzles::{Answer, Case, Explanation};

/// Up to this many cells, the complete answer takes under two milliseconds.
const SLIGHT_FLIP_CELLS: usize = 64;
const SLIGHT_NUMBER_CELLS: usize = 16;
/// A small Flip board can still have very many quiet sets, and each of them is tried.
const SLIGHT_QUIET_EXPONENT: usize = 10;

/// Whether the case is answered within the frame.
pub(crate) fn effort(case: Case) -> Effort {
    if let Case::Flip(board, _) = case
        && board.game().effort_exponent() > SLIGHT_QUIET_EXPONENT
    {
        return Effort::Unbounded;
    }
    let most_cells = match case {
        Case::Flip(..) => SLIGHT_FLIP_CELLS,
        Case::Numbers(..) => SLIGHT_NUMBER_CELLS,
    };
    if case.size().area() <= most_cells {
        Effort::Slight
    } else {
        Effort::Unbounded
    }
}

#[derive(Debug)]
pub(crate) enum Analysis {
    Flip(Box<FlipAnalysis>),
    Numbers(Box<NumberAnalysis>),
}

impl Analysis {
    pub fn start(case: Case, cursor: Cell) -> Self {
        match case {
            Case::Flip(board, goal) => Self::Flip(Box::new(FlipAnalysis::start(board, goal))),
            Case::Numbers(board, rules) => {
                Self::Numbers(Box::new(NumberAnalysis::new(board, rules, cursor)))
            }
        }
    }

    /// Collects finished work, and starts what was waiting for it.
    pub fn poll(&mut self) -> Result<(), WorkerFailure> {
        match self {
            Self::Flip(flip) => {
                flip.finding.poll()?;
                if flip.shown.is_none() {
                    flip.show_solution(0);
                }
                Ok(())
            }
            Self::Numbers(numbers) => numbers.poll(),
        }
    }

    pub fn is_working(&self) -> bool {
        match self {
            Self::Flip(flip) => flip.finding.is_running(),
            Self::Numbers(numbers) => numbers.is_working(),
        }
    }

    /// Whether some part of it will never come.
    pub fn has_failed(&self) -> bool {
        match self {
            Self::Flip(flip) => flip.finding.has_failed(),
            Self::Numbers(numbers) => numbers.has_failed(),
        }
    }

    /// `None` while it is pending.
    pub fn answer(&self) -> Option<Answer> {
        match self {
            Self::Flip(flip) => match flip.finding.get()? {
                Finding::Solved(ties) => Some(Answer::Presses(ties.first().presses.len())),
                Finding::Impossible(_) => Some(Answer::Impossible),
            },
            Self::Numbers(numbers) => Some(Answer::from(*numbers.smallest.get()?)),
        }
    }

    pub fn is_solvable(&self) -> bool {
        match self {
            Self::Flip(flip) => flip.ties().is_some(),
            Self::Numbers(numbers) => numbers.is_solvable(),
        }
    }

    /// Whether it is known if there is a solution. The answer itself may come later.
    pub fn has_verdict(&self) -> bool {
        self.is_solvable() || self.answer().is_some()
    }

    /// The case as "Make it solvable" would leave it.
    pub fn repaired(&self) -> Option<Case> {
        match self {
            Self::Flip(flip) => Case::Flip(flip.board, flip.goal).repaired(flip.explanation()?),
            Self::Numbers(numbers) => {
                if let Some(correction) = numbers.correction() {
                    let board = numbers.board.with(correction.cell, Some(correction.number));
                    return Some(Case::Numbers(board, numbers.rules));
                }
                let explanation = numbers.explanation.get()?.as_ref()?;
                Case::Numbers(numbers.board, numbers.rules).repaired(explanation)
            }
        }
    }

    /// The presses of the solution that is shown. A number solution has none.
    pub fn route(&self) -> Option<&Route> {
        match self {
            Self::Flip(flip) => Some(&flip.shown.as_ref()?.route),
            Self::Numbers(_) => None,
        }
    }

    /// Which solution is shown, counted from 0.
    pub fn solution_index(&self) -> usize {
        match self {
            Self::Flip(flip) => flip.shown.as_ref().map_or(0, |shown| shown.index),
            Self::Numbers(numbers) => numbers.browsed.map_or(0, |(index, _)| index),
        }
    }

    /// How many solutions there are to browse, as far as is known yet.
    pub fn solution_count(&self) -> usize {
        match self {
            Self::Flip(flip) => flip.solution_count(),
            Self::Numbers(numbers) => numbers.count().map_or(0, |count| count.found),
        }
    }

    /// Does nothing if there is no such solution.
    pub fn show_solution(&mut self, index: usize) {
        match self {
            Self::Flip(flip) => flip.show_solution(index),
            Self::Numbers(numbers) => {
                if let Some(solution) = numbers.solutions.get().and_then(|list| list.square(index))
                {
                    numbers.browsed = Some((index, solution));
                }
            }
        }
    }

    pub fn follow_cursor(&mut self, cursor: Cell) {
        if let Self::Numbers(numbers) = self {
            numbers.follow_cursor(cursor);
        }
    }
}

/// A Flip board's shortest solutions, or why it has none.
#[derive(Debug)]
pub(crate) struct FlipAnalysis {
    pub board: Board,
    pub goal: Goal,
    finding: Task<Finding>,
    shown: Option<Shown>,
}

#[derive(Debug)]
enum Finding {
    Solved(Ties),
    Impossible(Option<Explanation>),
}

/// The one of the shortest solutions that is on show.
#[derive(Debug)]
struct Shown {
    index: usize,
    solution: Solution,
    route: Route,
}

impl FlipAnalysis {
    fn start(board: Board, goal: Goal) -> Self {
        let case = Case::Flip(board, goal);
        let finding = Task::start(effort(case), move |cancel| match Ties::of(&board, goal) {
            Some(ties) => Ok(Finding::Solved(ties)),
            None => Ok(Finding::Impossible(case.explain(cancel)?)),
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

    fn ties(&self) -> Option<&Ties> {
        match self.finding.get()? {
            Finding::Solved(ties) => Some(ties),
            Finding::Impossible(_) => None,
        }
    }

    fn explanation(&self) -> Option<&Explanation> {
        match self.finding.get()? {
            Finding::Solved(_) => None,
            Finding::Impossible(explanation) => explanation.as_ref(),
        }
    }

    /// How many shortest solutions there are; 0 while they are pending.
    pub fn solution_count(&self) -> usize {
        self.ties().map_or(0, Ties::count)
    }

    pub fn solution(&self) -> Option<&Solution> {
        Some(&self.shown.as_ref()?.solution)
    }

    pub fn obstacle(&self) -> Option<&Obstacle> {
        match self.explanation()? {
            Explanation::Flip(obstacle) => Some(obstacle),
            Explanation::Numbers(_) => None,
        }
    }

    fn show_solution(&mut self, index: usize) {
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
