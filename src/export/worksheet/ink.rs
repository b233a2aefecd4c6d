//! Boards in black lines on white paper.

use ecolor::Color32;
use emath::{Pos2, vec2};

use crate::export::Error;
use crate::export::formats::Fonts;
use crate::export::paragraph::Style;
use crate::flip::{Board, Colour};
use crate::grid::{Cell, column_letter};
use crate::language::quoting::signed;
use crate::numbers::Square;
use crate::picture::{Anchor, Grid, Shape, Weight};

pub(super) const INK: Color32 = Color32::BLACK;
pub(super) const PAPER: Color32 = Color32::WHITE;
/// Light enough to leave a figure on it legible in a photocopy.
pub(super) const SHADE: Color32 = Color32::from_gray(222);
pub(super) const THIN: f32 = 0.5;
/// As a share of the pitch.
const DISC_RADIUS: f32 = 0.33;

pub(super) const fn style(size: f32, weight: Weight) -> Style {
    Style {
        size,
        weight,
        colour: INK,
    }
}

pub(super) fn line(from: Pos2, to: Pos2, width: f32) -> Shape {
    Shape::Line {
        from,
        to,
        width,
        colour: INK,
    }
}

/// A label, which may be empty, and a line for the rest of the width.
pub(super) fn writing_line(
    label: String,
    start: Pos2,
    width: f32,
    fonts: &mut Fonts,
) -> Result<Vec<Shape>, Error> {
    let end = start + vec2(width, 0.0);
    if label.is_empty() {
        return Ok(vec![line(start, end, THIN)]);
    }
    let style = style(9.0, Weight::Regular);
    let indent = fonts.line(&label, style.weight)?.width * style.size + 5.0;
    Ok(vec![
        style.text(label, start + vec2(0.0, -3.5), Anchor::Left),
        line(start + vec2(indent, 0.0), end, THIN),
    ])
}

/// Thin lines between the cells, and a thicker one around them.
pub(super) fn ruled_grid(grid: &Grid) -> Vec<Shape> {
    let area = grid.cells();
    let mut shapes = Vec::new();
    for row in 1..grid.size.rows() {
        let from = area.left_top() + vec2(0.0, row as f32 * grid.pitch);
        shapes.push(line(from, from + vec2(area.width(), 0.0), THIN));
    }
    for column in 1..grid.size.columns() {
        let from = area.left_top() + vec2(column as f32 * grid.pitch, 0.0);
        shapes.push(line(from, from + vec2(0.0, area.height()), THIN));
    }
    let border = (0.035 * grid.pitch).clamp(0.9, 1.5);
    shapes.push(Shape::outline(area, 0.0, border, INK));
    shapes
}

/// The letters above the board and the numbers to its left.
pub(super) fn coordinates(grid: &Grid) -> Vec<Shape> {
    let style = style((0.5 * grid.pitch).min(8.5), Weight::Regular);
    let mut shapes = Vec::new();
    for cell in grid.size.cells() {
        let centre = grid.cell(cell).center();
        if cell.row() == 0 {
            let above = centre + vec2(0.0, -grid.pitch / 2.0 - 0.8 * style.size);
            shapes.push(style.text(column_letter(cell.column()).into(), above, Anchor::Centre));
        }
        if cell.column() == 0 {
            let beside = centre + vec2(-grid.pitch / 2.0 - 3.5, 0.0);
            shapes.push(style.text((cell.row() + 1).to_string(), beside, Anchor::Right));
        }
    }
    shapes
}

/// Solid and outlined discs, with holes in grey and a square for a plain switch. Each of
/// `presses` has a cross in the opposite colour.
pub(super) fn discs(board: &Board, presses: &[Cell], grid: &Grid) -> Vec<Shape> {
    let radius = DISC_RADIUS * grid.pitch;
    let mut shapes = Vec::new();
    for cell in grid.size.cells() {
        let centre = grid.cell(cell).center();
        let edge = (0.03 * grid.pitch).clamp(THIN, 1.0);
        match board.get(cell) {
            Some(Colour::Black) => shapes.push(Shape::circle(centre, radius, INK)),
            Some(Colour::White) => {
                shapes.push(Shape::circle(centre, radius, INK));
                shapes.push(Shape::circle(centre, radius - edge, PAPER));
            }
            None => shapes.push(Shape::rectangle(grid.cell(cell).shrink(edge), 0.0, SHADE)),
        }
        if board.game().is_plain_switch(cell) {
            let button = grid.cell(cell).shrink(0.27 * grid.pitch);
            shapes.push(Shape::outline(button, 0.0, edge, INK));
        }
        let colour = if board.is_black(cell) { PAPER } else { INK };
        if presses.contains(&cell) {
            let reach = 0.42 * radius;
            for down in [reach, -reach] {
                shapes.push(Shape::Line {
                    from: centre + vec2(-reach, -down),
                    to: centre + vec2(reach, down),
                    width: 0.26 * radius,
                    colour,
                });
            }
        }
    }
    shapes
}

/// The numbers are bold, but for those in `plain` cells. All have one size, which lets the longest
/// fit its cell.
pub(super) fn figures(numbers: &Square, plain: &[Cell], grid: &Grid) -> Vec<Shape> {
    let mut texts = Vec::new();
    for cell in grid.size.cells() {
        if let Some(number) = numbers.get(cell) {
            texts.push((cell, signed(number)));
        }
    }
    let lengths = texts.iter().map(|(_, text)| text.chars().count());
    let longest = lengths.max().unwrap_or(1);
    let size = grid.pitch * (1.15 / longest as f32).min(0.44);
    let mut shapes = Vec::new();
    for (cell, text) in texts {
        let weight = if plain.contains(&cell) {
            Weight::Regular
        } else {
            Weight::Bold
        };
        shapes.push(style(size, weight).text(text, grid.cell(cell).center(), Anchor::Centre));
    }
    shapes
}
