//! The two engines against their baselines, whose answers they must share.

use std::hint::black_box;

use quadrille::flip::{self, Colour, Goal};
use quadrille::numbers::{Board, Rules, Solver};
use quadrille::text::{self, Options, Puzzles};
use quadrille::{Cell, Size};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use crate::baselines::{per_board_bfs, plain_dfs};
use crate::{generated, own_game, quickest, report};

const PLAIN_DFS: &str = "the plain DFS on an average 7-clue board";

pub fn measure() {
    let count = |rules| Solver::new(rules).count(&Board::default());
    let tables = quickest(1, || [Rules::default(), Rules::Diagonals].map(count));
    let plain = seven_clues();
    report(
        "Complete answer, worst 4×4 number edit",
        worst_number_edit(),
        PLAIN_DFS,
        plain,
    );
    report(
        "The tables for counting, built when the Number Board is first shown",
        tables,
        PLAIN_DFS,
        plain,
    );
    report(
        "Complete answer, worst 4×4 Flip edit",
        flip_boards(),
        PLAIN_DFS,
        plain,
    );
    report(
        "Complete answer, worst edit of a 5×5 game's wiring",
        own_game::worst_wiring_edit(),
        PLAIN_DFS,
        plain,
    );
    for (name, numbers) in HARD_BOARDS {
        let board = Board::from_numbers(numbers).unwrap();
        let time = quickest(3, || solve_and_explain(&board));
        report(name, time, PLAIN_DFS, plain);
    }
}

/// Ten times the file may take twelve times as long: 1.20 of the time of ten short ones.
pub fn measure_reading() {
    for (form, board) in [
        ("plain rows", "2 7 6\n9 -1 1\n-1 3 -1\n"),
        ("a spaced spreadsheet", "2,7,6\n9,,1\n,3,\n,,\n"),
        ("Markdown", "|2|7|6|\n|-|-|-|\n|9| |**1**|\n| |3| |\n\n"),
        ("calls", "solve([[2,7,6],[9,0,1],[0,3,0]])\n"),
        ("exercises with letters", "(b)\n2 7 6\n9 a 1\nc 3 d\n"),
    ] {
        let read = |file: &String| text::read(file.as_bytes(), &Options::default()).unwrap();
        let long_file = board.repeat(90_000);
        let short_files = vec![board.repeat(9_000); 10];
        // Both sides read as many bytes and keep as many boards. They take turns, so that a busy
        // moment on the machine cannot favour one.
        let mut long = f64::INFINITY;
        let mut short = f64::INFINITY;
        for _ in 0..9 {
            long = long.min(quickest(1, || read(&long_file)));
            short = short.min(quickest(1, || Vec::from_iter(short_files.iter().map(read))));
        }
        let what = format!("Reading 90,000 boards as {form} (limit: 1.20)");
        report(&what, long, "ten files of 9,000", short);
    }
}

/// Boards with diagonals. The last two are the slowest that hill-climbing has found.
const HARD_BOARDS: [(&str, &[u8]); 3] = [
    (
        "A 5×5 board that breaks a parity",
        &[
            0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0, 18, 0, 0, 0, 0, 0, 0, 0, 0, 12, 0, 0,
        ],
    ),
    (
        "The worst 5×5 board",
        &[
            16, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 7, 0, 0, 0, 0, 0, 15, 0, 0, 0, 0, 0,
        ],
    ),
    (
        "The worst 6×6 board with 14 clues",
        &[
            0, 0, 27, 0, 12, 0, 0, 0, 23, 0, 0, 26, 20, 5, 30, 10, 0, 0, 21, 0, 0, 17, 0, 0, 0, 15,
            14, 0, 0, 0, 0, 33, 0, 34, 18, 0,
        ],
    ),
];

/// All that `solve --json` asks.
fn solve_and_explain(board: &Board) {
    let solver = Solver::new(Rules::Diagonals);
    if solver.smallest(board).is_some() {
        black_box(solver.count(board));
    } else {
        black_box(solver.obstacle(board));
    }
}

fn number_boards(bytes: &[u8]) -> Vec<Board> {
    let Puzzles::Numbers { boards, .. } = text::read(bytes, &Options::default()).unwrap().puzzles
    else {
        unreachable!()
    };
    boards
}

