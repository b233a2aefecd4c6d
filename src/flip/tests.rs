//! The engine against independent methods and published figures.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::*;
use crate::cancel::Cancel;
use crate::grid::Size;

fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

fn board(size: Size, black: usize) -> Board {
    Board::from_black(
        size,
        (0..size.area()).filter(|index| black >> index & 1 == 1),
    )
}

fn mask(cells: &[Cell]) -> usize {
    cells
        .iter()
        .map(|cell| 1 << (cell.row() * 4 + cell.column()))
        .sum()
}

/// What a set of presses turns on 4×4, by shifts alone.
fn turned(presses: usize) -> usize {
    (presses ^ presses << 4 ^ presses >> 4 ^ (presses & 0x7777) << 1 ^ (presses & 0xEEEE) >> 1)
        & 0xFFFF
}

/// For every 4×4 board, the size of each press set that finishes it.
fn every_press_set(goal: Goal) -> Vec<Vec<usize>> {
    let mut lengths = vec![Vec::new(); 1 << 16];
    for presses in 0..1_usize << 16 {
        for &colour in goal.colours() {
            let finished = if colour == Colour::Black { 0xFFFF } else { 0 };
            lengths[turned(presses) ^ finished].push(presses.count_ones() as usize);
        }
    }
    lengths
}

fn assert_finishes(start: &Board, goal: Goal, solution: &Solution) {
    let end = solution
        .presses
        .iter()
        .fold(*start, |board, &cell| board.pressed(cell));
    assert_eq!(end, Board::filled(start.size(), solution.ends));
    assert!(goal.colours().contains(&solution.ends));
}

#[test]
fn every_4x4_board_agrees_with_trying_every_press_set() {
    for goal in Goal::ALL {
        for (black, lengths) in every_press_set(goal).iter().enumerate() {
            let board = board(Size::FOUR, black);
            let fewest = lengths.iter().min();
            let ties = shortest_solutions(&board, goal);
            assert_eq!(ties.first(), solve(&board, goal).as_ref());
            assert_eq!(
                ties.len(),
                lengths
                    .iter()
                    .filter(|&length| Some(length) == fewest)
                    .count()
            );
            for (index, tie) in ties.iter().enumerate() {
                assert_eq!(Some(&tie.presses.len()), fewest);
                assert_finishes(&board, goal, tie);
                assert!(
                    ties[..index]
                        .iter()
                        .all(|other| mask(&other.presses) != mask(&tie.presses))
                );
            }
        }
    }
}

#[test]
fn every_4x4_proof_and_repair_is_right_and_smallest() {
    let solvable: Vec<bool> = every_press_set(Goal::Either)
        .iter()
        .map(|sets| !sets.is_empty())
        .collect();
    let quiet: Vec<usize> = (0..1 << 16).filter(|&set| turned(set) == 0).collect();
    for black in 0..1_usize << 16 {
        let found = obstacle(&board(Size::FOUR, black));
        assert_eq!(found.is_none(), solvable[black]);
        let Some(Obstacle { proof, repair }) = found else {
            continue;
        };

        let proofs = || {
            quiet
                .iter()
                .filter(|&set| (set & black).count_ones() % 2 == 1)
        };
        assert!(proofs().any(|&set| set == mask(&proof)));
        assert!(proofs().all(|set| set.count_ones() as usize >= proof.len()));
        assert!((0..16).all(|press| {
            (turned(1 << press) & mask(&proof))
                .count_ones()
                .is_multiple_of(2)
        }));

        assert!(solvable[black ^ mask(&repair)]);
        let one_is_enough = (0..16).any(|cell| solvable[black ^ 1 << cell]);
        assert_eq!(repair.len(), if one_is_enough { 1 } else { 2 });
    }
}

#[test]
fn the_layers_have_the_published_sizes() {
    let layers = |goal| -> Vec<usize> {
        Tree::of(Size::FOUR, goal)
            .unwrap()
            .layers()
            .iter()
            .map(|layer| layer.len())
            .collect()
    };
    assert_eq!(layers(Goal::Either), [2, 32, 228, 880, 1562, 1136, 256]);
    assert_eq!(layers(Goal::White), [1, 16, 120, 560, 1387, 1440, 540, 32]);
}

#[test]
fn search_and_elimination_agree_on_every_board_that_both_handle() {
    let sizes = (2..=8).flat_map(|rows| (2..=16 / rows).map(move |columns| size(rows, columns)));
    for size in sizes {
        for goal in Goal::ALL {
            let (tree, system) = (Tree::of(size, goal).unwrap(), System::of(size));
            for black in 0..1 << size.area() {
                let board = board(size, black);
                let length = |solution: Solution| solution.presses.len();
                assert_eq!(
                    tree.solve(&board).map(length),
                    system.solve(&board, goal).map(length),
                    "{board}"
                );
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
        let boards = (0..20).map(|_| generate_mixed(size, Goal::Either, None, &mut rng).unwrap());
        let impossible: Vec<Board> = boards
            .filter(|board| solve(board, Goal::Either).is_none())
            .collect();
        assert!(!impossible.is_empty());
        for board in impossible {
            let Obstacle { proof, repair } = obstacle(&board).unwrap();
            let black = |board: Board| proof.iter().filter(|&&cell| board.is_black(cell)).count();
            assert!(size.cells().all(|cell| black(board.pressed(cell)) % 2 == 1));
            assert!(solve(&board.turned(repair), Goal::White).is_some());
        }
    }
}

#[test]
fn generated_boards_need_exactly_the_presses_asked_for() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut make =
        |size, goal, presses| generate(size, goal, Some(presses), &mut rng, &Cancel::NEVER);
    for (size, goal, presses) in [
        (Size::FOUR, Goal::Either, 6),
        (Size::FOUR, Goal::Black, 0),
        (size(5, 5), Goal::White, 15),
        (size(9, 9), Goal::Either, 30),
        (size(20, 20), Goal::Either, 250),
    ] {
        assert_eq!(
            solve(&make(size, goal, presses).unwrap(), goal)
                .unwrap()
                .presses
                .len(),
            presses
        );
    }
    assert!(matches!(
        make(Size::FOUR, Goal::Either, 7),
        Err(generate::Unmet::TooMany { most: 6, .. })
    ));
}

#[test]
fn the_mask_has_the_first_cell_in_its_top_bit() {
    assert_eq!(board(Size::FOUR, 0b1_0001_1001_1011_1001).hex(), "0x9D98");
    assert_eq!(board(size(3, 3), 1).hex(), "0x100");
}

#[test]
fn a_cell_off_the_board_changes_nothing() {
    let (board, outside) = (board(Size::FOUR, 5), size(5, 5).cell(4, 0).unwrap());
    assert_eq!(board.get(outside), None);
    assert_eq!(board.pressed(outside).with(outside, Colour::Black), board);
}
