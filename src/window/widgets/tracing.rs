//! Turning what egui has just painted back into a picture's shapes, so that it can be exported.

use egui::epaint::{ColorMode, PathStroke, RectShape, TextShape};
use egui::{Color32, Mesh, Pos2, Rect, Shape as Painted, Stroke, StrokeKind, Ui, Vec2, pos2};

use super::shapes::{to_area, to_point};
use crate::picture::{Anchor, Drawing, Rgba, Shape};
use crate::window::style::{fonts, icons, palette};

/// Around the picture.
const MARGIN: f32 = 12.0;
/// How far the straight pieces of a curve may stray from it.
const CURVE_TOLERANCE: f32 = 0.1;

/// Marks the place in a layer's list of shapes at which a picture begins.
pub struct Tracing {
    first: usize,
}

impl Tracing {
    pub fn start(ui: &Ui) -> Self {
        let first = ui.graphics_mut(|layers| layers.entry(ui.layer_id()).next_idx().0);
        Self { first }
    }

    /// All that has been painted since the start, cut to its own size.
    pub fn finish(self, ui: &Ui) -> Drawing {
        let mut painted = Vec::new();
        ui.graphics_mut(|layers| {
            for entry in layers.entry(ui.layer_id()).all_entries().skip(self.first) {
                painted.push(entry.shape.clone());
            }
        });
        let mut picture = Painted::Vec(painted);
        let bounds = picture.visual_bounding_rect().intersect(ui.clip_rect());
        let bounds = bounds.expand(MARGIN);
        picture.translate(-bounds.min.to_vec2());

        let mut shapes = Vec::new();
        trace(&mut shapes, &picture);
        Drawing {
            width: bounds.width(),
            height: bounds.height(),
            background: palette(ui).stage,
            shapes,
        }
    }
}

fn trace(shapes: &mut Vec<Shape>, painted: &Painted) {
    match painted {
        Painted::Vec(parts) => {
            for part in parts {
                trace(shapes, part);
            }
        }
        Painted::Rect(rectangle) => trace_rectangle(shapes, rectangle),
        Painted::Circle(circle) => {
            let rect = Rect::from_center_size(circle.center, Vec2::splat(2.0 * circle.radius));
            trace_ellipse(shapes, rect, circle.fill);
            let edge = rect.expand(circle.stroke.width / 2.0);
            trace_outline(shapes, edge, edge.width() / 2.0, circle.stroke);
        }

        Painted::LineSegment { points, stroke } => trace_lines(shapes, points, *stroke),
        Painted::Path(polygon) if polygon.points.len() > 3 => {
            trace_ellipse(shapes, Rect::from_points(&polygon.points), polygon.fill)
        }
        // The only polygon that is no ellipse is a small triangle, which reads as well in outline.
        Painted::Path(polygon) => {
            let mut corners = polygon.points.clone();
            corners.extend(corners.first().copied());
            trace_lines(shapes, &corners, Stroke::new(1.5, polygon.fill));
        }
        Painted::QuadraticBezier(curve) => {
            trace_curve(shapes, &curve.flatten(Some(CURVE_TOLERANCE)), &curve.stroke);
        }
        Painted::CubicBezier(curve) => {
            trace_curve(shapes, &curve.flatten(Some(CURVE_TOLERANCE)), &curve.stroke);
        }
        Painted::Mesh(mesh) => trace_shading(shapes, mesh),
        Painted::Text(text) => trace_text(shapes, text),
        // No picture has any other kind.
        _ => {}
    }
}

fn rgba(colour: Color32) -> Rgba {
    Rgba(colour.to_srgba_unmultiplied())
}

