//! Every documented item of the library, used as another crate uses it.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use quadrille::flip::{self, Colour, Goal};
use quadrille::numbers::{self, Count, Rules, Solutions, Solver};
use quadrille::text::{self, Kind, Options, Puzzles, ReadError, Reading};
use quadrille::{Cell, Size};

const FLIP_SAMPLE: &str = "bwwb\nbbwb\nbwwb\nbwww\n";
const MAGIC_SQUARE: [u8; 9] = [2, 7, 6, 9, 5, 1, 4, 3, 8];

fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

/// A cell that need not be on the board under test.
fn cell(row: usize, column: usize) -> Cell {
    size(20, 20).cell(row, column).unwrap()
}

fn read(text: &str, options: &Options) -> Result<Reading, ReadError> {
    text::read(text.as_bytes(), options)
}

fn flip_sample() -> flip::Board {
    let reading = read(FLIP_SAMPLE, &Options::default()).unwrap();
    let Puzzles::Flip { boards, .. } = reading.puzzles else {
        panic!("the sample is a Flip board");
    };
    boards[0]
}

fn number_board(numbers: &[u8]) -> numbers::Board {
    numbers::Board::from_numbers(numbers).unwrap()
}

fn after(board: flip::Board, presses: &[Cell]) -> flip::Board {
    let mut board = board;
    for &press in presses {
        board = board.pressed(press);
    }
    board
}

// The compiler checks these bounds: losing a trait breaks the build of this test.
const fn is_shareable<T>()
where
    T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
{
}
const fn is_comparable<T: Eq>() {}
const fn is_copyable<T: Copy + Eq>() {}
const fn is_key<T: Copy + Eq + Hash>() {}
const fn is_ordered<T: Ord>() {}
const fn has_default<T: Default>() {}
const fn is_printable<T: Display>() {}
const fn is_error<T: Error>() {}

const _: () = {
    is_shareable::<(Size, Cell)>();
    is_shareable::<(flip::Board, Colour, Goal, flip::Solution, flip::Obstacle)>();
    is_shareable::<(numbers::Board, Rules, Count, numbers::Obstacle)>();
    is_shareable::<(Solver, Solutions)>();
    is_shareable::<(Kind, Options, Puzzles, ReadError, Reading)>();
    is_comparable::<(flip::Solution, flip::Obstacle, numbers::Obstacle)>();
    is_comparable::<(Puzzles, ReadError, Reading)>();
    is_copyable::<(Count, Options)>();
    is_key::<(Size, Cell, Kind)>();
    is_key::<(flip::Board, Colour, Goal, numbers::Board, Rules)>();
    is_ordered::<Cell>();
    has_default::<(Cell, Goal, numbers::Board, Rules, Options)>();
    is_printable::<Size>();
    is_printable::<Cell>();
    is_printable::<Colour>();
    is_printable::<Kind>();
    is_printable::<flip::Board>();
    is_printable::<numbers::Board>();
    is_error::<ReadError>();
};

#[test]
fn a_size_has_sides_from_2_to_20() {
    let size: Size = Size::new(2, 20).unwrap();
    assert_eq!(size.rows(), 2_usize);
    assert_eq!(size.columns(), 20_usize);
    assert_eq!(size.to_string(), "2×20");
    assert_eq!(Size::new(4, 4), Some(Size::FOUR));
    assert_eq!(Size::new(1, 4), None);
    assert_eq!(Size::new(4, 21), None);
}

#[test]
fn cells_count_from_0_and_print_as_in_a_spreadsheet() {
    let cell: Cell = Size::FOUR.cell(2, 1).unwrap();
    assert_eq!(cell.row(), 2_usize);
    assert_eq!(cell.column(), 1_usize);
    assert_eq!(cell.to_string(), "B3");
    assert_eq!(Cell::default().to_string(), "A1");
    assert_eq!(Size::FOUR.cell(4, 0), None);
}

#[test]
fn cells_come_and_sort_in_reading_order() {
    let cells: Vec<Cell> = size(2, 2).cells().collect();
    assert_eq!(cells, [cell(0, 0), cell(0, 1), cell(1, 0), cell(1, 1)]);
    assert!(cells.is_sorted());
    assert_eq!(size(2, 3).cells().next_back(), Some(cell(1, 2)));
}

#[test]
fn the_defaults_are_the_usual_rules() {
    assert_eq!(Goal::default(), Goal::Either);
    assert_eq!(Rules::default(), Rules::RowsAndColumns);
    assert_eq!(
        numbers::Board::empty(Size::FOUR),
        Some(numbers::Board::default())
    );
}

