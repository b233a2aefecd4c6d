//! The cells of number boards whose numbers are not 1 to *n*².

use super::cells::{Cells, Entry, Objection};
use super::doubts;
use super::notice::Notice;
use super::number_cell::NumberCell;
use super::number_cells;
use super::number_cells::NumberCells;
use super::numbering::fit_numbering;
use super::refusal::{Cause, Refusal};
use super::source::{Source, Span};
use super::table::{Row, Table};
use super::word;
use crate::grid::Size;
use crate::numbers::{Numbering, Square};
use crate::puzzles::Kind;

/// The rules as they were stated. What they come to depends on each board's size.
pub(super) struct SquareCells {
    pub numbering: Option<Numbering>,
    pub sum: Option<i32>,
}

impl SquareCells {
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
}

/// Here `0` and `-1` are numbers. They become empty cells only in a range that lacks them.
fn parse(text: &[u8]) -> Option<NumberCell> {
    if let Some(number) = word::number(text) {
        return Some(NumberCell::Clue(number));
    }
    NumberCell::parse(text)
}

/// What the cell holds on this board.
fn meaning(cell: NumberCell, square: &Square) -> NumberCell {
    match cell {
        NumberCell::Clue(number) if !square.can_hold(number) => NumberCell::from_number(number),
        _ => cell,
    }
}

impl Cells for SquareCells {
    type Value = NumberCell;
    type Board = Square;
    const PUZZLE: Kind = Kind::Numbers;
    const HAS_EMPTY_CELLS: bool = true;

    fn size(rows: usize, columns: usize) -> Option<Size> {
        NumberCells::size(rows, columns)
    }

    fn marks_empty_cell(text: &[u8]) -> bool {
        word::number(text).is_none() && word::empty_mark(text).is_some()
    }

    fn words_per_row(&self, table: &Table, row: &Row, given_size: Option<Size>) -> Option<usize> {
        NumberCells.words_per_row(table, row, given_size)
    }

    fn width(&self, table: &Table, row: &Row) -> Option<usize> {
        let all_are_cells = table.texts(row).all(|text| parse(text).is_some());
        all_are_cells.then_some(row.words.len())
    }

    fn objection(table: &Table, rows: &[Row], size_is_stated: bool) -> Option<Objection> {
        number_cells::headings(table, rows, size_is_stated)
    }

    fn read_row(
        &self,
        table: &Table,
        row: &Row,
        entries: &mut Vec<Entry<NumberCell>>,
    ) -> Result<(), Refusal> {
        for &place in table.words(row) {
            let Some(value) = parse(table.source.get(place)) else {
                let found = table.source.quote(place);
                let cause = Cause::UnknownNumber { found };
                return Err(Refusal::at(table.source, place, cause));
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
    ) -> Result<Square, Refusal> {
        let mut square = self
            .empty_square(size)
            .map_err(|cause| Refusal::at(source, entries[0].place, cause))?;
        for (cell, entry) in size.cells().zip(entries) {
            let NumberCell::Clue(number) = meaning(entry.value, &square) else {
                continue;
            };
            if !square.can_hold(number) {
                return Err(refuse_number(source, entry.place, &square));
            }
            square = square.with(cell, Some(number));
        }
        Ok(square)
    }

    fn doubt(source: &Source, square: &Square, entries: &[Entry<NumberCell>]) -> Option<Notice> {
        doubts::marks_as_numbers(source, square, entries)
            .or_else(|| doubts::totals(source, entries))
    }

    fn remark(source: &Source, square: &Square, entries: &[Entry<NumberCell>]) -> Option<Notice> {
        let cells = entries.iter().map(|entry| Entry {
            value: meaning(entry.value, square),
            place: entry.place,
        });
        number_cells::mixed_empty_marks(source, cells)
    }
}

fn refuse_number(source: &Source, place: Span, square: &Square) -> Refusal {
    let found = source.quote(place);
    let cause = match square.range() {
        Some(range) => Cause::ClueOutsideRange { found, range },
        None => Cause::ClueBeyondLimit { found },
    };
    Refusal::at(source, place, cause)
}

#[cfg(test)]
mod tests {
    use crate::text::reader::{Cause, Options, read};

    fn first_row(text: &str) -> Result<String, Cause> {
        let text = format!("{text}\n_ _ _\n_ _ _");
        let reading =
            read(text.as_bytes(), &Options::default()).map_err(|refusal| refusal.cause)?;
        let crate::puzzles::Puzzles::OtherNumbers { boards, .. } = reading.puzzles else {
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
