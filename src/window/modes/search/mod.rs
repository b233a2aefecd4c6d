//! The Search mode: one step of a search as a picture and a sentence, beside its pseudocode.

mod code;
mod comparison;
mod drawing;
mod graph;
mod layers;
mod masks;
mod panel;
mod queue;
mod replay;
mod stack;
mod state;
mod tree;
mod view;
mod words;

pub(crate) use state::{Lesson, LessonChoice, SearchCommand};
pub use view::watch_search_ui;
