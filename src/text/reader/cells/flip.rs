//! The cells of Flip boards.

use std::cell::Cell;

use super::{Cells, Entry};
use crate::flip::{Board, Colour, Game};
use crate::grid::Size;
use crate::puzzles::Kind;
use crate::text::reader::lines::{GameLines, Settings};
use crate::text::reader::source::{HOLE, NO_PIECE};
use crate::text::reader::table::{Row, Table};
use crate::text::reader::{Cause, Refusal, Source, Span, Spelling, Symbol, grammar};

pub(crate) struct FlipCells {
    spelling: Spelling,
    settings: Settings,
    lines: GameLines,
    /// The game of the board above, which most boards share.
    last_game: Cell<Option<Game>>,
    /// Whether the caller takes `w` or `0` as black.
    pub is_swapped: bool,
}

impl Cells for FlipCells {
    /// `None` for a hole.
    type Value = Option<Colour>;
    type Board = Board;
    const PUZZLE: Kind = Kind::Flip;
    const HAS_EMPTY_CELLS: bool = false;

    fn size(rows: usize, columns: usize) -> Option<Size> {
        Size::new(rows, columns)
    }

    fn stated_size(rows: usize, columns: usize) -> Option<Size> {
        Size::stated(rows, columns)
    }

    fn words_per_row(&self, table: &Table, row: &Row) -> Option<usize> {
        // Two bare runs could be one row with a stray space in it, or a size line.
        if row.bracketed || row.words.len() > 2 {
            let is_run =
                |text: &&[u8]| piece_bytes(text).len() > 1 && self.spelling.nearly_spells(text);
            if table.texts(row).filter(is_run).count() >= 2 {
                return Some(1);
            }
        }
        // Sixteen pieces could be one row of a large board, unless no other row is there.
        let may_be_four = table.given_size.is_none_or(|size| size == Size::FOUR);
        if may_be_four && matches!(row.words.len(), 16 | 17) && is_alone(table, row) {
            return Some(4);
        }
        None
    }

    fn width(&self, table: &Table, row: &Row) -> Option<usize> {
        let mut width = 0;
        for text in table.texts(row) {
            let symbols = piece_bytes(text);
            if !self.spelling.spells(symbols) {
                return None;
            }
            width += symbols.len();
        }
        Some(width)
    }

    fn read_row(
        &self,
        table: &Table,
        row: &Row,
        entries: &mut Vec<Entry<Option<Colour>>>,
    ) -> Result<(), Refusal> {
        for &word in table.words(row) {
            if word.is_empty() {
                let cause = Cause::MissingPiece {
                    spelling: self.spelling,
                };
                return Err(Refusal::at(table.source, word, cause));
            }
            for (at, &symbol) in piece_bytes(table.source.get(word)).iter().enumerate() {
                let place = word.part(at..at + 1);
                let value = self.spelling.colour(symbol);
                if value.is_none() && symbol != HOLE {
                    return Err(self.refuse_symbol(table, row, word, place));
                }
                entries.push(Entry { value, place });
            }
        }
        Ok(())
    }

    fn board(
        &self,
        source: &Source,
        size: Size,
        entries: &[Entry<Option<Colour>>],
    ) -> Result<Board, Refusal> {
        let black_value = if self.is_swapped {
            Colour::White
        } else {
            Colour::Black
        };
        let game = self.game(source, size, entries[0].place)?;
        for (cell, entry) in size.cells().zip(entries) {
            let cause = match (entry.value, game.has_piece(cell)) {
                (Some(_), false) => Cause::PieceInHole { cell },
                (None, true) => Cause::UnstatedHole { cell },
                _ => continue,
            };
            return Err(Refusal::at(source, entry.place, cause));
        }
        let black = (0..entries.len()).filter(|&index| entries[index].value == Some(black_value));
        Ok(Board::from_black(size, black).in_game(game))
    }
}

