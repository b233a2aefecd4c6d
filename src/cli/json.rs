//! The objects that `solve --json` prints. Scripts depend on the names of their fields.

use std::io::{self, Write};

use serde::Serialize;

use crate::cancel::to_the_end;
use crate::flip::{self, Goal, Ties};
use crate::grid::Cell;
use crate::numbers::{self, Completion, MOST_COUNTED, Rules, Square};
use crate::puzzles::{Case, Explanation, Kind};

/// Each is a row and a column, counted from 1.
type Cells = Vec<[usize; 2]>;

#[derive(Default, Serialize)]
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

#[derive(Default, Serialize)]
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
        ..FlipRecord::default()
    };
    if let Some(ties) = Ties::of(board, goal) {
        let first = ties.first();
        record.solvable = true;
        record.solutions = ties.count();
        record.presses = Some(cells(&first.presses));
        if !matches!(goal, Goal::Picture(_)) {
            record.ends = Some(first.ends.to_string());
        }
    } else if let Some(why) = explained(Case::Flip(*board, goal)) {
        record.proof = Some(cells(why.blamed()));
        record.repair = Some(cells(why.repair()));
    }
    record
}

fn numbers_record(case: usize, board: &Square, rules: Rules) -> NumbersRecord {
    let mut record = NumbersRecord {
        case,
        puzzle: Kind::Numbers.name(),
        solvable: true,
        ..NumbersRecord::default()
    };
    match to_the_end(|cancel| numbers::complete(board, rules, cancel)) {
        Completion::Solved(smallest) => {
            let count = to_the_end(|cancel| numbers::count(board, rules, MOST_COUNTED, cancel));
            record.smallest = Some(rows(&smallest));
            record.solutions = Some(count.found);
            record.exact = Some(count.exact);
        }
        Completion::Undetermined { missing, .. } => record.missing = Some(missing),
        Completion::Impossible => {
            record.solvable = false;
            record.solutions = Some(0);
            record.exact = Some(true);
            if let Some(why) = explained(Case::Numbers(*board, rules)) {
                record.conflict = Some(cells(why.blamed()));
                record.repair = Some(cells(why.repair()));
            }
        }
    }
    record
}

/// The blamed cells and the repair of an impossible case.
fn explained(case: Case) -> Option<Explanation> {
    to_the_end(|cancel| case.explain(cancel))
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
