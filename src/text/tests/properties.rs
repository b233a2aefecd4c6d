//! What holds for every file.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::flip::{self, Press};
use crate::numbers::{self, Numbering, Rules, Square};

fn flip_board() -> impl Strategy<Value = flip::Board> {
    let side = || prop_oneof![4 => 2..=5_usize, 1 => 2..=20_usize];
    (side(), side(), any::<bool>(), vec(any::<bool>(), 400)).prop_map(
        |(rows, columns, square, black)| {
            let size = Size::new(rows, if square { rows } else { columns }).unwrap();
            flip::Board::from_black(size, (0..size.area()).filter(|&index| black[index]))
        },
    )
}

/// Few different numbers make the boards that are easiest to mistake for something else.
fn number_board() -> impl Strategy<Value = numbers::Board> {
    (3..=6_u8, 0..=1_u8, select(&[1, 2, 4, 36][..]))
        .prop_flat_map(|(side, least, most)| {
            vec(least..=most.min(side * side), usize::from(side * side))
        })
        .prop_map(|cells| numbers::Board::from_numbers(&cells).unwrap())
}

/// A board of any numbers. Small ones look like bits, counts, empty marks and headings.
fn any_square(sum: Option<i32>) -> impl Strategy<Value = Square> {
    let numbers = select(vec![0..=1, -1..=5, -9999..=9999]);
    let cells = (numbers, select(&[0.01, 0.6, 0.999][..]))
        .prop_flat_map(|(numbers, share)| vec(proptest::option::weighted(share, numbers), 36));
    (3..=6_usize, cells, proptest::bool::weighted(0.2)).prop_map(
        move |(side, cells, has_headings)| {
            let size = Size::new(side, side).unwrap();
            let mut square = Square::empty(size, Numbering::Any { sum }).unwrap();
            for (cell, number) in size.cells().zip(cells) {
                square = square.with(cell, number);
                if has_headings && cell.row().min(cell.column()) == 0 {
                    square = square.with(cell, Some(cell.row().max(cell.column()) as i32));
                }
            }
            square
        },
    )
}

/// Boards of one size in one range, which may hold 0 and -1.
fn range_squares() -> impl Strategy<Value = Vec<Square>> {
    (number_board(), -9..=9_i32, 1..=3_i32, 1..4_usize).prop_map(|(usual, first, step, count)| {
        let size = usual.size();
        let last = first + step * (size.area() as i32 - 1);
        let mut square = Square::empty(size, Numbering::Range { first, last }).unwrap();
        for cell in size.cells() {
            let number = usual
                .get(cell)
                .map(|number| first + step * (i32::from(number) - 1));
            square = square.with(cell, number);
        }
        vec![square; count]
    })
}

fn other_numbers() -> impl Strategy<Value = Puzzles> {
    let any_squares =
        proptest::option::of(-20..=20).prop_flat_map(|sum| vec(any_square(sum), 1..12));
    let rules = select(&[Rules::RowsAndColumns, Rules::Diagonals][..]);
    (rules, prop_oneof![any_squares, range_squares()])
        .prop_map(|(rules, boards)| Puzzles::OtherNumbers { rules, boards })
}

fn flip_puzzles() -> impl Strategy<Value = Puzzles> {
    let parts = (
        select(&Goal::ALL[..]),
        select(&Press::ALL[..]),
        vec(flip_board(), 1..5),
    );
    parts.prop_filter_map("the press suits no board", |(goal, press, boards)| {
        let boards: Vec<_> = boards
            .iter()
            .filter_map(|board| board.with_press(press))
            .collect();
        (!boards.is_empty()).then_some(Puzzles::Flip { goal, boards })
    })
}

fn puzzles() -> impl Strategy<Value = Puzzles> {
    prop_oneof![
        flip_puzzles(),
        other_numbers(),
        (
            select(&[Rules::RowsAndColumns, Rules::Diagonals][..]),
            vec(number_board(), 1..5)
        )
            .prop_map(|(rules, boards)| Puzzles::Numbers { rules, boards }),
    ]
}

const FRAGMENTS: [&str; 24] = [
    "\n",
    "\n",
    " ",
    "X",
    "O",
    "#",
    "on",
    "⬛\u{fe0f}",
    "1",
    "2,0",
    "1e+01",
    ";",
    "[",
    "]",
    "│",
    "+-+",
    "&",
    "\\\\",
    "\\begin{array}{c}",
    "\\end{array}",
    "样例输入",
    "Output",
    "sum: 3",
    "array(",
];

