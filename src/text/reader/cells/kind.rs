//! Which puzzle the words belong to.

use crate::puzzles::Kind;
use crate::text::reader::lines::Settings;
use crate::text::reader::table::{Row, Table};
use crate::text::reader::{Options, Spelling, grammar};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Guess {
    pub kind: Kind,
    /// How the pieces are written, should these be Flip boards. Options can overrule `kind`.
    pub spelling: Spelling,
    /// Whether 1 is repeated and there is no other clue, as where only the lit cells are filled.
    pub could_be_lights: bool,
}

/// The options and the file's settings overrule the guess.
pub(crate) fn decide_kind(guess: Guess, options: &Options, settings: &Settings) -> Kind {
    if let Some(kind) = options.puzzle.or(settings.kind()) {
        return kind;
    }
    // With other numbers, a board of only 0 and 1 is nothing unusual.
    if options.states_numbers() && guess.spelling == Spelling::Bits {
        return Kind::Numbers;
    }
    let states_flip_rule = options.goal.is_some() || options.press.is_some();
    if states_flip_rule && guess.could_be_lights {
        return Kind::Flip;
    }
    guess.kind
}

/// A `b` or `w` means Flip and a `-1` means numbers. Without either, the ones are weighed against
/// the other cells, so that a typo among bits is an error and not a number board full of ones.
pub(crate) fn guess_kind(table: &Table) -> Guess {
    let mut tally = Tally::default();
    let mut has_empty_row = false;
    let mut has_filled_row = false;
    for (index, row) in table.rows.iter().enumerate() {
        // Holes alone are no sign of letters.
        let is_letters = |text: &&[u8]| {
            Spelling::Letters.nearly_spells(text) && (text.contains(&b'b') || text.contains(&b'w'))
        };
        let letter_words = table.texts(row).filter(is_letters).count();
        let filled_words = table.texts(row).filter(|text| !text.is_empty()).count();
        if letter_words > 0 && 2 * letter_words >= filled_words {
            // Rows of numbers above the letters still make this a file of number boards.
            return Guess {
                kind: tally.kind(),
                spelling: Spelling::Letters,
                could_be_lights: false,
            };
        }
        if letter_words == 0 && table.texts(row).any(grammar::is_minus_one) {
            return Guess {
                kind: Kind::Numbers,
                spelling: Spelling::Bits,
                could_be_lights: false,
            };
        }
        if may_be_count_or_size(table, row, index) {
            continue;
        }
        if filled_words == 0 {
            has_empty_row = true;
            continue;
        }
        has_filled_row = true;
        for text in table.texts(row) {
            tally.add(text);
        }
    }
    // Beside other rows, an empty one may be spacing. With none, it is a number board's.
    if has_empty_row && !has_filled_row {
        tally.add(b"");
    }
    Guess {
        kind: tally.kind(),
        spelling: Spelling::Bits,
        could_be_lights: tally.bits > 1 && !tally.has_other_clue,
    }
}

/// Such a row says nothing about the puzzle. At the top of a spreadsheet it may be padded.
fn may_be_count_or_size(table: &Table, row: &Row, index: usize) -> bool {
    if row.words.len() <= 2 {
        return true;
    }
    index < 2 && table.texts(row).skip(2).all(|text| text.is_empty())
}

/// The evidence for bits, and against them. A zero is none, since both puzzles have it.
#[derive(Default)]
struct Tally {
    bits: usize,
    others: usize,
    has_other_clue: bool,
}

impl Tally {
    fn add(&mut self, text: &[u8]) {
        if text.len() >= 3 && Spelling::Bits.spells(text) {
            self.bits += text.len();
            return;
        }
        match grammar::number(text) {
            Some(0) => {}
            Some(1) => self.bits += 1,
            Some(_) => {
                self.others += 1;
                self.has_other_clue = true;
            }
            None => self.others += 1,
        }
    }

    fn kind(&self) -> Kind {
        // A number board has one 1 of its own.
        if self.others == 0 || self.bits > self.others + 1 {
            Kind::Flip
        } else {
            Kind::Numbers
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::testing::table;

    #[test]
    fn letters_mean_flip_and_minus_one_means_numbers() {
        let letters = guess_kind(&table("2\nbw\nwb"));
        assert_eq!(letters.kind, Kind::Flip);
        assert_eq!(letters.spelling, Spelling::Letters);
        assert_eq!(guess_kind(&table("1 1 1\n1 1 -1")).kind, Kind::Numbers);
    }

    #[test]
    fn ones_are_weighed_against_other_numbers() {
        let typo = guess_kind(&table("1 0 1\n0 2 1"));
        assert_eq!(typo.kind, Kind::Flip);
        assert_eq!(typo.spelling, Spelling::Bits);
        assert_eq!(guess_kind(&table("0 0 1\n0 2 0")).kind, Kind::Numbers);
    }

    #[test]
    fn a_padded_count_is_no_evidence() {
        assert_eq!(guess_kind(&table("7,,\n0,0,0")).kind, Kind::Flip);
    }
}
