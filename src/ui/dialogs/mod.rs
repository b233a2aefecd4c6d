//! Small forms that open over the window.

mod buttons;
mod dialog;
mod help;
mod new_puzzle;
mod path;

pub use dialog::Dialog;
pub use path::purpose_title;
