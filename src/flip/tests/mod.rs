//! The engine against independent methods and published figures.

pub(super) mod games;
mod presses;

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::engine::Engine;
use super::*;
use crate::cancel::Cancel;
use crate::grid::{Cell, Size};
use crate::level::GenerateError;

/// In these tests a set of 4×4 cells is a mask with the first cell in its lowest bit.
const ALL_CELLS: usize = 0xFFFF;

fn colours(goal: Goal) -> &'static [Colour] {
    match goal {
        Goal::Either => &[Colour::White, Colour::Black],
        Goal::White => &[Colour::White],
        Goal::Black => &[Colour::Black],
        Goal::Picture(_) => panic!("a picture has no one colour"),
    }
}

fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

fn board(size: Size, black: usize) -> Board {
    let indices = (0..size.area()).filter(|index| black & (1 << index) != 0);
    Board::from_black(size, indices)
}

fn mask(cells: &[Cell]) -> usize {
    let mut mask = 0;
    for cell in cells {
        mask |= 1 << (cell.row() * 4 + cell.column());
    }
    mask
}

fn is_odd_set(set: usize) -> bool {
    set.count_ones() % 2 == 1
}

/// What a set of presses turns on 4×4, by shifts alone.
fn turned(presses: usize) -> usize {
    let above = presses >> 4;
    let below = (presses << 4) & ALL_CELLS;
    // The first column has nothing to its left, and the last nothing to its right.
    let left = (presses & 0xEEEE) >> 1;
    let right = (presses & 0x7777) << 1;
    presses ^ above ^ below ^ left ^ right
}

/// For every 4×4 board, the size of each press set that finishes it.
fn press_set_sizes(goal: Goal) -> Vec<Vec<usize>> {
    let mut sizes = vec![Vec::new(); ALL_CELLS + 1];
    for presses in 0..=ALL_CELLS {
        for colour in colours(goal) {
            let finished = match colour {
                Colour::White => 0,
                Colour::Black => ALL_CELLS,
            };
            let start = finished ^ turned(presses);
            sizes[start].push(presses.count_ones() as usize);
        }
    }
    sizes
}

fn length(solution: Option<Solution>) -> Option<usize> {
    solution.map(|solution| solution.presses.len())
}

fn generated(size: Size, goal: Goal, presses: Option<usize>) -> Result<Board, GenerateError> {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let press = Press::Neighbours;
    match presses {
        Some(presses) => generate(
            Game::plain(size, press),
            goal,
            presses,
            &mut rng,
            &Cancel::default(),
        ),
        None => Ok(scrambled(Game::plain(size, press), goal, &mut rng)),
    }
}

fn assert_finishes(start: &Board, goal: Goal, solution: &Solution) {
    let mut board = *start;
    for &cell in &solution.presses {
        board = board.pressed(cell);
    }
    assert_eq!(board, Board::filled(start.size(), solution.ends));
    assert!(colours(goal).contains(&solution.ends));
}

#[test]
fn every_4x4_board_agrees_with_trying_every_press_set() {
    for goal in Goal::ALL {
        for (black, sizes) in press_set_sizes(goal).iter().enumerate() {
            let board = board(Size::FOUR, black);
            let fewest = sizes.iter().min();
            let tie_count = sizes.iter().filter(|&size| Some(size) == fewest).count();

            let ties = shortest_solutions(&board, goal);
            assert_eq!(ties.first(), solve(&board, goal).as_ref());
            assert_eq!(ties.len(), tie_count);
            let distinct: BTreeSet<usize> = ties.iter().map(|tie| mask(&tie.presses)).collect();
            assert_eq!(distinct.len(), tie_count);
            for tie in &ties {
                assert_eq!(Some(&tie.presses.len()), fewest);
                assert_finishes(&board, goal, tie);
            }
        }
    }
}

#[test]
fn every_4x4_proof_is_a_smallest_steady_set_with_an_odd_number_of_black() {
    let quiet: Vec<usize> = (0..=ALL_CELLS).filter(|&set| turned(set) == 0).collect();
    for black in 0..=ALL_CELLS {
        let Some(obstacle) = obstacle(&board(Size::FOUR, black)) else {
            continue;
        };
        let proof = mask(&obstacle.proof);
        let mut proofs = quiet.clone();
        proofs.retain(|pattern| is_odd_set(pattern & black));
        assert!(proofs.contains(&proof));
        for other in proofs {
            assert!(proof.count_ones() <= other.count_ones());
        }
        for cell in 0..16 {
            assert!(!is_odd_set(turned(1 << cell) & proof));
        }
    }
}

#[test]
fn every_impossible_4x4_board_has_a_smallest_repair() {
    let sizes = press_set_sizes(Goal::Either);
    let is_solvable = |black: usize| !sizes[black].is_empty();
    for black in 0..=ALL_CELLS {
        let obstacle = obstacle(&board(Size::FOUR, black));
        assert_eq!(obstacle.is_none(), is_solvable(black));
        let Some(Obstacle { repair, .. }) = obstacle else {
            continue;
        };
        assert!(is_solvable(black ^ mask(&repair)));
        let one_is_enough = (0..16).any(|cell| is_solvable(black ^ (1 << cell)));
        let fewest = if one_is_enough { 1 } else { 2 };
        assert_eq!(repair.len(), fewest);
    }
}

