//! The cells of number boards, whatever their numbers.

use super::{Cells, Entry, Objection, doubts};
use crate::grid::Size;
use crate::numbers::{Board, Numbering, Square};
use crate::puzzles::Kind;
use crate::text::reader::lines::fit_numbering;
use crate::text::reader::source::{FIRST_UNKNOWN, LAST_UNKNOWN};
use crate::text::reader::table::{Row, Table};
use crate::text::reader::{Cause, Notice, Refusal, Source, Span, Spelling, grammar};

/// A cell as it is written: a number, or `None` if it is left out or has a mark such as `_`.
pub(super) type NumberEntry = Entry<Option<i32>>;

/// The numbers as they were stated. What they come to depends on each board's size.
#[derive(Default)]
pub(crate) struct NumberCells {
    pub numbering: Option<Numbering>,
    pub sum: Option<i32>,
}

impl NumberCells {
    /// Whether nothing is stated, so that the boards hold 1 to *n*².
    pub fn is_usual(&self) -> bool {
        self.numbering.unwrap_or_default() == Numbering::Usual && self.sum.is_none()
    }

    fn empty_square(&self, size: Size) -> Result<Square, Cause> {
        let numbering =
            fit_numbering(self.numbering, self.sum, size).map_err(Cause::UnfitNumbers)?;
        Square::empty(size, numbering).ok_or(Cause::WrongWidth {
            cells: size.columns(),
            puzzle: Kind::Numbers,
        })
    }

    fn refuse_word(&self, table: &Table, row: &Row, place: Span) -> Refusal {
        let found = table.source.quote(place);
        let cause = if !self.is_usual() {
            Cause::UnknownNumber { found }
        } else if table.texts(row).all(|text| Spelling::Letters.spells(text)) {
            Cause::PiecesAmongNumbers { found }
        } else {
            Cause::UnknownClue { found }
        };
        Refusal::at(table.source, place, cause)
    }

    fn refuse_number(&self, source: &Source, place: Span, square: &Square) -> Refusal {
        let found = source.quote(place);
        let size = square.size();
        let cause = match square.range() {
            Some(_) if self.is_usual() => Cause::ClueNotUsual { found, size },
            Some(range) => Cause::ClueOutsideRange { found, range },
            None => Cause::ClueBeyondLimit { found },
        };
        Refusal::at(source, place, cause)
    }
}

/// Refuses a letter that is used twice, or that must be a typo since 0 or -1 marks the empty cells.
fn check_letters(source: &Source, square: &Square, entries: &[NumberEntry]) -> Result<(), Refusal> {
    let mut letters = Vec::new();
    for entry in entries.iter().filter(|entry| entry.value.is_none()) {
        let &[letter @ FIRST_UNKNOWN..=LAST_UNKNOWN] = source.get(entry.place) else {
            continue;
        };
        let is_mark = |number: i32| !square.can_hold(number);
        let cause = if entries.iter().any(|other| other.value.is_some_and(is_mark)) {
            Cause::UnknownClue {
                found: source.quote(entry.place),
            }
        } else if letters.contains(&letter) {
            Cause::LetterTwice {
                found: source.quote(entry.place),
            }
        } else {
            letters.push(letter);
            continue;
        };
        return Err(Refusal::at(source, entry.place, cause));
    }
    Ok(())
}

/// `None` if the word is no cell of a number board.
#[inline]
fn parse(text: &[u8]) -> Option<Option<i32>> {
    let number = match *text {
        // The usual cells are spelled out because a long file has a million of them.
        [b'-', b'1'] => Some(-1),
        [ones @ b'0'..=b'9'] => Some(i32::from(ones - b'0')),
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => {
            Some(i32::from(10 * (tens - b'0') + (ones - b'0')))
        }
        _ => grammar::number(text),
    };
    (number.is_some() || grammar::is_empty_cell(text)).then_some(number)
}

impl Cells for NumberCells {
    type Value = Option<i32>;
    type Board = Square;
    const PUZZLE: Kind = Kind::Numbers;
    const HAS_EMPTY_CELLS: bool = true;

    fn size(rows: usize, columns: usize) -> Option<Size> {
        Size::new(rows, columns).filter(|&size| Board::has_size(size))
    }

    fn marks_empty_cell(&self, text: &[u8]) -> bool {
        // With other numbers, 0 and -1 may be clues.
        grammar::empty_mark(text).is_some() && (self.is_usual() || grammar::number(text).is_none())
    }

