//! The cells of number boards in 1 to *n*², and what they share with those in other numbers.

use super::cells::{Cells, Entry, Objection};
use super::doubts;
use super::notice::Notice;
use super::number_cell::NumberCell;
use super::refusal::{Cause, Refusal};
use super::source::{Source, Span};
use super::table::{Row, Table};
use super::word;
use super::word::Spelling;
use crate::grid::Size;
use crate::numbers::Board;
use crate::puzzles::Kind;

pub(super) struct NumberCells;

/// Whether the clue is one of 1 to `largest`.
fn is_usual(clue: i32, largest: usize) -> bool {
    usize::try_from(clue).is_ok_and(|clue| clue <= largest)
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

    fn words_per_row(&self, table: &Table, row: &Row, given_size: Option<Size>) -> Option<usize> {
        let words = row.words.len();
        if let Some(size) = given_size {
            // One word more is a count in front.
            let is_board = words == size.area() || words == size.area() + 1;
            return is_board.then_some(size.columns());
        }
        // Nine rows of nine are more likely a sudoku than nine boards.
        let is_board = row.bracketed || table.rows.len() != words;
        // A count in front is told from a typo only where the text has nothing else.
        let has_count = table.rows.len() == 1 && table.texts(row).next() == Some(b"1");
        match words {
            16 | 17 => Some(4),
            9 | 25 | 36 if is_board => Some(words.isqrt()),
            10 | 26 | 37 if has_count && !row.bracketed => Some(words.isqrt()),
            _ => None,
        }
    }

    fn width(&self, table: &Table, row: &Row) -> Option<usize> {
        let width = row.words.len();
        // Boards are square, so one row tells the largest number.
        let largest = width.saturating_mul(width);
        for text in table.texts(row) {
            if let NumberCell::Clue(clue) = NumberCell::parse(text)?
                && !is_usual(clue, largest)
            {
                return None;
            }
        }
        Some(width)
    }

    fn objection(table: &Table, rows: &[Row], size_is_stated: bool) -> Option<Objection> {
        if let Some(objection) = headings(table, rows, size_is_stated) {
            return Some(objection);
        }
        let place = second_empty_mark(table, rows)?;
        let is_number = |place: Span| word::number(table.source.get(place)).is_some();
        let has_number = is_number(place) || is_number(table.words(&rows[0])[0]);
        let cause = Cause::TwoEmptyMarks { has_number };
        Some(Objection { cause, place })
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
        &self,
        source: &Source,
        size: Size,
        entries: &[Entry<NumberCell>],
    ) -> Result<Board, Refusal> {
        // `Board::from_numbers` takes 0 for an empty cell.
        let mut numbers = vec![0; entries.len()];
        for (index, entry) in entries.iter().enumerate() {
            let NumberCell::Clue(clue) = entry.value else {
                continue;
            };
            if !is_usual(clue, size.area()) {
                let found = source.quote(entry.place);
                let cause = Cause::ClueNotUsual { found, size };
                return Err(Refusal::at(source, entry.place, cause));
            }
            numbers[index] = clue as u8;
        }
        Board::from_numbers(&numbers).ok_or_else(|| {
            let cause = Cause::WrongWidth {
                cells: size.columns(),
                puzzle: Self::PUZZLE,
            };
            Refusal::at(source, entries[0].place, cause)
        })
    }

    fn doubt(source: &Source, _: &Board, entries: &[Entry<NumberCell>]) -> Option<Notice> {
        doubts::totals(source, entries).or_else(|| doubts::two_values(source, entries))
    }

    fn remark(source: &Source, _: &Board, entries: &[Entry<NumberCell>]) -> Option<Notice> {
        mixed_empty_marks(source, entries.iter().copied())
    }
}

/// A notice if `0` or `-1` marks some empty cells and not all, since it may be meant as a number.
pub(super) fn mixed_empty_marks(
    source: &Source,
    cells: impl Iterator<Item = Entry<NumberCell>>,
) -> Option<Notice> {
    let mut zero = None;
    let mut minus_one = None;
    let mut has_other_mark = false;
    for cell in cells {
        match cell.value {
            NumberCell::Empty => has_other_mark = true,
            NumberCell::EmptyByNumber(0) => zero = zero.or(Some(cell.place)),
            NumberCell::EmptyByNumber(_) => minus_one = minus_one.or(Some(cell.place)),
            NumberCell::Clue(_) => {}
        }
    }
    let is_mixed = has_other_mark || (zero.is_some() && minus_one.is_some());
    if !is_mixed {
        return None;
    }
    let place = zero.or(minus_one)?;
    Some(Notice::NumberAsEmptyMark(source.quote_line(place)))
}

