//! What the Number Board puts into the window's parts.

mod board;
mod keypad;
mod offer;
mod panel;
mod reasons;
mod rules;
mod sentence;

pub use board::board_ui;
pub use keypad::{keypad_height, keypad_ui};
pub use panel::{details_ui, headline};
pub use rules::{rules_name, rules_ui};
