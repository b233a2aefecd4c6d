//! Games with random holes, switches and goals, against trying every set of presses.

use std::collections::BTreeSet;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::cancel::{Cancel, Cancelled};
use crate::flip::*;
use crate::grid::{Cell, Size};
use crate::level::Level;
use crate::puzzles::Case;

type Cells = BTreeSet<Cell>;

/// Each cell is taken with this chance.
pub(crate) fn some_of(
    cells: impl Iterator<Item = Cell>,
    share: f64,
    rng: &mut ChaCha8Rng,
) -> Cells {
    let mut taken = Cells::new();
    for cell in cells {
        if rng.random_bool(share) {
            taken.insert(cell);
        }
    }
    taken
}

/// Every cell is in the wiring, so the tests need nothing else to know what a press turns. At most
/// ten of them turn anything.
fn random_game(size: Size, rng: &mut ChaCha8Rng) -> Game {
    let mut wiring = Wiring {
        holes: some_of(size.cells().skip(1), 0.15, rng),
        ..Wiring::default()
    };
    let pieces: Vec<Cell> = size
        .cells()
        .filter(|cell| !wiring.holes.contains(cell))
        .collect();
    for cell in size.cells() {
        wiring.switches.insert(cell, Cells::new());
    }
    for _ in 0..rng.random_range(0..=10) {
        let switch = size.cell_at(rng.random_range(0..size.area()));
        wiring
            .switches
            .insert(switch, some_of(pieces.iter().copied(), 0.4, rng));
    }
    Game::new(size, Press::Neighbours, &wiring).unwrap()
}

fn random_board(game: Game, rng: &mut ChaCha8Rng) -> Board {
    game.filled(Colour::White)
        .turned(some_of(game.pieces(), 0.5, rng))
}

fn black(board: &Board) -> Cells {
    board
        .size()
        .cells()
        .filter(|&cell| board.is_black(cell))
        .collect()
}

/// Every set of presses, with the pieces that it turns.
fn every_set(game: Game) -> Vec<(Cells, Cells)> {
    let mut sets = vec![(Cells::new(), Cells::new())];
    for (&switch, turned) in &game.wiring().switches {
        if turned.is_empty() {
            continue;
        }
        for (mut presses, so_far) in sets.clone() {
            presses.insert(switch);
            sets.push((presses, &so_far ^ turned));
        }
    }
    sets
}

/// Small sizes are solved by the search, and large ones by elimination.
pub(crate) fn random_cases(seed: u64) -> Vec<(Board, Goal)> {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut cases = Vec::new();
    for (rows, columns) in [(1, 7), (2, 3), (3, 3), (2, 6), (5, 5), (6, 7)].repeat(15) {
        let game = random_game(Size::stated(rows, columns).unwrap(), rng);
        let picture = Goal::Picture(random_board(game, rng));
        for goal in [Goal::Either, Goal::White, Goal::Black, picture] {
            cases.push((random_board(game, rng), goal));
            cases.push((scrambled(game, goal, rng), goal));
        }
    }
    cases
}

/// For each finished board, the pieces that differ from it.
fn differences(board: &Board, goal: Goal) -> Vec<Cells> {
    let finished = goal.boards(board.game());
    finished
        .iter()
        .map(|end| &black(board) ^ &black(end))
        .collect()
}

#[test]
fn the_shortest_solutions_are_those_that_trying_every_set_finds() {
    for (board, goal) in random_cases(1) {
        let wanted = differences(&board, goal);
        let mut expected = Vec::new();
        for (presses, turned) in every_set(board.game()) {
            if wanted.contains(&turned) {
                expected.push(presses);
            }
        }
        let fewest = expected.iter().map(Cells::len).min();
        expected.retain(|presses| Some(presses.len()) == fewest);
        expected.sort();

        let mut found: Vec<Cells> = Vec::new();
        for solution in shortest_solutions(&board, goal) {
            found.push(solution.presses.into_iter().collect());
        }
        found.sort();
        assert_eq!(found, expected, "{board:?} {goal}");
        assert_eq!(obstacle_to(&board, goal).is_some(), expected.is_empty());
    }
}

