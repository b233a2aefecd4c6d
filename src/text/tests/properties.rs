//! What holds for every file.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::flip;
use crate::numbers::{self, Rules};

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
    (3..=5_u8, 0..=1_u8, select(&[1, 2, 4, 25][..]))
        .prop_flat_map(|(side, least, most)| {
            vec(least..=most.min(side * side), usize::from(side * side))
        })
        .prop_map(|cells| numbers::Board::from_numbers(&cells).unwrap())
}

fn puzzles() -> impl Strategy<Value = Puzzles> {
    prop_oneof![
        (select(&Goal::ALL[..]), vec(flip_board(), 1..5))
            .prop_map(|(goal, boards)| Puzzles::Flip { goal, boards }),
        (
            select(&[Rules::RowsAndColumns, Rules::Diagonals][..]),
            vec(number_board(), 1..5)
        )
            .prop_map(|(rules, boards)| Puzzles::Numbers { rules, boards }),
    ]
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
    fn arbitrary_bytes_never_panic(
        bytes in vec(any::<u8>(), 0..200),
        text in r"[bw0-9x.,;|/#:=\[\]\t\n -]{0,80}",
    ) {
        assert_survives(&bytes);
        assert_survives(text.as_bytes());
    }

    #[test]
    fn mutated_files_never_panic(puzzles in puzzles(), changes in changes()) {
        let mut bytes = write(&puzzles).into_bytes();
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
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
