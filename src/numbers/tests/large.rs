//! 5×5 and 6×6: the sums of lines, the search by sets, and the boards that are hardest for them.

use super::reference::{is_solution, plain_search};
use super::samples::{BOTH_RULES, boards, empty};
use crate::cancel::Cancel;
use crate::numbers::equation;
use crate::numbers::large::{LargeSolver, StepBudget};
use crate::numbers::partial::Partial;
use crate::numbers::questions::{find_one, smallest};
use crate::numbers::sets::SetSearch;
use crate::numbers::weighing::{ChosenSets, Weights};
use crate::numbers::{Board, Implied, Obstacle, Rules, Solver, explain, has_solution, masks};

/// Stops work that visits more positions than this.
fn within(positions: usize) -> Cancel {
    Cancel::at_check(positions + 1)
}

fn magic_obstacle(board: Board, cancel: &Cancel) -> Obstacle {
    let square = board.into();
    assert_eq!(has_solution(&square, Rules::Diagonals, cancel), Ok(false));
    let conflict = explain(&square, Rules::Diagonals, cancel).unwrap();
    conflict.unwrap().obstacle
}

/// A board from its rows, with `/` between them and `_` for an empty cell.
fn board(text: &str) -> Board {
    let text = text.replace('_', "0");
    let numbers: Vec<u8> = text
        .split([' ', '/'])
        .map(|word| word.parse().unwrap())
        .collect();
    Board::from_numbers(&numbers).unwrap()
}

const ODD_CROSS: &str = "_ _ 3 _ _/_ _ _ _ _/_ 10 _ 18 _/_ _ _ _ _/_ _ 12 _ _";
const LARGE_CENTRE: &str = "_ _ _ 1 _/_ _ _ _ _/_ _ 25 _ _/3 _ _ _ _/_ _ _ _ _";

#[test]
fn boards_that_break_a_sum_of_lines_are_explained_in_few_positions() {
    for board in [ODD_CROSS, LARGE_CENTRE].map(board) {
        let obstacle = magic_obstacle(board, &within(50_000));
        assert_eq!(obstacle.conflict, board.clues().collect::<Vec<_>>());
        assert_eq!(obstacle.repair.len(), 1);
    }
}

#[test]
fn four_cells_that_must_be_even_are_the_reason() {
    let board = board(ODD_CROSS);
    let (implied, _) = Implied::find(&board, Rules::Diagonals).unwrap();
    let cells: Vec<_> = implied.terms().iter().map(|term| term.cell).collect();
    assert_eq!(cells, board.clues().collect::<Vec<_>>());
    assert!(matches!(
        implied,
        Implied::Remainder {
            modulus: 2,
            remainder: 0,
            sum: 43,
            ..
        }
    ));
}

#[test]
fn six_cells_that_cannot_reach_their_sum_are_the_reason() {
    let (implied, _) = Implied::find(&board(LARGE_CENTRE), Rules::Diagonals).unwrap();
    assert_eq!(implied.terms().len(), 6);
    assert!(implied.terms().iter().all(|term| term.weight == 1));
    assert!(matches!(
        implied,
        Implied::OutOfReach {
            need: 136,
            reach: 129,
            ..
        }
    ));
}

#[test]
fn only_impossible_boards_have_an_implied_reason() {
    let mut reasons = 0;
    for rules in BOTH_RULES {
        for board in boards(4, rules, 2..=8, 15) {
            let Some((_, clues)) = Implied::find(&board, rules) else {
                continue;
            };
            assert_eq!(Solver::new(rules).smallest(&clues), None, "{board}");
            reasons += 1;
        }
    }
    assert!(reasons > 50);
}

#[test]
fn the_equations_keep_every_number_that_a_solution_has() {
    for rules in BOTH_RULES {
        for board in boards(4, rules, 4..=7, 10) {
            let solutions = Solver::new(rules).solutions(&board);
            if solutions.count().found == 0 {
                continue;
            }
            let partial = Partial::new(&board, rules).unwrap();
            let candidates = equation::candidates(&board, &partial).unwrap();
            for index in 0..solutions.count().found {
                let solution = solutions.get(index).unwrap();
                for cell in masks::bits(partial.empty) {
                    let number = solution.numbers()[cell].into();
                    assert!(masks::has_bit(candidates[cell], number), "{board}");
                }
            }
        }
    }
}

