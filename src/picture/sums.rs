//! The sums beside and under a number board.

use emath::{Pos2, pos2, vec2};

use super::grid::Grid;
use super::palette::Palette;
use super::shape::{Anchor, Shape, Weight};
use crate::language::quoting::{signed, with_true_minus};
use crate::numbers::{Line, LineState, Rules, Square, common_sum};

/// Under this pitch, "needs 5" is shortened to "+5".
const WORDY_PITCH: f32 = 110.0;

/// What is known about one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LineSum {
    pub line: Line,
    /// Of the numbers so far.
    pub sum: i32,
    pub state: SumState,
    is_empty: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SumState {
    Right,
    /// `need` is `None` while nothing shows what the common sum is.
    Open {
        need: Option<i32>,
    },
    Unreachable {
        goal: i32,
    },
}

/// What is written beside a line that is still open.
#[derive(Clone, Copy, Debug)]
pub(crate) enum OpenLines {
    ShowSum,
    /// With what puts a need into words.
    ShowNeed(fn(i32) -> String),
}

impl LineSum {
    /// One for each line that the rules count.
    pub fn all(board: &Square, rules: Rules) -> Vec<Self> {
        let goal = common_sum(board, rules);
        let mut sums = Vec::new();
        for line in Line::all(board.size(), rules) {
            sums.push(Self {
                line,
                sum: line.sum(board),
                state: SumState::of(board, line, goal),
                is_empty: line.open_cells(board) == board.side(),
            });
        }
        sums
    }

    /// The sums during a search. Only the line that the search has found hopeless gets a cross,
    /// since the lesson is about what each test can and cannot see.
    pub fn in_search(board: &Square, rules: Rules, hopeless: Option<Line>) -> Vec<Self> {
        let mut sums = Self::all(board, rules);
        for sum in &mut sums {
            if matches!(sum.state, SumState::Unreachable { .. }) && hopeless != Some(sum.line) {
                sum.state = SumState::Open { need: None };
            }
        }
        sums
    }

    fn text(&self, open_lines: OpenLines, is_narrow: bool) -> String {
        let sum = signed(self.sum);
        let text = match (self.state, open_lines) {
            (SumState::Right, _) => format!("{sum} ✓"),
            (SumState::Unreachable { .. }, _) => format!("{sum} ✗"),
            (SumState::Open { need: Some(need) }, OpenLines::ShowNeed(_)) if is_narrow => {
                with_true_minus(&format!("{need:+}"))
            }
            (SumState::Open { need: Some(need) }, OpenLines::ShowNeed(words)) => words(need),
            (SumState::Open { .. }, _) => sum,
        };
        match self.line {
            Line::Falling => format!("↘ {text}"),
            Line::Rising => format!("↗ {text}"),
            Line::Row(_) | Line::Column(_) => text,
        }
    }
}

impl SumState {
    fn of(board: &Square, line: Line, goal: Option<i32>) -> Self {
        let Some(goal) = goal else {
            return Self::Open { need: None };
        };
        let state = LineState::of(board, line, goal);
        if state.open == 0 && state.need == 0 {
            Self::Right
        } else if state.is_reachable(board) {
            Self::Open {
                need: Some(state.need),
            }
        } else {
            Self::Unreachable { goal }
        }
    }
}

/// Where a line's sum is written.
pub(crate) fn sum_place(grid: &Grid, line: Line) -> (Pos2, Anchor) {
    let start = grid.cells().left_top();
    let end = grid.cells().right_bottom() + vec2(8.0, 13.0);
    let along = |index: u8| (f32::from(index) + 0.5) * grid.pitch;
    let (x, y, anchor) = match line {
        Line::Row(row) => (end.x, start.y + along(row), Anchor::Left),
        Line::Column(column) => (start.x + along(column), end.y, Anchor::Centre),
        Line::Falling => (end.x - 6.0, end.y, Anchor::Left),
        Line::Rising => (end.x - 6.0, start.y - 13.0, Anchor::Left),
    };
    (pos2(x, y), anchor)
}

/// An empty line has no text.
pub(crate) fn sum_shapes(
    sums: &[LineSum],
    open_lines: OpenLines,
    grid: &Grid,
    palette: &Palette,
) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for sum in sums.iter().filter(|sum| !sum.is_empty) {
        let (weight, colour) = match sum.state {
            SumState::Right => (Weight::Medium, palette.good),
            SumState::Unreachable { .. } => (Weight::Medium, palette.bad),
            SumState::Open { .. } => (Weight::Regular, palette.muted),
        };
        let (at, anchor) = sum_place(grid, sum.line);
        let text = sum.text(open_lines, grid.pitch < WORDY_PITCH);
        // A text under a narrow column must not run into its neighbour's.
        let mut size = grid.label_size();
        if let Line::Column(_) = sum.line {
            size = size.min(1.4 * grid.pitch / text.chars().count() as f32);
        }
        shapes.push(Shape::Text {
            text,
            at,
            anchor,
            size,
            weight,
            colour,
        });
    }
    shapes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::Board;

    fn texts(sums: &[LineSum], open_lines: OpenLines) -> Vec<String> {
        let shown = sums.iter().filter(|sum| !sum.is_empty);
        shown.map(|sum| sum.text(open_lines, false)).collect()
    }

    #[test]
    fn sums_say_which_lines_are_right_and_leave_out_empty_ones() {
        let board = Board::from_numbers(&[8, 1, 6, 0, 0, 0, 2, 3, 4])
            .unwrap()
            .into();
        let sums = LineSum::all(&board, Rules::default());
        assert_eq!(
            texts(&sums, OpenLines::ShowSum),
            ["15 ✓", "9 ✗", "10", "4 ✗", "10"]
        );
        assert_eq!(
            texts(&sums, OpenLines::ShowNeed(|need| format!("needs {need}")))[2],
            "needs 5"
        );

        let sums = LineSum::in_search(&board, Rules::default(), Some(Line::Row(2)));
        assert_eq!(
            texts(&sums, OpenLines::ShowSum),
            ["15 ✓", "9 ✗", "10", "4", "10"]
        );
    }
}
