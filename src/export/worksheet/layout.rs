//! Which puzzles go on which page, and where. No text is measured, so counting pages is cheap.

use std::ops::Range;

use emath::{Pos2, Rect, vec2};

use crate::grid::Size;
use crate::picture::Grid;
use crate::puzzles::Kind;

/// The least between two rows of puzzles.
const ROW_GAP: f32 = 16.0;
/// Above each board, for its number and level.
const HEADING_HEIGHT: f32 = 19.0;

/// What each puzzle needs around its cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Needs {
    pub smallest_pitch: f32,
    pub largest_pitch: f32,
    /// For the coordinates, to the left and above.
    pub labels: f32,
    /// For notes and lines to write on.
    pub below: f32,
    /// The least width of the text above and below.
    pub text_width: f32,
    /// The least between two puzzles of a row.
    pub column_gap: f32,
    pub most_on_page: usize,
}

/// Where one puzzle goes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub grid: Grid,
    /// The width for the text above and below, which starts at the board's left edge.
    pub text_width: f32,
    /// From the board's left edge to the next column or the margin.
    pub free_width: f32,
    pub labels: f32,
}

impl Place {
    /// The left end of the heading above the board.
    pub fn heading_start(&self) -> Pos2 {
        self.grid.cells().left_top() - vec2(0.0, self.labels + 10.0)
    }
}

/// The puzzles of one page: a run of the cases, and a place for each.
#[derive(Clone, Debug)]
pub(super) struct PageLayout {
    pub cases: Range<usize>,
    pub places: Vec<Place>,
}

/// Equal slots in rows and columns.
#[derive(Clone, Copy, Debug)]
struct Table {
    columns: usize,
    rows: usize,
    /// The largest at which the boards fit.
    pitch: f32,
}

pub(super) struct Layout<'a> {
    /// One for each board.
    pub sizes: &'a [Size],
    pub body: Rect,
    /// For a board of this size.
    pub needs: &'a dyn Fn(Size) -> Needs,
}

impl Layout<'_> {
    /// Each page but the last holds as many as it can.
    pub fn full_pages(&self) -> Vec<PageLayout> {
        self.pages_of_about(usize::MAX)
    }

    /// As few pages as can be. Within that, twelve puzzles go six and six, not nine and three.
    pub fn pages(&self) -> Vec<PageLayout> {
        let mut pages = self.full_pages();
        let fullest = pages.iter().map(|page| page.cases.len()).max().unwrap_or(0);
        let average = self.sizes.len().div_ceil(pages.len().max(1));
        for wanted in average..=fullest {
            let evener = self.pages_of_about(wanted);
            if evener.len() <= pages.len() {
                pages = evener;
                break;
            }
        }
        pages
    }

    /// A page takes more than `wanted` only to fill its last row.
    fn pages_of_about(&self, wanted: usize) -> Vec<PageLayout> {
        let mut pages = Vec::new();
        let mut start = 0;
        while start < self.sizes.len() {
            let mut size = self.sizes[start];
            let mut table = self.table(size, wanted);
            let mut end = start + 1;
            while let Some(&next) = self.sizes.get(end) {
                let larger = covering(size, next);
                let mut larger_table = table;
                if larger != size {
                    larger_table = self.table(larger, wanted);
                }
                if end - start >= larger_table.columns * larger_table.rows {
                    break;
                }
                size = larger;
                table = larger_table;
                end += 1;
            }
            pages.push(self.page(start..end, size, table));
            start = end;
        }
        pages
    }

    /// The table with the largest cells that holds `wanted` boards, or else the one that holds most.
    fn table(&self, size: Size, wanted: usize) -> Table {
        let needs = (self.needs)(size);
        let held = |table: &Table| wanted.min(table.columns * table.rows);
        let mut best = self.table_of(size, 1, 1);
        for columns in 1..=needs.most_on_page {
            if self.column_width(columns, needs) - needs.labels < needs.text_width {
                break;
            }
            for rows in 1..=needs.most_on_page / columns {
                let table = self.table_of(size, columns, rows);
                if table.pitch < needs.smallest_pitch {
                    break;
                }
                let is_roomier = held(&table) == held(&best) && table.pitch > best.pitch;
                if held(&table) > held(&best) || is_roomier {
                    best = table;
                }
            }
        }
        best
    }

    fn table_of(&self, size: Size, columns: usize, rows: usize) -> Table {
        let needs = (self.needs)(size);
        let width = self.column_width(columns, needs) - needs.labels;
        let height = self.body.height() / rows as f32
            - ROW_GAP
            - HEADING_HEIGHT
            - needs.labels
            - needs.below;
        let pitch = (width / size.columns() as f32).min(height / size.rows() as f32);
        Table {
            columns,
            rows,
            pitch,
        }
    }

    fn column_width(&self, columns: usize, needs: Needs) -> f32 {
        let gaps = (columns - 1) as f32 * needs.column_gap;
        (self.body.width() - gaps) / columns as f32
    }

    /// `size` covers every board of the page.
    fn page(&self, cases: Range<usize>, size: Size, table: Table) -> PageLayout {
        let needs = (self.needs)(size);
        let pitch = table.pitch.min(needs.largest_pitch);
        let text_width = (pitch * size.columns() as f32).max(needs.text_width);
        let column_width = self.column_width(table.columns, needs);
        let across = column_width + needs.column_gap;
        let indent = (column_width - needs.labels - text_width) / 2.0 + needs.labels;
        let spacious_row = HEADING_HEIGHT
            + needs.labels
            + pitch * size.rows() as f32
            + needs.below
            + 3.0 * ROW_GAP;
        let row_height = spacious_row.min(self.body.height() / table.rows as f32);

        let mut places = Vec::new();
        for (index, &board) in self.sizes[cases.clone()].iter().enumerate() {
            let right = (index % table.columns) as f32 * across + indent;
            let down = (index / table.columns) as f32 * row_height + HEADING_HEIGHT + needs.labels;
            let corner = self.body.left_top() + vec2(right, down);
            places.push(Place {
                // On paper neither puzzle has a rim.
                grid: Grid::from_corner(corner, pitch, board, Kind::Numbers),
                text_width,
                free_width: column_width - indent,
                labels: needs.labels,
            });
        }
        PageLayout { cases, places }
    }
}

/// The smallest size that both fit into.
fn covering(first: Size, second: Size) -> Size {
    let rows = first.rows().max(second.rows());
    let columns = first.columns().max(second.columns());
    Size::stated(rows, columns).expect("each side is that of a board")
}
