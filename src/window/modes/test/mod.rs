//! The Test mode: the program and its options, the simplest failure, and the verdict.

mod cards;
mod panel;
mod program_bar;
mod state;
mod view;

use std::time::Duration;

use crate::judge::tester::{Boards, Form, Plan, USUAL_COUNT};
use crate::puzzles::Case;
use crate::window::document::Content;

pub(crate) use state::ProgramTest;

const LARGER_COUNT: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TestCommand {
    /// Asks for the program's path.
    Choose,
    Amount(Amount),
    TimeLimit(Duration),
    Form(Form),
    /// What the judge expects for a board with no solution.
    ImpossibleWord(&'static str),
    /// Takes the word that would make the latest test's answers right.
    TakeSuggestedWord,
    AnySolution(bool),
    Strict(bool),
    /// Stops any test that is under way, and starts another from the file as it is on the disk.
    Run,
    Stop,
    CopyInput,
    /// Makes the failing boards the tab's document.
    OpenFailing,
}

/// Which boards to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Amount {
    Sample(usize),
    Every,
    OpenCases,
}

impl Amount {
    pub(super) const USUAL: Self = Self::Sample(USUAL_COUNT);

    /// The choices for boards of this case's puzzle and size.
    pub fn offered(like: Case) -> Vec<Self> {
        let mut amounts = vec![Self::USUAL, Self::Sample(LARGER_COUNT)];
        if Plan::can_try_all(&like) {
            amounts.push(Self::Every);
        }
        amounts.push(Self::OpenCases);
        amounts
    }

    pub(super) fn boards(self, content: &Content) -> Boards {
        match self {
            Self::Sample(count) => Boards::Sample(count),
            Self::Every => Boards::All,
            Self::OpenCases => Boards::Given(content.cases.to_vec()),
        }
    }
}
