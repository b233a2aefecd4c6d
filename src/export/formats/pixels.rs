//! Painting a drawing into pixels, and PNG.

use tiny_skia::{
    Color, FillRule, GradientStop, IntRect, Paint, Path, PathBuilder, Pixmap, RadialGradient,
    Shader, SpreadMode, Stroke, StrokeDash, Transform,
};

use super::geometry::{ellipse, rounded_rectangle, shading_stops};
use super::text::Line;
use super::{Error, Fonts};
use crate::picture::{Area, Drawing, HIGHLIGHT, Point, Rgba, Shape, dashes};

/// The most that a GIF can state.
const LONGEST_SIDE: u32 = u16::MAX as u32;
/// These take 400 MB.
const MOST_PIXELS: u32 = 100_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pixels {
    pub width: u32,
    pub height: u32,
    /// Four bytes to a pixel, row by row from the top. The colours are not multiplied by the opacity.
    pub rgba: Vec<u8>,
}

/// `scale` is the number of pixels to one unit of the drawing.
pub(crate) fn pixels(drawing: &Drawing, scale: f32, fonts: &mut Fonts) -> Result<Pixels, Error> {
    let region = whole_region(drawing, scale)?;
    paint_region(drawing.background, &drawing.shapes, scale, region, fonts)
}

pub(crate) fn png(drawing: &Drawing, scale: f32, fonts: &mut Fonts) -> Result<Vec<u8>, Error> {
    let pixels = pixels(drawing, scale, fonts)?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width, pixels.height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.rgba)?;
    writer.finish()?;
    Ok(file)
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
    background: Rgba,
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
        rgba: straight_colours(canvas.pixmap, background),
    })
}

/// tiny-skia multiplies colours by their opacity, which changes nothing on an opaque ground.
fn straight_colours(pixmap: Pixmap, background: Rgba) -> Vec<u8> {
    if skia_colour(background).is_opaque() {
        return pixmap.take();
    }
    let mut rgba = Vec::with_capacity(pixmap.data().len());
    for pixel in pixmap.pixels() {
        let colour = pixel.demultiply();
        rgba.extend([colour.red(), colour.green(), colour.blue(), colour.alpha()]);
    }
    rgba
}

struct Canvas {
    pixmap: Pixmap,
    /// From the drawing's units to pixels.
    transform: Transform,
}

impl Canvas {
    fn paint(&mut self, shape: &Shape, fonts: &mut Fonts) -> Result<(), Error> {
        match *shape {
            Shape::Rectangle { area, radius, fill } => {
                self.fill(rounded_rectangle(area, radius), plain(fill));
            }
            Shape::Outline {
                area,
                radius,
                width,
                colour,
                is_dashed,
            } => {
                let mut dash = None;
                if is_dashed {
                    dash = StrokeDash::new(dashes(area).to_vec(), 0.0);
                }
                self.stroke(rounded_rectangle(area, radius), width, colour, dash);
            }
            Shape::Ellipse { area, fill } => self.fill(ellipse(area), plain(fill)),
            Shape::ShadedEllipse { area, light, dark } => {
                if let Some(shader) = shading(area, light, dark) {
                    self.fill(ellipse(area), with_shader(shader));
                }
            }
            Shape::Line {
                from,
                to,
                width,
                colour,
            } => {
                let mut path = PathBuilder::new();
                path.move_to(from.x, from.y);
                path.line_to(to.x, to.y);
                self.stroke(path.finish(), width, colour, None);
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
                self.write(&line, line.origin(at, anchor, size), size, colour)?;
            }
        }
        Ok(())
    }

    fn write(&mut self, line: &Line, origin: Point, size: f32, colour: Rgba) -> Result<(), Error> {
        for cluster in &line.clusters {
            for glyph in &cluster.glyphs {
                let at = origin.moved(glyph.offset.x * size, glyph.offset.y * size);
                let place = Transform::from_row(size, 0.0, 0.0, size, at.x, at.y);
                if let Some(outline) = cluster.face.outline(glyph.id)? {
                    self.fill(outline.transform(place), plain(colour));
                }
            }
        }
        Ok(())
    }

    /// An empty shape has no path, and paints nothing.
    fn fill(&mut self, path: Option<Path>, paint: Paint<'_>) {
        if let Some(path) = path {
            self.pixmap
                .fill_path(&path, &paint, FillRule::Winding, self.transform, None);
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, colour: Rgba, dash: Option<StrokeDash>) {
        let stroke = Stroke {
            width,
            dash,
            ..Stroke::default()
        };
        if let Some(path) = path {
            self.pixmap
                .stroke_path(&path, &plain(colour), &stroke, self.transform, None);
        }
    }
}

/// `None` if the area is empty.
fn shading(area: Area, light: Rgba, dark: Rgba) -> Option<Shader<'static>> {
    let stops = shading_stops(light, dark)
        .map(|(share, colour)| GradientStop::new(share, skia_colour(colour)));
    let from_unit_circle = Transform::from_scale(area.width / 2.0, area.height / 2.0)
        .post_translate(area.centre.x, area.centre.y);
    RadialGradient::new(
        tiny_skia::Point::from_xy(HIGHLIGHT.x, HIGHLIGHT.y),
        tiny_skia::Point::zero(),
        1.0,
        stops.to_vec(),
        SpreadMode::Pad,
        from_unit_circle,
    )
}

fn plain(colour: Rgba) -> Paint<'static> {
    with_shader(Shader::SolidColor(skia_colour(colour)))
}

fn with_shader(shader: Shader<'_>) -> Paint<'_> {
    Paint {
        shader,
        ..Paint::default()
    }
}

fn skia_colour(colour: Rgba) -> Color {
    let [red, green, blue, opacity] = colour.0;
    Color::from_rgba8(red, green, blue, opacity)
}
