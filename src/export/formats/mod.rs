//! Writing a drawing as SVG, PNG, GIF or PDF, and the fonts for its text.

mod fonts;
mod geometry;
mod gif;
mod pdf;
mod pixels;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod web_font;

pub(crate) use fonts::{chinese_font, inter};
pub(super) use gif::Gif;
pub(super) use pdf::Pdf;
pub(crate) use pixels::{Pixels, pixels};
pub(super) use svg::svg;
pub(crate) use text::Fonts;
