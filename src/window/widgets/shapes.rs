//! Painting a picture's shapes with egui.

use std::f32::consts::TAU;

use egui::epaint::{RoundedRect, tessellator};
use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::picture::{
    Anchor, Area, FlipPicture, Grid, HIGHLIGHT, Look, NumberPicture, Point, Rgba, SHADING_POWER,
    Shape, dashes,
};
use crate::puzzles::{Case, Kind};
use crate::window::style::{colour32, fonts, palette};

/// Under this width, egui has a circle ready drawn.
const SMALL_CIRCLE: f32 = 16.0;

pub fn to_pos(point: Point) -> Pos2 {
    pos2(point.x, point.y)
}

pub fn to_point(position: Pos2) -> Point {
    Point {
        x: position.x,
        y: position.y,
    }
}

pub fn to_rect(area: Area) -> Rect {
    Rect::from_center_size(to_pos(area.centre), vec2(area.width, area.height))
}

pub fn to_area(rect: Rect) -> Area {
    Area {
        centre: to_point(rect.center()),
        width: rect.width(),
        height: rect.height(),
    }
}

/// Paints the picture as large as fits, and returns where its cells are.
pub fn paint_flip(ui: &Ui, rect: Rect, picture: &FlipPicture) -> Grid {
    let grid = Grid::within(to_area(rect), picture.board.size(), Kind::Flip);
    paint_shapes(ui.painter(), picture.shapes(&grid));
    grid
}

/// A case of either puzzle, small and with no marks.
pub fn paint_thumbnail(ui: &Ui, rect: Rect, case: Case, look: Look) {
    let grid = Grid::within(to_area(rect), case.size(), case.kind());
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
            painter.rect_filled(to_rect(area), radius, colour32(fill));
        }
        Shape::Outline {
            area,
            radius,
            width,
            colour,
            is_dashed,
        } => {
            let stroke = Stroke::new(width, colour32(colour));
            if is_dashed {
                paint_dashed(painter, to_rect(area), radius, stroke);
            } else if 2.0 * radius >= area.width {
                painter.circle_stroke(to_pos(area.centre), radius - width / 2.0, stroke);
            } else {
                painter.rect_stroke(to_rect(area), radius, stroke, StrokeKind::Middle);
            }
        }
        Shape::Ellipse { area, fill } => paint_ellipse(painter, to_rect(area), fill),
        Shape::ShadedEllipse { area, light, dark } => {
            painter.add(shading(
                to_rect(area),
                light,
                dark,
                painter.pixels_per_point(),
            ));
        }
        Shape::Line {
            from,
            to,
            width,
            colour,
        } => {
            painter.line_segment([to_pos(from), to_pos(to)], (width, colour32(colour)));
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
            painter.text(to_pos(at), anchor, text, font, colour32(colour));
        }
    }
}

fn paint_ellipse(painter: &Painter, rect: Rect, fill: Rgba) {
    let is_round = (rect.width() - rect.height()).abs() < 0.02;
    if is_round && rect.width() < SMALL_CIRCLE {
        painter.circle_filled(rect.center(), rect.width() / 2.0, colour32(fill));
        return;
    }
    let corners = rim(rect, corner_count(rect, painter.pixels_per_point()));
    painter.add(egui::Shape::convex_polygon(
        corners,
        colour32(fill),
        Stroke::NONE,
    ));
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

fn paint_dashed(painter: &Painter, rect: Rect, radius: f32, stroke: Stroke) {
    let mut outline = Vec::new();
    tessellator::path::rounded_rectangle(&mut outline, RoundedRect::new(rect, radius));
    outline.extend(outline.first().copied());
    let [dash, gap] = dashes(to_area(rect));
    painter.extend(egui::Shape::dashed_line(&outline, stroke, dash, gap));
}

/// Rings that spread from the highlight to the rim, and darken on the way. One more ring fades out
/// within a pixel, so that the rim is smooth.
fn shading(rect: Rect, light: Rgba, dark: Rgba, pixels_per_point: f32) -> Mesh {
    const RINGS: u32 = 2;
    let spokes = corner_count(rect, pixels_per_point);
    let half_pixel = 0.5 / pixels_per_point;
    let highlight = rect.center() + rect.size() / 2.0 * vec2(HIGHLIGHT.x, HIGHLIGHT.y);
    let mut mesh = Mesh::default();
    for ring in 0..=RINGS {
        let share = ring as f32 / RINGS as f32;
        let colour = colour32(light.towards(dark, share.powf(SHADING_POWER)));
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