impl FlipCells {
    pub fn new(
        spelling: Spelling,
        settings: Settings,
        lines: GameLines,
        black: Option<Symbol>,
    ) -> Result<Self, Refusal> {
        let is_swapped = match (spelling, black) {
            // The stage that marked the symbols has chosen their colours.
            (_, None) | (Spelling::Symbols, _) => false,
            (Spelling::Letters, Some(symbol)) if symbol.is("b") || symbol.is("w") => symbol.is("w"),
            (Spelling::Bits, Some(symbol)) if symbol.is("1") || symbol.is("0") => symbol.is("0"),
            (_, Some(symbol)) => return Err(Refusal::of_whole_text(Cause::AbsentBlack { symbol })),
        };
        Ok(Self {
            spelling,
            settings,
            lines,
            last_game: Cell::new(None),
            is_swapped,
        })
    }

    /// The game of a board that has this size, and starts at this place.
    fn game(&self, source: &Source, size: Size, place: Span) -> Result<Game, Refusal> {
        let goal = self.settings.goal.unwrap_or_default();
        if let Some(last) = self.last_game.get() {
            if last.size() == size {
                return Ok(last);
            }
            if last.has_one_size(goal) {
                let first = last.size();
                return Err(Refusal::at(
                    source,
                    place,
                    Cause::SecondSize { size, first },
                ));
            }
        }
        let press = self.settings.press.unwrap_or_default();
        let game = self.lines.game(source, place, size, press, goal)?;
        self.last_game.set(Some(game));
        Ok(game)
    }

    fn refuse_symbol(&self, table: &Table, row: &Row, word: Span, symbol: Span) -> Refusal {
        let source = table.source;
        let spelling = self.spelling;
        if is_row_of_numbers(table, row) {
            let found = source.quote(word);
            return Refusal::at(source, word, Cause::NumbersAmongPieces { found, spelling });
        }
        if spelling == Spelling::Letters && source.get(symbol) == b"." {
            return Refusal::at(source, symbol, Cause::PointAmongLetters);
        }
        if self.settings.has_wiring
            && source.original(symbol).eq(['.'])
            && spelling == Spelling::Symbols
        {
            return Refusal::at(source, symbol, Cause::HoleAmongSymbols);
        }
        // A third symbol may be a whole word.
        let rest = source.get(symbol.to(word));
        let marked = rest.iter().take_while(|&&byte| byte == NO_PIECE).count();
        let symbol = symbol.part(0..marked.max(1));
        let found = source.quote(symbol);
        Refusal::at(source, symbol, Cause::UnknownPiece { found, spelling })
    }
}

/// The word's pieces, without the fraction that NumPy prints after a bit.
pub(crate) fn piece_bytes(text: &[u8]) -> &[u8] {
    if !matches!(
        text,
        [b'0' | b'1', b'.' | b',', ..] | [b'0' | b'1', b'e', b'+', ..]
    ) {
        return text;
    }
    match grammar::number(text) {
        Some(0) => b"0",
        Some(1) => b"1",
        _ => text,
    }
}

/// Whether the table has no other row, except perhaps a count.
fn is_alone(table: &Table, row: &Row) -> bool {
    let is_row_or_count = |other: &Row| other.words == row.words || other.words.len() == 1;
    table.rows.len() <= 2 && table.rows.iter().all(is_row_or_count)
}

fn is_row_of_numbers(table: &Table, row: &Row) -> bool {
    let is_number_cell =
        |text: &[u8]| grammar::integer(text).is_some() || grammar::empty_mark(text).is_some();
    let is_bits = table.texts(row).all(|text| Spelling::Bits.spells(text));
    row.words.len() > 2 && !is_bits && table.texts(row).all(is_number_cell)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::testing::{bits, letters, table};

    fn cause(text: &str) -> Cause {
        let table = table(text);
        let outcome = letters().read_row(&table, &table.rows[0], &mut Vec::new());
        outcome.unwrap_err().cause
    }

    #[test]
    fn the_width_counts_pieces_and_not_words() {
        let table = table("10 1.0 0\n1021");
        assert_eq!(bits().width(&table, &table.rows[0]), Some(4));
        assert_eq!(bits().width(&table, &table.rows[1]), None);
        assert_eq!(letters().width(&table, &table.rows[0]), None);
    }

    #[test]
    fn a_refusal_tells_a_typo_from_a_gap_and_from_numbers() {
        assert!(matches!(cause("bwxb"), Cause::UnknownPiece { found, .. } if found == "\"x\""));
        assert!(matches!(cause("b,,w"), Cause::MissingPiece { .. }));
        assert!(matches!(cause("-1 5 7"), Cause::NumbersAmongPieces { .. }));
    }
}
