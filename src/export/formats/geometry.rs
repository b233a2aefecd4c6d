//! The curves and the shading that every format shares.

use tiny_skia::{Path, PathBuilder};

use crate::picture::{Area, Point, Rgba, SHADING_POWER};

/// The colours of a shaded ellipse, each with its share of the way to the rim.
pub(super) fn shading_stops(light: Rgba, dark: Rgba) -> [(f32, Rgba); 5] {
    [0.0, 0.25, 0.5, 0.75, 1.0].map(|share: f32| {
        let colour = light.towards(dark, share.powf(SHADING_POWER));
        (share, colour)
    })
}

/// A corner takes at most half of the shorter side.
pub(super) fn corner_radius(area: Area, radius: f32) -> f32 {
    radius.min(area.width / 2.0).min(area.height / 2.0).max(0.0)
}

/// `None` if the area is empty.
pub(super) fn rounded_rectangle(area: Area, radius: f32) -> Option<Path> {
    let radius = corner_radius(area, radius);
    with_round_corners(area, radius, radius)
}

/// `None` if the area is empty.
pub(super) fn ellipse(area: Area) -> Option<Path> {
    with_round_corners(area, area.width / 2.0, area.height / 2.0)
}

/// Clockwise from the left end of the top edge, as in SVG, so that dashes fall in the same places.
fn with_round_corners(area: Area, across: f32, down: f32) -> Option<Path> {
    // A cubic curve is nearly a quarter circle if its handles end this share short of the corner.
    const HANDLE: f32 = 0.447_715;
    if area.width <= 0.0 || area.height <= 0.0 {
        return None;
    }
    let Point { x: x0, y: y0 } = area.top_left();
    let Point { x: x1, y: y1 } = area.bottom_right();
    let dx = HANDLE * across;
    let dy = HANDLE * down;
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
