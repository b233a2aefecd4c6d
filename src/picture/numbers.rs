//! A number board, with its marks.

use emath::{Rect, vec2};

use super::grid::Grid;
use super::palette::Palette;
use super::shape::{Shape, Weight};
use crate::grid::Cell;
use crate::language::quoting::{signed, with_true_minus};
use crate::numbers::{Square, repeated_cells};

/// Under this pitch a number could not be read, so a clue is only a shaded cell.
const READABLE_PITCH: f32 = 14.0;

#[derive(Clone, Debug)]
pub(crate) struct NumberPicture {
    pub clues: Square,
    /// The clues, and whatever else stands on the board.
    pub numbers: Square,
    /// Cells that get a dot, since they are the same in every solution.
    pub settled: Vec<Cell>,
    /// In a conflict, or pointed out as a mistake.
    pub dashed: Vec<Cell>,
    /// Numbers that are shown crossed out.
    pub struck: Vec<(Cell, i32)>,
    /// Cells that are pointed out.
    pub lit: Vec<Cell>,
    /// The cells of a line that cannot be completed.
    pub hopeless: Vec<Cell>,
    pub cursor: Option<Cell>,
    /// The start of a number, which is shown under the cursor while the rest is typed.
    pub unfinished: Option<String>,
    /// Whether the cursor gets the keys.
    pub is_focused: bool,
}

impl NumberPicture {
    /// The clues with no marks.
    pub fn plain(clues: Square) -> Self {
        Self {
            clues,
            numbers: clues,
            settled: Vec::new(),
            dashed: Vec::new(),
            struck: Vec::new(),
            lit: Vec::new(),
            hopeless: Vec::new(),
            cursor: None,
            unfinished: None,
            is_focused: false,
        }
    }

    /// The numbers as text, with `_` for an empty cell.
    pub fn rows(&self) -> String {
        let mut text = String::new();
        for cell in self.numbers.size().cells() {
            text += &self.numbers.get(cell).map_or("_".into(), signed);
            let ends_row = cell.column() + 1 == self.numbers.side();
            text.push(if ends_row { '\n' } else { ' ' });
        }
        text
    }

    /// All numbers have one size, which lets the longest fit its cell.
    fn number_size(&self, pitch: f32) -> f32 {
        let numbers = self
            .numbers
            .clues()
            .filter_map(|cell| self.numbers.get(cell));
        let longest = numbers
            .map(|number| number.to_string().len())
            .max()
            .unwrap_or(1);
        let share = (1.25 / longest as f32).min(0.39);
        (share * pitch).round()
    }

    pub fn shapes(&self, grid: &Grid, palette: &Palette) -> Vec<Shape> {
        if grid.pitch < READABLE_PITCH {
            return self.thumbnail(grid, palette);
        }
        let repeated: Vec<Cell> = repeated_cells(&self.numbers).collect();
        let mut shapes = Vec::new();
        for cell in grid.size.cells() {
            self.add_tile(&mut shapes, grid, cell, palette);
            self.add_number(&mut shapes, grid, cell, repeated.contains(&cell), palette);
        }
        let pitch = grid.pitch;
        for &cell in &self.settled {
            let corner = grid.cell(cell).center() + vec2(0.34 * pitch, -0.34 * pitch);
            let radius = (0.035 * pitch).max(2.5);
            shapes.push(Shape::circle(corner, radius, palette.accent));
        }
        for &cell in &self.dashed {
            let area = grid.cell(cell).shrink(0.08 * pitch);
            let width = (0.024 * pitch).max(2.0);
            shapes.push(Shape::dashed_outline(area, width, palette.warning));
        }
        if let Some(cell) = self.cursor {
            let width = if self.is_focused { 4.0 } else { 2.0 };
            let area = tile(grid, cell);
            shapes.push(Shape::outline(area, 0.12 * pitch, width, palette.accent));
        }
        shapes
    }

    fn thumbnail(&self, grid: &Grid, palette: &Palette) -> Vec<Shape> {
        let square = |cell| Shape::Rectangle {
            area: grid.cell(cell).shrink(0.6),
            radius: 1.5,
            fill: match self.clues.get(cell) {
                Some(_) => palette.muted,
                None => palette.outline.gamma_multiply_u8(130),
            },
        };
        grid.size.cells().map(square).collect()
    }

    fn add_tile(&self, shapes: &mut Vec<Shape>, grid: &Grid, cell: Cell, palette: &Palette) {
        let fill = if self.clues.get(cell).is_some() {
            palette.clue
        } else if self.hopeless.contains(&cell) {
            palette.fault
        } else if self.lit.contains(&cell) {
            palette.selection
        } else {
            palette.panel
        };
        let area = tile(grid, cell);
        let radius = 0.12 * grid.pitch;
        shapes.push(Shape::Rectangle { area, radius, fill });
        let edge = palette.outline.gamma_multiply_u8(120);
        shapes.push(Shape::outline(area, radius, 1.0, edge));
    }

    fn add_number(
        &self,
        shapes: &mut Vec<Shape>,
        grid: &Grid,
        cell: Cell,
        is_repeated: bool,
        palette: &Palette,
    ) {
        let pitch = grid.pitch;
        let centre = grid.cell(cell).center();
        let size = self.number_size(pitch);
        let centred =
            |text, weight, colour| Shape::centred_text(text, centre, size, weight, colour);
        if let Some(text) = &self.unfinished
            && self.cursor == Some(cell)
        {
            let text = with_true_minus(text) + "…";
            shapes.push(centred(text, Weight::Regular, palette.muted));
            return;
        }
        let struck = self.struck.iter().find(|(struck, _)| *struck == cell);
        let Some(number) = struck.map(|&(_, number)| number).or(self.numbers.get(cell)) else {
            return;
        };
        let (weight, mut colour) = match self.clues.get(cell) {
            Some(_) => (Weight::Bold, palette.text),
            None => (Weight::Regular, palette.accent),
        };
        if is_repeated || struck.is_some() {
            colour = palette.bad;
        }

        shapes.push(centred(signed(number), weight, colour));
        if struck.is_some() {
            let reach = 0.26 * pitch;
            shapes.push(Shape::Line {
                from: centre + vec2(-reach, reach),
                to: centre + vec2(reach, -reach),
                width: 2.5,
                colour,
            });
        }
        if is_repeated {
            let corner = centre + vec2(0.27 * pitch, -0.28 * pitch);
            let size = (0.15 * pitch).round().max(10.0);
            let warning = Shape::centred_text("⚠".into(), corner, size, Weight::Bold, colour);
            shapes.push(warning);
        }
    }
}

fn tile(grid: &Grid, cell: Cell) -> Rect {
    grid.cell(cell).shrink((0.02 * grid.pitch).max(2.0))
}
