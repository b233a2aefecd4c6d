//! Small forms that open over the window.

mod buttons;
mod dialog;
mod help;
mod levels;
mod new_puzzle;
mod path;
mod picture;
mod preview;
mod worksheet;

pub use dialog::Dialog;
pub use path::purpose_title;
pub use picture::subjects;
pub use preview::colour_image;
