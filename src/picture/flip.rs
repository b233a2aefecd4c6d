//! A Flip board, large or small, with its marks.

use std::f32::consts::PI;

use ecolor::Color32;
use emath::{Rect, vec2};

use super::grid::Grid;
use super::palette::{
    BADGE, BLACK, BLACK_DISC, FELT, LIGHT_OFF, LIGHT_ON, LIGHTS_CASE, RING, SWITCH, WHITE,
    WHITE_DISC,
};
use super::shape::{Shape, Weight};
use crate::flip::Board;
use crate::grid::Cell;

/// Under these pitches a disc has no shading, and then a piece is only a square.
const SHADED_PITCH: f32 = 16.0;
const ROUND_PITCH: f32 = 5.0;
/// Under this pitch a number that could be read would hide its piece, so a press gets a dot. The
/// order of the presses does not matter.
const NUMBERED_PITCH: f32 = 32.0;
/// A disc's radius as a share of the pitch, and its thickness as a share of that.
const DISC_RADIUS: f32 = 0.41;
const DISC_THICKNESS: f32 = 0.26;

/// How a Flip board is drawn and spoken of. It changes no answer, and files do not hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Look {
    /// Pieces that are black or white.
    Discs,
    /// Lights that are on (black) or off (white).
    Lights,
}

#[derive(Clone, Debug)]
pub(crate) struct FlipPicture {
    pub board: Board,
    pub look: Look,
    /// Pieces on their way over, from 0 (white up) to 1 (black up). `board` decides the rest.
    pub turning: Vec<(Cell, f32)>,
    /// The presses still to make, each with its number in the solution.
    pub numbered: Vec<(Cell, usize)>,
    /// The next press.
    pub ringed: Option<Cell>,
    /// The next press, on a board too small for a number.
    pub dotted: Option<Cell>,
    /// The cells of a proof, or those that a repair would change.
    pub dashed: Vec<Cell>,
    /// Cells that are pointed out, on a lighter ground.
    pub lit: Vec<Cell>,
}

impl FlipPicture {
    /// The board with no marks.
    pub fn plain(board: Board, look: Look) -> Self {
        Self {
            board,
            look,
            turning: Vec::new(),
            numbered: Vec::new(),
            ringed: None,
            dotted: None,
            dashed: Vec::new(),
            lit: Vec::new(),
        }
    }

    /// Numbers the presses that are left once so many are made.
    pub fn number_presses(&mut self, presses: &[Cell], made: usize) {
        self.numbered.clear();
        for (index, &cell) in presses.iter().enumerate().skip(made) {
            self.numbered.push((cell, index + 1));
        }
    }

    /// As [`Self::number_presses`], and rings the next.
    pub fn mark_presses(&mut self, presses: &[Cell], made: usize) {
        self.number_presses(presses, made);
        self.ringed = presses.get(made).copied();
    }

    pub fn shapes(&self, grid: &Grid) -> Vec<Shape> {
        let pitch = grid.pitch;
        let ground = match self.look {
            Look::Discs => FELT,
            Look::Lights => LIGHTS_CASE,
        };
        let radius = (0.17 * pitch).max(2.0);
        let mut shapes = vec![Shape::rectangle(grid.whole(), radius, ground)];
        let lighter = WHITE.gamma_multiply_u8(56);
        for &cell in &self.lit {
            let area = grid.cell(cell).shrink(0.01 * pitch);
            shapes.push(Shape::rectangle(area, 0.18 * pitch, lighter));
        }
        if pitch < ROUND_PITCH {
            self.add_squares(&mut shapes, grid, ground);
        } else {
            self.add_pieces(&mut shapes, grid);
        }
        self.add_marks(&mut shapes, grid);
        shapes
    }

    fn add_pieces(&self, shapes: &mut Vec<Shape>, grid: &Grid) {
        let game = self.board.game();
        for &hole in &game.wiring().holes {
            if game.is_plain_switch(hole) {
                add_switch(shapes, grid.cell(hole), self.look);
            }
        }
        for cell in game.pieces() {
            match self.look {
                Look::Discs => add_disc(shapes, grid.cell(cell), self.turn(cell)),
                Look::Lights => shapes.push(light(grid.cell(cell), self.turn(cell))),
            }
        }
    }

