//! What to test a program with.

use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

use crate::judge;
use crate::puzzles::{Case, Kind};

pub(crate) const USUAL_COUNT: usize = 500;
pub(crate) const USUAL_TIME_LIMIT: Duration = Duration::from_secs(2);
pub(crate) const USUAL_SEED: u64 = 1;
/// The most cells of a Flip size whose boards can all be tried.
pub(crate) const MOST_CELLS_FOR_ALL: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    /// Any case with the puzzle, the size and the rules to test. What is on its board is ignored.
    pub like: Case,
    pub boards: Boards,
    pub form: Form,
    /// For each run.
    pub time_limit: Duration,
    /// How many runs at a time. The report does not depend on it.
    pub jobs: NonZeroUsize,
    pub seed: u64,
    pub judging: judge::Options,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Boards {
    /// So many different boards, spread over every kind. A small size may have fewer.
    Sample(usize),
    /// Every Flip board, if [`Plan::can_try_all`].
    All,
    /// These cases, which share one puzzle and its rules.
    Given(Vec<Case>),
}

/// What one run of the program reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// One board.
    Single,
    /// A count, and so many boards.
    Counted,
    /// Boards until the input ends.
    Stream,
}

impl Plan {
    /// The usual plan for cases like this one.
    pub fn new(like: Case) -> Self {
        Self {
            like,
            boards: Boards::Sample(USUAL_COUNT),
            form: Form::usual(like.kind()),
            time_limit: USUAL_TIME_LIMIT,
            // One run at a time works wherever the system cannot count its cores.
            jobs: thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            seed: USUAL_SEED,
            judging: judge::Options::default(),
        }
    }

    pub fn can_try_all(like: &Case) -> bool {
        like.kind() == Kind::Flip && like.size().area() <= MOST_CELLS_FOR_ALL
    }
}

impl Form {
    pub const ALL: [Self; 3] = [Self::Single, Self::Counted, Self::Stream];

    /// The form of the puzzle's original problem.
    pub fn usual(puzzle: Kind) -> Self {
        match puzzle {
            Kind::Flip => Self::Single,
            Kind::Numbers => Self::Counted,
        }
    }

    /// The form as the option spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Counted => "counted",
            Self::Stream => "stream",
        }
    }
}