#[test]
fn colours_and_puzzles_print_their_names() {
    for colour in [Colour::White, Colour::Black] {
        // A match needs no wildcard, since there will never be a third colour.
        let name = match colour {
            Colour::White => "white",
            Colour::Black => "black",
        };
        assert_eq!(colour.to_string(), name);
    }
    assert_eq!(Kind::Flip.to_string(), "Flip Game");
    assert_eq!(Kind::Numbers.to_string(), "Number Board");
}

#[test]
fn a_flip_board_is_changed_by_one_piece_or_by_a_press() {
    let white = flip::Board::filled(size(2, 3), Colour::White);
    assert_eq!(white.size(), size(2, 3));
    assert_eq!(white.get(cell(1, 2)), Some(Colour::White));
    assert_eq!(
        white.with(cell(1, 2), Colour::Black).to_string(),
        "www\nwwb\n"
    );
    assert_eq!(white.with(cell(1, 2), Colour::White), white);
    assert_eq!(white.pressed(cell(0, 1)).to_string(), "bbb\nwbw\n");
}

#[test]
fn a_cell_off_a_flip_board_changes_nothing() {
    let white = flip::Board::filled(size(2, 3), Colour::White);
    let outside = cell(2, 0);
    assert_eq!(white.get(outside), None);
    assert_eq!(white.with(outside, Colour::Black), white);
    assert_eq!(white.pressed(outside), white);
}

#[test]
fn a_flip_solution_finishes_the_board_in_the_colour_that_it_names() {
    let board = flip_sample();
    let solution: flip::Solution = flip::solve(&board, Goal::Either).unwrap();
    let finished = flip::Board::filled(Size::FOUR, solution.ends);
    assert_eq!(solution.presses.len(), 4);
    assert_eq!(after(board, &solution.presses), finished);
}

#[test]
fn the_goal_decides_which_colour_counts() {
    let black = flip::Board::filled(size(5, 5), Colour::Black);
    let presses = |goal| flip::solve(&black, goal).unwrap().presses.len();
    assert_eq!(presses(Goal::Either), 0);
    assert_eq!(presses(Goal::Black), 0);
    assert_eq!(presses(Goal::White), 15);
}

#[test]
fn all_shortest_solutions_start_with_the_one_that_solve_gives() {
    let board = flip_sample();
    let solutions: Vec<flip::Solution> = flip::shortest_solutions(&board, Goal::Either);
    assert_eq!(solutions.len(), 2);
    assert_eq!(
        solutions.first(),
        flip::solve(&board, Goal::Either).as_ref()
    );
    assert_eq!(solutions[1].presses.len(), 4);
    assert_ne!(solutions[0], solutions[1]);
    assert_eq!(flip::obstacle(&board), None);
}

#[test]
fn an_impossible_flip_board_has_a_proof_and_a_repair() {
    let corner = cell(0, 0);
    let white = flip::Board::filled(Size::FOUR, Colour::White);
    let board = white.with(corner, Colour::Black);
    assert_eq!(flip::solve(&board, Goal::Either), None);
    assert_eq!(flip::shortest_solutions(&board, Goal::Either), []);

    let obstacle: flip::Obstacle = flip::obstacle(&board).unwrap();
    let proof: Vec<Cell> = obstacle.proof;
    assert_eq!(obstacle.repair, vec![corner]);
    assert!(proof.contains(&corner));
    for press in Size::FOUR.cells() {
        let pressed = white.pressed(press);
        let turned = proof
            .iter()
            .filter(|&&cell| pressed.get(cell) == Some(Colour::Black));
        assert_eq!(turned.count() % 2, 0, "{press}");
    }
}

#[test]
fn a_number_board_has_a_side_of_3_to_6_and_numbers_that_fit() {
    assert_eq!(
        numbers::Board::empty(size(6, 6)).unwrap().size(),
        size(6, 6)
    );
    assert_eq!(numbers::Board::empty(size(3, 4)), None);
    assert_eq!(
        numbers::Board::from_numbers(&[0; 9]),
        numbers::Board::empty(size(3, 3))
    );
    assert_eq!(numbers::Board::from_numbers(&[0; 10]), None);
    assert_eq!(numbers::Board::from_numbers(&[10; 9]), None);
}

#[test]
fn a_cell_of_a_number_board_is_set_or_cleared() {
    let full = number_board(&MAGIC_SQUARE);
    assert_eq!(full.get(cell(0, 1)), Some(7_u8));
    let cleared = full.with(cell(0, 1), None);
    assert_eq!(cleared.get(cell(0, 1)), None);
    assert_eq!(cleared.to_string(), "2 -1 6\n9 5 1\n4 3 8\n");
    assert_eq!(cleared.with(cell(0, 1), Some(7)), full);
}

