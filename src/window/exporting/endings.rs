//! What the ending of a file's name says about its format.

use std::path::{Path, PathBuf};

use super::order::Export;
use crate::export::Format;
use crate::window::messages::Message;

/// Endings under which other programs would expect something that is not plain text.
const NOT_TEXT: [&str; 13] = [
    "png", "jpg", "jpeg", "gif", "svg", "webp", "bmp", "pdf", "doc", "docx", "pptx", "xlsx", "zip",
];

pub fn promises_other_format(path: &Path) -> bool {
    let Some(extension) = path.extension() else {
        return false;
    };
    NOT_TEXT
        .iter()
        .any(|other| extension.eq_ignore_ascii_case(other))
}

/// A name's ending decides the format. A name with no such ending gets one.
pub fn fitted_to_name(mut export: Export, path: PathBuf) -> Result<(Export, PathBuf), Message> {
    let chosen = export.format();
    let Some(named) = Format::of_path(&path) else {
        let completed = path.with_added_extension(chosen.extension());
        // The dialog has not asked about replacing a file of the longer name.
        if completed.exists() {
            return Err(Message::NeedsEnding(path, chosen));
        }
        return Ok((export, completed));
    };
    match &mut export {
        Export::Picture { format, .. } if named != Format::Pdf => *format = named,
        Export::Worksheet(_) if named == Format::Pdf => {}
        _ => return Err(Message::NeedsEnding(path, chosen)),
    }
    Ok((export, path))
}
