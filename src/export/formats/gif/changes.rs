//! Which parts of a frame have to be painted again.

use emath::{Rect, pos2, vec2};
use tiny_skia::IntRect;

use crate::export::Error;
use crate::export::formats::Fonts;
use crate::picture::{Drawing, Shape};

/// Regions that hold every pixel in which the two drawings can differ.
pub(super) fn regions(
    old: &Drawing,
    new: &Drawing,
    scale: f32,
    whole: IntRect,
    fonts: &mut Fonts,
) -> Result<Vec<IntRect>, Error> {
    if old.background != new.background {
        return Ok(vec![whole]);
    }
    let mut regions: Vec<IntRect> = Vec::new();
    for shape in unmatched(&old.shapes, &new.shapes) {
        let Some(region) = covered(shape, scale, whole, fonts)? else {
            continue;
        };
        if !regions.iter().any(|known| known.contains(&region)) {
            regions.retain(|known| !region.contains(known));
            regions.push(region);
        }
    }
    let total: u64 = regions.iter().map(pixel_count).sum();
    if total >= pixel_count(&whole) {
        return Ok(vec![whole]);
    }
    Ok(regions)
}

pub(super) fn shapes_within<'a>(
    drawing: &'a Drawing,
    scale: f32,
    region: IntRect,
    fonts: &mut Fonts,
) -> Result<Vec<&'a Shape>, Error> {
    let mut shapes = Vec::new();
    for shape in &drawing.shapes {
        if covered(shape, scale, region, fonts)?.is_some() {
            shapes.push(shape);
        }
    }
    Ok(shapes)
}

/// What is left of both lists once equal shapes are paired off in order. A pixel that none of
/// these touches is painted by the same shapes in the same order, so it stays the same.
fn unmatched<'a>(old: &'a [Shape], new: &'a [Shape]) -> Vec<&'a Shape> {
    let mut unmatched = Vec::new();
    let mut rest = old;
    for shape in new {
        match rest.iter().position(|other| other == shape) {
            Some(place) => {
                unmatched.extend(&rest[..place]);
                rest = &rest[place + 1..];
            }
            None => unmatched.push(shape),
        }
    }
    unmatched.extend(rest);
    unmatched
}

/// The pixels of a region that the shape may touch, if there are any.
fn covered(
    shape: &Shape,
    scale: f32,
    region: IntRect,
    fonts: &mut Fonts,
) -> Result<Option<IntRect>, Error> {
    // A smoothed edge reaches into the next pixel.
    let area = (bounds(shape, fonts)? * scale).expand(1.0);
    let rect = tiny_skia::Rect::from_ltrb(area.left(), area.top(), area.right(), area.bottom());
    let pixels = rect.and_then(|rect| rect.round_out());
    Ok(pixels.and_then(|pixels| pixels.intersect(&region)))
}

fn bounds(shape: &Shape, fonts: &mut Fonts) -> Result<Rect, Error> {
    Ok(match *shape {
        Shape::Rectangle { area, .. }
        | Shape::Ellipse { area, .. }
        | Shape::ShadedEllipse { area, .. } => area,
        Shape::Outline { area, width, .. } => area.expand(width),
        Shape::Line {
            from, to, width, ..
        } => Rect::from_two_pos(from, to).expand(width / 2.0),
        Shape::Text {
            ref text,
            at,
            anchor,
            size,
            weight,
            ..
        } => {
            let line = fonts.line(text, weight)?;
            let width = line.width * size;
            let x = line.origin(at, anchor, size).x + width / 2.0;
            let letters = Rect::from_center_size(pos2(x, at.y), vec2(width, size));
            // Accents and tails reach beyond the line.
            letters.expand(0.75 * size)
        }
    })
}

fn pixel_count(region: &IntRect) -> u64 {
    u64::from(region.width()) * u64::from(region.height())
}
