//! Random boards.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::reference::plain_search;
use super::samples::{BOTH_RULES, empty};
use crate::cancel::Cancel;
use crate::grid::Size;
use crate::level::GenerateError;
use crate::numbers::{Board, Numbering, Rules, Square, generate};

fn generated(
    rules: Rules,
    side: usize,
    clues: usize,
    unique: bool,
) -> Result<Board, GenerateError> {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let like = empty(side).into();
    let square = generate(&like, rules, clues, unique, &mut rng, &Cancel::default())?;
    Ok(square.ranks().unwrap())
}

#[test]
fn unique_boards_have_one_solution_and_the_clues_asked_for() {
    for (side, clues) in [(3, 3), (4, 6), (5, 14), (6, 22)] {
        for rules in BOTH_RULES {
            let board = generated(rules, side, clues, true).unwrap();
            assert_eq!(board.clues().count(), clues);
            assert_eq!(plain_search(&board, rules).len(), 1);
        }
    }
}

#[test]
fn more_clues_than_cells_are_refused() {
    let error = generated(Rules::RowsAndColumns, 4, 17, false).unwrap_err();
    assert_eq!(
        error,
        GenerateError::TooManyClues {
            size: Size::FOUR,
            clues: 17
        }
    );
}

#[test]
fn too_few_clues_for_one_solution_are_reported_with_the_fewest_found() {
    let error = generated(Rules::RowsAndColumns, 3, 1, true).unwrap_err();
    let size = Size::new(3, 3).unwrap();
    assert_eq!(
        error,
        GenerateError::CluesNotFound {
            size,
            clues: 1,
            fewest: 3
        }
    );
}

#[test]
fn a_seed_always_gives_the_same_board() {
    let plain = generated(Rules::RowsAndColumns, 4, 7, false).unwrap();
    let expected = [16, 3, 2, 0, 0, 0, 7, 4, 0, 0, 15, 0, 0, 0, 10, 0];
    assert_eq!(plain.numbers(), expected);

    let magic = generated(Rules::Diagonals, 4, 5, true).unwrap();
    let expected = [0, 0, 5, 0, 0, 0, 16, 0, 0, 1, 0, 0, 7, 0, 0, 6];
    assert_eq!(magic.numbers(), expected);

    let large = generated(Rules::RowsAndColumns, 5, 12, false).unwrap();
    let expected = [
        8, 25, 0, 0, 12, 14, 23, 21, 1, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0, 4, 13, 5, 11, 0, 0,
    ];
    assert_eq!(large.numbers(), expected);
}

#[test]
fn a_range_gets_the_boards_of_the_usual_numbers() {
    let rules = Rules::default();
    let like = Square::empty(Size::FOUR, Numbering::Range { first: 3, last: 48 }).unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let square = generate(&like, rules, 7, true, &mut rng, &Cancel::default()).unwrap();
    assert_eq!(square.numbering(), like.numbering());
    assert_eq!(square.ranks(), generated(rules, 4, 7, true).ok());
}
