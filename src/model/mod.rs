//! Everything that the window shows, without the window.
//!
//! A click, key or menu item becomes a [`Command`]. The [`Session`] applies it, and the next frame
//! draws the result. Nothing here is put into words: messages are values.

mod analysis;
mod answers;
mod attempt;
mod check;
mod command;
mod disk;
mod document;
mod editing;
mod example;
mod export;
mod lesson;
mod levels;
mod message;
mod playback;
mod recipe;
mod renumbering;
mod route;
mod saved;

mod session;
mod settings;
mod stream;
mod tab;
mod task;
mod test_mode;
#[cfg(test)]
mod testing;
mod typing;
mod view;

pub(crate) use analysis::{Analysis, Conflict, FlipAnalysis, NumberAnalysis, Reason};
pub(crate) use attempt::{Advice, Hint, Stage};
pub(crate) use check::Check;
pub(crate) use command::{
    BoardInput, Command, FileCommand, PathQuestion, Purpose, Request, TabCommand,
};
pub(crate) use document::{Cases, Content, MOST_KEPT_CASES, MOST_KEPT_ENTRIES, Name};
pub(crate) use editing::{Edit, Misfit, Preset, cleared};
pub(crate) use example::Example;
pub(crate) use export::{Export, NewPuzzles, Preview, PuzzleSource, WorksheetOrder};
pub(crate) use lesson::{Lesson, LessonChoice, Position};
pub(crate) use message::{Loss, Message, Status, UnusableState, Work};
pub(crate) use playback::{Playback, Transport};
pub(crate) use recipe::{Difficulty, Exact, Placement, Recipe, has_level};
pub(crate) use renumbering::{range_from, ranges_that_hold};
pub(crate) use route::Route;
pub(crate) use saved::usual_folder;

pub(crate) use session::Session;
pub(crate) use settings::{LanguageChoice, Settings, Theme};
pub(crate) use tab::{Motif, Tab};
pub(crate) use task::{WorkerFailure, panic_text};
pub(crate) use test_mode::{Amount, Findings, ProgramTest, ShownFailure, TestCommand, TestState};
pub(crate) use typing::Typed;
pub(crate) use view::{Mode, View};
