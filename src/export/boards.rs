//! One board as the window draws it, with its coordinates and a margin, and the text around a picture.

use emath::{pos2, vec2};

use super::Error;
use super::formats::Fonts;
use super::paragraph::Style;
use crate::grid::Size;
use crate::numbers::Rules;
use crate::picture::{
    Anchor, Drawing, FlipPicture, Grid, LineSum, NumberPicture, OpenLines, Palette, Shape, Weight,
    sum_shapes,
};
use crate::puzzles::Kind;

/// The longer side of a board, unless its cells would then be too small for their figures.
const BOARD_SIDE: f32 = 360.0;
const SMALLEST_PITCH: f32 = 42.0;
/// It holds the coordinates too.
const MARGIN: f32 = 42.0;
/// What each character of a sum adds to the margins at the sides.
const SUM_CHARACTER_WIDTH: f32 = 9.0;

/// Text has its usual size on a picture of this width, and grows with a wider one.
const USUAL_WIDTH: f32 = 520.0;
/// A narrower picture is widened if it has text.
const NARROWEST_WITH_TEXT: f32 = 400.0;
const TEXT_MARGIN: f32 = 24.0;
const TITLE_HEIGHT: f32 = 84.0;
const TITLE: Style = Style {
    size: 24.0,
    weight: Weight::Semibold,
    colour: Palette::LIGHT.text,
};
const CAPTION: Style = Style {
    size: 15.0,
    weight: Weight::Regular,
    colour: Palette::LIGHT.text,
};

pub(super) fn flip_drawing(picture: &FlipPicture) -> Drawing {
    let grid = grid(picture.board.size(), Kind::Flip, MARGIN);
    drawing(&grid, picture.shapes(&grid))
}

/// With `sums`, the lines that those rules count have their sums beside them.
pub(super) fn number_drawing(picture: &NumberPicture, sums: Option<Rules>) -> Drawing {
    let sums = match sums {
        Some(rules) => LineSum::all(&picture.numbers, rules),
        None => Vec::new(),
    };
    let lengths = sums.iter().map(|line| line.sum.to_string().len());
    let longest = lengths.max().unwrap_or(0);
    let side_margin = MARGIN + SUM_CHARACTER_WIDTH * longest as f32;
    let grid = grid(picture.clues.size(), Kind::Numbers, side_margin);
    let mut shapes = picture.shapes(&grid, &Palette::LIGHT);
    shapes.extend(sum_shapes(
        &sums,
        OpenLines::ShowSum,
        &grid,
        &Palette::LIGHT,
    ));
    drawing(&grid, shapes)
}

fn grid(size: Size, kind: Kind, side_margin: f32) -> Grid {
    let longer_side = size.rows().max(size.columns());
    let pitch = (BOARD_SIDE / longer_side as f32).max(SMALLEST_PITCH);
    let corner = pos2(side_margin, MARGIN);
    Grid::from_corner(corner, pitch, size, kind)
}

/// The margins to the right and below equal those to the left and above.
fn drawing(grid: &Grid, mut shapes: Vec<Shape>) -> Drawing {
    shapes.extend(grid.labels(&Palette::LIGHT));
    let centre = grid.whole().center();
    Drawing {
        width: (2.0 * centre.x).round(),
        height: (2.0 * centre.y).round(),
        background: Palette::LIGHT.panel,
        shapes,
    }
}

/// Two drawings of one height.
pub(super) fn side_by_side(mut left: Drawing, right: Drawing) -> Drawing {
    for shape in right.shapes {
        left.shapes.push(shape.moved(vec2(left.width, 0.0)));
    }
    left.width += right.width;
    left
}

/// The title above the body and the caption below it.
///
/// An empty title or caption takes no room. The body brings its own margin.
pub(super) fn framed(
    body: Drawing,
    title: &str,
    caption: &str,
    fonts: &mut Fonts,
) -> Result<Drawing, Error> {
    let has_title = !title.trim().is_empty();
    let has_caption = !caption.is_empty();
    if !has_title && !has_caption {
        return Ok(body);
    }
    let width = body.width.max(NARROWEST_WITH_TEXT);
    let zoom = (width / USUAL_WIDTH).max(1.0).powf(0.75);
    let zoomed = |style: Style| Style {
        size: zoom * style.size,
        ..style
    };
    let margin = zoom * TEXT_MARGIN;
    let text_width = width - 2.0 * margin;
    let middle_at = |y: f32| pos2(width / 2.0, y);

    let mut shapes = Vec::new();
    let mut height = 0.0;
    if has_title {
        let title = zoomed(TITLE).fit(title, vec2(text_width, zoom * TITLE_HEIGHT), fonts)?;
        shapes.extend(title.shapes(middle_at(margin), Anchor::Centre));
        height += margin + title.height();
    }
    for shape in body.shapes {
        shapes.push(shape.moved(vec2((width - body.width) / 2.0, height)));
    }
    height += body.height;
    if has_caption {
        let caption = zoomed(CAPTION).fit(caption, vec2(text_width, f32::INFINITY), fonts)?;
        shapes.extend(caption.shapes(middle_at(height), Anchor::Centre));
        height += caption.height() + margin;
    }
    Ok(Drawing {
        width,
        height: height.ceil(),
        background: body.background,
        shapes,
    })
}
