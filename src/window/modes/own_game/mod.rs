//! "Your own game": the editor of a Flip game's shape, switches and goal.
//!
//! It opens from the rules button, and not from the row of modes. The game itself is part of the
//! document, so undo, saving and the answer need nothing from here.

mod board;
mod panel;
mod patterns;
mod state;
mod view;

pub use state::{OwnGame, OwnGameCommand};
pub use view::{FOOT_HEIGHT, foot_ui, toolbar_ui};
