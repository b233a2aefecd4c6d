//! The whole chain of boards from a puzzle through its presses, in rows.

use emath::{Pos2, pos2, vec2};

use super::Error;
use super::formats::Fonts;
use super::paragraph::Style;
use crate::flip::Board;
use crate::grid::{Cell, Size};
use crate::language::say;
use crate::picture::{Anchor, Drawing, FlipPicture, Grid, Look, Palette, Shape, Weight};
use crate::puzzles::Kind;

const MARGIN: f32 = 24.0;
/// Between two boards of a row, with the arrow in it.
const GAP: f32 = 30.0;
/// Under each board, for its caption and the space to the next row.
const CAPTION_ROOM: f32 = 44.0;
/// A narrower board still gets this much room, for its caption.
const NARROWEST_PLACE: f32 = 96.0;
const MOST_IN_ONE_ROW: usize = 5;
/// The shape of a slide.
const WIDTH_TO_HEIGHT: f32 = 16.0 / 9.0;
/// With more pieces than this in all, they are drawn as squares, which keeps the file small.
const MOST_DISCS: usize = 20_000;
const SQUARES_PITCH: f32 = 4.9;
const CAPTION: Style = Style {
    size: 14.0,
    weight: Weight::Medium,
    colour: Palette::LIGHT.text,
};

pub(super) fn strip(
    start: Board,
    presses: &[Cell],
    look: Look,
    fonts: &mut Fonts,
) -> Result<Drawing, Error> {
    let size = start.size();
    let count = presses.len() + 1;
    let pitch = pitch(size, count);

    let whole = Grid::from_corner(Pos2::ZERO, pitch, size, Kind::Flip).whole();
    let place_width = whole.width().max(NARROWEST_PLACE);
    let across = place_width + GAP;
    let down = whole.height() + CAPTION_ROOM;
    let columns = columns(count, across / down);

    let mut shapes = Vec::new();
    let mut board = start;
    for index in 0..count {
        let corner = pos2(
            MARGIN + (index % columns) as f32 * across + (place_width - whole.width()) / 2.0,
            MARGIN + (index / columns) as f32 * down,
        );
        let grid = Grid::from_corner(corner, pitch, size, Kind::Flip);
        let centre = grid.whole().center();
        let mut picture = FlipPicture::plain(board, look);
        let mut caption = say!("picture-strip-end", count = presses.len());
        if let Some(&cell) = presses.get(index) {
            picture.ringed = Some(cell);
            // A ring alone is hard to see around a small white piece.
            picture.dotted = Some(cell);
            caption = say!("picture-strip-press", number = index + 1, cell = cell);
            shapes.extend(arrow(centre + vec2(across / 2.0 + 2.5, 0.0)));
            board = board.pressed(cell);
        }
        shapes.extend(picture.shapes(&grid));
        if pitch <= SQUARES_PITCH {
            // White squares would otherwise merge with the background.
            shapes.push(Shape::outline(grid.cells(), 0.0, 1.0, Palette::LIGHT.muted));
        }
        let caption = CAPTION.fit(&caption, vec2(across - 8.0, 20.0), fonts)?;
        let under = centre + vec2(0.0, whole.height() / 2.0 + 6.0);
        shapes.extend(caption.shapes(under, Anchor::Centre));
    }
    Ok(Drawing {
        width: (2.0 * MARGIN + columns as f32 * across - GAP).ceil(),
        height: (MARGIN + count.div_ceil(columns) as f32 * down).ceil(),
        background: Palette::LIGHT.panel,
        shapes,
    })
}

fn pitch(size: Size, count: usize) -> f32 {
    if count * size.area() > MOST_DISCS {
        return SQUARES_PITCH;
    }
    let longer_side = size.rows().max(size.columns());
    (140.0 / longer_side as f32).max(10.0)
}

/// `shape` is the width of one board's place, divided by its height.
fn columns(count: usize, shape: f32) -> usize {
    if count <= MOST_IN_ONE_ROW {
        return count;
    }
    let rows = (count as f32 * shape / WIDTH_TO_HEIGHT).sqrt().round();
    count.div_ceil((rows as usize).max(1))
}

fn arrow(tip: Pos2) -> [Shape; 2] {
    let stroke = |down: f32| Shape::Line {
        from: tip + vec2(-5.0, down),
        to: tip,
        width: 1.6,
        colour: Palette::LIGHT.muted,
    };
    [stroke(-5.0), stroke(5.0)]
}
