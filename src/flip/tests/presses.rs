//! Each rule for a press, and the levels, against plain brute force.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::colours;
use crate::cancel::Cancel;
use crate::flip::engine::Engine;
use crate::flip::*;
use crate::grid::{Cell, Size};
use crate::level::{GenerateError, Level};

/// Sides of two and three are where wrapping meets itself, and odd and even sides differ most under
/// the row and column rule.
const SMALL_SIZES: [(usize, usize); 7] = [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (2, 5), (3, 4)];

fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

/// In these tests a set of cells is a mask with the first cell in its lowest bit.
fn board(size: Size, press: Press, black: usize) -> Board {
    let indices = (0..size.area()).filter(|index| black & (1 << index) != 0);
    Board::from_black(size, indices).with_press(press).unwrap()
}

fn mask(size: Size, cells: &[Cell]) -> usize {
    let mut mask = 0;
    for cell in cells {
        mask |= 1 << (cell.row() * size.columns() + cell.column());
    }
    mask
}

/// The rules again, by the distance between two cells.
fn turns(size: Size, press: Press, pressed: Cell, piece: Cell) -> bool {
    let down = pressed.row().abs_diff(piece.row());
    let across = pressed.column().abs_diff(piece.column());
    match press {
        Press::Neighbours => down + across <= 1,
        Press::Wrap => down.min(size.rows() - down) + across.min(size.columns() - across) <= 1,
        Press::RowColumn => down == 0 || across == 0,
        Press::Pattern(_) => panic!("these tests are for the named presses"),
    }
}

/// For every set of presses, the pieces that it turns.
fn turned_by_each_set(size: Size, press: Press) -> Vec<usize> {
    let mut turned_by_set = vec![0];
    for pressed in size.cells() {
        let mut reach: Vec<Cell> = size.cells().collect();
        reach.retain(|&piece| turns(size, press, pressed, piece));
        let turned = mask(size, &reach);
        for set in 0..turned_by_set.len() {
            turned_by_set.push(turned_by_set[set] ^ turned);
        }
    }
    turned_by_set
}

fn finished_mask(size: Size, colour: Colour) -> usize {
    match colour {
        Colour::White => 0,
        Colour::Black => (1 << size.area()) - 1,
    }
}

/// For every board, its smallest sets of presses in ascending order.
fn smallest_sets(size: Size, press: Press, goal: Goal) -> Vec<Vec<usize>> {
    let mut sets_by_board = vec![Vec::new(); 1 << size.area()];
    for (set, turned) in turned_by_each_set(size, press).into_iter().enumerate() {
        for &colour in colours(goal) {
            sets_by_board[finished_mask(size, colour) ^ turned].push(set);
        }
    }
    for sets in &mut sets_by_board {
        let fewest = sets.iter().map(|set| set.count_ones()).min();
        sets.retain(|set| Some(set.count_ones()) == fewest);
    }
    sets_by_board
}

fn assert_agrees_with_every_set(size: Size, press: Press, goal: Goal) {
    let turned = turned_by_each_set(size, press);
    for (black, expected) in smallest_sets(size, press, goal).iter().enumerate() {
        let board = board(size, press, black);
        let mut found = Vec::new();
        for solution in shortest_solutions(&board, goal) {
            let set = mask(size, &solution.presses);
            assert_eq!(black ^ turned[set], finished_mask(size, solution.ends));
            found.push(set);
        }
        found.sort();
        assert_eq!(&found, expected, "{press:?} {goal:?}\n{board}");
        assert_eq!(obstacle(&board).is_some(), expected.is_empty());
    }
}

#[test]
fn a_press_turns_the_pieces_that_its_rule_names() {
    for press in Press::ALL {
        for size in [size(2, 2), size(2, 7), size(7, 2), size(3, 3), size(5, 6)] {
            for pressed in size.cells() {
                let after = board(size, press, 0).pressed(pressed);
                for piece in size.cells() {
                    assert_eq!(after.is_black(piece), turns(size, press, pressed, piece));
                }
            }
        }
    }
}

