//! Shapes that are stored once and placed many times. A thousand boards need only a few.

use pdf_writer::types::FunctionShadingType;
use pdf_writer::{Content, Name, Rect, Ref};
use tiny_skia::{Path, PathSegment};

use super::objects::Objects;
use crate::export::formats::geometry::{ellipse, rounded_rectangle};
use crate::picture::{Area, HIGHLIGHT, Point, Rgba, SHADING_POWER, dashes};

const SHADING: Name<'_> = Name(b"Shading");

/// A shape around 0, 0. The page sets its place and its opacity.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stamp {
    pub width: f32,
    pub height: f32,
    pub colour: [f32; 3],
    pub figure: Figure,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Figure {
    Rectangle {
        radius: f32,
    },
    Outline {
        radius: f32,
        width: f32,
        is_dashed: bool,
    },
    Ellipse,
    ShadedEllipse {
        light: [f32; 3],
    },
}

impl Stamp {
    pub fn write(self, objects: &mut Objects) -> Ref {
        let area = Area {
            centre: Point { x: 0.0, y: 0.0 },
            width: self.width,
            height: self.height,
        };
        let [red, green, blue] = self.colour;
        let mut content = Content::new();
        let mut shading = None;
        let mut margin = 1.0;
        match self.figure {
            Figure::Rectangle { radius } => {
                content.set_fill_rgb(red, green, blue);
                trace(&mut content, rounded_rectangle(area, radius));
                content.fill_nonzero();
            }
            Figure::Outline {
                radius,
                width,
                is_dashed,
            } => {
                margin += width;
                content.set_stroke_rgb(red, green, blue);
                content.set_line_width(width);
                if is_dashed {
                    content.set_dash_pattern(dashes(area), 0.0);
                }
                trace(&mut content, rounded_rectangle(area, radius));
                content.stroke();
            }
            Figure::Ellipse => {
                content.set_fill_rgb(red, green, blue);
                trace(&mut content, ellipse(area));
                content.fill_nonzero();
            }
            Figure::ShadedEllipse { light } => {
                shading = Some(write_shading(light, self.colour, objects));
                trace(&mut content, ellipse(area));
                content.clip_nonzero();
                content.end_path();
                content.transform([self.width / 2.0, 0.0, 0.0, self.height / 2.0, 0.0, 0.0]);
                content.shading(SHADING);
            }
        }

        let id = objects.next_id();
        let content = content.finish();
        let corner = area.grown(margin).bottom_right();
        let mut form = objects.file.form_xobject(id, &content);
        form.bbox(Rect::new(-corner.x, -corner.y, corner.x, corner.y));
        let mut resources = form.resources();
        if let Some(shading) = shading {
            resources.shadings().pair(SHADING, shading);
        }
        id
    }
}

/// Red, green and blue from 0 to 1.
pub(super) fn shares(colour: Rgba) -> [f32; 3] {
    let [red, green, blue, _] = colour.0;
    [red, green, blue].map(|channel| f32::from(channel) / 255.0)
}

/// For a circle of radius 1.
fn write_shading(light: [f32; 3], dark: [f32; 3], objects: &mut Objects) -> Ref {
    let function = objects.next_id();
    objects
        .file
        .exponential_function(function)
        .domain([0.0, 1.0])
        .c0(light)
        .c1(dark)
        .n(SHADING_POWER);
    let id = objects.next_id();
    let mut shading = objects.file.function_shading(id);
    shading.shading_type(FunctionShadingType::Radial);
    shading.color_space().device_rgb();
    shading.coords([HIGHLIGHT.x, HIGHLIGHT.y, 0.0, 0.0, 0.0, 1.0]);
    shading.function(function);
    shading.extend([true, true]);
    id
}

fn trace(content: &mut Content, path: Option<Path>) {
    let Some(path) = path else {
        return;
    };
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => content.move_to(to.x, to.y),
            PathSegment::LineTo(to) => content.line_to(to.x, to.y),
            PathSegment::CubicTo(first, second, to) => {
                content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y)
            }
            PathSegment::QuadTo(..) => unreachable!("corners are cubic curves"),
            PathSegment::Close => content.close_path(),
        };
    }
}
