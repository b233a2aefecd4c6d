//! Writing a drawing as SVG, PNG, GIF or PDF. Nothing here needs a window or touches a file,
//! except to read the system's fonts.

mod deflate;
mod error;
mod geometry;
mod gif;
mod pdf;
mod pixels;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod web_font;
pub(crate) mod words;

pub(crate) use error::Error;
pub(crate) use gif::Gif;
pub(crate) use pdf::Pdf;
pub(crate) use pixels::{Pixels, pixels, png};
pub(crate) use svg::svg;
pub(crate) use text::{ChineseFont, FontInFile, Fonts, inter};
