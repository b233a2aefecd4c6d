//! Own games: holes, switches, patterns and pictures.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::flip::{self, Board, Colour, Game, Pattern, Press, Wiring};
use crate::grid::Cell;

const GAME: &str = "goal: .bw/bbb/ww.\npress: x.x/.x./x.x\nholes: A1 C3\npress A1: B1 A2\n\
    press B2:\n.ww\nwbw\nbw.\n";

/// Each is [`GAME`] as someone might write it.
pub(super) const FORMS: [&str; 5] = [
    GAME,
    "My game\nHoles: c3, a1\nPress B2 :\nPRESS A1: A2,B1 # the lever\npress: X.X / .X. / X.X\n\
        goal: .BW / BBB / WW.\n\n. w w\nw b w\nb w .",
    "1\n3 3\npress: #.#/.#./#.#\nholes: A1 C3\npress A1: B1 A2\npress B2:\ngoal: .bw/bbb/ww.\n\
        .00\n010\n10.",
    "goal: .bw/bbb/ww.,,\npress: x.x/.x./x.x,,\nholes: A1 C3,,\npress A1: B1 A2,,\npress B2:,,\n\
        .,0,0\n0,1,0\n1,0,.",
    "goal: .bw/bbb/ww.\npress: x.x/.x./x.x\nholes: A1 C3\npress A1: B1 A2\npress B2:\n\
        Case 1. .ww/wbw/bw.",
];

fn names(cells: &[Cell]) -> String {
    let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
    names.join(" ")
}

