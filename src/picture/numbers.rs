//! A number board, with its marks and its sums.

use super::grid::Grid;
use super::palette::Palette;
use super::shape::{Anchor, Area, Point, Shape, Weight};
use crate::grid::Cell;
use crate::numbers::{Board, Line, LineState, Rules, repeated_cells};

/// Under this pitch a number could not be read, so a clue is only a shaded cell.
const READABLE_PITCH: f32 = 14.0;

#[derive(Clone, Debug)]
pub(crate) struct NumberPicture {
    pub clues: Board,
    /// The clues, and whatever else stands on the board.
    pub numbers: Board,
    /// Cells that get a dot, since they are the same in every solution.
    pub settled: Vec<Cell>,
    /// In a conflict, or pointed out as a mistake.
    pub dashed: Vec<Cell>,
    /// Numbers that are shown crossed out.
    pub struck: Vec<(Cell, u8)>,
    /// Cells that are pointed out.
    pub lit: Vec<Cell>,
    /// The cells of a line that cannot be completed.
    pub hopeless: Vec<Cell>,
    pub cursor: Option<Cell>,
    /// Whether the cursor gets the keys.
    pub is_focused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SumState {
    Right,
    Open,
    Unreachable,
}

impl SumState {
    pub fn of(state: &LineState, board: &Board) -> Self {
        if state.open == 0 && state.need == 0 {
            Self::Right
        } else if state.is_reachable(board) {
            Self::Open
        } else {
            Self::Unreachable
        }
    }
}

/// Where a line's sum is written.
pub(crate) fn sum_place(grid: &Grid, line: Line) -> (Point, Anchor) {
    let start = grid.cells().top_left();
    let end = grid.cells().bottom_right().moved(8.0, 13.0);
    let along = |index: u8| (f32::from(index) + 0.5) * grid.pitch;
    let (x, y, anchor) = match line {
        Line::Row(row) => (end.x, start.y + along(row), Anchor::Left),
        Line::Column(column) => (start.x + along(column), end.y, Anchor::Centre),
        Line::Falling => (end.x - 6.0, end.y, Anchor::Left),
        Line::Rising => (end.x - 6.0, start.y - 13.0, Anchor::Left),
    };
    (Point { x, y }, anchor)
}

impl NumberPicture {
    /// The clues with no marks.
    pub fn plain(clues: Board) -> Self {
        Self {
            clues,
            numbers: clues,
            settled: Vec::new(),
            dashed: Vec::new(),
            struck: Vec::new(),
            lit: Vec::new(),
            hopeless: Vec::new(),
            cursor: None,
            is_focused: false,
        }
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
            let corner = grid.cell(cell).centre.moved(0.34 * pitch, -0.34 * pitch);
            shapes.push(Shape::circle(
                corner,
                (0.035 * pitch).max(2.5),
                palette.accent,
            ));
        }
        for &cell in &self.dashed {
            let area = grid.cell(cell).grown(-0.08 * pitch);
            shapes.push(Shape::dashed_outline(
                area,
                (0.024 * pitch).max(2.0),
                palette.warning,
            ));
        }
        if let Some(cell) = self.cursor {
            let width = if self.is_focused { 4.0 } else { 2.0 };
            shapes.push(Shape::outline(
                tile(grid, cell),
                0.12 * pitch,
                width,
                palette.accent,
            ));
        }
        shapes
    }

