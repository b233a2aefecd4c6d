//! New puzzle: its dialog, and what it asks for.

mod dialog;
mod levels;
pub(crate) mod recipe;

pub(crate) use dialog::NewPuzzleForm;
pub(crate) use levels::levels_ui;
pub(crate) use recipe::{Difficulty, Placement, Recipe, has_level};