    /// Each row's black pieces, as bars on a ground of the other colour.
    fn add_squares(&self, shapes: &mut Vec<Shape>, grid: &Grid, ground: Color32) {
        let (white, black) = match self.look {
            Look::Discs => (WHITE_DISC[0], BLACK_DISC[1]),
            Look::Lights => (LIGHT_OFF, LIGHT_ON),
        };
        shapes.push(Shape::rectangle(grid.cells(), 0.0, white));
        let cells: Vec<Cell> = grid.size.cells().collect();
        let is_same_bar = |a: &Cell, b: &Cell| {
            a.row() == b.row() && self.board.is_black(*a) == self.board.is_black(*b)
        };
        for bar in cells.chunk_by(is_same_bar) {
            if self.board.is_black(bar[0]) {
                let mut area = grid.cell(bar[0]);
                area.set_width(bar.len() as f32 * grid.pitch);
                // Bars that only touch would let the ground show between them as stripes.
                shapes.push(Shape::rectangle(area.expand2(vec2(0.0, 0.25)), 0.0, black));
            }
        }
        for &hole in &self.board.game().wiring().holes {
            shapes.push(Shape::rectangle(grid.cell(hole), 0.0, ground));
        }
    }

    fn turn(&self, cell: Cell) -> f32 {
        match self.turning.iter().find(|(turning, _)| *turning == cell) {
            Some(&(_, turn)) => turn,
            None => f32::from(self.board.is_black(cell)),
        }
    }

    fn add_marks(&self, shapes: &mut Vec<Shape>, grid: &Grid) {
        let pitch = grid.pitch;
        // Yellow would vanish beside a light that is on.
        let (mark, corner) = match self.look {
            Look::Discs => (RING, 0.5),
            Look::Lights => (WHITE, 0.17),
        };
        for &cell in &self.dashed {
            let area = grid.cell(cell).shrink(0.025 * pitch);
            shapes.push(Shape::dashed_outline(area, (0.028 * pitch).max(1.5), mark));
        }
        if let Some(cell) = self.ringed {
            let area = grid.cell(cell).shrink(0.025 * pitch);
            let width = (0.055 * pitch).max(2.5);
            shapes.push(Shape::outline(area, corner * area.width(), width, mark));
        }
        for &(cell, number) in &self.numbered {
            if pitch >= NUMBERED_PITCH {
                add_label(shapes, grid.cell(cell), number);
            } else {
                add_dot(shapes, grid.cell(cell), (0.14 * pitch).max(2.0));
            }
        }
        if let Some(cell) = self.dotted {
            add_dot(shapes, grid.cell(cell), (0.2 * pitch).max(2.4));
        }
    }
}

fn light(cell: Rect, turn: f32) -> Shape {
    Shape::Rectangle {
        area: cell.shrink(0.06 * cell.width()),
        radius: 0.13 * cell.width(),
        fill: LIGHT_OFF.lerp_to_gamma(LIGHT_ON, turn),
    }
}

/// A press with no piece is a small grey button. It is square among discs and round among lights,
/// so that nobody takes it for one of them.
fn add_switch(shapes: &mut Vec<Shape>, cell: Rect, look: Look) {
    let roundness = match look {
        Look::Discs => 0.15,
        Look::Lights => 0.5,
    };
    let [rim, top] = SWITCH;
    for (margin, fill) in [(0.25, rim), (0.31, top)] {
        let area = cell.shrink(margin * cell.width());
        shapes.push(Shape::rectangle(area, roundness * area.width(), fill));
    }
}

fn add_disc(shapes: &mut Vec<Shape>, cell: Rect, turn: f32) {
    let pitch = cell.width();
    let [up, down] = if turn > 0.5 {
        [BLACK_DISC, WHITE_DISC]
    } else {
        [WHITE_DISC, BLACK_DISC]
    };

    // A turning disc lifts off the felt, and its face narrows until only its edge shows.
    let (lift, facing) = (PI * turn).sin_cos();
    let radius = DISC_RADIUS * pitch * (1.0 + 0.1 * lift);
    let face = vec2((2.0 * radius * facing.abs()).max(1.0), 2.0 * radius);
    let face_at = |centre| Rect::from_center_size(centre, face);
    if pitch < SHADED_PITCH {
        shapes.push(Shape::Ellipse {
            area: face_at(cell.center()),
            fill: up[0].lerp_to_gamma(up[1], 0.6),
        });
        return;
    }
    let half_edge = 0.5 * DISC_THICKNESS * radius * lift;
    let shadow = face_at(cell.center() + vec2(0.0, (0.03 + 0.05 * lift) * pitch));

    shapes.push(Shape::Ellipse {
        area: shadow.expand2(vec2(half_edge, 0.0)),
        fill: BLACK.gamma_multiply_u8(48),
    });
    // The face that is up lies on the side that the disc is turning away from.
    let shift = half_edge * facing.signum();
    if half_edge > 0.1 {
        let back = face_at(cell.center() + vec2(shift, 0.0));
        add_edge(shapes, back, -shift, down[1]);
        add_edge(shapes, face_at(cell.center()), -shift, up[1]);
    }
    shapes.push(Shape::ShadedEllipse {
        area: face_at(cell.center() + vec2(-shift, 0.0)),
        light: up[0],
        dark: up[1],
    });
}

