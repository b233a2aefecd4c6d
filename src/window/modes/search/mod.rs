//! The Search mode: one step of a search as a picture and a sentence, beside its pseudocode.

mod code;
mod comparison;
mod controls;
mod counters;
mod drawing;
mod ending;
mod flip_sentence;
mod graph;
mod layers;
mod lesson;
mod masks;
mod names;
mod number_sentence;
mod panel;
mod picture;
mod queue;
mod queue_strip;
mod stack;
mod tree;

pub(crate) use lesson::{Lesson, LessonChoice};

pub use controls::{bar_ui, method_button, method_menu_ui};
pub use panel::{code_card_ui, panel_ui};
pub use picture::picture_ui;
