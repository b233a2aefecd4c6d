//! Boards to test with.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::reference::plain_search;
use crate::cancel::Cancel;
use crate::grid::Cell;
use crate::numbers::{Board, Rules, Solver, generate};

pub const BOTH_RULES: [Rules; 2] = [Rules::RowsAndColumns, Rules::Diagonals];

pub fn empty(side: usize) -> Board {
    Board::from_numbers(&vec![0; side * side]).unwrap()
}

/// Boards with each number of clues, in three kinds: from a solution, with one clue changed, and at
/// random. There are `each` of every kind.
pub fn boards(
    side: usize,
    rules: Rules,
    clue_counts: RangeInclusive<usize>,
    each: usize,
) -> Vec<Board> {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let like = empty(side).into();
    let mut boards = Vec::new();
    for clues in clue_counts {
        for _ in 0..each {
            let made = generate(&like, rules, clues, false, &mut rng, &Cancel::default());
            let solvable = made.unwrap().ranks().unwrap();
            boards.push(solvable);

            let cells: Vec<Cell> = solvable.clues().collect();
            let cell = cells.choose(&mut rng).copied().unwrap_or_default();
            let number = rng.random_range(1..=solvable.largest());
            boards.push(solvable.with(cell, Some(number)));

            let mut numbers: Vec<u8> = (1..=solvable.largest()).collect();
            numbers.shuffle(&mut rng);
            let shuffled = Board::from_numbers(&numbers).unwrap();
            boards.push(shuffled.keeping(&cells));
        }
    }
    boards
}

/// A board, and all that the plain search finds for it.
pub struct Searched {
    pub solver: Solver,
    pub board: Board,
    pub solutions: Vec<Board>,
}

/// Boards with enough clues for the plain search to be quick.
pub static SEARCHED: LazyLock<Vec<Searched>> = LazyLock::new(|| {
    let mut searched = Vec::new();
    for rules in BOTH_RULES {
        let mut all_sizes = boards(3, rules, 0..=9, 3);
        all_sizes.extend(boards(4, rules, 5..=16, 5));
        all_sizes.extend(boards(5, rules, 14..=25, 2));
        for board in all_sizes {
            searched.push(Searched {
                solver: Solver::new(rules),
                board,
                solutions: plain_search(&board, rules),
            });
        }
    }
    searched
});
