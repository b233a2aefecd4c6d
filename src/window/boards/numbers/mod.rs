//! The number board, its palette and its rules.

mod board;
pub mod keypad;
mod rules;

pub use board::{FilledBy, board_ui, refusal_sentence};
pub use keypad::{keypad_height, keypad_ui};
pub use rules::{rules_name, rules_ui};
