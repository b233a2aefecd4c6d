//! The objects that `solve --json` prints. Scripts depend on the names of their fields.

use std::io::{self, Write};

use serde::Serialize;

use crate::flip::{self, Goal, Ties};
use crate::grid::Cell;
use crate::numbers::{Completion, Count, Rules, Solver, Square};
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
    smallest: Option<Vec<Vec<i32>>>,
    solutions: Option<usize>,
    exact: Option<bool>,
    missing: Option<usize>,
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
            let record = numbers_record(index + 1, board, *rules);
            serde_json::to_writer(&mut *out, &record)?;
        }
    }
    writeln!(out)
}

fn flip_record(case: usize, board: &flip::Board, goal: Goal) -> FlipRecord {
    let mut record = FlipRecord {
        case,
        puzzle: Kind::Flip.name(),
        solvable: false,
        presses: None,
        ends: None,
        solutions: 0,
        proof: None,
        repair: None,
    };
    if let Some(ties) = Ties::of(board, goal) {
        let first = ties.first();
        record.solvable = true;
        record.solutions = ties.count();
        record.presses = Some(cells(&first.presses));
        record.ends = Some(first.ends.to_string());
    } else if let Some(obstacle) = flip::obstacle(board) {
        record.proof = Some(cells(&obstacle.proof));
        record.repair = Some(cells(&obstacle.repair));
    }
    record
}

fn numbers_record(case: usize, board: &Square, rules: Rules) -> NumbersRecord {
    let solver = Solver::new(rules);
    let mut record = NumbersRecord {
        case,
        puzzle: Kind::Numbers.name(),
        solvable: true,
        smallest: None,
        solutions: None,
        exact: None,
        missing: None,
        conflict: None,
        repair: None,
    };
    match solver.complete(board) {
        Completion::Solved(smallest) => {
            let count = match board.ranks() {
                Some(ranks) => solver.count(&ranks),
                // With any numbers, a board that is solved has no other solution.
                None => Count {
                    found: 1,
                    exact: true,
                },
            };
            record.smallest = Some(rows(&smallest));
            record.solutions = Some(count.found);
            record.exact = Some(count.exact);
        }
        Completion::Undetermined { missing, .. } => record.missing = Some(missing),
        Completion::Impossible => {
            record.solvable = false;
            record.solutions = Some(0);
            record.exact = Some(true);
            if let Some(obstacle) = solver.square_obstacle(board) {
                record.conflict = Some(cells(&obstacle.conflict));
                record.repair = Some(cells(&obstacle.repair));
            }
        }
    }
    record
}

fn rows(solution: &Square) -> Vec<Vec<i32>> {
    let cells = solution.size().cells();
    let numbers: Vec<i32> = cells.filter_map(|cell| solution.get(cell)).collect();
    numbers
        .chunks(solution.side())
        .map(<[i32]>::to_vec)
        .collect()
}

fn cells(cells: &[Cell]) -> Cells {
    cells
        .iter()
        .map(|cell| [cell.row() + 1, cell.column() + 1])
        .collect()
}