#[test]
fn weighing_refutes_only_impossible_boards() {
    let mut refuted = 0;
    for rules in BOTH_RULES {
        for board in boards(4, rules, 2..=7, 10) {
            let Some(partial) = Partial::new(&board, rules) else {
                continue;
            };
            if Weights::default().refute(&partial, &ChosenSets::default(), 200, &mut 0) {
                assert_eq!(Solver::new(rules).smallest(&board), None, "{board}");
                refuted += 1;
            }
        }
    }
    assert!(refuted > 20);
}

#[test]
fn weighing_never_refutes_the_sets_of_a_solution() {
    let [clues, solution] = BARELY_SOLVABLE.map(board);
    let partial = Partial::new(&clues, Rules::Diagonals).unwrap();
    // The stride gives a sample of the choices among the fourteen lines.
    for lines in (0..1 << 14).step_by(97) {
        let mut chosen = ChosenSets::default();
        for line in masks::bits(lines) {
            for cell in masks::bits(partial.empty & partial.geometry.cells_of[line]) {
                chosen[line] |= 1 << solution.numbers()[cell];
            }
        }
        assert!(!Weights::default().refute(&partial, &chosen, 50, &mut 0));
    }
}

#[test]
fn a_trimmed_search_counts_as_the_catalogue_does() {
    let cancel = Cancel::default();
    for rules in BOTH_RULES {
        for board in boards(4, rules, 3..=6, 5) {
            let Some(partial) = Partial::new(&board, rules) else {
                continue;
            };
            let mut search = SetSearch::new(&board, partial, usize::MAX, &cancel);
            search.trim_candidates(50).unwrap();
            search.run(u64::MAX).unwrap();
            let count = Solver::new(rules).count(&board);
            assert_eq!(search.solutions().len(), count.found, "{board}");
        }
    }
}

/// A board with diagonals, and the smallest solution that OR-Tools CP-SAT finds for it.
const BARELY_SOLVABLE: [&str; 2] = [
    "_ _ 5 _ _ _/1 _ _ _ 6 _/_ _ _ _ _ _/_ _ 3 _ _ _/2 4 _ _ _ _/_ _ 7 _ _ _",
    "16 17 5 13 28 32/1 29 35 18 6 22/23 11 27 30 12 8/33 31 3 9 21 14/2 4 34 26 20 25/36 19 7 15 24 10",
];

/// Boards with diagonals. CP-SAT confirms all but the last, whose proof stands beside it.
const BARELY_IMPOSSIBLE: [&str; 7] = [
    // Only an equation that counts some lines several times is out of reach.
    "_ _ _ _ _ _/_ _ 35 _ _ _/_ _ _ _ _ _/29 _ 33 _ 32 _/_ 36 _ _ _ _/34 _ _ _ _ _",
    "2 _ 8 _ _ _/_ _ _ _ _ _/_ _ 1 _ _ _/3 _ _ _ _ _/_ _ 5 7 _ 6/_ _ _ 4 _ _",
    // These are only just out of reach.
    "_ _ _ 9 4 _/1 8 _ _ _ _/_ _ _ _ _ 6/5 _ _ _ 7 2/_ _ _ _ _ _/_ 3 _ _ _ _",
    "_ _ _ _ _ _/_ _ _ _ _ _/_ _ 6 4 _ _/_ _ 1 16 _ _/_ _ _ _ _ _/_ _ _ _ _ _",
    // These need a sum that falls in a gap which the clues leave.
    "11 _ _ _ _ 6/_ _ _ _ _ _/_ _ _ _ _ _/_ 20 _ _ _ _/_ _ _ _ _ _/5 _ _ _ _ 7",
    "_ 28 _ _ _ _/_ 33 _ _ _ _/_ _ 14 11 _ _/_ _ 4 _ _ _/_ _ _ _ 25 _/_ _ _ _ _ 31",
    // Weigh the rows 0 -1 -2 -2 -1 0, the columns 2 0 1 1 0 2 and the diagonals 2 and 1. The empty
    // cells then need 531, and their two largest sums are 530 and 532.
    "2 _ _ _ _ _/_ _ _ _ _ _/_ 19 _ _ 25 _/_ 31 _ _ 30 _/_ _ _ _ _ _/_ _ _ _ _ 1",
];