#[test]
fn a_cell_or_number_that_does_not_fit_changes_nothing() {
    let full = number_board(&MAGIC_SQUARE);
    assert_eq!(full.get(cell(3, 0)), None);
    assert_eq!(full.with(cell(3, 0), Some(1)), full);
    assert_eq!(full.with(cell(0, 0), Some(0)), full);
    assert_eq!(full.with(cell(0, 0), Some(10)), full);
}

#[test]
fn the_rules_decide_the_count_and_the_smallest_solution() {
    let empty = number_board(&[0; 9]);
    let usual = Solver::new(Rules::RowsAndColumns);
    let count: Count = usual.count(&empty);
    assert_eq!(count.found, 72_usize);
    assert!(count.exact);
    assert_eq!(
        usual.smallest(&empty),
        Some(number_board(&[1, 5, 9, 6, 7, 2, 8, 3, 4]))
    );

    let magic = Solver::new(Rules::Diagonals);
    assert_eq!(magic.count(&empty).found, 8);
    assert_eq!(magic.smallest(&empty), Some(number_board(&MAGIC_SQUARE)));
    assert_eq!(magic.obstacle(&empty), None);
}

#[test]
fn counting_on_5x5_stops_at_1000() {
    let count = Solver::new(Rules::RowsAndColumns).count(&number_board(&[0; 25]));
    assert_eq!(count.found, 1000);
    assert!(!count.exact);
}

#[test]
fn solutions_are_browsed_in_ascending_order() {
    let empty = number_board(&[0; 9]);
    let solver = Solver::new(Rules::Diagonals);
    let solutions: Solutions = solver.solutions(&empty);
    assert_eq!(solutions.count(), solver.count(&empty));
    assert_eq!(solutions.get(0), Some(number_board(&MAGIC_SQUARE)));
    assert_eq!(
        solutions.get(7),
        Some(number_board(&[8, 3, 4, 1, 5, 9, 6, 7, 2]))
    );
    assert_eq!(solutions.get(8), None);
}

#[test]
fn candidates_and_settled_cells_describe_all_solutions() {
    let empty = number_board(&[0; 9]);
    let solver = Solver::new(Rules::Diagonals);
    let candidates: Vec<Count> = solver.candidates(&empty, cell(0, 0));
    let found: Vec<usize> = candidates.iter().map(|count| count.found).collect();
    assert_eq!(found, [0, 2, 0, 2, 0, 2, 0, 2, 0]);
    let settled: Vec<Cell> = solver.settled(&empty);
    assert_eq!(settled, [cell(1, 1)]);
}

#[test]
fn an_impossible_number_board_has_a_conflict_and_a_repair() {
    let board = number_board(&[7, 0, 0, 0, 7, 0, 0, 0, 0]);
    let solver = Solver::new(Rules::RowsAndColumns);
    assert_eq!(solver.smallest(&board), None);

    let obstacle: numbers::Obstacle = solver.obstacle(&board).unwrap();
    let conflict: Vec<Cell> = obstacle.conflict;
    let repair: Vec<Cell> = obstacle.repair;
    assert_eq!(conflict, [cell(0, 0), cell(1, 1)]);
    assert_eq!(repair.len(), 1);
    assert!(solver.smallest(&board.with(repair[0], None)).is_some());
}

#[test]
fn both_puzzles_are_written_in_the_clean_form_and_read_back() {
    let flip = Puzzles::Flip {
        goal: Goal::White,
        boards: vec![flip_sample()],
    };
    let numbers = Puzzles::Numbers {
        rules: Rules::Diagonals,
        boards: vec![number_board(&MAGIC_SQUARE)],
    };
    for (puzzles, clean) in [
        (flip, "goal: white\nbwwb\nbbwb\nbwwb\nbwww\n"),
        (numbers, "rules: diagonals\n1\n2 7 6\n9 5 1\n4 3 8\n"),
    ] {
        let written: String = text::write(&puzzles);
        assert_eq!(written, clean);
        let reading = read(clean, &Options::default()).unwrap();
        assert_eq!(reading.puzzles, puzzles);
        assert_eq!(reading.notices, [""; 0]);
    }
}

#[test]
fn a_guess_comes_with_a_notice() {
    let reading = read("1 0 0\n1 1 0\n1 0 1\n", &Options::default()).unwrap();
    let notices: Vec<String> = reading.notices;
    assert_eq!(notices.len(), 2, "the colours, and the goal");
    assert!(
        notices[0].starts_with("Only 0 and 1 were found"),
        "{notices:?}"
    );
}