#[test]
fn the_layers_have_the_published_sizes() {
    fn layers(goal: Goal) -> Vec<usize> {
        let tree = Tree::of(Game::plain(Size::FOUR, Press::Neighbours), goal).unwrap();
        tree.layers().iter().map(|layer| layer.len()).collect()
    }
    assert_eq!(layers(Goal::Either), [2, 32, 228, 880, 1562, 1136, 256]);
    assert_eq!(layers(Goal::White), [1, 16, 120, 560, 1387, 1440, 540, 32]);
}

#[test]
fn search_and_elimination_agree_on_every_board_that_both_handle() {
    fn assert_agree(size: Size, goal: Goal) {
        let tree = Tree::of(Game::plain(size, Press::Neighbours), goal).unwrap();
        let engine = Engine::of(Game::plain(size, Press::Neighbours), goal);
        for black in 0..1 << size.area() {
            let board = board(size, black);
            let searched = length(tree.solve(&board));
            let eliminated = length(engine.solve_by_elimination(&board));
            assert_eq!(searched, eliminated, "{board}");
        }
    }
    for rows in 2..=8 {
        for columns in 2..=16 / rows {
            for goal in Goal::ALL {
                assert_agree(size(rows, columns), goal);
            }
        }
    }
}

#[test]
fn all_black_to_all_white_matches_oeis_a075464() {
    let published = [
        4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72, 105, 56, 117, 104, 147, 188, 141, 224,
    ];
    for (side, presses) in (2..).zip(published) {
        let board = Board::filled(size(side, side), Colour::Black);
        let solution = solve(&board, Goal::White).unwrap();
        assert_eq!(solution.presses.len(), presses, "{side}×{side}");
        assert_finishes(&board, Goal::White, &solution);
    }
}

#[test]
fn large_boards_get_working_proofs_and_repairs() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for size in [size(5, 5), size(9, 9), size(5, 7), size(19, 19)] {
        let mut impossible_boards = 0;
        for _ in 0..20 {
            let solvable = scrambled(Game::plain(size, Press::Neighbours), Goal::Either, &mut rng);
            let board = mixed(solvable, Goal::Either, &mut rng);
            if solve(&board, Goal::Either).is_some() {
                continue;
            }
            impossible_boards += 1;
            let Obstacle { proof, repair } = obstacle(&board).unwrap();
            for press in size.cells() {
                let pressed = board.pressed(press);
                let black = proof.iter().filter(|&&cell| pressed.is_black(cell));
                assert_eq!(black.count() % 2, 1);
            }
            assert!(solve(&board.turned(repair), Goal::White).is_some());
        }
        assert!(impossible_boards > 0, "{size}");
    }
}

#[test]
fn generated_boards_need_exactly_the_presses_asked_for() {
    let requests = [
        (Size::FOUR, Goal::Either, 6),
        (Size::FOUR, Goal::Black, 0),
        (size(5, 5), Goal::White, 15),
        (size(9, 9), Goal::Either, 30),
        (size(20, 20), Goal::Either, 250),
    ];
    for (size, goal, presses) in requests {
        let board = generated(size, goal, Some(presses)).unwrap();
        assert_eq!(length(solve(&board, goal)), Some(presses));
    }
}

#[test]
fn more_presses_than_any_board_needs_are_refused() {
    for (size, most) in [(Size::FOUR, 6), (size(5, 5), 25)] {
        let presses = most + 1;
        let error = generated(size, Goal::Either, Some(presses)).unwrap_err();
        assert_eq!(
            error,
            GenerateError::TooManyPresses {
                size,
                presses,
                most
            }
        );
    }
}

#[test]
fn a_seed_always_gives_the_same_board() {
    let text = |size, presses| generated(size, Goal::Either, presses).unwrap().to_string();
    assert_eq!(text(Size::FOUR, None), "bwbw\nwbbb\nbwbw\nbwbb\n");
    assert_eq!(text(Size::FOUR, Some(5)), "wbwb\nbbbb\nwwwb\nwbbw\n");
    assert_eq!(
        text(size(5, 5), Some(12)),
        "wbwbw\nbbwwb\nbwbww\nbbbbw\nbwbww\n"
    );
}

#[test]
fn the_mask_has_the_first_cell_in_its_top_bit() {
    assert_eq!(board(Size::FOUR, 0b0001_1001_1011_1001).hex(), "0x9D98");
    assert_eq!(board(size(3, 3), 1).hex(), "0x100");
}

#[test]
fn a_cell_off_the_board_changes_nothing() {
    let board = board(Size::FOUR, 5);
    let outside = size(5, 5).cell(4, 0).unwrap();
    assert_eq!(board.get(outside), None);
    assert_eq!(board.pressed(outside), board);
    assert_eq!(board.with(outside, Colour::Black), board);
}
