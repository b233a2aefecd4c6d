//! Hints, followed from the puzzle to the end.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::*;
use crate::cancel::Cancel;
use crate::grid::Size;
use crate::level::Level;
use crate::numbers::{self, Numbering, Rules, Square};

/// Asks for hints until the attempt is won, and returns the advice that was taken.
fn follow_hints(square: Square, rules: Rules) -> Vec<Advice> {
    let mut attempt = Attempt::new(Case::Numbers(square, rules));
    while !attempt.is_won() {
        attempt.ask_for_hint();
        attempt.poll().unwrap();
        while attempt.is_working() {
            attempt.poll().unwrap();
        }
        assert!(matches!(attempt.hint(), Some(Hint::Advice(..))), "{square}");
    }
    attempt.history().advice_taken().cloned().collect()
}

fn empty_boards() -> Vec<(Square, Rules)> {
    let mut boards = Vec::new();
    for side in 3..=5 {
        let size = Size::new(side, side).unwrap();
        for numbering in [
            Numbering::Usual,
            Numbering::Any { sum: Some(-3) },
            Numbering::Any { sum: None },
        ] {
            let empty = Square::empty(size, numbering).unwrap();
            boards.push((empty, Rules::RowsAndColumns));
            boards.push((empty, Rules::Diagonals));
        }
    }
    boards
}

#[test]
fn hints_win_a_graded_puzzle_by_reasoning_alone() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (like, rules) in empty_boards() {
        for level in Level::ALL {
            if !numbers::has_level(&like, rules, level) {
                continue;
            }
            let made =
                numbers::generate_at_level(&like, rules, level, &mut rng, &Cancel::default());
            let taken = follow_hints(made.unwrap(), rules);
            assert!(taken.iter().all(|advice| matches!(advice, Advice::Step(_))));
        }
    }
}

#[test]
fn hints_win_an_empty_board_and_call_their_guesses_choices() {
    for (empty, rules) in empty_boards() {
        let taken = follow_hints(empty, rules);
        assert_eq!(taken.len(), empty.size().area());
        assert!(
            taken
                .iter()
                .any(|advice| matches!(advice, Advice::Choice { .. }))
        );
    }
}

#[test]
fn a_board_with_one_solution_and_no_step_gets_its_number_from_a_search() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let like = Square::empty(Size::FOUR, Numbering::Usual).unwrap();
    let made = numbers::generate(
        &like,
        Rules::Diagonals,
        3,
        true,
        &mut rng,
        &Cancel::default(),
    );
    let taken = follow_hints(made.unwrap(), Rules::Diagonals);
    assert!(matches!(taken[0], Advice::Searched { .. }));
}