#[test]
fn options_set_the_size_and_the_goal() {
    let mut options = Options::default();
    options.size = Some(size(2, 3));
    options.goal = Some(Goal::Black);
    let expected = Puzzles::Flip {
        goal: Goal::Black,
        boards: vec![flip::Board::filled(size(2, 3), Colour::White); 2],
    };
    assert_eq!(
        read("www\nwww\nwww\nwww\n", &options).unwrap().puzzles,
        expected
    );
}

#[test]
fn options_set_the_puzzle_and_the_rules() {
    let mut options = Options::default();
    options.puzzle = Some(Kind::Numbers);
    options.rules = Some(Rules::Diagonals);
    let expected = Puzzles::Numbers {
        rules: Rules::Diagonals,
        boards: vec![number_board(&[1, 0, 0, 0, 0, 0, 0, 0, 0])],
    };
    assert_eq!(
        read("1 0 0\n0 0 0\n0 0 0\n", &options).unwrap().puzzles,
        expected
    );
}

#[test]
fn a_refusal_is_one_line_with_the_place_first() {
    let error = read("bwwb\nbbxb\nbwwb\nbwww\n", &Options::default()).unwrap_err();
    assert_eq!(error.line(), Some(2_usize));
    assert_eq!(error.column(), Some(3_usize));
    let message = error.to_string();
    assert!(
        message.starts_with("line 2, column 3: found \"x\""),
        "{message}"
    );
    assert_eq!(message.lines().count(), 1);
}

#[test]
fn a_text_over_16_mib_is_refused_as_a_whole() {
    let bytes = vec![b'b'; 16 * 1024 * 1024 + 1];
    let error = text::read(&bytes, &Options::default()).unwrap_err();
    assert_eq!(error.line(), None);
    assert_eq!(error.column(), None);
    assert_eq!(
        error.to_string(),
        "the text is larger than the limit of 16 MiB"
    );
}

#[test]
fn a_square_is_completed_in_its_own_numbering() {
    use numbers::{Completion, Numbering, Square};
    let solver = Solver::new(Rules::Diagonals);
    let empty = |numbering| Square::empty(size(3, 3), numbering).unwrap();
    let centre = size(3, 3).cell(1, 1).unwrap();

    let range = empty(Numbering::Range { first: -4, last: 4 });
    let Completion::Solved(smallest) = solver.complete(&range) else {
        panic!("-4 to 4 make a magic square");
    };
    assert_eq!(smallest.to_string(), "-3 2 1\n4 0 -4\n-1 -2 3\n");

    let open = empty(Numbering::Any { sum: Some(27) });
    let Completion::Undetermined {
        pinned, missing, ..
    } = solver.complete(&open)
    else {
        panic!("many magic squares have the sum 27");
    };
    assert_eq!(pinned, open.with(centre, Some(9)));
    assert_eq!(missing, 2);

    let off_centre = open.with(centre, Some(8));
    assert_eq!(solver.complete(&off_centre), Completion::Impossible);
}

#[test]
fn a_single_row_or_column_is_solved_as_brute_force_solves_it_and_reads_back() {
    for (length, press) in (2..=8).flat_map(|length| [(length, "neighbours"), (length, "wrap")]) {
        // The fewest presses for each board, from trying every set of presses on an all-white one.
        let mut fewest = vec![None; 1 << length];
        for set in 0..1_usize << length {
            let mut board = 0;
            for cell in (0..length).filter(|cell| set >> cell & 1 == 1) {
                let mut turned = (0b111 << cell >> 1) & ((1 << length) - 1);
                if press == "wrap" {
                    turned |= (1 << ((cell + 1) % length)) | (1 << ((cell + length - 1) % length));
                }
                board ^= turned;
            }
            let count = set.count_ones() as usize;
            fewest[board] = Some(fewest[board].map_or(count, |best: usize| best.min(count)));
        }
        for (mask, &expected) in fewest.iter().enumerate() {
            let pieces: Vec<&str> = (0..length)
                .map(|cell| ["w", "b"][mask >> cell & 1])
                .collect();
            let row = format!("1 {length}\n{}\n", pieces.concat());
            let column = format!("{length} 1\n{}\n", pieces.join("\n"));
            for shape in [row, column] {
                let file = format!("goal: white\npress: {press}\n{shape}");
                let puzzles = text::read(file.as_bytes(), &Options::default())
                    .unwrap()
                    .puzzles;
                let again = text::read(text::write(&puzzles).as_bytes(), &Options::default());
                assert_eq!(again.unwrap().puzzles, puzzles, "{file}");
                let Puzzles::Flip { goal, boards } = puzzles else {
                    panic!("{file} is not a Flip board");
                };
                let presses = flip::solve(&boards[0], goal).map(|found| found.presses.len());
                assert_eq!(presses, expected, "{file}");
            }
        }
    }
}
