//! PDF, a page at a time. krilla writes the file, and embeds the glyphs that are used.

use ecolor::Color32;
use emath::Pos2;
use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use tiny_skia::{Path, PathSegment};

use super::Fonts;
use super::geometry::{path, rounded};
use super::text::{Line, Run, printable};
use crate::export::Error;
use crate::picture::{Drawing, Shape};

pub(crate) struct Pdf {
    document: Document,
    has_pages: bool,
}

impl Pdf {
    /// The title is what a viewer shows in its title bar.
    pub fn new(title: &str) -> Self {
        let mut document = Document::new();
        let metadata = Metadata::new().title(printable(title));
        document.set_metadata(metadata.creator("Quadrille".to_owned()));
        Self {
            document,
            has_pages: false,
        }
    }

    /// Adds a page of the drawing's size, in points. Pages are for printing, so the paper is the
    /// background and discs have no shading.
    pub fn add(&mut self, drawing: &Drawing, fonts: &mut Fonts) -> Result<(), Error> {
        let size = PageSettings::from_wh(drawing.width, drawing.height).ok_or(Error::Empty)?;
        let mut page = self.document.start_page_with(size);
        let mut surface = page.surface();
        for shape in &drawing.shapes {
            set_ink(&mut surface, shape);
            if let Shape::Text {
                ref text,
                at,
                anchor,
                size,
                weight,
                ..
            } = *shape
            {
                let mut line = fonts.line(text, weight)?;
                let origin = line.origin(at, anchor, size);
                // Without a space, a reader may take two numbers that stand close for one word.
                if !line.is_right_to_left {
                    line = fonts.line(&format!("{text} "), weight)?;
                }
                write(&mut surface, &line, origin, size)?;
            } else if let Some(path) = path(shape) {
                draw(&mut surface, &path);
            }
        }
        self.has_pages = true;
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, Error> {
        if !self.has_pages {
            return Err(Error::Empty);
        }
        self.document.finish().map_err(Error::encoder)
    }
}

fn set_ink(surface: &mut Surface<'_>, shape: &Shape) {
    surface.set_fill(None);
    surface.set_stroke(None);
    match *shape {
        Shape::Outline { width, colour, .. } | Shape::Line { width, colour, .. } => {
            let (paint, opacity) = paint(colour);
            let dash = shape.dashes().map(|lengths| StrokeDash {
                array: lengths.to_vec(),
                offset: 0.0,
            });
            surface.set_stroke(Some(Stroke {
                paint,
                width,
                opacity,
                dash,
                ..Stroke::default()
            }));
        }
        Shape::Rectangle { fill: colour, .. }
        | Shape::Ellipse { fill: colour, .. }
        | Shape::ShadedEllipse { dark: colour, .. }
        | Shape::Text { colour, .. } => {
            let (paint, opacity) = paint(colour);
            surface.set_fill(Some(Fill {
                paint,
                opacity,
                ..Fill::default()
            }));
        }
    }
}

fn paint(colour: Color32) -> (Paint, NormalizedF32) {
    let [red, green, blue, opacity] = colour.to_srgba_unmultiplied();
    let opacity = NormalizedF32::new(f32::from(opacity) / 255.0).unwrap_or(NormalizedF32::ONE);
    (rgb::Color::new(red, green, blue).into(), opacity)
}

/// The path is written from its own corner. Equal shapes then have equal bytes wherever they
/// stand, and compress to almost nothing.
fn draw(surface: &mut Surface<'_>, path: &Path) {
    let bounds = path.bounds();
    let x = |point: tiny_skia::Point| rounded(point.x - bounds.left());
    let y = |point: tiny_skia::Point| rounded(point.y - bounds.top());
    let mut builder = PathBuilder::new();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => builder.move_to(x(to), y(to)),
            PathSegment::LineTo(to) => builder.line_to(x(to), y(to)),
            PathSegment::QuadTo(a, to) => builder.quad_to(x(a), y(a), x(to), y(to)),
            PathSegment::CubicTo(a, b, to) => {
                builder.cubic_to(x(a), y(a), x(b), y(b), x(to), y(to))
            }
            PathSegment::Close => builder.close(),
        }
    }
    if let Some(path) = builder.finish() {
        let corner = Transform::from_translate(rounded(bounds.left()), rounded(bounds.top()));
        surface.push_transform(&corner);
        surface.draw_path(&path);
        surface.pop();
    }
}

fn write(surface: &mut Surface<'_>, line: &Line, origin: Pos2, size: f32) -> Result<(), Error> {
    let start = Point::from_xy(rounded(origin.x), rounded(origin.y));
    for run in &line.runs {
        let mut glyphs = Vec::new();
        for glyph in &run.glyphs {
            glyphs.push(KrillaGlyph {
                glyph_id: GlyphId::new(glyph.id),
                text_range: glyph.characters.clone(),
                x_offset: glyph.offset.x,
                y_offset: -glyph.offset.y,
                x_advance: 0.0,
                y_advance: 0.0,
                location: None,
            });
        }
        surface.draw_glyphs(start, &glyphs, font(run)?, &line.text, size, false);
    }
    Ok(())
}

fn font(run: &Run) -> Result<Font, Error> {
    let mut settings = Vec::new();
    for (axis, value) in run.synthesis.variation_settings() {
        settings.push((Tag::new(&axis.to_be_bytes()), *value));
    }
    let (file, _) = run.font.data.clone().into_raw_parts();
    Font::new_variable(file.into(), run.font.index, &settings).ok_or_else(|| run.unusable())
}
