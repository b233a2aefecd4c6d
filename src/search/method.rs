//! The methods, and one way to run any of them and look at its steps.

use super::backtracking::{Backtracking, Pruning};
use super::flip::{
    BreadthFirst, Deepening, DepthFirst, DepthFirstMoment, Ends, EverySet, Puzzle, QueueMoment,
    Replay,
};
use super::recording::{Record, Recorded, record};
use crate::cancel::{Cancel, Cancelled};
use crate::puzzles::{Case, Kind};

/// A larger number board can take longer than anyone would wait, even with all the pruning.
const MOST_NUMBER_CELLS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    BreadthFirst,
    BothEnds,
    DepthFirst,
    Deepening,
    EverySet,
    Backtracking(Pruning),
}

/// How far one step of playback goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepSize {
    /// One press, or one number.
    Smallest,
    /// All the presses on one board from the queue.
    Board,
    /// A layer of a breadth-first search, or one limit of iterative deepening.
    Layer,
}

impl Method {
    /// A puzzle's methods, from the plainest to the cleverest.
    pub fn of(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Flip => &[
                Self::EverySet,
                Self::DepthFirst,
                Self::BreadthFirst,
                Self::Deepening,
                Self::BothEnds,
            ],
            Kind::Numbers => &[
                Self::Backtracking(Pruning::FullBoard),
                Self::Backtracking(Pruning::FullLine),
                Self::Backtracking(Pruning::OneLeft),
                Self::Backtracking(Pruning::TwoLeft),
            ],
        }
    }

    /// The one that a lesson starts with.
    pub fn usual(kind: Kind) -> Self {
        match kind {
            Kind::Flip => Self::BreadthFirst,
            Kind::Numbers => Self::Backtracking(Pruning::TwoLeft),
        }
    }

    pub fn step_sizes(self) -> &'static [StepSize] {
        match self {
            Self::BreadthFirst | Self::BothEnds => {
                &[StepSize::Smallest, StepSize::Board, StepSize::Layer]
            }
            Self::Deepening => &[StepSize::Smallest, StepSize::Layer],
            Self::DepthFirst | Self::EverySet | Self::Backtracking(_) => &[StepSize::Smallest],
        }
    }

    /// Whether the case is small enough for its puzzle's methods. A number board must also have a
    /// list of numbers to try.
    pub fn can_search(case: Case) -> bool {
        match case {
            Case::Flip(board, goal) => Puzzle::new(board, goal).is_some(),
            Case::Numbers(board, _) => {
                board.range().is_some() && board.size().area() <= MOST_NUMBER_CELLS
            }
        }
    }

    /// `None` if the case is too large, or is the other puzzle's.
    pub fn run(self, case: Case, cancel: &Cancel) -> Result<Option<Run>, Cancelled> {
        if !Self::can_search(case) {
            return Ok(None);
        }
        let record = match (self, case) {
            (Self::Backtracking(pruning), Case::Numbers(clues, rules)) => {
                Backtracking::start(clues, rules, pruning).map(|start| record(start, cancel))
            }
            (_, Case::Flip(board, goal)) => {
                Puzzle::new(board, goal).and_then(|puzzle| self.record_flip(puzzle, cancel))
            }
            (_, Case::Numbers(..)) => None,
        };
        let Some(record) = record.transpose()? else {
            return Ok(None);
        };
        let replay = record.replay();
        Ok(Some(Run { record, replay }))
    }

    fn record_flip(self, puzzle: Puzzle, cancel: &Cancel) -> Option<Recorded> {
        match self {
            Self::BreadthFirst => Some(BreadthFirst::run(puzzle, Ends::One, cancel)),
            Self::BothEnds => Some(BreadthFirst::run(puzzle, Ends::Both, cancel)),
            Self::DepthFirst => Some(DepthFirst::run(puzzle, cancel)),
            Self::Deepening => Some(record(Deepening::start(puzzle), cancel)),
            Self::EverySet => Some(record(EverySet::start(puzzle), cancel)),
            Self::Backtracking(_) => None,
        }
    }
}

/// All that can be shown about a search just after one of its steps.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Moment {
    Queue(Box<QueueMoment>),
    DepthFirst(DepthFirstMoment),
    Deepening(Deepening),
    EverySet(EverySet),
    /// A Flip search has found its solution, which is now traced and played.
    Replay(Replay),
    Backtracking(Backtracking),
}

/// A search that has been run. Its steps are the search's own, followed by those of its replay.
#[derive(Debug)]
pub(crate) struct Run {
    record: Box<dyn Record>,
    replay: Option<Replay>,
}

impl Run {
    /// The steps before the replay.
    pub fn search_steps(&self) -> usize {
        self.record.steps()
    }

    pub fn steps(&self) -> usize {
        self.search_steps() + self.replay.as_ref().map_or(0, Replay::steps)
    }

    /// What methods are compared by: the presses tried, or the numbers put down.
    pub fn work(&self) -> usize {
        self.record.work()
    }

    /// The most boards that it holds at once.
    pub fn boards_kept(&self) -> usize {
        self.record.boards_kept()
    }

    /// Whether it was given up at [`MOST_STEPS`](super::MOST_STEPS). No Flip search is that long.
    pub fn is_cut_short(&self) -> bool {
        self.record.is_cut_short()
    }

    pub fn moment(&self, step: usize) -> Moment {
        if let Some(replay) = &self.replay
            && step > self.search_steps()
        {
            return Moment::Replay(replay.at(step - self.search_steps()));
        }
        self.search_moment(step)
    }

    /// As [`Self::moment`], but during the replay it is the search's last.
    pub fn search_moment(&self, step: usize) -> Moment {
        self.record.moment(step)
    }

    /// The steps at which playback of this size stops, from 0 on; `None` if it stops at every one.
    pub fn stops(&self, size: StepSize) -> Option<Vec<usize>> {
        let mut stops = vec![0];
        stops.extend(self.record.stops(size)?);
        stops.extend(self.search_steps()..=self.steps());
        stops.dedup();
        Some(stops)
    }
}
