//! Conflicts, repairs and the recorded search.

use super::samples::{SEARCHED, Searched, boards};
use crate::grid::Cell;
use crate::numbers::masks::bits;
use crate::numbers::{Board, Rules, Solver};

#[test]
fn conflicts_and_repairs_have_no_needless_clue() {
    for Searched {
        solver,
        board,
        solutions,
    } in SEARCHED.iter()
    {
        let obstacle = solver.obstacle(board);
        assert_eq!(obstacle.is_some(), solutions.is_empty(), "{board}");
        let Some(obstacle) = obstacle else {
            continue;
        };

        let conflicting = board.keeping(&obstacle.conflict);
        assert!(solver.smallest(&conflicting).is_none(), "{board}");
        for &cell in &obstacle.conflict {
            let fewer = conflicting.with(cell, None);
            assert!(solver.smallest(&fewer).is_some(), "{board}");
        }

        let repaired = board.without(obstacle.repair.clone());
        assert!(solver.smallest(&repaired).is_some(), "{board}");
        for &cell in &obstacle.repair {
            let more = repaired.with(cell, board.get(cell));
            assert!(solver.smallest(&more).is_none(), "{board}");
        }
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
        for set in 0..1_u64 << clues.len() {
            if set.count_ones() as usize != obstacle.repair.len() - 1 {
                continue;
            }
            let cleared = bits(set).map(|index| clues[index]);
            assert_eq!(solver.smallest(&board.without(cleared)), None, "{board}");
        }
    }
}

#[test]
fn one_wrong_clue_on_5x5_is_repaired_by_clearing_one_clue() {
    let clues = [
        3, 0, 0, 17, 0, 0, 3, 0, 0, 16, 5, 0, 21, 0, 0, 2, 18, 0, 4, 22, 10, 24, 0, 0, 14,
    ];
    let board = Board::from_numbers(&clues).unwrap();
    let obstacle = Solver::new(Rules::Diagonals).obstacle(&board).unwrap();
    assert_eq!(obstacle.repair, [Cell::default()]);
}
