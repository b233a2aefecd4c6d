//! The kinds of file, and a picture as the bytes of one.

use std::path::Path;

use super::animation::gif;
use super::formats;
use super::formats::Fonts;
use super::halt::{Halt, separated};
use super::subject::{Subject, drawing};
use super::words::Error;
use crate::cancel::{Cancel, Cancelled, Stop};
use crate::picture::Drawing;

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

/// A GIF plays the subject's solution, and tells `progress` the presses done and their total. A
/// PDF has the picture as its one page.
pub(crate) fn picture_file(
    subject: &Subject,
    title: &str,
    format: Format,
    cancel: &Cancel,
    progress: impl FnMut(usize, usize),
) -> Result<Result<Vec<u8>, Error>, Cancelled> {
    separated(bytes(subject, title, format, cancel, progress))
}

fn bytes(
    subject: &Subject,
    title: &str,
    format: Format,
    cancel: &Cancel,
    progress: impl FnMut(usize, usize),
) -> Result<Vec<u8>, Halt> {
    let fonts = &mut Fonts::new();
    let bytes = match format {
        Format::Gif => gif(subject, title, fonts, cancel, progress)?,
        Format::Svg => {
            let drawing = drawing(subject, title, fonts, cancel)?;
            formats::svg(&drawing, fonts)?.into_bytes()
        }
        Format::Png => {
            let drawing = drawing(subject, title, fonts, cancel)?;
            formats::png(&drawing, png_scale(&drawing), fonts)?
        }
        Format::Pdf => {
            let drawing = drawing(subject, title, fonts, cancel)?;
            let mut pdf = formats::Pdf::new(title);
            pdf.add(&drawing, fonts)?;
            pdf.finish()?
        }
    };
    cancel.check()?;
    Ok(bytes)
}
