//! The whole chain of boards from a puzzle through its presses, in rows.

use super::formats::Fonts;
use super::paragraph::{Paragraph, Style};
use super::words as wording;
use super::words::Error;
use crate::flip::Board;
use crate::grid::{Cell, Size};
use crate::picture::{
    Anchor, Area, Drawing, FlipPicture, Grid, Look, Palette, Point, Shape, Weight,
};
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
    let origin = Point { x: 0.0, y: 0.0 };
    let whole = Grid::from_corner(origin, pitch, size, Kind::Flip).whole();
    let place_width = whole.width.max(NARROWEST_PLACE);
    let across = place_width + GAP;
    let down = whole.height + CAPTION_ROOM;
    let columns = columns(count, across / down);

    let mut shapes = Vec::new();
    let mut board = start;
    for index in 0..count {
        let corner = Point {
            x: MARGIN + (index % columns) as f32 * across + (place_width - whole.width) / 2.0,
            y: MARGIN + (index / columns) as f32 * down,
        };
        let grid = Grid::from_corner(corner, pitch, size, Kind::Flip);
        let centre = grid.whole().centre;
        let mut picture = FlipPicture::plain(board, look);
        let mut caption = wording::strip_end(presses.len());
        if let Some(&cell) = presses.get(index) {
            picture.ringed = Some(cell);
            // A ring alone is hard to see around a small white piece.
            picture.dotted = Some(cell);
            caption = wording::strip_press(index + 1, cell);
            shapes.extend(arrow(Area::square(centre.moved(across / 2.0, 0.0), 10.0)));
            board = board.pressed(cell);
        }
        shapes.extend(picture.shapes(&grid));
        if pitch <= SQUARES_PITCH {
            // White squares would otherwise merge with the background.
            shapes.push(Shape::outline(grid.cells(), 0.0, 1.0, Palette::LIGHT.muted));
        }
        let caption = Paragraph::fitted(&caption, CAPTION, across - 8.0, 20.0, fonts)?;
        let under = centre.moved(0.0, whole.height / 2.0 + 6.0);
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

fn arrow(area: Area) -> [Shape; 2] {
    let tip = area.centre.moved(area.width / 4.0, 0.0);
    let stroke = |down: f32| Shape::Line {
        from: tip.moved(-area.width / 2.0, down),
        to: tip,
        width: 1.6,
        colour: Palette::LIGHT.muted,
    };
    [stroke(-area.height / 2.0), stroke(area.height / 2.0)]
}