/// One colour's half of a disc's edge: a face, drawn out sideways by `depth`.
fn add_edge(shapes: &mut Vec<Shape>, face: Rect, depth: f32, fill: Color32) {
    shapes.push(Shape::Ellipse { area: face, fill });
    let middle = face.center() + vec2(depth / 2.0, 0.0);
    let area = Rect::from_center_size(middle, vec2(depth.abs(), face.height()));
    shapes.push(Shape::rectangle(area, 0.0, fill));
}

/// Its middle shows on a light piece, and its rim on a dark one.
fn add_dot(shapes: &mut Vec<Shape>, cell: Rect, radius: f32) {
    let rim = (0.04 * cell.width()).max(0.9);
    shapes.push(Shape::circle(cell.center(), radius + rim, WHITE));
    shapes.push(Shape::circle(cell.center(), radius, BADGE));
}

/// A flat tag in the cell's corner, which leaves the piece itself as the thing to click.
fn add_label(shapes: &mut Vec<Shape>, cell: Rect, number: usize) {
    let pitch = cell.width();
    let height = (0.22 * pitch).max(15.0);
    let text = number.to_string();
    let width = height * (0.55 + 0.45 * text.len() as f32);
    let corner = cell.min + vec2(0.04, 0.04) * pitch;
    let area = Rect::from_min_size(corner, vec2(width, height));
    shapes.push(Shape::rectangle(area, 0.15 * height, BADGE));
    let label = Shape::centred_text(text, area.center(), 0.74 * height, Weight::Semibold, WHITE);
    shapes.push(label);
}

#[cfg(test)]
mod tests {
    use emath::{Pos2, Vec2};

    use super::*;
    use crate::flip::Colour;
    use crate::grid::Size;
    use crate::puzzles::Kind;

    fn grid() -> Grid {
        Grid::within(
            Rect::from_center_size(Pos2::ZERO, Vec2::splat(500.0)),
            Size::FOUR,
            Kind::Flip,
        )
    }

    fn faces(picture: &FlipPicture) -> Vec<(Rect, Color32)> {
        let face = |shape| match shape {
            Shape::ShadedEllipse { area, dark, .. } => Some((area, dark)),
            _ => None,
        };
        picture
            .shapes(&grid())
            .into_iter()
            .filter_map(face)
            .collect()
    }

    #[test]
    fn a_turning_disc_narrows_and_shows_its_other_face_past_half_way() {
        let mut picture = FlipPicture::plain(Board::filled(Size::FOUR, Colour::White), Look::Discs);
        picture.turning = vec![(Size::FOUR.cell_at(0), 0.4), (Size::FOUR.cell_at(1), 0.6)];
        let faces = faces(&picture);
        assert_eq!(faces.len(), 16);
        assert_eq!(faces[0].1, WHITE_DISC[1]);
        assert_eq!(faces[1].1, BLACK_DISC[1]);
        assert!(faces[0].0.width() < faces[2].0.width() / 2.0);
    }

    #[test]
    fn on_a_crowded_board_a_press_is_a_small_dot() {
        let size = Size::new(20, 20).unwrap();
        let grid = Grid::within(grid().whole(), size, Kind::Flip);
        let mut picture = FlipPicture::plain(Board::filled(size, Colour::Black), Look::Discs);
        picture.numbered.push((size.cell_at(0), 1));
        let Some(Shape::Ellipse { area, fill }) = picture.shapes(&grid).pop() else {
            panic!("the last shape is not a dot");
        };
        assert_eq!(fill, BADGE);
        assert!(area.width() < grid.pitch / 3.0);
    }

    #[test]
    fn a_press_has_its_number_in_the_corner_of_its_cell() {
        let cell = Size::FOUR.cell_at(6);
        let mut picture =
            FlipPicture::plain(Board::filled(Size::FOUR, Colour::Black), Look::Lights);
        picture.numbered.push((cell, 3));
        let Some(Shape::Text { text, at, .. }) = picture.shapes(&grid()).pop() else {
            panic!("the last shape is not the number");
        };
        assert_eq!(text, "3");
        assert_eq!(grid().cell_at(at), Some(cell));
        let centre = grid().cell(cell).center();
        assert!(centre.x - at.x > grid().pitch / 4.0);
        assert!(centre.y - at.y > grid().pitch / 4.0);
    }
}
