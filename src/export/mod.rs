//! Laying out pictures for slides and worksheets for paper. Nothing here needs a window or
//! touches a file.

mod animation;
mod boards;
mod file;
mod finding;
pub(crate) mod formats;
mod frame;
mod halt;
mod paragraph;
mod strip;
mod subject;
#[cfg(test)]
mod tests;
pub(crate) mod words;
mod worksheet;

pub(crate) use file::{Format, picture_file, png_scale};
pub(crate) use subject::{Chosen, Subject, picture};
pub(crate) use words::Error;
pub(crate) use worksheet::{MOST_PUZZLES, Paper, Worksheet};
