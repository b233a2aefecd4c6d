//! Solutions, counts and settled cells.

use super::reference::is_solution;
use super::samples::{BOTH_RULES, SEARCHED, Searched, boards, empty};
use crate::cancel::Cancel;
use crate::grid::Size;
use crate::numbers::large::{LargeSolver, StepBudget};
use crate::numbers::{Board, Count, Rules, Solutions, Solver};

fn browse(solutions: &Solutions) -> Vec<Board> {
    let mut boards = Vec::new();
    while let Some(board) = solutions.get(boards.len()) {
        boards.push(board);
    }
    boards
}

fn assert_ascending_magic_squares(boards: &[Board]) {
    for board in boards {
        assert!(is_solution(board, Rules::Diagonals), "{board}");
    }
    assert!(boards.is_sorted_by(|a, b| a.numbers() < b.numbers()));
}

#[test]
fn answers_counts_and_order_agree_with_a_plain_search() {
    for Searched {
        solver,
        board,
        solutions,
    } in SEARCHED.iter()
    {
        let count = Count {
            found: solutions.len(),
            exact: true,
        };
        assert_eq!(
            solver.smallest(board),
            solutions.first().copied(),
            "{board}"
        );
        assert_eq!(solver.count(board), count, "{board}");
        assert_eq!(&browse(&solver.solutions(board)), solutions, "{board}");
    }
}

#[test]
fn settled_cells_are_those_that_all_solutions_share() {
    for Searched {
        solver,
        board,
        solutions,
    } in SEARCHED.iter()
    {
        let mut shared = Vec::new();
        for cell in board.empty_cells() {
            let mut numbers: Vec<_> = solutions.iter().map(|board| board.get(cell)).collect();
            numbers.dedup();
            if numbers.len() == 1 {
                shared.push(cell);
            }
        }
        assert_eq!(solver.settled(board), shared, "{board}");
    }
}

#[test]
fn the_totals_are_the_published_ones() {
    let total = |side, rules| Solver::new(rules).count(&empty(side)).found;
    assert_eq!(total(3, Rules::RowsAndColumns), 72);
    assert_eq!(total(3, Rules::Diagonals), 8);
    assert_eq!(total(4, Rules::RowsAndColumns), 549_504);
    assert_eq!(total(4, Rules::Diagonals), 7040);
}

#[test]
fn the_three_methods_agree_on_boards_with_few_clues() {
    for rules in BOTH_RULES {
        let solver = Solver::new(rules);
        for board in boards(4, rules, 0..=5, 10) {
            let from_search = solver.smallest(&board);
            let from_catalogue = solver.solutions(&board).get(0);
            let from_large = LargeSolver::new(rules, StepBudget::UNLIMITED, &Cancel::default())
                .smallest(&board)
                .unwrap();
            assert_eq!(from_catalogue, from_search, "{board}");
            assert_eq!(from_large, from_search, "{board}");
            if let Some(solution) = from_search {
                assert!(is_solution(&solution, rules), "{board}");
            }
        }
    }
}

#[test]
fn browsing_every_magic_square_is_in_order_with_no_gaps() {
    let solutions = Solver::new(Rules::Diagonals).solutions(&empty(4));
    let boards = browse(&solutions);
    assert_eq!(boards.len(), 7040);
    assert_ascending_magic_squares(&boards);
}

#[test]
fn a_5x5_count_stops_at_its_cap_and_browses_from_the_smallest() {
    let solver = Solver::new(Rules::Diagonals);
    let solutions = solver.solutions(&empty(5));
    assert_eq!(solutions.count().found, 1000);
    assert!(!solutions.count().exact);

    let boards = browse(&solutions);
    assert_eq!(boards.len(), 1000);
    assert_eq!(Some(boards[0]), solver.smallest(&empty(5)));
    assert_ascending_magic_squares(&boards);
}

#[test]
fn candidates_add_up_to_the_count_with_the_cell_cleared() {
    for rules in BOTH_RULES {
        let solver = Solver::new(rules);
        for board in boards(4, rules, 0..=16, 1) {
            for cell in Size::FOUR.cells() {
                let candidates = solver.candidates(&board, cell);
                let total: usize = candidates.iter().map(|count| count.found).sum();
                let cleared = board.with(cell, None);
                assert_eq!(total, solver.count(&cleared).found, "{board}");
            }
        }
    }
}
