//! What the Flip Game puts into the window's parts.

mod board;
mod chart;
mod moves;
mod panel;
mod rules;

mod sentence;

pub use board::{animate, board_ui, mark_presses, turn_changed_pieces};
pub use panel::{details_ui, headline};
pub use rules::{rules_name, rules_ui};
pub use sentence::step_sentence;