#[test]
fn every_small_board_agrees_with_trying_every_set_of_presses() {
    for press in Press::ALL {
        for goal in Goal::ALL {
            for (rows, columns) in SMALL_SIZES {
                assert_agrees_with_every_set(size(rows, columns), press, goal);
            }
        }
    }
}

#[test]
fn every_board_of_the_two_presets_agrees_with_trying_every_set_of_presses() {
    assert_agrees_with_every_set(Size::FOUR, Press::Wrap, Goal::White);
    assert_agrees_with_every_set(Size::FOUR, Press::RowColumn, Goal::White);
}

#[test]
fn boards_too_large_for_the_search_agree_with_trying_every_set_of_presses() {
    let size = size(3, 6);
    for press in [Press::Wrap, Press::RowColumn] {
        let smallest = smallest_sets(size, press, Goal::Either);
        for black in (0..smallest.len()).step_by(97) {
            let ties = shortest_solutions(&board(size, press, black), Goal::Either);
            let mut found: Vec<usize> = ties.iter().map(|tie| mask(size, &tie.presses)).collect();
            found.sort();
            assert_eq!(found, smallest[black]);
            assert!(ties.iter().skip(1).is_sorted_by_key(|tie| &tie.presses));
        }
    }
}

fn assert_obstacles_are_smallest(size: Size, press: Press) {
    let turned = turned_by_each_set(size, press);
    let quiet: Vec<usize> = (0..turned.len()).filter(|&set| turned[set] == 0).collect();
    let mut solvable = turned.clone();
    solvable.sort();
    solvable.dedup();
    for black in 0..turned.len() {
        let Some(obstacle) = obstacle(&board(size, press, black)) else {
            continue;
        };
        let mut proofs = quiet.clone();
        proofs.retain(|pattern| (pattern & black).count_ones() % 2 == 1);
        let smallest_proof = proofs.iter().map(|proof| proof.count_ones()).min();
        let proof = mask(size, &obstacle.proof);
        assert!(proofs.contains(&proof));
        assert_eq!(Some(proof.count_ones()), smallest_proof);

        let changes = solvable.iter().map(|other| (other ^ black).count_ones());
        let repair = mask(size, &obstacle.repair);
        assert!(solvable.contains(&(black ^ repair)));
        assert_eq!(Some(repair.count_ones()), changes.min());
    }
}

#[test]
fn every_small_impossible_board_has_a_smallest_proof_and_a_smallest_repair() {
    for press in Press::ALL {
        for (rows, columns) in SMALL_SIZES {
            assert_obstacles_are_smallest(size(rows, columns), press);
        }
    }
}

/// Without this, whether a board is impossible would depend on the goal.
#[test]
fn all_black_can_be_made_all_white_on_every_size() {
    for press in Press::ALL {
        for rows in Size::MIN_SIDE..=Size::MAX_SIDE {
            for columns in Size::MIN_SIDE..=Size::MAX_SIDE {
                let size = size(rows, columns);
                let black = Game::plain(size, press).filled(Colour::Black);
                let engine = Engine::of(black.game(), Goal::White);
                assert!(
                    engine.all_solutions(&black).next().is_some(),
                    "{press:?} {size}"
                );
            }
        }
    }
}

#[test]
fn a_press_is_refused_above_2_to_the_20_quiet_sets() {
    for side in Size::MIN_SIDE..=Size::MAX_SIDE {
        let size = size(side, side);
        let exponent = if side % 2 == 0 { 0 } else { 2 * side - 2 };
        assert_eq!(Press::RowColumn.quiet_exponent(size), exponent);
        let board = Board::filled(size, Colour::White);
        assert_eq!(board.with_press(Press::RowColumn).is_some(), exponent <= 20);
        assert!(Press::Neighbours.quiet_exponent(size) <= Press::MAX_QUIET_EXPONENT);
    }
}

