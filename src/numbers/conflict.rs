//! Why a board is impossible, and which clues to clear.

use super::catalogue::{Catalogue, subsets};
use super::{Board, Line, Rules, Solver};
use crate::grid::Cell;

/// Why a board has no solution, and how to change that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Obstacle {
    /// Clues that cannot stand together; without any one of them, the others can.
    pub conflict: Vec<Cell>,
    /// The fewest clues to clear. On 5×5 it is a set with none needless, but a smaller may exist.
    pub repair: Vec<Cell>,
}

impl Solver {
    /// What makes the board impossible, or `None` if it can be solved.
    pub fn obstacle(&self, board: &Board) -> Option<Obstacle> {
        let conflict = (!self.has_solution(board)).then(|| self.conflict(board))?;
        Some(Obstacle {
            repair: self.repair(board, &conflict),
            conflict,
        })
    }

    /// Drops each clue that the conflict can do without. Starting from a simple cause, where there
    /// is one, gives a conflict that can be told in words.
    fn conflict(&self, board: &Board) -> Vec<Cell> {
        let start = Cause::find(board, self.rules).map_or(*board, |cause| cause.clues(board));
        let needed = start.clues().fold(start, |kept, cell| {
            let fewer = kept.with(cell, None);
            if self.has_solution(&fewer) {
                kept
            } else {
                fewer
            }
        });
        needed.clues().collect()
    }

    fn repair(&self, board: &Board, conflict: &[Cell]) -> Vec<Cell> {
        let kept = match Catalogue::of(board, self.rules) {
            Some(catalogue) => catalogue.nearest(board),
            None => self.most_that_stand(board, conflict),
        };
        board
            .clues()
            .filter(|&cell| kept.get(cell) != board.get(cell))
            .collect()
    }

    /// One slip is the usual fault, and it must be in the conflict. Failing that, clues are put back
    /// one by one while a solution remains, the conflict's last.
    fn most_that_stand(&self, board: &Board, conflict: &[Cell]) -> Board {
        let without_one = conflict
            .iter()
            .map(|&cell| board.with(cell, None))
            .find(|fewer| self.has_solution(fewer));
        without_one.unwrap_or_else(|| {
            let others = board.clues().filter(|cell| !conflict.contains(cell));
            others
                .chain(conflict.iter().copied())
                .fold(board.keeping(&[]), |kept, cell| {
                    let more = kept.with(cell, board.get(cell));
                    if self.has_solution(&more) { more } else { kept }
                })
        })
    }
}

/// How far a line has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LineState {
    pub line: Line,
    pub sum: i32,
    /// What the empty cells must add up to.
    pub need: i32,
    /// How many cells are empty.
    pub open: usize,
}

impl LineState {
    pub fn of(board: &Board, line: Line) -> Self {
        let numbers = || line.cells(board.size()).filter_map(|cell| board.get(cell));
        let sum = numbers().map(i32::from).sum();
        Self {
            line,
            sum,
            need: board.line_sum() - sum,
            open: board.side() - numbers().count(),
        }
    }

    /// Whether numbers that are not on the board can still complete the line.
    pub fn is_reachable(&self, board: &Board) -> bool {
        let unused = (1..=board.largest()).filter(|number| !board.numbers().contains(number));
        !subsets(
            unused.fold(0, |mask, number| mask | 1 << number),
            self.open,
            self.need,
        )
        .is_empty()
    }

    fn last_cell(&self, board: &Board) -> Option<Cell> {
        self.line
            .cells(board.size())
            .find(|&cell| self.open == 1 && board.get(cell).is_none())
    }
}

/// The cells whose number stands in another cell too.
pub(crate) fn repeated_cells(board: &Board) -> impl Iterator<Item = Cell> {
    board.clues().filter(|&cell| {
        board
            .clues()
            .any(|other| other != cell && board.get(other) == board.get(cell))
    })
}

/// A reason for "impossible" that can be seen without searching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Repeated {
        number: u8,
        cells: [Cell; 2],
    },
    Unreachable(LineState),
    /// Two lines need different numbers in their shared last cell.
    Crossing {
        cell: Cell,
        lines: [LineState; 2],
    },
    /// Two lines need the same number in different cells.
    Rivals([LineState; 2]),
}

impl Cause {
    pub fn find(board: &Board, rules: Rules) -> Option<Self> {
        if let Some(first) = repeated_cells(board).next() {
            let second = board
                .clues()
                .find(|&cell| cell != first && board.get(cell) == board.get(first))?;
            return Some(Self::Repeated {
                number: board.get(first)?,
                cells: [first, second],
            });
        }
        let states: Vec<LineState> = Line::all(board.size(), rules)
            .map(|line| LineState::of(board, line))
            .collect();
        let alone =
            |state: &LineState| board.keeping(&state.line.cells(board.size()).collect::<Vec<_>>());
        let unreachable = (states
            .iter()
            .find(|state| !state.is_reachable(&alone(state))))
        .or_else(|| states.iter().find(|state| !state.is_reachable(board)));
        if let Some(&state) = unreachable {
            return Some(Self::Unreachable(state));
        }
        let last: Vec<(LineState, Cell)> = states
            .iter()
            .filter_map(|&state| Some((state, state.last_cell(board)?)))
            .collect();
        let mut pairs = last
            .iter()
            .flat_map(|&first| last.iter().map(move |&second| (first, second)));
        pairs.find_map(
            |((a, cell), (b, other))| match (cell == other, a.need == b.need) {
                (true, false) => Some(Self::Crossing {
                    cell,
                    lines: [a, b],
                }),
                (false, true) => Some(Self::Rivals([a, b])),
                _ => None,
            },
        )
    }

    /// The board with only the clues that this cause rests on.
    fn clues(&self, board: &Board) -> Board {
        let size = board.size();
        match *self {
            Self::Repeated { cells, .. } => board.keeping(&cells),
            Self::Unreachable(state) => {
                let others = board
                    .clues()
                    .filter(|&cell| state.line.cells(size).all(|own| own != cell));
                others.fold(*board, |kept, cell| {
                    let fewer = kept.with(cell, None);
                    if state.is_reachable(&fewer) {
                        kept
                    } else {
                        fewer
                    }
                })
            }
            Self::Crossing { lines, .. } | Self::Rivals(lines) => board.keeping(
                &lines
                    .iter()
                    .flat_map(|state| state.line.cells(size))
                    .collect::<Vec<_>>(),
            ),
        }
    }
}
