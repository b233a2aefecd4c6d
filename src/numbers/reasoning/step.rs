//! One step of reasoning, with everything that is needed to put it into words.

use crate::grid::Cell;
use crate::level::Level;
use crate::numbers::{Line, Square};

/// A number that must go in a cell, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    /// The board that the reason speaks of.
    pub before: Square,
    pub cell: Cell,
    pub number: i32,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The cell is the only empty one in the line.
    LastCell { line: Line, sum: Sum },
    /// The centre of a 3×3 board with diagonals is a third of the sum.
    Centre { sum: Sum },
    /// The same fact, with the sum unknown: the centre is half the total of the line's two ends.
    Halfway { line: Line },
    /// Both lines pass through the empty cell `shared`, so the rest of each has the same total.
    /// The rest of `known` is filled, and the rest of `line` lacks only the step's cell.
    Crossing {
        line: Line,
        known: Line,
        shared: Cell,
    },
    /// Only the step's number and `partner` complete `line`, and `partner` does not fit the cell:
    /// it would leave another line with the shortfall `blocked`.
    OnlyPair {
        line: Line,
        need: i32,
        partner: i32,
        blocked: Shortfall,
    },
    /// Every other empty cell is in one of these lines. Each shortfall is what the number would
    /// leave there.
    OnlyPlace { blocked: Vec<Shortfall> },
    /// The lines through the cell allow only the step's number and those that are refuted.
    Trial {
        lines: Vec<Line>,
        refuted: Vec<Refutation>,
    },
    /// Adding and subtracting lines cancels every other empty cell.
    Combination(Combination),
}

/// The sum of every line, and how it is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sum {
    pub value: i32,
    pub source: SumSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SumSource {
    /// The puzzle states it, or its range fixes it.
    Rules,
    FullLine(Line),
    /// It is three times the centre of a 3×3 board with diagonals.
    Centre,
}

/// A line that needs `need` from `open` empty cells, which no unused numbers can give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortfall {
    pub line: Line,
    pub need: i32,
    pub open: usize,
}

/// How a tried number leads to a line that cannot be completed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refutation {
    pub tried: i32,
    /// The numbers that follow from it, in order.
    pub forced: Vec<Forced>,
    /// It has one empty cell, or none.
    pub dead_end: Shortfall,
}

/// The number that the last empty cell of a line must take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forced {
    pub line: Line,
    pub cell: Cell,
    pub number: i32,
}

/// Lines whose weighted total is `times` × the step's cell + `known`, and must be `target`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Combination {
    /// A line with a negative weight is subtracted.
    pub weights: Vec<(Line, i64)>,
    /// Without a sum, as many lines are subtracted as added, and `target` is 0.
    pub sum: Option<Sum>,
    pub times: i64,
    pub known: i64,
    pub target: i64,
}

impl Combination {
    pub fn lines(&self) -> Vec<Line> {
        self.weights.iter().map(|&(line, _)| line).collect()
    }
}

impl Step {
    /// `None` if the number lies outside the board's range, as it may on an impossible board.
    pub(super) fn new(square: &Square, cell: Cell, number: i32, reason: Reason) -> Option<Self> {
        if square.range().is_some() && !square.can_hold(number) {
            return None;
        }
        Some(Self {
            before: *square,
            cell,
            number,
            reason,
        })
    }

    pub fn level(&self) -> Level {
        match &self.reason {
            Reason::LastCell { sum, .. } if sum.source != SumSource::Centre => Level::Easy,
            Reason::LastCell { .. }
            | Reason::Centre { .. }
            | Reason::Halfway { .. }
            | Reason::Crossing { .. }
            | Reason::OnlyPair { .. }
            | Reason::OnlyPlace { .. } => Level::Medium,
            Reason::Trial { .. } | Reason::Combination(_) => Level::Hard,
        }
    }

    /// The board with the number filled in.
    pub fn after(&self) -> Square {
        self.before.with_entry(self.cell, Some(self.number))
    }

    /// The cells to look at in order to find the step.
    pub fn cells_to_look_at(&self) -> Vec<Cell> {
        let size = self.before.size();
        let looked_at = match &self.reason {
            Reason::Centre { .. } | Reason::Trial { .. } => return vec![self.cell],
            Reason::OnlyPlace { .. } => return self.before.empty_cells().collect(),
            Reason::LastCell { line, .. }
            | Reason::Halfway { line }
            | Reason::OnlyPair { line, .. } => vec![*line],
            Reason::Crossing { line, known, .. } => vec![*line, *known],
            Reason::Combination(combination) => combination.lines(),
        };
        let mut cells = Vec::new();
        for cell in size.cells() {
            let holds_cell = |&line: &Line| line.passes_through(self.before.size(), cell);
            if looked_at.iter().any(holds_cell) {
                cells.push(cell);
            }
        }
        cells
    }
}