/// Objects to rows whose first row and first column only number the others.
pub(super) fn headings(table: &Table, rows: &[Row], size_is_stated: bool) -> Option<Objection> {
    if size_is_stated || !has_headings(table, rows) {
        return None;
    }
    Some(Objection {
        cause: Cause::Headings,
        place: table.span(&rows[0]),
    })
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
fn has_headings(table: &Table, rows: &[Row]) -> bool {
    let first_row = table.words(&rows[0]);
    let corner = table.source.get(first_row[0]);
    // With headings, the smallest board is one wider than 3. No spreadsheet has -1 in its corner.
    if rows.len() <= 3 || word::is_minus_one(corner) || !is_empty_cell(corner) {
        return false;
    }
    let above_columns = table.texts(&rows[0]).skip(1);
    let first_text = |row: &Row| table.source.get(table.words(row)[0]);
    let beside_rows = rows[1..].iter().map(first_text);
    counts_up(above_columns) && counts_up(beside_rows)
}

/// Whether the cells are 1, 2, 3, … or 0, 1, 2, …, where 0 is one way to write an empty cell.
fn counts_up<'a>(cells: impl Iterator<Item = &'a [u8]>) -> bool {
    let mut expected = 1;
    for (index, text) in cells.enumerate() {
        if index == 0 && is_empty_cell(text) {
            continue;
        }
        if NumberCell::parse(text) != Some(NumberCell::Clue(expected)) {
            return false;
        }
        expected += 1;
    }
    true
}

/// On a board with no clue, the first cell that is marked differently from the corner.
fn second_empty_mark(table: &Table, rows: &[Row]) -> Option<Span> {
    if !rows.iter().all(|row| table.texts(row).all(is_empty_cell)) {
        return None;
    }
    let mark = |place: Span| word::empty_mark(table.source.get(place));
    let mut places = rows.iter().flat_map(|row| table.words(row)).copied();
    let corner = mark(places.next()?);
    places.find(|&place| mark(place) != corner)
}

fn is_empty_cell(text: &[u8]) -> bool {
    matches!(
        NumberCell::parse(text),
        Some(NumberCell::Empty | NumberCell::EmptyByNumber(_))
    )
}

#[cfg(test)]
mod tests {
    use super::NumberCell::{Clue, Empty, EmptyByNumber};
    use super::*;
    use crate::text::reader::testing::table;

    #[test]
    fn a_cell_is_a_clue_or_empty() {
        assert_eq!(NumberCell::parse(b"16"), Some(Clue(16)));
        assert_eq!(NumberCell::parse(b"7.0"), Some(Clue(7)));
        assert_eq!(NumberCell::parse(b"0"), Some(EmptyByNumber(0)));
        assert_eq!(NumberCell::parse(b"null"), Some(Empty));
        assert_eq!(NumberCell::parse(b"1.5"), None);
    }

    #[test]
    fn a_row_with_too_large_a_clue_has_no_width() {
        let table = table("9,,\n10,,");
        assert_eq!(NumberCells.width(&table, &table.rows[0]), Some(3));
        assert_eq!(NumberCells.width(&table, &table.rows[1]), None);
    }

    fn objection(text: &str) -> Option<Cause> {
        let table = table(text);
        let objection = NumberCells::objection(&table, &table.rows, false)?;
        Some(objection.cause)
    }

    #[test]
    fn headings_count_up_from_zero_or_one() {
        assert_eq!(objection(",1,2,3\n1,,,\n2,,,\n3,,,"), Some(Cause::Headings));
        assert_eq!(objection(",0,1,2\n0,,,\n1,,,\n2,,,"), Some(Cause::Headings));
        assert_eq!(objection(",1,2,3\n2,,,\n3,,,\n4,,,"), None);
    }

    #[test]
    fn two_empty_marks_need_a_clue_beside_them() {
        assert_eq!(
            objection("x . x\n. x .\nx . x"),
            Some(Cause::TwoEmptyMarks { has_number: false })
        );
        assert_eq!(objection("x . x\n. 5 .\nx . x"), None);
        assert_eq!(objection("x x x\nx x x\nx x x"), None);
    }
}
