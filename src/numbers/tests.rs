//! The engine against a plain search and published totals.

use std::sync::LazyLock;

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::cancel::Cancel;
use crate::grid::{Cell, Size};

const BOTH_RULES: [Rules; 2] = [Rules::RowsAndColumns, Rules::Diagonals];

fn empty(side: usize) -> Board {
    Board::from_numbers(&vec![0; side * side]).unwrap()
}

/// Every solution in order, by a search that shares nothing with the engine's: it tries numbers in
/// reading order and looks at a line only once it is full.
fn plain_search(board: &Board, rules: Rules) -> Vec<Board> {
    fn fill(cells: &mut [u8], at: usize, side: usize, used: u32, found: &mut Vec<Board>) {
        let sum = (side * (side * side + 1) / 2) as u8;
        let full_row = at > 0 && at.is_multiple_of(side);
        let full_column = at > side * (side - 1);
        if full_row && cells[at - side..at].iter().sum::<u8>() != sum
            || full_column && cells.iter().skip((at - 1) % side).step_by(side).sum::<u8>() != sum
        {
            return;
        }
        match cells.get(at) {
            None => found.push(Board::from_numbers(cells).unwrap()),
            Some(0) => {
                for number in (1..=cells.len() as u8).filter(|number| used >> number & 1 == 0) {
                    cells[at] = number;
                    fill(cells, at + 1, side, used | 1 << number, found);
                }
                cells[at] = 0;
            }
            Some(_) => fill(cells, at + 1, side, used, found),
        }
    }
    let used = board
        .numbers()
        .iter()
        .fold(0, |used, number| used | 1 << number);
    let mut found = Vec::new();
    fill(
        &mut board.numbers().to_vec(),
        0,
        board.side(),
        used,
        &mut found,
    );
    found.retain(|solution| is_solution(solution, rules));
    found
}

fn is_solution(board: &Board, rules: Rules) -> bool {
    let (side, numbers) = (board.side(), board.numbers());
    let sum = |start: usize, stride: usize| {
        (0..side)
            .map(|step| i32::from(numbers[start + step * stride]))
            .sum::<i32>()
    };
    let wanted = sum(0, 1);
    (1..=board.largest()).all(|number| numbers.contains(&number))
        && (0..side).all(|line| sum(line * side, 1) == wanted && sum(line, side) == wanted)
        && (rules != Rules::Diagonals
            || sum(0, side + 1) == wanted && sum(side - 1, side - 1) == wanted)
}

/// Boards with each number of clues: from a solution, with one clue changed, and at random.
fn boards(
    side: usize,
    rules: Rules,
    clues: std::ops::RangeInclusive<usize>,
    each: usize,
) -> Vec<Board> {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let mut boards = Vec::new();
    for clues in clues.flat_map(|clues| std::iter::repeat_n(clues, each)) {
        let solvable = generate(&Solver::new(rules), &empty(side), clues, false, &mut rng).unwrap();
        let cells: Vec<Cell> = solvable.clues().collect();
        let cell = cells.choose(&mut rng).copied().unwrap_or_default();
        let changed = solvable.with(cell, Some(rng.random_range(1..=solvable.largest())));
        let mut shuffled: Vec<u8> = (1..=solvable.largest()).collect();
        shuffled.shuffle(&mut rng);
        boards.extend([
            solvable,
            changed,
            Board::from_numbers(&shuffled).unwrap().keeping(&cells),
        ]);
    }
    boards
}

/// Boards with enough clues for the plain search to be quick, and all that it finds.
static SEARCHED: LazyLock<Vec<(Solver, Board, Vec<Board>)>> = LazyLock::new(|| {
    let mut searched = Vec::new();
    for rules in BOTH_RULES {
        for board in [
            boards(3, rules, 0..=9, 3),
            boards(4, rules, 5..=16, 5),
            boards(5, rules, 14..=25, 2),
        ]
        .concat()
        {
            searched.push((Solver::new(rules), board, plain_search(&board, rules)));
        }
    }
    searched
});

#[test]
fn answers_counts_and_order_agree_with_a_plain_search() {
    for (solver, board, all) in SEARCHED.iter() {
        assert_eq!(solver.smallest(board), all.first().copied(), "{board}");
        assert_eq!(
            solver.count(board),
            Count {
                found: all.len(),
                exact: true
            },
            "{board}"
        );
        let solutions = solver.solutions(board);
        assert_eq!(
            &(0..)
                .map_while(|index| solutions.get(index))
                .collect::<Vec<_>>(),
            all
        );
    }
}

#[test]
fn settled_cells_are_those_that_all_solutions_share() {
    for (solver, board, all) in SEARCHED.iter().filter(|(_, _, all)| !all.is_empty()) {
        let shared = board.empty_cells().filter(|&cell| {
            all.iter()
                .all(|solution| solution.get(cell) == all[0].get(cell))
        });
        assert_eq!(solver.settled(board), shared.collect::<Vec<_>>(), "{board}");
    }
}

#[test]
fn the_totals_are_the_published_ones() {
    let total = |side, rules| Solver::new(rules).count(&empty(side)).found;
    assert_eq!(BOTH_RULES.map(|rules| total(3, rules)), [72, 8]);
    assert_eq!(BOTH_RULES.map(|rules| total(4, rules)), [549_504, 7040]);
}

