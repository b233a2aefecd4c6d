//! The Test mode: a problem and its options, a program, and the boards on which it fails.
//!
//! `choices`, `program`, `findings`, `state` and `words` know nothing of egui. The other files draw.

mod boards;
mod cards;
mod choices;
mod findings;
mod panel;
mod program;
mod program_bar;
mod start;
mod state;
mod view;
mod words;

pub(crate) use choices::{TestChoices, TestOptions};
pub(crate) use program::Candidate;
pub(crate) use state::ProgramTest;

use crate::judge::runner::Language;
use crate::judge::tester::BoardKind;
use findings::Presses;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TestCommand {
    /// Chooses the problem of this name.
    Problem(&'static str),
    /// Asks for the program's path.
    Choose,
    /// Corrects the guess at a pasted program's language.
    Language(Language),
    /// Takes the word that would make the latest test's answers right.
    TakeSuggestedWord,
    /// Stops any test that is under way, and starts another from the file as it is on the disk.
    Run,
    Stop,
    /// Leaves the result for the choice of a problem and its options.
    BackToStart,
    ShowSimplest,
    /// Shows the simplest failure in this row of the table.
    ShowRow(BoardKind),
    /// Chooses which presses the transport bar plays.
    Watch(Presses),
    CopyInput,
    /// Makes the failing boards the tab's document.
    OpenFailing,
}