fn trace_rectangle(shapes: &mut Vec<Shape>, rectangle: &RectShape) {
    let rect = rectangle.rect;
    let radius = f32::from(rectangle.corner_radius.nw).min(rect.size().min_elem() / 2.0);
    if rectangle.fill != Color32::TRANSPARENT {
        shapes.push(Shape::Rectangle {
            area: to_area(rect),
            radius,
            fill: rgba(rectangle.fill),
        });
    }
    let half_width = rectangle.stroke.width / 2.0;
    let outward = match rectangle.stroke_kind {
        StrokeKind::Inside => -half_width,
        StrokeKind::Middle => 0.0,
        StrokeKind::Outside => half_width,
    };
    trace_outline(
        shapes,
        rect.expand(outward),
        (radius + outward).max(0.0),
        rectangle.stroke,
    );
}

fn trace_outline(shapes: &mut Vec<Shape>, rect: Rect, radius: f32, stroke: Stroke) {
    if !stroke.is_empty() {
        shapes.push(Shape::outline(
            to_area(rect),
            radius,
            stroke.width,
            rgba(stroke.color),
        ));
    }
}

fn trace_ellipse(shapes: &mut Vec<Shape>, rect: Rect, fill: Color32) {
    if fill != Color32::TRANSPARENT {
        shapes.push(Shape::Ellipse {
            area: to_area(rect),
            fill: rgba(fill),
        });
    }
}

fn trace_lines(shapes: &mut Vec<Shape>, points: &[Pos2], stroke: Stroke) {
    for ends in points.windows(2) {
        shapes.push(Shape::Line {
            from: to_point(ends[0]),
            to: to_point(ends[1]),
            width: stroke.width,
            colour: rgba(stroke.color),
        });
    }
}

fn trace_curve(shapes: &mut Vec<Shape>, points: &[Pos2], stroke: &PathStroke) {
    if let ColorMode::Solid(colour) = stroke.color {
        trace_lines(shapes, points, Stroke::new(stroke.width, colour));
    }
}

/// The only mesh is a disc's shading, which runs from its highlight to its rim.
fn trace_shading(shapes: &mut Vec<Shape>, mesh: &Mesh) {
    let mut opaque = mesh
        .vertices
        .iter()
        .filter(|vertex| vertex.color.is_opaque());
    if let Some(highlight) = opaque.next()
        && let Some(rim) = opaque.next_back()
    {
        shapes.push(Shape::ShadedEllipse {
            area: to_area(mesh.calc_bounds().shrink(0.5)),
            light: rgba(highlight.color),
            dark: rgba(rim.color),
        });
    }
}

/// One text for each run of letters that share a row and a format.
fn trace_text(shapes: &mut Vec<Shape>, text: &TextShape) {
    let sections = &text.galley.job.sections;
    let mut byte = 0;
    for row in &text.galley.rows {
        let mut letters = Vec::new();
        for glyph in &row.glyphs {
            let section = sections
                .iter()
                .position(|section| byte < section.byte_range.end.0);
            letters.push((section.unwrap_or(0), glyph));
            byte += glyph.chr.len_utf8();
        }
        byte += usize::from(row.ends_with_newline);

        let row_start = text.pos + row.pos.to_vec2();
        for run in letters.chunk_by(|a, b| a.0 == b.0) {
            let Some(&(section, first)) = run.iter().find(|(_, glyph)| glyph.chr != ' ') else {
                continue;
            };
            let format = &sections[section].format;
            let words: String = run
                .iter()
                .map(|(_, glyph)| plain_letter(glyph.chr))
                .collect();
            let middle = first.pos.y - first.font_ascent + first.font_height / 2.0;
            let mut colour = format.color;
            if colour == Color32::PLACEHOLDER {
                colour = text.fallback_color;
            }
            shapes.push(Shape::Text {
                text: words.trim().to_owned(),
                at: to_point(pos2(row_start.x + first.pos.x, row_start.y + middle)),
                anchor: Anchor::Left,
                size: format.font_id.size,
                weight: fonts::weight_of(&format.font_id),
                colour: rgba(colour),
            });
        }
    }
}

/// A file has no font of icons.
fn plain_letter(letter: char) -> char {
    match letter {
        icons::ONWARD => '→',
        icons::TROPHY => '✓',
        icons::SEARCH => ' ',
        _ => letter,
    }
}
