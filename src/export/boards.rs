//! One board as the window draws it, with its coordinates and a margin.

use crate::grid::{Cell, Size};
use crate::numbers::Rules;
use crate::picture::{
    Drawing, FlipPicture, Grid, LineSum, NumberPicture, OpenLines, Palette, Point, Shape,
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

/// The presses from index `first` on, each with its number in the solution.
pub(super) fn numbered_from(presses: &[Cell], first: usize) -> Vec<(Cell, usize)> {
    presses.iter().copied().zip(1..).skip(first).collect()
}

fn grid(size: Size, kind: Kind, side_margin: f32) -> Grid {
    let longer_side = size.rows().max(size.columns());
    let pitch = (BOARD_SIDE / longer_side as f32).max(SMALLEST_PITCH);
    let corner = Point {
        x: side_margin,
        y: MARGIN,
    };
    Grid::from_corner(corner, pitch, size, kind)
}

/// The margins to the right and below equal those to the left and above.
fn drawing(grid: &Grid, mut shapes: Vec<Shape>) -> Drawing {
    shapes.extend(grid.labels(&Palette::LIGHT));
    let centre = grid.whole().centre;
    Drawing {
        width: (2.0 * centre.x).round(),
        height: (2.0 * centre.y).round(),
        background: Palette::LIGHT.panel,
        shapes,
    }
}
