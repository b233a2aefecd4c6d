//! The kinds of file, and a picture as the bytes of one.

use std::path::Path;

use super::Error;
use super::animation::gif;
use super::boards::framed;
use super::formats::{self, Fonts, Pixels};
use super::subject::{Subject, drawing};
use crate::cancel::Cancel;
use crate::picture::{Drawing, Palette};

/// In pixels. It is more than a full-HD slide needs.
const PNG_LONGER_SIDE: f32 = 2000.0;
/// A drawing that is larger than that in its own units has fine detail, and gets up to this many.
const LARGEST_PNG_SIDE: f32 = 2400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Svg,
    Png,
    Gif,
    Pdf,
}

impl Format {
    const ALL: [Self; 4] = [Self::Svg, Self::Png, Self::Gif, Self::Pdf];

    /// By the extension, in capitals or not.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let mut formats = Self::ALL.into_iter();
        formats.find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Gif => "gif",
            Self::Pdf => "pdf",
        }
    }
}

/// The pixels to one unit that make the drawing sharp on a slide.
pub(crate) fn png_scale(drawing: &Drawing) -> f32 {
    let longer_side = drawing.width.max(drawing.height).max(1.0);
    longer_side.clamp(PNG_LONGER_SIDE, LARGEST_PNG_SIDE) / longer_side
}

/// A GIF plays the subject's solution, and tells `progress` the presses done and their total.
pub(crate) fn picture_file(
    subject: &Subject,
    title: &str,
    format: Format,
    cancel: &Cancel,
    progress: impl FnMut(usize, usize),
) -> Result<Vec<u8>, Error> {
    let fonts = &mut Fonts::new();
    let bytes = match format {
        Format::Gif => gif(subject, title, fonts, cancel, progress)?,
        Format::Svg => formats::svg(&drawing(subject, title, fonts, cancel)?, fonts)?.into_bytes(),
        Format::Png => picture_pixels(subject, title, png_scale, cancel)?.png()?,
        Format::Pdf => return Err(Error::WrongFormat),
    };
    cancel.check()?;
    Ok(bytes)
}

/// `scale` chooses the pixels to one unit of a drawing. A screenshot keeps the pixels that it has.
pub(crate) fn picture_pixels(
    subject: &Subject,
    title: &str,
    scale: fn(&Drawing) -> f32,
    cancel: &Cancel,
) -> Result<Pixels, Error> {
    let fonts = &mut Fonts::new();
    if let Subject::Screenshot(screenshot) = subject {
        return under_title(screenshot, title, fonts);
    }
    let drawing = drawing(subject, title, fonts, cancel)?;
    formats::pixels(&drawing, scale(&drawing), fonts)
}

/// The title is painted as a band of the screenshot's width, and the screenshot's rows follow it.
fn under_title(screenshot: &Pixels, title: &str, fonts: &mut Fonts) -> Result<Pixels, Error> {
    if title.trim().is_empty() {
        return Ok(screenshot.clone());
    }
    let gap = Drawing {
        width: screenshot.width as f32,
        height: 24.0,
        background: Palette::LIGHT.panel,
        shapes: Vec::new(),
    };
    let band = framed(gap, title, "", fonts)?;
    let mut pixels = formats::pixels(&band, screenshot.width as f32 / band.width, fonts)?;
    pixels.height += screenshot.height;
    pixels.rgba.extend(&screenshot.rgba);
    Ok(pixels)
}