#[test]
fn the_three_methods_agree_on_boards_with_few_clues() {
    for rules in BOTH_RULES {
        let solver = Solver::new(rules);
        for board in boards(4, rules, 0..=5, 10) {
            let smallest = solver.smallest(&board);
            assert!(smallest.is_none_or(|solution| is_solution(&solution, rules)));
            assert_eq!(solver.solutions(&board).get(0), smallest, "{board}");
            assert_eq!(
                finder::smallest(&board, rules, 1, &Cancel::NEVER).pop(),
                smallest,
                "{board}"
            );
        }
    }
}

#[test]
fn browsing_every_magic_square_is_in_order_with_no_gaps() {
    let solutions = Solver::new(Rules::Diagonals).solutions(&empty(4));
    let all: Vec<Board> = (0..).map_while(|index| solutions.get(index)).collect();
    assert_eq!(all.len(), 7040);
    assert!(all.iter().all(|board| is_solution(board, Rules::Diagonals)));
    assert!(all.is_sorted_by(|a, b| a.numbers() < b.numbers()));
}

#[test]
fn a_5x5_count_stops_at_its_cap_and_browses_from_the_smallest() {
    let solver = Solver::new(Rules::Diagonals);
    let solutions = solver.solutions(&empty(5));
    assert_eq!(
        solutions.count(),
        Count {
            found: 1000,
            exact: false
        }
    );
    let all: Vec<Board> = (0..).map_while(|index| solutions.get(index)).collect();
    assert_eq!(
        (all.len(), Some(all[0])),
        (1000, solver.smallest(&empty(5)))
    );
    assert!(all.iter().all(|board| is_solution(board, Rules::Diagonals)));
    assert!(all.is_sorted_by(|a, b| a.numbers() < b.numbers()));
}

#[test]
fn candidates_add_up_to_the_count_with_the_cell_cleared() {
    for rules in BOTH_RULES {
        let solver = Solver::new(rules);
        for board in boards(4, rules, 0..=16, 1) {
            for cell in Size::FOUR.cells() {
                let total: usize = solver
                    .candidates(&board, cell)
                    .iter()
                    .map(|count| count.found)
                    .sum();
                assert_eq!(total, solver.count(&board.with(cell, None)).found);
            }
        }
    }
}

#[test]
fn conflicts_and_repairs_have_no_needless_clue() {
    for (solver, board, all) in SEARCHED.iter() {
        let obstacle = solver.obstacle(board);
        assert_eq!(obstacle.is_some(), all.is_empty());
        let Some(Obstacle { conflict, repair }) = obstacle else {
            continue;
        };
        let solvable = |board: Board| solver.count_up_to(&board, 1).found > 0;
        let (core, repaired) = (
            board.keeping(&conflict),
            board.without(repair.iter().copied()),
        );
        assert!(
            !solvable(core) && conflict.iter().all(|&cell| solvable(core.with(cell, None))),
            "{board}"
        );
        assert!(
            solvable(repaired)
                && repair
                    .iter()
                    .all(|&cell| !solvable(repaired.with(cell, board.get(cell))))
        );
    }
}

#[test]
fn no_smaller_repair_exists() {
    let solver = Solver::new(Rules::RowsAndColumns);
    for board in boards(4, Rules::RowsAndColumns, 3..=10, 3) {
        let Some(obstacle) = solver.obstacle(&board) else {
            continue;
        };
        let clues: Vec<Cell> = board.clues().collect();
        for set in (0..1_u32 << clues.len())
            .filter(|set| set.count_ones() as usize + 1 == obstacle.repair.len())
        {
            assert_eq!(
                solver.smallest(&board.without(bits(set).map(|clue| clues[clue]))),
                None,
                "{board}"
            );
        }
    }
}

#[test]
fn each_trace_ends_on_the_answer() {
    for rules in BOTH_RULES {
        for board in boards(4, rules, 0..=16, 4) {
            let (trace, answer) = (
                Trace::record(&board, rules).unwrap(),
                Solver::new(rules).smallest(&board),
            );
            let last = trace.steps.last().unwrap();
            assert_eq!(
                (trace.outcome.ok(), last.board),
                (answer, answer.unwrap_or(board))
            );
            assert_eq!(
                (last.placements + last.steps_back) as usize,
                trace.steps.len() - 1 + trace.skipped
            );
            assert!(trace.steps.len() <= Trace::CAP + 1);
        }
    }
}

#[test]
fn unique_boards_have_one_solution_and_the_clues_asked_for() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for (side, clues) in [(3, 3), (4, 6), (5, 14)] {
        for rules in BOTH_RULES {
            let board = generate(&Solver::new(rules), &empty(side), clues, true, &mut rng).unwrap();
            assert_eq!(
                (board.clues().count(), plain_search(&board, rules).len()),
                (clues, 1)
            );
        }
    }
    let too_few = generate(
        &Solver::new(Rules::RowsAndColumns),
        &empty(3),
        1,
        true,
        &mut rng,
    );
    assert!(matches!(too_few, Err(generate::Unmet::NotFound { .. })));
}

#[test]
fn a_cancelled_search_gives_up() {
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(
        Solver::cancellable(Rules::Diagonals, &cancel).smallest(&empty(5)),
        None
    );
}

#[test]
fn one_slip_on_5x5_is_repaired_by_clearing_one_clue() {
    let clues = [
        3, 0, 0, 17, 0, 0, 3, 0, 0, 16, 5, 0, 21, 0, 0, 2, 18, 0, 4, 22, 10, 24, 0, 0, 14,
    ];
    let obstacle = Solver::new(Rules::Diagonals)
        .obstacle(&Board::from_numbers(&clues).unwrap())
        .unwrap();
    assert_eq!(obstacle.repair, [crate::Cell::default()]);
}
