//! Pictures and worksheets: their dialogs, their preview, and the order that makes the file.

mod names;
mod order;
mod picture_dialog;
mod preview;
mod previews;
mod subjects;
mod worksheet_dialog;

pub(crate) use names::{fitted_to_name, promises_other_format};
pub(crate) use order::Export;
pub(crate) use picture_dialog::{PictureForm, subjects};
pub(crate) use preview::{DIALOG_WIDTH, colour_image};
pub(crate) use previews::Previews;
pub(crate) use worksheet_dialog::WorksheetForm;
