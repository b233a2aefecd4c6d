//! The objects that `solve --json` prints. Scripts depend on the names of their fields.

use std::io::{self, Write};

use serde::Serialize;

use crate::flip::{self, Goal};
use crate::grid::Cell;
use crate::numbers::{self, Rules, Solver};
use crate::puzzles::{Case, Kind};

type Cells = Vec<[usize; 2]>;

#[derive(Serialize)]
struct Record<T> {
    case: usize,
    puzzle: &'static str,
    #[serde(flatten)]
    fields: T,
}

#[derive(Serialize)]
struct FlipFields {
    solvable: bool,
    presses: Option<Cells>,
    ends: Option<String>,
    solutions: usize,
    proof: Option<Cells>,
    repair: Option<Cells>,
}

#[derive(Serialize)]
struct NumberFields {
    solvable: bool,
    smallest: Option<Vec<Vec<u8>>>,
    solutions: usize,
    exact: bool,
    conflict: Option<Cells>,
    repair: Option<Cells>,
}

pub(super) fn write(out: &mut impl Write, index: usize, case: &Case) -> io::Result<()> {
    match case {
        Case::Flip(board, goal) => write_record(out, index, Kind::Flip, flip_fields(board, *goal)),
        Case::Numbers(board, rules) => {
            write_record(out, index, Kind::Numbers, number_fields(board, *rules))
        }
    }
}

fn write_record(
    out: &mut impl Write,
    index: usize,
    kind: Kind,
    fields: impl Serialize,
) -> io::Result<()> {
    serde_json::to_writer(
        &mut *out,
        &Record {
            case: index + 1,
            puzzle: kind.name(),
            fields,
        },
    )?;
    writeln!(out)
}

fn flip_fields(board: &flip::Board, goal: Goal) -> FlipFields {
    let solutions = flip::shortest_solutions(board, goal);
    let obstacle = solutions
        .is_empty()
        .then(|| flip::obstacle(board))
        .flatten();
    FlipFields {
        solvable: !solutions.is_empty(),
        presses: solutions.first().map(|first| cells(&first.presses)),
        ends: solutions.first().map(|first| first.ends.to_string()),
        solutions: solutions.len(),
        proof: obstacle.as_ref().map(|obstacle| cells(&obstacle.proof)),
        repair: obstacle.as_ref().map(|obstacle| cells(&obstacle.repair)),
    }
}

fn number_fields(board: &numbers::Board, rules: Rules) -> NumberFields {
    let solver = Solver::new(rules);
    let (smallest, count) = (solver.smallest(board), solver.count(board));
    let obstacle = smallest.is_none().then(|| solver.obstacle(board)).flatten();
    NumberFields {
        solvable: smallest.is_some(),
        smallest: smallest.map(|board| {
            board
                .numbers()
                .chunks(board.side())
                .map(<[u8]>::to_vec)
                .collect()
        }),
        solutions: count.found,
        exact: count.exact,
        conflict: obstacle.as_ref().map(|obstacle| cells(&obstacle.conflict)),
        repair: obstacle.as_ref().map(|obstacle| cells(&obstacle.repair)),
    }
}

fn cells(cells: &[Cell]) -> Cells {
    cells
        .iter()
        .map(|cell| [cell.row() + 1, cell.column() + 1])
        .collect()
}
