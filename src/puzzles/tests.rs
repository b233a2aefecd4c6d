//! Cases, and stopping the work on either puzzle.

use std::fmt::Debug;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::*;
use crate::cancel::{Cancel, Cancelled};
use crate::flip::Colour;
use crate::grid::Cell;

/// Stops the work at its first check, at its last and at some between them.
fn assert_stops<T, E: Debug + PartialEq + From<Cancelled>>(work: impl Fn(&Cancel) -> Result<T, E>) {
    let counter = Cancel::at_check(usize::MAX);
    assert!(work(&counter).is_ok());
    let total = counter.checks_made();
    assert!(total > 4, "work with {total} checks has no middle");

    for check in [1, 2, total / 4, total / 2, total - 1, total] {
        let cancel = Cancel::at_check(check);
        let error = work(&cancel).err();
        assert_eq!(error, Some(Cancelled.into()), "check {check} of {total}");
        assert_eq!(cancel.checks_made(), check, "the work went on");
    }
}

fn five() -> Size {
    Size::new(5, 5).unwrap()
}

const RULES: Rules = Rules::RowsAndColumns;

fn empty_5x5() -> Square {
    numbers::Board::empty(five()).unwrap().into()
}

fn solvable_5x5() -> Square {
    let clues = [
        9, 25, 0, 0, 11, 13, 23, 21, 3, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 17, 18, 14, 6, 0, 0,
    ];
    numbers::Board::from_numbers(&clues).unwrap().into()
}

fn flip_case(size: Size, goal: Goal) -> Case {
    Case::Flip(flip::Board::filled(size, Colour::Black), goal)
}

fn number_case(rules: Rules) -> Case {
    Case::Numbers(numbers::Board::default().into(), rules)
}

#[test]
fn a_case_knows_its_puzzle_and_size() {
    assert_eq!(flip_case(five(), Goal::White).kind(), Kind::Flip);
    assert_eq!(flip_case(five(), Goal::White).size(), five());
    assert_eq!(number_case(Rules::Diagonals).kind(), Kind::Numbers);
    assert_eq!(number_case(Rules::Diagonals).size(), Size::FOUR);
}

#[test]
fn cases_with_the_same_rules_make_one_file() {
    let flips = vec![
        flip_case(Size::FOUR, Goal::White),
        flip_case(five(), Goal::White),
    ];
    let numbers = vec![number_case(Rules::Diagonals); 3];
    for cases in [flips, numbers] {
        let puzzles = Puzzles::from_cases(&cases).unwrap();
        assert_eq!(puzzles.cases().collect::<Vec<_>>(), cases);
    }
}

#[test]
fn no_cases_and_unlike_cases_make_no_file() {
    let white = flip_case(Size::FOUR, Goal::White);
    let black = flip_case(Size::FOUR, Goal::Black);
    let plain = number_case(Rules::RowsAndColumns);
    let magic = number_case(Rules::Diagonals);
    assert_eq!(Puzzles::from_cases(&[]), None);
    assert_eq!(Puzzles::from_cases(&[white, black]), None);
    assert_eq!(Puzzles::from_cases(&[plain, magic]), None);
    assert_eq!(Puzzles::from_cases(&[white, plain]), None);
}

#[test]
fn a_cancelled_case_has_no_answer_even_if_it_is_quick() {
    let cases = [
        flip_case(Size::FOUR, Goal::White),
        number_case(Rules::Diagonals),
        Case::Numbers(solvable_5x5(), Rules::RowsAndColumns),
    ];
    for case in cases {
        let cancel = Cancel::default();
        assert_eq!(case.try_answer(&cancel), Ok(case.answer()));
        cancel.cancel();
        assert_eq!(case.try_answer(&cancel), Err(Cancelled));
    }
}

#[test]
fn answering_a_case_can_be_stopped() {
    let case = Case::Numbers(solvable_5x5(), Rules::RowsAndColumns);
    assert_stops(|cancel| case.try_answer(cancel));
}

#[test]
fn finding_the_smallest_solution_can_be_stopped() {
    assert_stops(|cancel| numbers::complete(&solvable_5x5(), RULES, cancel));
}

#[test]
fn listing_all_solutions_can_be_stopped() {
    assert_stops(|cancel| numbers::solutions(&solvable_5x5(), RULES, cancel));
}

#[test]
fn listing_the_first_of_too_many_solutions_can_be_stopped() {
    assert_stops(|cancel| numbers::solutions(&empty_5x5(), RULES, cancel));
}

#[test]
fn finding_settled_cells_can_be_stopped() {
    assert_stops(|cancel| numbers::settled(&solvable_5x5(), RULES, cancel));
}

#[test]
fn asking_whether_there_is_a_solution_can_be_stopped() {
    assert_stops(|cancel| numbers::has_solution(&solvable_5x5(), RULES, cancel));
}

#[test]
fn counting_candidates_can_be_stopped() {
    assert_stops(|cancel| numbers::candidates(&solvable_5x5(), RULES, Cell::default(), cancel));
}

#[test]
fn finding_an_obstacle_can_be_stopped() {
    // One repeat is repaired by clearing a clue, and two by putting clues back one by one.
    let one_repeat = solvable_5x5().with(five().cell(2, 2).unwrap(), Some(9));
    let two_repeats = one_repeat.with(five().cell(3, 3).unwrap(), Some(2));
    assert_stops(|cancel| Case::Numbers(one_repeat, RULES).explain(cancel));
    assert_stops(|cancel| Case::Numbers(two_repeats, RULES).explain(cancel));
}

#[test]
fn generating_a_number_board_can_be_stopped() {
    assert_stops(|cancel| {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        numbers::generate(&empty_5x5(), Rules::Diagonals, 14, true, &mut rng, cancel)
    });
}

#[test]
fn generating_a_flip_board_can_be_stopped() {
    assert_stops(|cancel| {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        flip::generate(
            flip::Game::plain(five(), flip::Press::default()),
            Goal::White,
            15,
            &mut rng,
            cancel,
        )
    });
}
