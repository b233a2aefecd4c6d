//! The Search mode: one step of a search as a picture and a sentence, beside its pseudocode.

mod code;
mod comparison;
mod counters;
mod drawing;
mod ending;
mod flip_sentence;
mod graph;
mod layers;
mod masks;
mod names;
mod number_sentence;
mod panel;
mod picture;
mod queue;
mod queue_strip;
mod stack;
mod state;
mod tree;
mod view;

pub(crate) use state::{Lesson, SearchCommand};
pub use view::watch_search_ui;