    fn thumbnail(&self, grid: &Grid, palette: &Palette) -> Vec<Shape> {
        let square = |cell| Shape::Rectangle {
            area: grid.cell(cell).grown(-0.6),
            radius: 1.5,
            fill: match self.clues.get(cell) {
                Some(_) => palette.muted,
                None => palette.outline.with_opacity(130),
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
        shapes.push(Shape::outline(
            area,
            radius,
            1.0,
            palette.outline.with_opacity(120),
        ));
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
        let centre = grid.cell(cell).centre;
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
        let size = (0.39 * pitch).round();
        shapes.push(Shape::centred_text(
            number.to_string(),
            centre,
            size,
            weight,
            colour,
        ));
        if struck.is_some() {
            let reach = 0.26 * pitch;
            shapes.push(Shape::Line {
                from: centre.moved(-reach, reach),
                to: centre.moved(reach, -reach),
                width: 2.5,
                colour,
            });
        }
        if is_repeated {
            let corner = centre.moved(0.27 * pitch, -0.28 * pitch);
            let size = (0.15 * pitch).round().max(10.0);
            shapes.push(Shape::centred_text(
                "⚠".into(),
                corner,
                size,
                Weight::Bold,
                colour,
            ));
        }
    }

    /// Each line's sum so far, beside or under the board. An empty line has none.
    pub fn sums(&self, grid: &Grid, rules: Rules, palette: &Palette) -> Vec<Shape> {
        self.marked_sums(grid, rules, palette, |_, state| state)
    }

    /// The sums during a search. Only the line that the search has found hopeless gets a cross,
    /// since the lesson is about what each test can and cannot see.
    pub fn search_sums(
        &self,
        grid: &Grid,
        rules: Rules,
        hopeless: Option<Line>,
        palette: &Palette,
    ) -> Vec<Shape> {
        self.marked_sums(grid, rules, palette, |line, state| match state {
            _ if hopeless == Some(line) => SumState::Unreachable,
            SumState::Right => SumState::Right,
            SumState::Open | SumState::Unreachable => SumState::Open,
        })
    }

    /// `mark` is given each line's true state, and returns the one to show.
    fn marked_sums(
        &self,
        grid: &Grid,
        rules: Rules,
        palette: &Palette,
        mark: impl Fn(Line, SumState) -> SumState,
    ) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for line in Line::all(grid.size, rules) {
            let state = LineState::of(&self.numbers, line);
            if state.sum == 0 {
                continue;
            }
            let (sign, weight, colour) = match mark(line, SumState::of(&state, &self.numbers)) {
                SumState::Right => (" ✓", Weight::Medium, palette.good),
                SumState::Unreachable => (" ✗", Weight::Medium, palette.bad),
                SumState::Open => ("", Weight::Regular, palette.muted),
            };
            let arrow = match line {
                Line::Falling => "↘ ",
                Line::Rising => "↗ ",
                Line::Row(_) | Line::Column(_) => "",
            };
            let (at, anchor) = sum_place(grid, line);
            shapes.push(Shape::Text {
                text: format!("{arrow}{}{sign}", state.sum),
                at,
                anchor,
                size: grid.label_size(),
                weight,
                colour,
            });
        }
        shapes
    }
}

fn tile(grid: &Grid, cell: Cell) -> Area {
    grid.cell(cell).grown(-(0.02 * grid.pitch).max(2.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::Kind;

    #[test]
    fn sums_say_which_lines_are_right_and_leave_out_empty_ones() {
        let board = Board::from_numbers(&[8, 1, 6, 0, 0, 0, 2, 3, 4]).unwrap();
        let grid = Grid::within(
            Area::square(Point { x: 0.0, y: 0.0 }, 300.0),
            board.size(),
            Kind::Numbers,
        );
        let picture = NumberPicture::plain(board);
        let shapes = picture.sums(&grid, Rules::default(), &Palette::LIGHT);
        let text = |shape| match shape {
            Shape::Text { text, .. } => Some(text),
            _ => None,
        };
        let texts: Vec<String> = shapes.into_iter().filter_map(text).collect();
        assert_eq!(texts, ["15 ✓", "9 ✗", "10", "4 ✗", "10"]);

        let hopeless = Some(Line::Row(2));
        let shapes = picture.search_sums(&grid, Rules::default(), hopeless, &Palette::LIGHT);
        let texts: Vec<String> = shapes.into_iter().filter_map(text).collect();
        assert_eq!(texts, ["15 ✓", "9 ✗", "10", "4", "10"]);
    }
}
