//! Painting a drawing into pixels, and PNG.

use ecolor::Color32;
use emath::{Pos2, Rect};
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{GlyphId, MetadataProvider};
use tiny_skia::{
    Color, FillRule, GradientStop, IntRect, Paint, Path, PathBuilder, Pixmap, RadialGradient,
    Shader, SpreadMode, Stroke, StrokeDash, Transform,
};

use super::Fonts;
use super::fonts::tables;
use super::geometry::{path, shading_stops};
use super::text::Run;
use crate::export::Error;
use crate::picture::{Drawing, HIGHLIGHT, Shape};

/// The most that a GIF can state.
const LONGEST_SIDE: u32 = u16::MAX as u32;
/// These take 400 MB.
const MOST_PIXELS: u32 = 100_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pixels {
    pub width: u32,
    pub height: u32,
    /// Four bytes to a pixel, row by row from the top. All are opaque.
    pub rgba: Vec<u8>,
}

impl Pixels {
    pub fn png(&self) -> Result<Vec<u8>, Error> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header().map_err(Error::encoder)?;
        writer
            .write_image_data(&self.rgba)
            .map_err(Error::encoder)?;
        writer.finish().map_err(Error::encoder)?;
        Ok(file)
    }
}

/// `scale` is the number of pixels to one unit of the drawing.
pub(crate) fn pixels(drawing: &Drawing, scale: f32, fonts: &mut Fonts) -> Result<Pixels, Error> {
    let region = whole_region(drawing, scale)?;
    paint_region(drawing.background, &drawing.shapes, scale, region, fonts)
}

pub(super) fn whole_region(drawing: &Drawing, scale: f32) -> Result<IntRect, Error> {
    let width = (drawing.width * scale).round() as u32;
    let height = (drawing.height * scale).round() as u32;
    if width.max(height) > LONGEST_SIDE || width * height > MOST_PIXELS {
        return Err(Error::TooLarge { width, height });
    }
    IntRect::from_xywh(0, 0, width, height).ok_or(Error::Empty)
}

pub(super) fn paint_region<'a>(
    background: Color32,
    shapes: impl IntoIterator<Item = &'a Shape>,
    scale: f32,
    region: IntRect,
    fonts: &mut Fonts,
) -> Result<Pixels, Error> {
    let mut canvas = Canvas {
        pixmap: Pixmap::new(region.width(), region.height()).ok_or(Error::Empty)?,
        transform: Transform::from_scale(scale, scale)
            .post_translate(-region.x() as f32, -region.y() as f32),
    };
    canvas.pixmap.fill(skia_colour(background));
    for shape in shapes {
        canvas.paint(shape, fonts)?;
    }
    Ok(Pixels {
        width: region.width(),
        height: region.height(),
        rgba: canvas.pixmap.take(),
    })
}

struct Canvas {
    pixmap: Pixmap,
    /// From the drawing's units to pixels.
    transform: Transform,
}

impl Canvas {
    fn paint(&mut self, shape: &Shape, fonts: &mut Fonts) -> Result<(), Error> {
        match *shape {
            Shape::Rectangle { fill, .. } | Shape::Ellipse { fill, .. } => {
                self.fill(path(shape), &plain(fill));
            }
            Shape::ShadedEllipse { area, light, dark } => {
                if let Some(shader) = shading(area, light, dark) {
                    let paint = Paint {
                        shader,
                        ..Paint::default()
                    };
                    self.fill(path(shape), &paint);
                }
            }
            Shape::Outline { width, colour, .. } | Shape::Line { width, colour, .. } => {
                let dash = shape
                    .dashes()
                    .and_then(|lengths| StrokeDash::new(lengths.to_vec(), 0.0));
                let stroke = Stroke {
                    width,
                    dash,
                    ..Stroke::default()
                };
                if let Some(path) = path(shape) {
                    self.pixmap
                        .stroke_path(&path, &plain(colour), &stroke, self.transform, None);
                }
            }
            Shape::Text {
                ref text,
                at,
                anchor,
                size,
                weight,
                colour,
            } => {
                let line = fonts.line(text, weight)?;
                for run in &line.runs {
                    let written = self.write(run, line.origin(at, anchor, size), size, colour);
                    written.ok_or_else(|| run.unusable())?;
                }
            }
        }
        Ok(())
    }

    /// `None` if the font is broken.
    fn write(&mut self, run: &Run, origin: Pos2, size: f32, colour: Color32) -> Option<()> {
        let font = tables(&run.font)?;
        let location = font.axes().location(run.synthesis.variation_settings());
        let unit = size / f32::from(font.metrics(Size::unscaled(), &location).units_per_em);
        for glyph in &run.glyphs {
            let outline = font.outline_glyphs().get(GlyphId::new(glyph.id))?;
            let settings = DrawSettings::unhinted(Size::unscaled(), &location);
            let mut pen = Pen(PathBuilder::new());
            outline.draw(settings, &mut pen).ok()?;
            // In a font, y grows upward.
            let at = origin + size * glyph.offset;
            let place = Transform::from_row(unit, 0.0, 0.0, -unit, at.x, at.y);
            let path = pen.0.finish().and_then(|path| path.transform(place));
            self.fill(path, &plain(colour));
        }
        Some(())
    }

    /// An empty shape has no path, and paints nothing.
    fn fill(&mut self, path: Option<Path>, paint: &Paint<'_>) {
        if let Some(path) = path {
            self.pixmap
                .fill_path(&path, paint, FillRule::Winding, self.transform, None);
        }
    }
}

/// `None` if the area is empty.
fn shading(area: Rect, light: Color32, dark: Color32) -> Option<Shader<'static>> {
    let stops = shading_stops(light, dark)
        .map(|(share, colour)| GradientStop::new(share, skia_colour(colour)));
    let from_unit_circle = Transform::from_scale(area.width() / 2.0, area.height() / 2.0)
        .post_translate(area.center().x, area.center().y);
    RadialGradient::new(
        tiny_skia::Point::from_xy(HIGHLIGHT.x, HIGHLIGHT.y),
        tiny_skia::Point::zero(),
        1.0,
        stops.to_vec(),
        SpreadMode::Pad,
        from_unit_circle,
    )
}

fn plain(colour: Color32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(skia_colour(colour));
    paint
}

fn skia_colour(colour: Color32) -> Color {
    let [red, green, blue, opacity] = colour.to_srgba_unmultiplied();
    Color::from_rgba8(red, green, blue, opacity)
}

/// Collects a glyph's outline.
struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
