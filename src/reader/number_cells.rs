//! The cells of number boards.

use super::cells::{BoardSize, Cells, Entry};
use super::refusal::{Cause, Refusal};
use super::source::{Source, Span};
use super::table::{Row, Table};
use super::word::{self, Spelling};
use crate::grid::Size;
use crate::numbers::Board;
use crate::puzzles::Kind;

pub(super) struct NumberCells;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NumberCell {
    Empty,
    Clue(usize),
}

impl NumberCell {
    fn parse(text: &[u8]) -> Option<Self> {
        let number = match *text {
            [] | [b'-', b'1'] => return Some(Self::Empty),
            // The usual clues are spelled out because a long file has a million of them.
            [ones @ b'0'..=b'9'] => Some(usize::from(ones - b'0')),
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => {
                Some(usize::from(10 * (tens - b'0') + (ones - b'0')))
            }
            _ => word::integer(text),
        };
        match number {
            Some(0) => Some(Self::Empty),
            Some(clue) => Some(Self::Clue(clue)),
            None if word::empty_mark(text).is_some() => Some(Self::Empty),
            None => None,
        }
    }
}

impl Cells for NumberCells {
    type Value = NumberCell;
    type Board = Board;
    const PUZZLE: Kind = Kind::Numbers;
    const HAS_EMPTY_CELLS: bool = true;

    fn size(rows: usize, columns: usize) -> Option<Size> {
        let size = Size::new(rows, columns)?;
        Board::empty(size).map(|board| board.size())
    }

    fn words_per_row(&self, _: &Table, row: &Row, given_size: Option<Size>) -> Option<usize> {
        let words = row.words.len();
        if let Some(size) = given_size {
            // One word more is a count in front.
            let is_board = words == size.area() || words == size.area() + 1;
            return is_board.then_some(size.columns());
        }
        match words {
            16 | 17 => Some(4),
            9 if row.bracketed => Some(3),
            25 if row.bracketed => Some(5),
            _ => None,
        }
    }

    fn width(&self, table: &Table, row: &Row) -> Option<usize> {
        let width = row.words.len();
        // Boards are square, so one row tells the largest number.
        let largest = width.saturating_mul(width);
        for text in table.texts(row) {
            if let NumberCell::Clue(clue) = NumberCell::parse(text)?
                && clue > largest
            {
                return None;
            }
        }
        Some(width)
    }

    fn read_row(
        &self,
        table: &Table,
        row: &Row,
        entries: &mut Vec<Entry<NumberCell>>,
    ) -> Result<(), Refusal> {
        for &place in table.words(row) {
            let Some(value) = NumberCell::parse(table.source.get(place)) else {
                return Err(refuse_word(table, row, place));
            };
            entries.push(Entry { value, place });
        }
        Ok(())
    }

    fn board(
        source: &Source,
        BoardSize { size, is_stated }: BoardSize,
        entries: &[Entry<NumberCell>],
    ) -> Result<Board, Refusal> {
        let first_row = entries[0].place.to(entries[size.columns() - 1].place);
        if !is_stated && has_headings(source, size, entries) {
            return Err(Refusal::at(source, first_row, Cause::Headings));
        }
        if let Some(place) = second_empty_mark(source, entries) {
            return Err(Refusal::at(source, place, Cause::TwoEmptyMarks));
        }

        // `Board::from_numbers` takes 0 for an empty cell.
        let mut numbers = vec![0; entries.len()];
        for (index, entry) in entries.iter().enumerate() {
            let NumberCell::Clue(clue) = entry.value else {
                continue;
            };
            if clue > size.area() {
                let found = source.quote(entry.place);
                let cause = Cause::ClueTooLarge { found, size };
                return Err(Refusal::at(source, entry.place, cause));
            }
            numbers[index] = clue as u8;
        }
        Board::from_numbers(&numbers).ok_or_else(|| {
            let cause = Cause::WrongWidth {
                cells: size.columns(),
                puzzle: Self::PUZZLE,
            };
            Refusal::at(source, first_row, cause)
        })
    }
}

fn refuse_word(table: &Table, row: &Row, place: Span) -> Refusal {
    let found = table.source.quote(place);
    let cause = if table.texts(row).all(|text| Spelling::Letters.spells(text)) {
        Cause::PiecesAmongNumbers { found }
    } else {
        Cause::UnknownClue { found }
    };
    Refusal::at(table.source, place, cause)
}

/// An empty corner, with the first row and the first column both counting up from 0 or 1.
fn has_headings(source: &Source, size: Size, entries: &[Entry<NumberCell>]) -> bool {
    let side = size.columns();
    let corner = entries[0];
    // With headings, the smallest board is one wider than 3. No spreadsheet has -1 in its corner.
    if side <= 3 || corner.value != NumberCell::Empty {
        return false;
    }
    if word::is_minus_one(source.get(corner.place)) {
        return false;
    }
    let first_row = (1..side).map(|column| entries[column].value);
    let first_column = (1..side).map(|row| entries[row * side].value);
    counts_up(first_row) && counts_up(first_column)
}

/// Whether the cells are 1, 2, 3, … or 0, 1, 2, …, where the 0 was read as an empty cell.
fn counts_up(cells: impl Iterator<Item = NumberCell>) -> bool {
    let mut cells = cells.peekable();
    cells.next_if_eq(&NumberCell::Empty);
    let mut numbered = cells.zip(1..);
    numbered.all(|(cell, number)| cell == NumberCell::Clue(number))
}

/// On a board with no clue, the first cell that is marked differently from the corner.
fn second_empty_mark(source: &Source, entries: &[Entry<NumberCell>]) -> Option<Span> {
    if entries.iter().any(|entry| entry.value != NumberCell::Empty) {
        return None;
    }
    let mark = |entry: &Entry<NumberCell>| word::empty_mark(source.get(entry.place));
    let first = mark(&entries[0]);
    let other = entries.iter().find(|entry| mark(entry) != first)?;
    Some(other.place)
}

#[cfg(test)]
mod tests {
    use super::NumberCell::{Clue, Empty};
    use super::*;
    use crate::reader::testing::table;

    #[test]
    fn a_cell_is_a_clue_or_empty() {
        assert_eq!(NumberCell::parse(b"16"), Some(Clue(16)));
        assert_eq!(NumberCell::parse(b"7.0"), Some(Clue(7)));
        assert_eq!(NumberCell::parse(b"0"), Some(Empty));
        assert_eq!(NumberCell::parse(b"null"), Some(Empty));
        assert_eq!(NumberCell::parse(b"-2"), None);
    }

    #[test]
    fn a_row_with_too_large_a_clue_has_no_width() {
        let table = table("9,,\n10,,");
        assert_eq!(NumberCells.width(&table, &table.rows[0]), Some(3));
        assert_eq!(NumberCells.width(&table, &table.rows[1]), None);
    }

    #[test]
    fn headings_count_up_from_zero_or_one() {
        assert!(counts_up([Clue(1), Clue(2), Clue(3)].into_iter()));
        assert!(counts_up([Empty, Clue(1), Clue(2)].into_iter()));
        assert!(!counts_up([Clue(2), Clue(3), Clue(4)].into_iter()));
        assert!(!counts_up([Empty, Empty, Clue(1)].into_iter()));
    }
}