#[test]
fn the_size_with_the_most_quiet_sets_gets_a_proof_and_a_repair() {
    let size = size(11, 11);
    let white = Board::filled(size, Colour::White);
    let diagonal = (0..5).filter_map(|place| size.cell(place, place));
    let board = white.with_press(Press::RowColumn).unwrap().turned(diagonal);
    let Obstacle { proof, repair } = obstacle(&board).unwrap();
    // Two whole rows or columns, or one of each without the cell where they cross.
    assert_eq!(proof.len(), 20);
    // Each of five rows has another parity than the other six.
    assert_eq!(repair.len(), 5);
    assert!(solve(&board.turned(repair), Goal::White).is_some());
}

#[test]
fn ties_are_found_among_half_a_million_quiet_sets() {
    let size = size(20, 3);
    let mut board = board(size, Press::RowColumn, 0);
    for row in 0..20 {
        board = board.pressed(size.cell(row, 0).unwrap());
    }
    board = board.pressed(size.cell(0, 1).unwrap());
    // Pressing two whole rows changes nothing, so any row can be the one with two presses.
    let ties = Ties::of(&board, Goal::White).unwrap();
    assert_eq!(ties.count(), 20);
    assert_eq!(ties.get(20), None);
    for cell in ties.get(19).unwrap().presses {
        board = board.pressed(cell);
    }
    assert!(board.is_finished(Goal::White));
}

#[test]
fn generated_boards_have_the_press_and_the_presses_asked_for() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for press in Press::ALL {
        for size in [Size::FOUR, size(5, 5), size(6, 7)] {
            let board = generate(
                Game::plain(size, press),
                Goal::Either,
                5,
                &mut rng,
                &Cancel::default(),
            )
            .unwrap();
            assert_eq!(board.press(), press);
            assert_eq!(solve(&board, Goal::Either).unwrap().presses.len(), 5);
        }
    }
}

fn levels_by_presses(size: Size, press: Press, goal: Goal, most: usize) -> Vec<Option<Level>> {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let mut levels = Vec::new();
    for presses in 0..=most {
        let board = generate(
            Game::plain(size, press),
            goal,
            presses,
            &mut rng,
            &Cancel::default(),
        );
        levels.push(level(&board.unwrap(), goal));
    }
    levels
}

#[test]
fn the_levels_are_thirds_of_the_range_of_presses() {
    let thirds = |width: usize| {
        let mut levels = vec![None];
        for level in Level::ALL {
            levels.extend(vec![Some(level); width]);
        }
        levels
    };
    let flip_game = levels_by_presses(Size::FOUR, Press::Neighbours, Goal::Either, 6);
    assert_eq!(flip_game, thirds(2));
    let lights_out = levels_by_presses(size(5, 5), Press::Neighbours, Goal::White, 15);
    assert_eq!(lights_out, thirds(5));
    let no_quiet_sets = levels_by_presses(size(6, 6), Press::RowColumn, Goal::White, 36);
    assert_eq!(no_quiet_sets, thirds(12));
}

#[test]
fn an_impossible_board_has_no_level() {
    let board = board(Size::FOUR, Press::Neighbours, 1);
    assert_eq!(level(&board, Goal::Either), None);
}

#[test]
fn a_board_generated_at_a_level_has_that_level() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for press in Press::ALL {
        for size in [Size::FOUR, size(5, 5), size(3, 8), size(14, 14)] {
            for goal in Goal::ALL {
                for wanted in Level::ALL {
                    let board = generate_at_level(
                        Game::plain(size, press),
                        goal,
                        wanted,
                        &mut rng,
                        &Cancel::default(),
                    )
                    .unwrap();
                    assert_eq!(board.press(), press);
                    assert_eq!(level(&board, goal), Some(wanted));
                }
            }
        }
    }
}

#[test]
fn a_level_that_no_board_has_is_refused() {
    let mut rng = ChaCha8Rng::seed_from_u64(6);
    let size = size(2, 2);
    let press = Press::Neighbours;
    let board = generate_at_level(
        Game::plain(size, press),
        Goal::Either,
        Level::Hard,
        &mut rng,
        &Cancel::default(),
    );
    let error = GenerateError::TooManyPresses {
        size,
        presses: 3,
        most: 2,
    };
    assert_eq!(board, Err(error));
}
