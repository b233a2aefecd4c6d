//! Where a board's cells are.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::palette::Palette;
use super::shape::{Anchor, Shape, Weight};
use crate::grid::{Cell, Size, column_letter};
use crate::puzzles::Kind;

/// A Flip board's edge beyond its outer cells, as a share of a cell. Number tiles have none.
const FLIP_RIM: f32 = 0.08;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub size: Size,
    /// The side of a cell.
    pub pitch: f32,
    centre: Pos2,
    rim: f32,
}

impl Grid {
    /// The largest board with square cells that fits the area, in its middle.
    pub fn within(area: Rect, size: Size, kind: Kind) -> Self {
        let rim = rim(kind);
        let across = area.width() / (size.columns() as f32 + 2.0 * rim);
        let down = area.height() / (size.rows() as f32 + 2.0 * rim);
        Self {
            size,
            rim,
            pitch: across.min(down).max(0.5),
            centre: area.center(),
        }
    }

    /// The board with this pitch whose rim has its top left corner here.
    pub fn from_corner(corner: Pos2, pitch: f32, size: Size, kind: Kind) -> Self {
        let rim = rim(kind);
        let right = (size.columns() as f32 / 2.0 + rim) * pitch;
        let down = (size.rows() as f32 / 2.0 + rim) * pitch;
        Self {
            size,
            rim,
            pitch,
            centre: corner + vec2(right, down),
        }
    }

    /// The cells and the rim around them.
    pub fn whole(&self) -> Rect {
        self.cells().expand(self.rim * self.pitch)
    }

    pub fn cells(&self) -> Rect {
        let counts = vec2(self.size.columns() as f32, self.size.rows() as f32);
        Rect::from_center_size(self.centre, counts * self.pitch)
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let right = (cell.column() as f32 + 0.5) * self.pitch;
        let down = (cell.row() as f32 + 0.5) * self.pitch;
        Rect::from_center_size(
            self.cells().left_top() + vec2(right, down),
            Vec2::splat(self.pitch),
        )
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let corner = self.cells().left_top();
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
        let corner = self.whole().left_top();
        let label = |text: String, at: Pos2, anchor: Anchor| Shape::Text {
            text,
            at,
            anchor,
            size: self.label_size(),
            weight: Weight::Regular,
            colour: palette.muted,
        };
        let mut shapes = Vec::new();
        for cell in self.size.cells() {
            let Pos2 { x, y } = self.cell(cell).center();
            if cell.row() == 0 {
                let above = pos2(x, corner.y - 12.0);
                shapes.push(label(
                    column_letter(cell.column()).into(),
                    above,
                    Anchor::Centre,
                ));
            }
            if cell.column() == 0 {
                let beside = pos2(corner.x - 10.0, y);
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
        let area = Rect::from_center_size(pos2(300.0, 200.0), Vec2::splat(400.0));
        let grid = Grid::within(area, Size::new(3, 7).unwrap(), Kind::Flip);
        assert!((grid.whole().width() - 400.0).abs() < 0.01);
        for cell in grid.size.cells() {
            assert_eq!(grid.cell_at(grid.cell(cell).center()), Some(cell));
        }
        assert_eq!(grid.cell_at(grid.whole().left_top()), None);
        assert_eq!(grid.cell_at(grid.whole().right_bottom()), None);
    }
}
