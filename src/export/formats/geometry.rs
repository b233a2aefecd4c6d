//! The curves and the shading that every format shares.

use ecolor::Color32;
use emath::{Rect, Vec2};
use tiny_skia::{Path, PathBuilder};

use crate::picture::{Shape, shade};

/// The colours of a shaded ellipse, each with its share of the way to the rim.
pub(super) fn shading_stops(light: Color32, dark: Color32) -> [(f32, Color32); 5] {
    [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| (share, shade(light, dark, share)))
}

/// A corner takes at most half of the shorter side.
pub(super) fn corner_radius(area: Rect, radius: f32) -> f32 {
    radius.min(area.size().min_elem() / 2.0).max(0.0)
}

/// What is filled or stroked. A text has none, and nor has an empty shape.
pub(super) fn path(shape: &Shape) -> Option<Path> {
    match *shape {
        Shape::Rectangle { area, radius, .. } | Shape::Outline { area, radius, .. } => {
            with_round_corners(area, Vec2::splat(corner_radius(area, radius)))
        }
        Shape::Ellipse { area, .. } | Shape::ShadedEllipse { area, .. } => {
            with_round_corners(area, area.size() / 2.0)
        }
        Shape::Line { from, to, .. } => {
            let mut path = PathBuilder::new();
            path.move_to(from.x, from.y);
            path.line_to(to.x, to.y);
            path.finish()
        }
        Shape::Text { .. } => None,
    }
}

/// Clockwise from the left end of the top edge, as in SVG, so that dashes fall in the same places.
fn with_round_corners(area: Rect, radii: Vec2) -> Option<Path> {
    // A cubic curve is nearly a quarter circle if its handles end this share short of the corner.
    const HANDLE: f32 = 0.447_715;
    if !area.is_positive() {
        return None;
    }
    let (x0, y0) = area.min.into();
    let (x1, y1) = area.max.into();
    let (across, down) = radii.into();
    let (dx, dy) = (HANDLE * radii).into();
    let mut path = PathBuilder::new();
    path.move_to(x0 + across, y0);
    path.line_to(x1 - across, y0);
    path.cubic_to(x1 - dx, y0, x1, y0 + dy, x1, y0 + down);
    path.line_to(x1, y1 - down);
    path.cubic_to(x1, y1 - dy, x1 - dx, y1, x1 - across, y1);
    path.line_to(x0 + across, y1);
    path.cubic_to(x0 + dx, y1, x0, y1 - dy, x0, y1 - down);
    path.line_to(x0, y0 + down);
    path.cubic_to(x0, y0 + dy, x0 + dx, y0, x0 + across, y0);
    path.close();
    path.finish()
}

/// To a hundredth, which no eye can tell from exact and which keeps files short.
pub(super) fn rounded(length: f32) -> f32 {
    (100.0 * length).round() / 100.0
}
