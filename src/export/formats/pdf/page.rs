//! The instructions that paint one page, and the resources that they name.

use std::collections::BTreeSet;
use std::sync::Arc;

use pdf_writer::{Content, Name, Ref, Str, TextStr};

use super::fonts::Subset;
use super::objects::Objects;
use super::stamps::{Figure, Stamp, shares};
use crate::export::formats::geometry::rounded;
use crate::export::formats::text::{Cluster, Face, Line};
use crate::export::formats::{Error, Fonts};
use crate::picture::{Area, Drawing, Point, Rgba, Shape};

/// What the pages so far have used. A page names a font `F0`, a stamp `S0` and an opacity `O128`.
#[derive(Default)]
pub(super) struct Resources {
    subsets: Vec<Subset>,
    stamps: Vec<Stamp>,
    opacities: BTreeSet<u8>,
}

impl Resources {
    pub fn write(self, id: Ref, objects: &mut Objects) -> Result<(), Error> {
        let mut fonts = Vec::new();
        for (number, subset) in self.subsets.iter().enumerate() {
            fonts.push((format!("F{number}"), subset.write(objects)?));
        }
        let mut stamps = Vec::new();
        for (number, stamp) in self.stamps.iter().enumerate() {
            stamps.push((format!("S{number}"), stamp.write(objects)));
        }
        let mut states = Vec::new();
        for opacity in self.opacities {
            let share = f32::from(opacity) / 255.0;
            let state = objects.next_id();
            let mut settings = objects.file.ext_graphics(state);
            settings.stroking_alpha(share).non_stroking_alpha(share);
            states.push((format!("O{opacity}"), state));
        }
        let mut resources = objects.file.indirect(id).dict();
        for (kind, entries) in [("Font", fonts), ("XObject", stamps), ("ExtGState", states)] {
            let mut list = resources.insert(Name(kind.as_bytes())).dict();
            for (name, id) in entries {
                list.pair(Name(name.as_bytes()), id);
            }
        }
        Ok(())
    }

    fn stamp_number(&mut self, stamp: Stamp) -> usize {
        if let Some(number) = self.stamps.iter().position(|&known| known == stamp) {
            return number;
        }
        self.stamps.push(stamp);
        self.stamps.len() - 1
    }

    fn subset_number(&mut self, face: &Arc<Face>) -> usize {
        if let Some(number) = self.subsets.iter().position(|subset| subset.is_of(face)) {
            return number;
        }
        self.subsets.push(Subset::new(Arc::clone(face)));
        self.subsets.len() - 1
    }
}

pub(super) fn content(
    drawing: &Drawing,
    resources: &mut Resources,
    fonts: &mut Fonts,
) -> Result<Vec<u8>, Error> {
    let mut page = Page {
        content: Content::new(),
        resources,
    };
    // In a PDF, y grows upward.
    let downward = [1.0, 0.0, 0.0, -1.0, 0.0, drawing.height];
    page.content.transform(downward);
    let paper = Area::from_corner(Point { x: 0.0, y: 0.0 }, drawing.width, drawing.height);
    page.stamp(paper, drawing.background, Figure::Rectangle { radius: 0.0 });
    for shape in &drawing.shapes {
        page.paint(shape, fonts)?;
    }
    Ok(page.content.finish().into_vec())
}

struct Page<'a> {
    content: Content,
    resources: &'a mut Resources,
}

impl Page<'_> {
    fn paint(&mut self, shape: &Shape, fonts: &mut Fonts) -> Result<(), Error> {
        match *shape {
            Shape::Rectangle { area, radius, fill } => {
                self.stamp(area, fill, Figure::Rectangle { radius });
            }
            Shape::Outline {
                area,
                radius,
                width,
                colour,
                is_dashed,
            } => {
                let figure = Figure::Outline {
                    radius,
                    width,
                    is_dashed,
                };
                self.stamp(area, colour, figure);
            }
            Shape::Ellipse { area, fill } => self.stamp(area, fill, Figure::Ellipse),
            Shape::ShadedEllipse { area, light, dark } => {
                let light = shares(light);
                self.stamp(area, dark, Figure::ShadedEllipse { light });
            }
            Shape::Line {
                from,
                to,
                width,
                colour,
            } => self.line(from, to, width, colour),
            Shape::Text {
                ref text,
                at,
                anchor,
                size,
                weight,
                colour,
            } => {
                let line = fonts.line(text, weight)?;
                let origin = line.origin(at, anchor, size);
                self.text(&line, origin, size, colour);
                // Without a space, a reader may take two numbers that stand close for one word.
                let space = fonts.line(" ", weight)?;
                self.text(&space, origin.moved(line.width * size, 0.0), size, colour);
            }
        }
        Ok(())
    }

    /// Starts a shape, which `restore_state` ends.
    fn begin(&mut self, colour: Rgba) {
        self.content.save_state();
        let [.., opacity] = colour.0;
        if opacity < u8::MAX {
            self.resources.opacities.insert(opacity);
            let name = format!("O{opacity}");
            self.content.set_parameters(Name(name.as_bytes()));
        }
    }

    fn stamp(&mut self, area: Area, colour: Rgba, figure: Figure) {
        let stamp = Stamp {
            width: rounded(area.width),
            height: rounded(area.height),
            colour: shares(colour),
            figure,
        };
        if stamp.width <= 0.0 || stamp.height <= 0.0 {
            return;
        }
        let name = format!("S{}", self.resources.stamp_number(stamp));
        let x = rounded(area.centre.x);
        let y = rounded(area.centre.y);
        self.begin(colour);
        self.content.transform([1.0, 0.0, 0.0, 1.0, x, y]);
        self.content.x_object(Name(name.as_bytes()));
        self.content.restore_state();
    }

    fn line(&mut self, from: Point, to: Point, width: f32, colour: Rgba) {
        let [red, green, blue] = shares(colour);
        self.begin(colour);
        self.content.set_stroke_rgb(red, green, blue);
        self.content.set_line_width(width);
        self.content.move_to(rounded(from.x), rounded(from.y));
        self.content.line_to(rounded(to.x), rounded(to.y));
        self.content.stroke();
        self.content.restore_state();
    }

    fn text(&mut self, line: &Line, origin: Point, size: f32, colour: Rgba) {
        let [red, green, blue] = shares(colour);
        self.begin(colour);
        self.content.set_fill_rgb(red, green, blue);
        self.content.begin_text();
        let mut current_font = None;
        for cluster in &line.clusters {
            let font = self.resources.subset_number(&cluster.face);
            if current_font != Some(font) {
                let name = format!("F{font}");
                self.content.set_font(Name(name.as_bytes()), size);
                current_font = Some(font);
            }
            self.cluster(cluster, font, origin, size);
        }
        self.content.end_text();
        self.content.restore_state();
    }

    fn cluster(&mut self, cluster: &Cluster, font: usize, origin: Point, size: f32) {
        let subset = &mut self.resources.subsets[font];
        subset.note_meaning(cluster);
        let needs_spelling = !subset.spells(cluster);
        if needs_spelling {
            self.content
                .begin_marked_content_with_properties(Name(b"Span"))
                .properties()
                .actual_text(TextStr(&cluster.text));
        }
        for glyph in &cluster.glyphs {
            let x = rounded(origin.x + glyph.offset.x * size);
            let y = rounded(origin.y + glyph.offset.y * size);
            let code = subset.include(glyph.id);
            self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
            self.content.show(Str(&code.to_be_bytes()));
        }
        if needs_spelling {
            self.content.end_marked_content();
        }
    }
}
