//! Everything that the window shows, without the window.
//!
//! A click, key or menu item becomes a [`Command`]. The [`Session`] applies it, and the next frame
//! draws the result.

mod answers;
mod check;
mod command;
mod document;
mod examples;
pub(crate) mod flip;
mod history;
mod message;
pub(crate) mod numbers;
mod playback;
mod puzzle;
mod saved;
mod session;
mod settings;
mod study;
mod tab;
mod task;

pub(crate) use check::Check;
pub(crate) use command::{
    Command, FileCommand, PathQuestion, Purpose, Recipe, Request, TabCommand,
};
pub(crate) use examples::EXAMPLES;
pub(crate) use message::{Message, Tone};
pub(crate) use playback::{Playback, Transport};
pub(crate) use puzzle::Puzzle;
pub(crate) use saved::usual_folder;
pub(crate) use session::{Loss, Session, on_tab};
pub(crate) use settings::{Settings, Theme};
pub(crate) use study::{Mode, Study};
pub(crate) use tab::Tab;
