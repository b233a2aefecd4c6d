//! The number board, its palette, its rules, and the reasons why it may be impossible.

mod board;
pub mod keypad;
pub mod reasons;
mod rules;

pub use board::{FilledBy, board_ui, refusal_sentence};
pub use keypad::{keypad_height, keypad_ui};
pub use rules::{rules_name, rules_ui};
