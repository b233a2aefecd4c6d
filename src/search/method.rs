//! The methods, and one way to run any of them and look at its steps.

use super::backtracking::{Backtracking, Pruning};
use super::flip::{
    BreadthFirst, Deepening, Ending, EndingMoment, Ends, EverySet, Puzzle, QueueMoment,
};
use super::recording::{Recording, Stepper};
use crate::cancel::{Cancel, Cancelled};
use crate::flip::{Board, Goal};
use crate::numbers::{Rules, Square};
use crate::puzzles::{Case, Kind};

/// A larger number board can take longer than anyone would wait, even with all the pruning.
const MOST_NUMBER_CELLS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    BreadthFirst,
    BothEnds,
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
    pub fn of(kind: Kind) -> [Self; 4] {
        match kind {
            Kind::Flip => [
                Self::EverySet,
                Self::BreadthFirst,
                Self::Deepening,
                Self::BothEnds,
            ],
            Kind::Numbers => {
                let all = [
                    Pruning::FullBoard,
                    Pruning::FullLine,
                    Pruning::OneLeft,
                    Pruning::TwoLeft,
                ];
                all.map(Self::Backtracking)
            }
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
            Self::EverySet | Self::Backtracking(_) => &[StepSize::Smallest],
        }
    }

    /// Whether the case is small enough for its puzzle's methods, and has a list of numbers to try.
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
        match case {
            Case::Flip(board, goal) => self.run_on_pieces(board, goal, cancel),
            Case::Numbers(clues, rules) => self.run_on_numbers(clues, rules, cancel),
        }
    }

    fn run_on_numbers(
        self,
        clues: Square,
        rules: Rules,
        cancel: &Cancel,
    ) -> Result<Option<Run>, Cancelled> {
        let Self::Backtracking(pruning) = self else {
            return Ok(None);
        };
        let Some(start) = Backtracking::start(clues, rules, pruning) else {
            return Ok(None);
        };
        Ok(Some(Run {
            record: Record::Backtracking(Recording::make(start, cancel)?),
            ending: None,
        }))
    }

    fn run_on_pieces(
        self,
        board: Board,
        goal: Goal,
        cancel: &Cancel,
    ) -> Result<Option<Run>, Cancelled> {
        let Some(puzzle) = Puzzle::new(board, goal) else {
            return Ok(None);
        };
        let record = match self {
            Self::BreadthFirst => Record::Queue(BreadthFirst::run(puzzle, Ends::One, cancel)?),
            Self::BothEnds => Record::Queue(BreadthFirst::run(puzzle, Ends::Both, cancel)?),
            Self::Deepening => {
                Record::Deepening(Recording::make(Deepening::start(puzzle), cancel)?)
            }
            Self::EverySet => Record::EverySet(Recording::make(EverySet::start(puzzle), cancel)?),
            Self::Backtracking(_) => return Ok(None),
        };
        let ending = match &record {
            Record::Queue(search) => search.ending(),
            Record::Deepening(recording) => recording.last.ending(),
            Record::EverySet(recording) => recording.last.ending(),
            Record::Backtracking(_) => None,
        };
        Ok(Some(Run { record, ending }))
    }
}

/// All that can be shown about a search just after one of its steps.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Moment {
    Queue(Box<QueueMoment>),
    Deepening(Deepening),
    EverySet(EverySet),
    /// A Flip search has found its solution, which is now traced and played.
    Ending(EndingMoment),
    Backtracking(Backtracking),
}

#[derive(Debug)]
enum Record {
    Queue(BreadthFirst),
    Deepening(Recording<Deepening>),
    EverySet(Recording<EverySet>),
    Backtracking(Recording<Backtracking>),
}

/// A search that has been run. Its steps are the search's own, followed by those of its ending.
#[derive(Debug)]
pub(crate) struct Run {
    record: Record,
    ending: Option<Ending>,
}

impl Run {
    /// The steps before the ending.
    pub fn search_steps(&self) -> usize {
        match &self.record {
            Record::Queue(search) => search.steps(),
            Record::Deepening(recording) => recording.steps,
            Record::EverySet(recording) => recording.steps,
            Record::Backtracking(recording) => recording.steps,
        }
    }

    pub fn steps(&self) -> usize {
        self.search_steps() + self.ending.as_ref().map_or(0, Ending::steps)
    }

    /// What methods are compared by: the presses tried, or the numbers put down.
    pub fn work(&self) -> usize {
        match &self.record {
            Record::Queue(search) => search.presses_tried(),
            Record::Deepening(recording) => recording.last.presses_tried,
            Record::EverySet(recording) => recording.last.presses_tried,
            Record::Backtracking(recording) => recording.last.placed,
        }
    }

    /// Whether it was given up at [`MOST_STEPS`](super::MOST_STEPS). No Flip search is that long.
    pub fn is_cut_short(&self) -> bool {
        matches!(&self.record, Record::Backtracking(recording) if !recording.last.has_ended())
    }

    pub fn moment(&self, step: usize) -> Moment {
        if let Some(ending) = &self.ending
            && step > self.search_steps()
        {
            return Moment::Ending(ending.moment(step - self.search_steps()));
        }
        self.search_moment(step)
    }

    /// As [`Self::moment`], but during the ending it is the search's last.
    pub fn search_moment(&self, step: usize) -> Moment {
        match &self.record {
            Record::Queue(search) => Moment::Queue(Box::new(search.moment(step))),
            Record::Deepening(recording) => Moment::Deepening(recording.at(step)),
            Record::EverySet(recording) => Moment::EverySet(recording.at(step)),
            Record::Backtracking(recording) => Moment::Backtracking(recording.at(step)),
        }
    }

    /// The steps at which playback of this size stops, from 0 on; `None` if it stops at every one.
    pub fn stops(&self, size: StepSize) -> Option<Vec<usize>> {
        let mut stops = vec![0];
        match (&self.record, size) {
            (Record::Queue(search), StepSize::Board) => stops.extend(search.board_ends()),
            (Record::Queue(search), StepSize::Layer) => stops.extend(search.layer_ends()),
            (Record::Deepening(recording), StepSize::Layer) => {
                stops.extend(&recording.last.limit_ends);
            }
            _ => return None,
        }
        stops.extend(self.search_steps()..=self.steps());
        stops.dedup();
        Some(stops)
    }
}