#[test]
fn a_proof_holds_and_a_repair_is_the_smallest() {
    let mut impossible = 0;
    for (board, goal) in random_cases(2) {
        let Some(obstacle) = obstacle_to(&board, goal) else {
            continue;
        };
        impossible += 1;
        let proof: Cells = obstacle.proof.into_iter().collect();
        for turned in board.game().wiring().switches.values() {
            assert_eq!((&proof & turned).len() % 2, 0);
        }
        let mut nearest = usize::MAX;
        for wrong in differences(&board, goal) {
            assert_eq!((&proof & &wrong).len() % 2, 1);
            for (_, turned) in every_set(board.game()) {
                nearest = nearest.min((&wrong ^ &turned).len());
            }
        }
        assert_eq!(obstacle.repair.len(), nearest);
        assert!(solve(&board.turned(obstacle.repair), goal).is_some());
    }
    assert!(impossible > 100);
}

#[test]
fn explaining_can_be_stopped_and_the_next_explanation_is_whole() {
    // Each press turns only its own piece. With few presses the long search is the one for the
    // proof, and with many the one for the repair.
    let size = Size::new(5, 5).unwrap();
    for presses in [6, 19] {
        let mut wiring = Wiring::default();
        for cell in size.cells().take(presses) {
            wiring.switches.insert(cell, [cell].into());
        }
        let game = Game::new(size, Press::Pattern(Pattern::default()), &wiring).unwrap();
        let board = game.filled(Colour::Black);

        let cancel = Cancel::at_check(5);
        let stopped = Case::Flip(board, Goal::White).explain(&cancel);
        assert_eq!(stopped.err(), Some(Cancelled));
        assert_eq!(cancel.checks_made(), 5, "the work went on");

        let obstacle = obstacle_to(&board, Goal::White).unwrap();
        let unreached: Vec<Cell> = size.cells().skip(presses).collect();
        assert_eq!(obstacle.proof.len(), 1);
        assert_eq!(obstacle.repair, unreached);
    }
}

#[test]
fn a_new_board_of_an_own_game_has_the_level_asked_for() {
    let rng = &mut ChaCha8Rng::seed_from_u64(3);
    let mut made = 0;
    for (like, goal) in random_cases(3).into_iter().step_by(5) {
        for wanted in Level::ALL {
            // A game with very few presses lacks the higher levels.
            if let Ok(board) = generate_at_level(like.game(), goal, wanted, rng, &Cancel::default())
            {
                assert_eq!(board.game(), like.game());
                assert_eq!(level(&board, goal), Some(wanted));
                made += 1;
            }
        }
    }
    assert!(made > 200);
}

#[test]
fn a_game_with_many_quiet_sets_has_its_hard_level() {
    // Seven switches for each of three pieces. The other 22 pieces never turn.
    let size = Size::new(5, 5).unwrap();
    let mut wiring = Wiring::default();
    for (index, cell) in size.cells().enumerate() {
        let mut turned = Cells::new();
        if index < 21 {
            turned.insert(size.cell_at(index % 3));
        }
        wiring.switches.insert(cell, turned);
    }
    let game = Game::new(size, Press::Neighbours, &wiring).unwrap();
    let rng = &mut ChaCha8Rng::seed_from_u64(4);
    let hard = generate_at_level(game, Goal::White, Level::Hard, rng, &Cancel::default());
    assert_eq!(black(&hard.unwrap()).len(), 3);
}

#[test]
fn a_pattern_turns_only_what_falls_on_a_piece() {
    let size = Size::new(3, 3).unwrap();
    let pattern = Pattern::new(&[(-1, -1), (0, 0), (0, 1), (1, 1)]).unwrap();
    assert_eq!(pattern.to_string(), "x../.xx/..x");
    let wiring = Wiring {
        holes: [size.cell_at(8)].into(),
        ..Wiring::default()
    };
    let game = Game::new(size, Press::Pattern(pattern), &wiring).unwrap();
    let white = game.filled(Colour::White);
    assert_eq!(
        white.pressed(size.cell_at(4)).to_string(),
        "bww\nwbb\nww.\n"
    );
    assert_eq!(white.pressed(size.cell_at(8)), white);
}
