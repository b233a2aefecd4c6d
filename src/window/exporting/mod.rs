//! Pictures and worksheets: their dialogs, their preview, and the order that makes the file.

pub(crate) mod order;
mod picture_dialog;
mod preview;
mod subjects;
mod worksheet_dialog;

pub(crate) use order::{Export, Preview, WorksheetOrder};
pub(crate) use picture_dialog::{PictureForm, subjects};
pub(crate) use preview::{DIALOG_WIDTH, colour_image};
pub(crate) use subjects::Motif;
pub(crate) use worksheet_dialog::WorksheetForm;
