//! Pictures for slides and worksheets for paper, as the bytes of a file. Nothing here needs a
//! window or writes a file.

mod animation;
mod boards;
mod error;
mod file;
pub(crate) mod formats;
mod paragraph;
mod strip;
mod subject;
#[cfg(test)]
mod tests;
pub(crate) mod words;
mod worksheet;

pub(crate) use animation::check_playable;
pub(crate) use error::Error;
pub(crate) use file::{Format, picture_file, picture_pixels, png_scale};
pub(crate) use formats::Pixels;
pub(crate) use subject::{Chosen, Subject};
pub(crate) use worksheet::{MOST_PUZZLES, Paper, SheetOptions, Worksheet};