    fn words_per_row(&self, table: &Table, row: &Row) -> Option<usize> {
        let words = row.words.len();
        if let Some(size) = table.given_size {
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
        // Boards are square, so one row tells the largest of the usual numbers.
        let largest = i32::try_from(width.saturating_mul(width)).unwrap_or(i32::MAX);
        for text in table.texts(row) {
            if let Some(number) = parse(text)?
                && self.is_usual()
                && !(-1..=largest).contains(&number)
            {
                return None;
            }
        }
        Some(width)
    }

    fn objection(&self, table: &Table, rows: &[Row], size_is_stated: bool) -> Option<Objection> {
        if !size_is_stated && doubts::has_headings(table, rows) {
            let place = table.span(&rows[0]);
            return Some(Objection {
                cause: Cause::Headings,
                place,
            });
        }
        if !self.is_usual() {
            return None;
        }
        let place = doubts::second_empty_mark(table, rows)?;
        let is_number = |place: Span| grammar::number(table.source.get(place)).is_some();
        let has_number = is_number(place) || is_number(table.words(&rows[0])[0]);
        let cause = Cause::TwoEmptyMarks { has_number };
        Some(Objection { cause, place })
    }

    fn read_row(
        &self,
        table: &Table,
        row: &Row,
        entries: &mut Vec<NumberEntry>,
    ) -> Result<(), Refusal> {
        for &place in table.words(row) {
            let Some(value) = parse(table.source.get(place)) else {
                return Err(self.refuse_word(table, row, place));
            };
            entries.push(Entry { value, place });
        }
        Ok(())
    }

    fn board(
        &self,
        source: &Source,
        size: Size,
        entries: &[NumberEntry],
    ) -> Result<Square, Refusal> {
        let mut square = self
            .empty_square(size)
            .map_err(|cause| Refusal::at(source, entries[0].place, cause))?;
        for (index, entry) in entries.iter().enumerate() {
            let Some(number) = entry.value else {
                continue;
            };
            let is_clue = square.try_set(index, number);
            // Where they are not among the board's numbers, 0 and -1 mark an empty cell.
            if !is_clue && !matches!(number, 0 | -1) {
                return Err(self.refuse_number(source, entry.place, &square));
            }
        }
        check_letters(source, &square, entries)?;
        Ok(square)
    }

    fn doubt(&self, source: &Source, square: &Square, entries: &[NumberEntry]) -> Option<Notice> {
        let totals = doubts::totals(source, square, entries);
        let margin = || doubts::margin(source, square, entries);
        if self.is_usual() {
            totals
                .or_else(|| doubts::two_values(source, square, entries))
                .or_else(margin)
                .or_else(|| doubts::few_values(source, entries))
                .or_else(|| doubts::four_boards(source, entries))
        } else {
            doubts::marks_as_numbers(source, square, entries)
                .or(totals)
                .or_else(margin)
        }
    }

    fn remark(source: &Source, square: &Square, entries: &[NumberEntry]) -> Option<Notice> {
        doubts::mixed_empty_marks(source, square, entries)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::Puzzles;
    use crate::text::reader::testing::{NUMBERS, table};
    use crate::text::reader::{Options, read};

    #[test]
    fn a_cell_is_a_number_or_empty() {
        assert_eq!(parse(b"16"), Some(Some(16)));
        assert_eq!(parse(b"7.0"), Some(Some(7)));
        assert_eq!(parse(b"0"), Some(Some(0)));
        assert_eq!(parse(b"null"), Some(None));
        assert_eq!(parse(b"1.5"), None);
    }

    #[test]
    fn a_row_with_too_large_a_clue_has_no_width() {
        let table = table("9,,\n10,,");
        assert_eq!(NUMBERS.width(&table, &table.rows[0]), Some(3));
        assert_eq!(NUMBERS.width(&table, &table.rows[1]), None);
    }

    fn objection(text: &str) -> Option<Cause> {
        let table = table(text);
        let objection = NUMBERS.objection(&table, &table.rows, false)?;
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

    fn first_row(text: &str) -> Result<String, Cause> {
        let text = format!("{text}\n_ _ _\n_ _ _");
        let reading =
            read(text.as_bytes(), &Options::default()).map_err(|refusal| refusal.cause)?;
        let Puzzles::OtherNumbers { boards, .. } = reading.puzzles else {
            panic!("{reading:?}");
        };
        Ok(boards[0].to_string().lines().next().unwrap().to_owned())
    }

    #[test]
    fn zero_and_minus_one_are_numbers_where_the_numbering_holds_them() {
        assert_eq!(first_row("numbers: any\n0 -1 +5").unwrap(), "0 -1 5");
        assert_eq!(first_row("numbers: 0..8\n0 -1 5").unwrap(), "0 _ 5");
        assert_eq!(first_row("numbers: 2..10\n0 -1 5").unwrap(), "_ _ 5");
    }

    #[test]
    fn a_number_outside_the_numbering_is_refused() {
        let between_steps = first_row("numbers: 3..27\n4 _ _");
        assert!(matches!(between_steps, Err(Cause::ClueOutsideRange { .. })));
        let too_large = first_row("sum: 3\n10000 _ _");
        assert!(matches!(too_large, Err(Cause::ClueBeyondLimit { .. })));
    }
}
