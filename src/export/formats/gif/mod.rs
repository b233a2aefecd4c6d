//! Animated GIF. A frame is painted and stored only where it differs from the one before.

mod changes;
mod palette;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use tiny_skia::IntRect;

use super::Fonts;
use super::pixels::{paint_region, whole_region};
use crate::export::Error;
use crate::picture::Drawing;
use palette::{Palette, TRANSPARENT};

/// An animation that loops for ever. All its frames have one size.
pub(crate) struct Gif {
    scale: f32,
    palette: Palette,
    /// Already compressed. They wait for the palette, which comes first in the file.
    frames: Vec<Frame<'static>>,
    shown: Option<Shown>,
}

/// What a viewer sees after the last frame.
struct Shown {
    drawing: Drawing,
    region: IntRect,
    /// Each pixel's place in the palette, row by row.
    indices: Vec<u8>,
}

impl Gif {
    /// `scale` is the number of pixels to one unit of the drawings.
    pub fn new(scale: f32) -> Self {
        Self {
            scale,
            palette: Palette::new(),
            frames: Vec::new(),
            shown: None,
        }
    }

    /// Adds a frame that stays for so many hundredths of a second.
    pub fn add(
        &mut self,
        drawing: &Drawing,
        hundredths: u16,
        fonts: &mut Fonts,
    ) -> Result<(), Error> {
        let whole = whole_region(drawing, self.scale)?;
        let width = whole.width() as usize;
        let mut regions = vec![whole];
        let mut before = vec![TRANSPARENT; width * whole.height() as usize];
        if let Some(shown) = &self.shown {
            if shown.region != whole {
                return Err(Error::UnevenFrames);
            }
            regions = changes::regions(&shown.drawing, drawing, self.scale, whole, fonts)?;
            before.copy_from_slice(&shown.indices);
        }

        let mut after = before.clone();
        for region in regions {
            let shapes = changes::shapes_within(drawing, self.scale, region, fonts)?;
            let pixels = paint_region(drawing.background, shapes, self.scale, region, fonts)?;
            let indices = self.palette.indices(&pixels);
            for (row, indices) in indices.chunks(region.width() as usize).enumerate() {
                let start = (region.y() as usize + row) * width + region.x() as usize;
                after[start..start + indices.len()].copy_from_slice(indices);
            }
        }

        let mut frame = difference(&before, &after, width);
        frame.delay = hundredths;
        frame.make_lzw_pre_encoded();
        frame.buffer.to_mut().shrink_to_fit();
        self.frames.push(frame);
        self.shown = Some(Shown {
            drawing: drawing.clone(),
            region: whole,
            indices: after,
        });
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, Error> {
        let region = self.shown.ok_or(Error::Empty)?.region;
        let width = region.width() as u16;
        let height = region.height() as u16;
        let file = || {
            let mut encoder = Encoder::new(Vec::new(), width, height, &self.palette.table())?;
            encoder.set_repeat(Repeat::Infinite)?;
            for frame in &self.frames {
                encoder.write_lzw_pre_encoded_frame(frame)?;
            }
            encoder.into_inner()
        };
        file().map_err(Error::encoder)
    }
}

/// The smallest rectangle around the pixels that changed, with the others in it transparent.
fn difference(before: &[u8], after: &[u8], width: usize) -> Frame<'static> {
    let mut rows = Vec::new();
    let mut left = width;
    let mut right = 0;
    for (row, (old, new)) in before.chunks(width).zip(after.chunks(width)).enumerate() {
        if old == new {
            continue;
        }
        rows.push(row);
        for column in 0..width {
            if old[column] != new[column] {
                left = left.min(column);
                right = right.max(column);
            }
        }
    }
    let mut frame = Frame {
        dispose: DisposalMethod::Keep,
        transparent: Some(TRANSPARENT),
        width: 1,
        height: 1,
        buffer: vec![TRANSPARENT].into(),
        ..Frame::default()
    };
    let (Some(&top), Some(&bottom)) = (rows.first(), rows.last()) else {
        return frame;
    };
    let mut indices = Vec::new();
    for row in top..=bottom {
        for pixel in row * width + left..=row * width + right {
            if before[pixel] == after[pixel] {
                indices.push(TRANSPARENT);
            } else {
                indices.push(after[pixel]);
            }
        }
    }
    frame.left = left as u16;
    frame.top = top as u16;
    frame.width = (right - left + 1) as u16;
    frame.height = (bottom - top + 1) as u16;
    frame.buffer = indices.into();
    frame
}