fn first_case(text: &str) -> (Board, Goal) {
    match read_text(text).unwrap().puzzles {
        Puzzles::Flip { goal, boards } => (boards[0], goal),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_lines_say_what_each_press_turns() {
    let (board, goal) = first_case(GAME);
    let reach = |row, column| names(&board.reach(board.size().cell(row, column).unwrap()));
    assert_eq!(reach(0, 0), "B1 A2");
    assert_eq!(reach(0, 1), "B1 A2 C2");
    assert_eq!(reach(1, 1), "");
    assert_eq!(reach(2, 2), "");
    assert_eq!(goal.to_string(), ".bw/bbb/ww.");

    let (row, _) = first_case("press: ..x\n1 3\nwww");
    assert_eq!(names(&row.reach(Cell::default())), "B1");
}

#[test]
fn every_form_of_a_game_is_saved_in_the_clean_one() {
    for text in FORMS {
        let saved = read_text(text).map(|reading| write(&reading.puzzles));
        assert_eq!(saved.as_deref(), Ok(GAME), "{text}");
    }
}

#[test]
fn a_pattern_is_no_row_of_a_board_in_the_same_symbols() {
    let (board, _) = first_case("press: x.x/.x./x.x\ngoal: white\nx.x\n.x.\nx.x");
    let solution = flip::solve(&board, Goal::White).unwrap();
    assert_eq!(names(&solution.presses), "B2");
}

#[test]
fn a_column_of_bits_is_no_list_of_counts() {
    for letters in ["3 1\nb\nw\nb\n", "2\n2 1\nw\nb\nb\nb\n"] {
        let reading = read_text(bits(letters)).unwrap();
        assert_eq!(write(&reading.puzzles), letters);
    }
}

#[test]
fn a_title_that_starts_like_a_wiring_line_is_still_a_title() {
    for title in ["Holes: none here", "Press 1: the first try", "Press Enter:"] {
        let reading = read_text(format!("{title}\n{FLIP}")).unwrap();
        assert_eq!(write(&reading.puzzles), FLIP);
    }
}

#[test]
fn a_faulty_game_is_refused_at_its_place() {
    let white = "www\nwww\nwww\n";
    let holed = ".ww\nwww\nwww\n";
    for (lines, board, place, cause) in [
        ("press A1: B1 D4", white, (1, 14), "D4 is not on"),
        ("press D1: B1", white, (1, 7), "D1 is not on"),
        ("holes: A1 A4", holed, (1, 11), "A4 is not on"),
        ("holes: A1 Z9", holed, (1, 11), "expected a cell"),
        ("holes: A0", white, (1, 8), "expected a cell"),
        ("press 2B: A1", white, (1, 7), "expected a cell"),
        ("press A1: B1 and C1", white, (1, 14), "expected a cell"),
        ("holes: A1\npress B1: B1 A1", holed, (2, 14), "is a hole"),
        ("holes: B1", "wbw\nwww\nwww", (2, 2), "a piece in B1"),
        ("holes: A1", ".ww\nw.w\nwww", (3, 2), "names B2"),
        ("holes: A1", ".ww\n.q.\nwww", (3, 2), "found \"q\""),
        ("holes: A1", ".xx\nxox\noxo", (2, 1), "in b and w"),
        ("goal: white", ".ww\nwbw\nwww", (2, 1), "\"holes:"),
        ("holes: A1 B1\n1 2", "..", (3, 1), "every cell is a hole"),
        ("press: xx/xx", white, (1, 8), "centre"),
        ("press: x/xxx/x", white, (1, 8), "centre"),
        ("press: x.x//x.x", white, (1, 8), "centre"),
        ("press: x.x .x. x.x", white, (1, 8), "centre"),
        ("press: .....x.....", white, (1, 8), "centre"),
        ("press: xox/oxo/xox", white, (1, 8), "or a pattern"),
        ("goal: bw/wb", white, (1, 7), "goal is 2×2"),
        ("goal: bwb/wb/bwb", white, (1, 7), "or a picture"),
        ("goal: .ww/www/www", white, (1, 7), "names A1"),
        ("holes: A1\ngoal: bww/www/www", holed, (2, 7), "piece in A1"),
        ("press A1: B1\npress A1: A2", white, (2, 11), "press A1: B1"),
        ("holes: A1\nholes: B1", holed, (2, 8), "holes: A1"),
        ("www\nwww\nwww", "press A1: B1", (4, 1), "above the boards"),
        ("press A1:\nww\nww", white, (4, 1), "one size"),
        ("goal: bw/wb\nww\nww", white, (4, 1), "one size"),
    ] {
        let error = read_text(format!("{lines}\n{board}")).unwrap_err();
        assert_eq!(error.line().zip(error.column()), Some(place), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_wiring_with_too_many_quiet_sets_is_refused() {
    let cells = Size::new(5, 5).unwrap().cells();
    let lines: String = cells.map(|cell| format!("press {cell}: A1\n")).collect();
    let error = read_text(lines + &"wwwww\n".repeat(5)).unwrap_err();
    assert!(error.to_string().contains("2^24"), "{error}");
}

#[test]
fn boards_of_different_games_are_never_read_as_one_game() {
    let wired = first_case("press A1: B2\nww\nww").0;
    let holed = first_case("holes: A1\n.w\nww").0;
    let plain = first_case("ww\nww").0;
    for pair in [[wired, plain], [wired, holed], [holed, plain]] {
        for boards in [pair.to_vec(), vec![pair[1], pair[0]]] {
            let goal = Goal::Either;
            assert!(read_text(write(&Puzzles::Flip { goal, boards })).is_err());
        }
    }
}

/// From nearly none of the cells to nearly all.
fn some_of(cells: impl Iterator<Item = Cell>, rng: &mut ChaCha8Rng) -> Vec<Cell> {
    let share = [0.0, 0.1, 0.5, 0.9][rng.random_range(0..4)];
    crate::flip::some_of(cells, share, rng)
        .into_iter()
        .collect()
}

fn random_game(rng: &mut ChaCha8Rng) -> Option<Game> {
    let longest = [2, 4, 4, 6, 20][rng.random_range(0..5)];
    let size = Size::stated(rng.random_range(1..=longest), rng.random_range(1..=longest))?;
    let mut steps = Vec::new();
    for _ in 0..rng.random_range(0..6) {
        let down = rng.random_range(-4..=4_i8);
        let right = rng.random_range(-4..=4_i8);
        steps.push((isize::from(down), isize::from(right)));
    }
    let press = match Press::ALL.get(rng.random_range(0..6)) {
        Some(&named) => named,
        None => Press::Pattern(Pattern::new(&steps)?),
    };
    let mut wiring = Wiring::default();
    wiring.holes.extend(some_of(size.cells(), rng));
    for switch in some_of(size.cells(), rng) {
        let pieces = size.cells().filter(|cell| !wiring.holes.contains(cell));
        let turned = some_of(pieces, rng).into_iter().collect();
        wiring.switches.insert(switch, turned);
    }
    Game::new(size, press, &wiring).ok()
}

#[test]
fn every_game_is_saved_and_read_back_the_same() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut tried = 0;
    while tried < 600 {
        let Some(game) = random_game(rng) else {
            continue;
        };
        tried += 1;
        let count = [1, 1, 2, 4, 9, 10, 11, 16][rng.random_range(0..8)];
        let kind_of_goal = rng.random_range(0..5);
        let white = game.filled(Colour::White);
        let mut board = || white.turned(some_of(game.pieces(), rng));
        let picture = Goal::Picture(board());
        let goal = Goal::ALL.get(kind_of_goal).copied().unwrap_or(picture);
        let boards = (0..count).map(|_| board()).collect();
        let puzzles = Puzzles::Flip { goal, boards };

        let text = write(&puzzles);
        let joined = read_text(text.repeat(2)).map(|reading| reading.puzzles.count());
        assert_eq!(joined, Ok(2 * count), "{text}");
        let notices = Vec::new();
        assert!(
            read_text(&text) == Ok(Reading { puzzles, notices }),
            "{text}"
        );
    }
}