#[test]
fn a_board_whose_sums_can_barely_be_reached_is_solved_in_few_positions() {
    let [clues, solution] = BARELY_SOLVABLE.map(board);
    let found = smallest(&clues, Rules::Diagonals, &within(100_000));
    assert_eq!(found, Ok(Some(solution)));
}

#[test]
fn boards_whose_sums_are_barely_missed_are_refuted_in_few_positions() {
    for clues in BARELY_IMPOSSIBLE {
        let found = has_solution(&board(clues).into(), Rules::Diagonals, &within(20_000));
        assert_eq!(found, Ok(false), "{clues}");
    }
}

#[test]
fn a_search_of_many_runs_counts_as_the_catalogue_does() {
    for rules in BOTH_RULES {
        for board in boards(4, rules, 1..=3, 2) {
            let cancel = Cancel::default();
            let mut large = LargeSolver::new(rules, StepBudget::UNLIMITED, &cancel);
            let found = large.some(&board, usize::MAX).unwrap();
            assert_eq!(found.boards.len(), Solver::new(rules).count(&board).found);
        }
    }
}

#[test]
fn listing_in_order_agrees_with_the_catalogue() {
    let solver = Solver::new(Rules::Diagonals);
    let smallest = solver.smallest(&empty(4)).unwrap();
    let cancel = Cancel::default();
    let mut large = LargeSolver::new(Rules::Diagonals, StepBudget::UNLIMITED, &cancel);
    let listed = large.in_order(&empty(4), &smallest, 300).unwrap();
    let solutions = solver.solutions(&empty(4));
    let expected: Vec<Board> = (0..300)
        .map(|index| solutions.get(index).unwrap())
        .collect();
    assert_eq!(listed, expected);
}

#[test]
fn answers_on_6x6_agree_with_a_plain_search() {
    for rules in BOTH_RULES {
        let solver = Solver::new(rules);
        for board in boards(6, rules, 21..=26, 2) {
            let solutions = plain_search(&board, rules);
            assert_eq!(
                solver.smallest(&board),
                solutions.first().copied(),
                "{board}"
            );
            assert_eq!(solver.count(&board).found, solutions.len(), "{board}");
        }
    }
}

#[test]
fn an_empty_6x6_board_gives_a_solution_in_few_positions() {
    for rules in BOTH_RULES {
        let found = find_one(&empty(6), rules, StepBudget::UNLIMITED, &within(20_000));
        assert!(is_solution(&found.unwrap().first().unwrap(), rules));
    }
}

#[test]
fn a_6x6_conflict_is_impossible_and_its_repair_is_solvable() {
    let solver = Solver::new(Rules::Diagonals);
    let board = board(
        "_ 34 _ 22 14 _/_ _ 30 _ _ _/_ 19 _ _ _ 26/_ 12 _ _ 28 13/33 _ 8 _ _ _/25 _ _ 9 _ 29",
    );
    let obstacle = magic_obstacle(board, &within(1_500_000));
    assert_eq!(solver.smallest(&board.keeping(&obstacle.conflict)), None);
    assert!(solver.smallest(&board.without(obstacle.repair)).is_some());
}

#[test]
fn a_search_that_is_given_up_does_not_claim_to_be_complete() {
    let cancel = Cancel::default();
    let mut large = LargeSolver::new(Rules::Diagonals, StepBudget::steps(10), &cancel);
    let found = large.some(&empty(5), 1).unwrap();
    assert!(found.boards.is_empty());
    assert!(!found.is_complete);
}
