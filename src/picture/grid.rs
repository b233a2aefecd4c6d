//! Where a board's cells are.

use super::palette::Palette;
use super::shape::{Anchor, Area, Point, Shape, Weight};
use crate::grid::{Cell, Size, column_letter};
use crate::puzzles::Kind;

/// A Flip board's edge beyond its outer cells, as a share of a cell. Number tiles have none.
const FLIP_RIM: f32 = 0.08;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub size: Size,
    /// The side of a cell.
    pub pitch: f32,
    centre: Point,
    rim: f32,
}

impl Grid {
    /// The largest board with square cells that fits the area, in its middle.
    pub fn within(area: Area, size: Size, kind: Kind) -> Self {
        let rim = rim(kind);
        let across = area.width / (size.columns() as f32 + 2.0 * rim);
        let down = area.height / (size.rows() as f32 + 2.0 * rim);
        Self {
            size,
            rim,
            pitch: across.min(down).max(0.5),
            centre: area.centre,
        }
    }

    /// The board with this pitch whose rim has its top left corner here.
    pub fn from_corner(corner: Point, pitch: f32, size: Size, kind: Kind) -> Self {
        let rim = rim(kind);
        let right = (size.columns() as f32 / 2.0 + rim) * pitch;
        let down = (size.rows() as f32 / 2.0 + rim) * pitch;
        Self {
            size,
            rim,
            pitch,
            centre: corner.moved(right, down),
        }
    }

    /// The cells and the rim around them.
    pub fn whole(&self) -> Area {
        self.cells().grown(self.rim * self.pitch)
    }

    pub fn cells(&self) -> Area {
        Area {
            centre: self.centre,
            width: self.size.columns() as f32 * self.pitch,
            height: self.size.rows() as f32 * self.pitch,
        }
    }

    pub fn cell(&self, cell: Cell) -> Area {
        let right = (cell.column() as f32 + 0.5) * self.pitch;
        let down = (cell.row() as f32 + 0.5) * self.pitch;
        Area::square(self.cells().top_left().moved(right, down), self.pitch)
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let corner = self.cells().top_left();
        let column = (point.x - corner.x) / self.pitch;
        let row = (point.y - corner.y) / self.pitch;
        if column < 0.0 || row < 0.0 {
            return None;
        }
        self.size.cell(row as usize, column as usize)
    }

    /// The size of the text around the board.
    pub(super) fn label_size(&self) -> f32 {
        (0.62 * self.pitch).clamp(8.0, 13.5)
    }

    /// The letters above the board and the numbers to its left.
    pub fn labels(&self, palette: &Palette) -> Vec<Shape> {
        let corner = self.whole().top_left();
        let label = |text: String, at: Point, anchor: Anchor| Shape::Text {
            text,
            at,
            anchor,
            size: self.label_size(),
            weight: Weight::Regular,
            colour: palette.muted,
        };
        let mut shapes = Vec::new();
        for cell in self.size.cells() {
            let Point { x, y } = self.cell(cell).centre;
            if cell.row() == 0 {
                let above = Point {
                    x,
                    y: corner.y - 12.0,
                };
                shapes.push(label(
                    column_letter(cell.column()).into(),
                    above,
                    Anchor::Centre,
                ));
            }
            if cell.column() == 0 {
                let beside = Point {
                    x: corner.x - 10.0,
                    y,
                };
                shapes.push(label((cell.row() + 1).to_string(), beside, Anchor::Right));
            }
        }
        shapes
    }
}

fn rim(kind: Kind) -> f32 {
    match kind {
        Kind::Flip => FLIP_RIM,
        Kind::Numbers => 0.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cell_is_found_at_its_centre_and_none_outside() {
        let area = Area::square(Point { x: 300.0, y: 200.0 }, 400.0);
        let grid = Grid::within(area, Size::new(3, 7).unwrap(), Kind::Flip);
        assert!((grid.whole().width - 400.0).abs() < 0.01);
        for cell in grid.size.cells() {
            assert_eq!(grid.cell_at(grid.cell(cell).centre), Some(cell));
        }
        assert_eq!(grid.cell_at(grid.whole().top_left()), None);
        assert_eq!(grid.cell_at(grid.whole().bottom_right()), None);
    }
}
