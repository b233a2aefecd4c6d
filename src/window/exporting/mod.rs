//! Pictures and worksheets: their dialogs, their preview, and the order that makes the file.

mod endings;
mod new_puzzles;
mod order;
mod picture_dialog;
mod preview;
mod subjects;
mod worksheet_dialog;

pub(crate) use endings::{fitted_to_name, promises_other_format};
pub(crate) use order::{Export, Previews};
pub(crate) use picture_dialog::PictureForm;
pub(crate) use preview::{DIALOG_WIDTH, colour_image};
pub(crate) use subjects::subjects;
pub(crate) use worksheet_dialog::WorksheetForm;
