//! The objects that `solve --json` prints. Scripts depend on the names of their fields.

use std::io::{self, Write};

use serde::Serialize;

use crate::flip::{self, Goal};
use crate::grid::Cell;
use crate::numbers::{self, Rules, Solver};
use crate::puzzles::{Case, Kind};

/// Each is a row and a column, counted from 1.
type Cells = Vec<[usize; 2]>;

#[derive(Serialize)]
struct FlipRecord {
    case: usize,
    puzzle: &'static str,
    solvable: bool,
    presses: Option<Cells>,
    ends: Option<String>,
    solutions: usize,
    proof: Option<Cells>,
    repair: Option<Cells>,
}

#[derive(Serialize)]
struct NumbersRecord {
    case: usize,
    puzzle: &'static str,
    solvable: bool,
    smallest: Option<Vec<Vec<u8>>>,
    solutions: usize,
    exact: bool,
    conflict: Option<Cells>,
    repair: Option<Cells>,
}

/// Writes the line for the case at `index`, which is counted from 0.
pub(super) fn write(out: &mut impl Write, index: usize, case: &Case) -> io::Result<()> {
    match case {
        Case::Flip(board, goal) => {
            let record = flip_record(index + 1, board, *goal);
            serde_json::to_writer(&mut *out, &record)?;
        }
        Case::Numbers(board, rules) => {
            let record = numbers_record(index + 1, &board.ranks().unwrap_or_default(), *rules);
            serde_json::to_writer(&mut *out, &record)?;
        }
    }
    writeln!(out)
}

fn flip_record(case: usize, board: &flip::Board, goal: Goal) -> FlipRecord {
    let solutions = flip::shortest_solutions(board, goal);
    let mut record = FlipRecord {
        case,
        puzzle: Kind::Flip.name(),
        solvable: !solutions.is_empty(),
        presses: None,
        ends: None,
        solutions: solutions.len(),
        proof: None,
        repair: None,
    };
    if let Some(first) = solutions.first() {
        record.presses = Some(cells(&first.presses));
        record.ends = Some(first.ends.to_string());
    } else if let Some(obstacle) = flip::obstacle(board) {
        record.proof = Some(cells(&obstacle.proof));
        record.repair = Some(cells(&obstacle.repair));
    }
    record
}

fn numbers_record(case: usize, board: &numbers::Board, rules: Rules) -> NumbersRecord {
    let solver = Solver::new(rules);
    let smallest = solver.smallest(board);
    let count = solver.count(board);
    let mut record = NumbersRecord {
        case,
        puzzle: Kind::Numbers.name(),
        solvable: smallest.is_some(),
        smallest: None,
        solutions: count.found,
        exact: count.exact,
        conflict: None,
        repair: None,
    };
    if let Some(smallest) = smallest {
        record.smallest = Some(rows(&smallest));
    } else if let Some(obstacle) = solver.obstacle(board) {
        record.conflict = Some(cells(&obstacle.conflict));
        record.repair = Some(cells(&obstacle.repair));
    }
    record
}

fn rows(board: &numbers::Board) -> Vec<Vec<u8>> {
    let rows = board.numbers().chunks(board.side());
    rows.map(|row| row.to_vec()).collect()
}

fn cells(cells: &[Cell]) -> Cells {
    cells
        .iter()
        .map(|cell| [cell.row() + 1, cell.column() + 1])
        .collect()
}