const MUTATIONS: [&str; 30] = [
    "",
    "\n",
    "\r",
    " ",
    ",",
    "|",
    "-",
    ":",
    "*",
    "(",
    ")",
    "[",
    "]",
    "{",
    "\\",
    "&",
    "#",
    ".",
    "a",
    "b",
    "0",
    "12",
    "é",
    "\n,,\n",
    "\n3 3\n",
    "Sample Input\n",
    "/",
    "x",
    "\nholes: B1\n",
    "\npress A2: ",
];

fn posts() -> Vec<&'static str> {
    let posted = posted::FORMS.map(|(text, _)| text);
    [&posted[..], &games::FORMS[..]].concat()
}

/// Whatever is read can be written and read again.
fn assert_survives(bytes: &[u8]) {
    match read_text(bytes) {
        Ok(reading) => {
            let again = read_text(write(&reading.puzzles)).unwrap();
            assert_eq!(again.puzzles, reading.puzzles);
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
}

/// Places in a file, each with a byte that means something to the reader.
fn changes() -> impl Strategy<Value = Vec<(Index, u8)>> {
    let byte = select(&b"bw01 \n\r,|[]/#-.\xff"[..]);
    vec((any::<Index>(), byte), 1..4)
}

/// Whether a line of the clean form is a row, and not a setting, a count or a size.
fn is_row(line: &str) -> bool {
    let is_pieces = line.starts_with(['b', 'w']);
    let is_numbers = !line.contains(':') && line.split(' ').count() > 2;
    is_pieces || is_numbers
}

fn without_cell(row: &str, kind: Kind, cell: Index) -> String {
    let gap = if kind == Kind::Flip { "" } else { " " };
    let mut cells: Vec<&str> = row.split(gap).filter(|cell| !cell.is_empty()).collect();
    cells.remove(cell.index(cells.len()));
    cells.join(gap)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back_the_same_with_no_notice(puzzles in puzzles()) {
        let reading = read_text(write(&puzzles));
        prop_assert_eq!(reading, Ok(Reading { puzzles, notices: vec![] }));
    }

    #[test]
    fn a_file_joined_to_itself_has_its_boards_twice(puzzles in puzzles()) {
        let text = write(&puzzles);
        let joined = read_text(text.repeat(2)).unwrap().puzzles;
        let twice = puzzles.cases().chain(puzzles.cases());
        prop_assert!(joined.cases().eq(twice));
    }

    #[test]
    fn arbitrary_bytes_never_panic(
        bytes in vec(any::<u8>(), 0..200),
        text in r"[bw0-9x.,;|/#:=\[\]\t\n -]{0,80}",
    ) {
        assert_survives(&bytes);
        assert_survives(text.as_bytes());
    }

    #[test]
    fn pieces_of_every_form_never_panic(pieces in vec(select(&FRAGMENTS[..]), 0..40)) {
        assert_survives(pieces.concat().as_bytes());
    }

    #[test]
    fn mutated_files_never_panic(puzzles in puzzles(), changes in changes()) {
        let mut bytes = write(&puzzles).into_bytes();
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        assert_survives(&bytes);
    }

    /// `PROPTEST_CASES` sets the number of rounds and `PROPTEST_RNG_SEED` the seed, here as in the other tests.
    #[test]
    fn mutated_posts_never_panic(
        texts in vec(select(posts()), 1..3),
        changes in vec((any::<Index>(), 0..3_usize, select(&MUTATIONS[..])), 1..6),
    ) {
        let mut bytes = texts.join("\n").into_bytes();
        for (place, removed, inserted) in changes {
            let start = place.index(bytes.len() + 1);
            let end = bytes.len().min(start + removed);
            bytes.splice(start..end, inserted.bytes());
        }
        assert_survives(&bytes);
    }

    #[test]
    fn a_lost_cell_or_row_is_never_silently_another_puzzle(
        puzzles in puzzles(),
        row: Index,
        cell: Index,
        whole_row: bool,
    ) {
        let mut lines: Vec<String> = write(&puzzles).lines().map(String::from).collect();
        let rows: Vec<usize> = (0..lines.len()).filter(|&index| is_row(&lines[index])).collect();
        let row = *row.get(&rows);
        if whole_row {
            lines.remove(row);
        } else {
            lines[row] = without_cell(&lines[row], puzzles.kind(), cell);
        }
        if let Ok(reading) = read_text(lines.join("\n")) {
            prop_assert!(!reading.notices.is_empty(), "{reading:?}");
        }
    }
}
