//! What testing has found: so far, and in the end.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::cancel::Cancelled;
use crate::flip::Colour;
use crate::judge::runner::{self, BuildNotice, RunEnd};
use crate::judge::{Judgement, Problem, Remark};
use crate::puzzles::{Case, GenerateError};

/// A kind of board. Simpler kinds come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum BoardKind {
    Presses(usize),
    /// So many presses or more. It keeps the table of a large size short.
    PressesFrom(usize),
    OneSolution,
    ManySolutions,
    Impossible,
}

/// The boards of one kind: how many are planned, how many were tried, and how many of those failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub kind: BoardKind,
    pub total: usize,
    pub tried: usize,
    pub failed: usize,
}

/// A row for each kind of board in the plan, simplest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Table {
    pub rows: Vec<Row>,
}

impl Table {
    pub fn total(&self) -> usize {
        self.rows.iter().map(|row| row.total).sum()
    }

    pub fn tried(&self) -> usize {
        self.rows.iter().map(|row| row.tried).sum()
    }

    pub fn failed(&self) -> usize {
        self.rows.iter().map(|row| row.failed).sum()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub stage: Stage,
    /// It has no rows before [`Stage::Running`].
    pub table: Table,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stage {
    #[default]
    Compiling,
    Choosing,
    Running,
    /// Looking for a simpler failure.
    Shrinking,
    /// Trying some boards again with Windows line ends.
    LineEnds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Right,
    Wrong,
    Timeout,
    Crash,
    OutputLimit,
    MemoryLimit,
}

impl Verdict {
    /// The verdict as JSON spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Timeout => "timeout",
            Self::Crash => "crash",
            Self::OutputLimit => "output-limit",
            Self::MemoryLimit => "memory-limit",
        }
    }
}

/// One run that went wrong. Its texts are not escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Failure {
    /// At least one.
    pub cases: Vec<Case>,
    pub input: String,
    pub expected: String,
    pub output: String,
    /// The end of standard error, or the start of a sanitizer's report.
    pub errors: String,
    pub end: RunEnd,
    /// What is wrong with the output. Only a run that finished is judged.
    pub judgement: Option<Judgement>,
}

/// One board of a failed run, by its place in the run's input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Blame {
    pub run: Failure,
    pub index: usize,
}

impl Failure {
    /// The places of the cases with a wrong answer. A crash or a timeout names none.
    pub fn wrong_cases(&self) -> Vec<usize> {
        match &self.judgement {
            Some(judgement) => judgement.wrong_cases(),
            None => Vec::new(),
        }
    }

    /// The places of the boards that count as failed, in order. If no case is named, it is the last.
    pub fn blamed(&self) -> Vec<usize> {
        let wrong = self.wrong_cases();
        if wrong.is_empty() {
            vec![self.cases.len() - 1]
        } else {
            wrong
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.end {
            RunEnd::Finished => Verdict::Wrong,
            RunEnd::Status(_) | RunEnd::Signal(_) | RunEnd::Sanitizer => Verdict::Crash,
            RunEnd::TimedOut(_) => Verdict::Timeout,
            RunEnd::OutputLimit(_) => Verdict::OutputLimit,
            RunEnd::MemoryLimit(_) => Verdict::MemoryLimit,
        }
    }
}

/// What the failures have in common. Each holds for all the boards that were tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shared {
    EveryBoard,
    /// Every board that has a solution fails, and no other.
    EverySolvable,
    /// Every board of this kind fails, and no other.
    EveryOfKind(BoardKind),
    /// Every board that takes so many presses or more fails, and no other.
    EveryFromPresses(usize),
    /// Some boards of this kind fail, and no other.
    OnlyOfKind(BoardKind),
    /// Only boards fail that are nearer to this colour than to the other.
    OnlyWhenNearer(Colour),
    /// The boards are right alone, and wrong after another case.
    OnlyAfterAnother,
    /// The boards are right alone, and fail in a file of several, such as by taking too long.
    OnlyTogether,
    /// No run printed anything.
    PrintsNothing,
    /// Every run printed the same, whatever the right answer was.
    PrintsTheSame,
}

/// What happened when boards that were right were sent again with CRLF.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LineEnds {
    /// No run was right.
    Untried,
    Same,
    Differ,
}

/// Which boards were tried, and so how much a pass proves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coverage {
    /// Every board of the size.
    All,
    /// Every board of the size, in files of at most so many boards.
    AllInFiles { longest: usize },
    /// Some boards of every kind.
    EveryKind,
    /// Too few boards to meet every kind, or a size with too many kinds.
    SomeKinds,
    /// The cases that were given.
    Given,
    /// Testing ended early, after so many runs had run out of time or memory.
    GaveUp { timeouts: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Report {
    pub table: Table,
    /// `None` if the program is right.
    pub simplest: Option<Failure>,
    /// A failure for each row of the table that has any. These are not shrunk.
    pub simplest_of_kind: BTreeMap<BoardKind, Blame>,
    /// The failing boards, starting with those of the simplest failure.
    pub failing: Vec<Case>,
    pub shared: Vec<Shared>,
    pub slowest: Duration,
    /// The most bytes that a run used. `None` if no run could be measured.
    pub peak_memory: Option<u64>,
    pub build_notices: Vec<BuildNotice>,
    /// The compiler's first warnings, a line each. They are not escaped.
    pub warnings: Vec<String>,
    pub line_ends: LineEnds,
    pub coverage: Coverage,
    /// The judge's first remark on a right output, such as a form that a strict judge rejects.
    pub remark: Option<Remark>,
    /// Whether this is the result with `b` and `w`, after a worse one with a file's own symbols.
    pub has_replaced_symbols: bool,
    /// If most boards fail, a judge's problem that the program may have been written for.
    pub likely_problem: Option<&'static Problem>,
}

impl Report {
    /// That of the simplest failure.
    pub fn verdict(&self) -> Verdict {
        match &self.simplest {
            Some(failure) => failure.verdict(),
            None => Verdict::Right,
        }
    }
}

/// Why there is no report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Error {
    Cancelled,
    /// Never [`runner::Error::Cancelled`].
    Program(runner::Error),
    /// Every board was asked for, of a puzzle or size that has too many.
    TooManyForAll,
    NoBoards,
    /// A given board has a size or rules that the problem's judge never sends.
    OtherProblemsBoards,
    /// The rules allow no board, as with a sum that needs fractions.
    NotGenerated(GenerateError),
}

impl From<Cancelled> for Error {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<runner::Error> for Error {
    fn from(error: runner::Error) -> Self {
        match error {
            runner::Error::Cancelled => Self::Cancelled,
            other => Self::Program(other),
        }
    }
}
