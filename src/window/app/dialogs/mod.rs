//! Small forms that open over the window.

mod dialog;
mod help;
mod path;

pub(crate) use crate::window::exporting::colour_image;
pub use dialog::Dialog;
pub use path::purpose_title;
