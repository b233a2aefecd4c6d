//! Painting a picture's shapes with egui.

use std::f32::consts::TAU;

use egui::epaint::{RoundedRect, tessellator};
use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2};

use crate::picture::{Anchor, FlipPicture, Grid, HIGHLIGHT, Look, NumberPicture, Shape, shade};
use crate::puzzles::{Case, Kind};
use crate::window::style::{fonts, palette};

/// Under this width, egui has a circle ready drawn.
const SMALL_CIRCLE: f32 = 16.0;

/// Paints the picture as large as fits, and returns where its cells are.
pub fn paint_flip(ui: &Ui, rect: Rect, picture: &FlipPicture) -> Grid {
    let grid = Grid::within(rect, picture.board.size(), Kind::Flip);
    paint_shapes(ui.painter(), picture.shapes(&grid));
    grid
}

/// A case of either puzzle, small and with no marks.
pub fn paint_thumbnail(ui: &Ui, rect: Rect, case: Case, look: Look) {
    let grid = Grid::within(rect, case.size(), case.kind());
    let shapes = match case {
        Case::Flip(board, _) => FlipPicture::plain(board, look).shapes(&grid),
        Case::Numbers(board, _) => NumberPicture::plain(board).shapes(&grid, palette(ui)),
    };
    paint_shapes(ui.painter(), shapes);
}

pub fn paint_shapes(painter: &Painter, shapes: Vec<Shape>) {
    for shape in shapes {
        paint_shape(painter, shape);
    }
}

fn paint_shape(painter: &Painter, shape: Shape) {
    match shape {
        Shape::Rectangle { area, radius, fill } => {
            painter.rect_filled(area, radius, fill);
        }
        Shape::Outline {
            area,
            radius,
            width,
            colour,
            ..
        } => {
            let stroke = Stroke::new(width, colour);
            if let Some([dash, gap]) = shape.dashes() {
                let path = closed_path(area, radius);
                painter.extend(egui::Shape::dashed_line(&path, stroke, dash, gap));
            } else if 2.0 * radius >= area.width() {
                painter.circle_stroke(area.center(), radius - width / 2.0, stroke);
            } else {
                painter.rect_stroke(area, radius, stroke, StrokeKind::Middle);
            }
        }
        Shape::Ellipse { area, fill } => paint_ellipse(painter, area, fill),
        Shape::ShadedEllipse { area, light, dark } => {
            painter.add(shading(area, light, dark, painter.pixels_per_point()));
        }
        Shape::Line {
            from,
            to,
            width,
            colour,
        } => {
            painter.line_segment([from, to], (width, colour));
        }
        Shape::Text {
            text,
            at,
            anchor,
            size,
            weight,
            colour,
        } => {
            let anchor = match anchor {
                Anchor::Left => Align2::LEFT_CENTER,
                Anchor::Centre => Align2::CENTER_CENTER,
                Anchor::Right => Align2::RIGHT_CENTER,
            };
            // Whole and half sizes keep the store of drawn letters small while the window is resized.
            let font = fonts::of_weight(weight, (2.0 * size).round() / 2.0);
            painter.text(at, anchor, text, font, colour);
        }
    }
}

fn paint_ellipse(painter: &Painter, rect: Rect, fill: Color32) {
    let is_round = (rect.width() - rect.height()).abs() < 0.02;
    if is_round && rect.width() < SMALL_CIRCLE {
        painter.circle_filled(rect.center(), rect.width() / 2.0, fill);
        return;
    }
    let corners = rim(rect, corner_count(rect, painter.pixels_per_point()));
    painter.add(egui::Shape::convex_polygon(corners, fill, Stroke::NONE));
}

/// Just enough for an ellipse to look round. egui takes many more, and with no graphics card each
/// costs time in every frame.
fn corner_count(rect: Rect, pixels_per_point: f32) -> u32 {
    let pixels = rect.size().max_elem() * pixels_per_point;
    // A multiple of four reaches all four sides of the rectangle.
    4 * (pixels.sqrt() as u32).max(3)
}

/// Points around the ellipse that fills the rectangle.
fn rim(rect: Rect, count: u32) -> Vec<Pos2> {
    let radii = rect.size().max(Vec2::ZERO) / 2.0;
    let point =
        |index: u32| rect.center() + radii * Vec2::angled(TAU * index as f32 / count as f32);
    (0..count).map(point).collect()
}

/// Points around a rounded rectangle, back to the first.
fn closed_path(rect: Rect, radius: f32) -> Vec<Pos2> {
    let mut outline = Vec::new();
    tessellator::path::rounded_rectangle(&mut outline, RoundedRect::new(rect, radius));
    outline.extend(outline.first().copied());
    outline
}

/// Rings that spread from the highlight to the rim, and darken on the way. One more ring fades out
/// within a pixel, so that the rim is smooth.
fn shading(rect: Rect, light: Color32, dark: Color32, pixels_per_point: f32) -> Mesh {
    const RINGS: u32 = 2;
    let spokes = corner_count(rect, pixels_per_point);
    let half_pixel = 0.5 / pixels_per_point;
    let highlight = rect.center() + rect.size() / 2.0 * HIGHLIGHT;
    let mut mesh = Mesh::default();
    for ring in 0..=RINGS {
        let share = ring as f32 / RINGS as f32;
        let colour = shade(light, dark, share);
        for point in rim(rect.shrink(half_pixel), spokes) {
            mesh.colored_vertex(highlight.lerp(point, share), colour);
        }
    }
    for point in rim(rect.expand(half_pixel), spokes) {
        mesh.colored_vertex(point, Color32::TRANSPARENT);
    }
    for ring in 0..=RINGS {
        for spoke in 0..spokes {
            let inner = ring * spokes + spoke;
            let next = ring * spokes + (spoke + 1) % spokes;
            mesh.add_triangle(inner, inner + spokes, next + spokes);
            // The innermost ring is a single point.
            if ring > 0 {
                mesh.add_triangle(inner, next + spokes, next);
            }
        }
    }
    mesh
}
