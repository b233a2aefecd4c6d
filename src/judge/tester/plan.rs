//! What to test a program with.

use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

use crate::judge::problems::{Form, Input, InputForm};
use crate::judge::runner::Build;
use crate::judge::{self, Problem};
use crate::puzzles::Case;

pub(crate) const USUAL_COUNT: usize = 500;
pub(crate) const USUAL_TIME_LIMIT: Duration = Duration::from_secs(2);
pub(crate) const USUAL_MEMORY_MIB: u32 = 1024;
pub(crate) const USUAL_SEED: u64 = 1;
/// The most pieces of a Flip game whose boards can all be tried.
pub(crate) const MOST_CELLS_FOR_ALL: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub problem: Problem,
    /// Any case with the puzzle, the size and the rules to test. What is on its board is ignored.
    /// Where the problem's sizes vary, it has the largest.
    pub like: Case,
    pub boards: Boards,
    /// It is ignored if the problem has a judge, whose form is fixed.
    pub form: Form,
    /// For each run.
    pub time_limit: Duration,
    pub memory_mib: u32,
    pub build: Build,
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
    /// These cases, which share one puzzle and its rules. The problem must allow them.
    Given(Input),
}

impl Plan {
    /// The usual plan for a problem. `like` gives the size and the rules unless a judge sets them.
    pub fn for_problem(problem: Problem, like: Case) -> Self {
        Self {
            problem,
            like: problem.largest_case().unwrap_or(like),
            boards: Boards::Sample(USUAL_COUNT),
            form: problem.input.form,
            time_limit: USUAL_TIME_LIMIT,
            memory_mib: USUAL_MEMORY_MIB,
            build: Build::default(),
            // One run at a time works wherever the system cannot count its cores.
            jobs: thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            seed: USUAL_SEED,
            judging: judge::Options::default(),
        }
    }

    /// What each run reads.
    pub(super) fn input_form(&self) -> InputForm {
        let mut input = self.problem.input;
        if !self.problem.has_judge() {
            input.form = self.form;
        }
        input
    }

    /// The plan with `b` and `w`, if it has a file's own symbols in their place.
    pub(super) fn with_usual_pieces(&self) -> Option<Self> {
        let problem = Problem::of_puzzle(self.problem.puzzle());
        if self.problem.has_judge() || self.problem == problem {
            return None;
        }
        Some(Self {
            problem,
            ..self.clone()
        })
    }

    /// For a plan with no judge, a judge's problem that its boards look like: one with just their
    /// size, and with their rules or their symbols.
    pub(super) fn similar_problem(&self) -> Option<&'static Problem> {
        if self.problem.has_judge() {
            return None;
        }
        let plain = Problem::of_puzzle(self.problem.puzzle());
        Problem::ALL.iter().find(|other| {
            let has_size = other.sizes() == [self.like.size()];
            let has_symbols = other.input.pieces == self.problem.input.pieces;
            let is_plain = other.input == plain.input && other.output == plain.output;
            has_size && !is_plain && (has_symbols || other.allows(&self.like))
        })
    }

    pub fn can_try_all(like: &Case) -> bool {
        matches!(like, Case::Flip(board, _) if board.game().piece_count() <= MOST_CELLS_FOR_ALL)
    }
}
