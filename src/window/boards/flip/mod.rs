//! The Flip board, its list of presses and its rules.

mod board;
mod moves;
mod rules;

pub use board::{LargeBoard, animate, mark_presses, step_sentence, turn_changed_pieces};
pub use moves::{FOLDED_METHOD, moves_ui};
pub use rules::{rules_name, rules_ui};