/// Returns the plain DFS's time for one board.
fn seven_clues() -> f64 {
    let (boards, solver) = (
        number_boards(&generated("numbers --count 300")),
        Solver::new(Rules::default()),
    );
    let cells = |board: &Board| {
        let numbers: Vec<u8> = Size::FOUR
            .cells()
            .map(|cell| board.get(cell).unwrap_or(0))
            .collect();
        <[u8; 16]>::try_from(numbers).unwrap()
    };
    let arrays: Vec<_> = boards.iter().map(cells).collect();
    let ours = || {
        boards
            .iter()
            .map(|board| solver.smallest(board))
            .collect::<Vec<_>>()
    };
    let plain = || {
        arrays
            .iter()
            .map(|&cells| plain_dfs(cells))
            .collect::<Vec<_>>()
    };
    assert!(
        ours()
            .iter()
            .map(|found| found.as_ref().map(cells))
            .eq(plain())
    );

    let [ours, plain] =
        [quickest(200, ours), quickest(3, plain)].map(|all| all / boards.len() as f64);
    report("A 7-clue number board", ours, "the plain DFS", plain);
    plain
}

/// All that the window asks after an edit.
fn complete_answer(board: &Board, rules: Rules, selected: Cell) {
    let solver = Solver::new(rules);
    if solver.smallest(board).is_some() {
        black_box((
            solver.solutions(board),
            solver.settled(board),
            Solver::new(Rules::Diagonals).count(board),
        ));
    } else {
        black_box(solver.obstacle(board));
    }
    black_box(solver.candidates(board, selected));
}

/// The slowest, under both rules, of every board with two clues, which have the longest searches, and
/// of 17,000 with 0 to 16 random clues.
fn worst_number_edit() -> f64 {
    let one_more = |board: Board| {
        let later = Size::FOUR
            .cells()
            .rev()
            .take_while(move |&cell| board.get(cell).is_none());
        later.flat_map(move |cell| (1..=16).map(move |number| board.with(cell, Some(number))))
    };
    let mut boards: Vec<Board> = one_more(Board::default()).flat_map(one_more).collect();
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    boards.extend((0..17_000).map(|round| {
        let mut numbers: Vec<u8> = (1..=16).collect();
        numbers.shuffle(rng);
        numbers[round % 17..].fill(0);
        numbers.shuffle(rng);
        Board::from_numbers(&numbers).unwrap()
    }));
    let cells: Vec<Cell> = Size::FOUR.cells().collect();
    let edits = boards.iter().zip(cells.iter().cycle());
    let edits = edits.flat_map(|(board, &cell)| {
        [Rules::default(), Rules::Diagonals].map(|rules| (board, rules, cell))
    });
    slowest(edits, |&(board, rules, cell)| {
        complete_answer(board, rules, cell)
    })
}

/// Measures again whatever looks like a new worst, so that one hiccup does not set the result.
fn slowest<T>(items: impl Iterator<Item = T>, work: impl Fn(&T)) -> f64 {
    items.fold(0.0, |worst, item| {
        match quickest(1, || work(&item)) > worst {
            true => quickest(5, || work(&item)).max(worst),
            false => worst,
        }
    })
}

/// Returns the time of the slowest complete answer.
fn flip_boards() -> f64 {
    let board = |mask: u16| {
        let black = Size::FOUR
            .cells()
            .zip(0..)
            .filter(|(_, bit)| mask >> bit & 1 == 1);
        black.fold(
            flip::Board::filled(Size::FOUR, Colour::White),
            |board, (cell, _)| board.with(cell, Colour::Black),
        )
    };
    let boards: Vec<flip::Board> = (0..=u16::MAX).map(board).collect();
    let ours = || {
        boards
            .iter()
            .map(|board| Some(flip::solve(board, Goal::Either)?.presses.len()))
            .collect::<Vec<_>>()
    };
    let plain = || (0..=u16::MAX).map(per_board_bfs).collect::<Vec<_>>();
    assert_eq!(ours(), plain());

    let [ours, plain] =
        [quickest(20, ours), quickest(1, plain)].map(|all| all / boards.len() as f64);
    report(
        "A 4×4 Flip board, averaged over all",
        ours,
        "a BFS for each board",
        plain,
    );
    slowest(boards.iter(), |board| {
        drop(black_box((
            flip::obstacle(board),
            flip::shortest_solutions(board, Goal::Either),
        )))
    })
}
