//! What a single folded word can mean.

use crate::flip::Colour;
use crate::numbers::Rules;

/// How a text writes Flip pieces. It writes all of them in one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    /// `b` and `w`.
    Letters,
    /// `1` and `0`.
    Bits,
}

impl Spelling {
    pub(super) fn colour(self, symbol: u8) -> Option<Colour> {
        match (self, symbol) {
            (Self::Letters, b'b') | (Self::Bits, b'1') => Some(Colour::Black),
            (Self::Letters, b'w') | (Self::Bits, b'0') => Some(Colour::White),
            _ => None,
        }
    }

    /// Whether the word is one or more pieces, and nothing else.
    pub(super) fn spells(self, word: &[u8]) -> bool {
        !word.is_empty() && word.iter().all(|&symbol| self.is_piece(symbol))
    }

    /// Whether the word is one or more pieces, give or take a typo.
    pub(super) fn nearly_spells(self, word: &[u8]) -> bool {
        if word.len() < 3 {
            return self.spells(word);
        }
        let pieces = word.iter().filter(|&&symbol| self.is_piece(symbol));
        2 * pieces.count() >= word.len()
    }

    pub(super) fn is_piece(self, symbol: u8) -> bool {
        self.colour(symbol).is_some()
    }
}

/// A whole number such as `5`, `5.` or `5.0`. One too large to hold becomes the largest.
pub(crate) fn integer(word: &[u8]) -> Option<usize> {
    let digits = without_zero_fraction(word);
    if digits.is_empty() {
        return None;
    }
    let mut number: usize = 0;
    for digit in digits {
        if !digit.is_ascii_digit() {
            return None;
        }
        number = number.saturating_mul(10);
        number = number.saturating_add(usize::from(digit - b'0'));
    }
    Some(number)
}

fn without_zero_fraction(word: &[u8]) -> &[u8] {
    match word.iter().rposition(|&byte| byte != b'0') {
        Some(point) if word[point] == b'.' && word.len() > 1 => &word[..point],
        _ => word,
    }
}

/// For a word that stands for an empty number cell, its plainest spelling.
pub(super) fn empty_mark(word: &[u8]) -> Option<&[u8]> {
    let mark = without_zero_fraction(word);
    match mark {
        b"-1" | b"0" | b"." | b"_" | b"?" | b"-" | b"x" | b"*" | b"none" | b"null" => Some(mark),
        _ => None,
    }
}

pub(super) fn is_minus_one(word: &[u8]) -> bool {
    without_zero_fraction(word) == b"-1"
}

/// Whether the word is a cell or a run of cells, even a faulty one such as `-2` or `bwxb`.
pub(super) fn is_cell_like(word: &[u8]) -> bool {
    is_numeric(word)
        || empty_mark(word).is_some()
        || Spelling::Letters.nearly_spells(word)
        || Spelling::Bits.nearly_spells(word)
}

fn is_numeric(word: &[u8]) -> bool {
    let unsigned = word.strip_prefix(b"-").unwrap_or(word);
    let digits = without_zero_fraction(unsigned);
    let ends_in_digit = digits.last().is_some_and(u8::is_ascii_digit);
    ends_in_digit && digits.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.'))
}

/// The number and the length of a label such as `Case 1:`, `Test #2` or `#3` that starts the text.
pub(crate) fn label(text: &[u8]) -> Option<(usize, usize)> {
    const NAMES: [&[u8]; 6] = [b"#", b"case", b"test case", b"test", b"board", b"puzzle"];

    let start = text.trim_ascii_start();
    let after_name = NAMES.iter().find_map(|&name| start.strip_prefix(name))?;
    let after_name = after_name.trim_ascii_start();
    let after_hash = after_name.strip_prefix(b"#").unwrap_or(after_name);
    let after_hash = after_hash.trim_ascii_start();

    let digits = after_hash.iter().take_while(|byte| byte.is_ascii_digit());
    let (digits, after_digits) = after_hash.split_at(digits.count());
    let number = integer(digits)?;
    if after_digits.first().is_some_and(u8::is_ascii_alphanumeric) {
        return None;
    }

    // A full stop after a space is an empty cell, not the label's end.
    let starts_with_cell = after_digits.starts_with(b" .");
    let rest = match after_digits.trim_ascii_start() {
        [b':' | b'.', rest @ ..] if !starts_with_cell => rest,
        _ => after_digits,
    };
    Some((number, text.len() - rest.len()))
}

/// The rules as a `rules:` line spells them.
pub(crate) fn rules_name(rules: Rules) -> &'static str {
    match rules {
        Rules::RowsAndColumns => "rows and columns",
        Rules::Diagonals => "diagonals",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_integer_may_have_a_zero_fraction() {
        assert_eq!(integer(b"50"), Some(50));
        assert_eq!(integer(b"5.00"), Some(5));
        assert_eq!(integer(b"5.5"), None);
        assert_eq!(integer(b"."), None);
        assert_eq!(integer(b"99999999999999999999999"), Some(usize::MAX));
    }

    #[test]
    fn a_run_of_pieces_survives_a_typo() {
        assert!(Spelling::Letters.nearly_spells(b"bwxb"));
        assert!(!Spelling::Letters.spells(b"bwxb"));
        assert!(!Spelling::Letters.nearly_spells(b"by"));
        assert!(!Spelling::Letters.nearly_spells(b"below"));
    }

    #[test]
    fn a_label_ends_after_its_number_or_its_punctuation() {
        assert_eq!(label(b"case 12: 4"), Some((12, 8)));
        assert_eq!(label(b"test #2"), Some((2, 7)));
        assert_eq!(label(b"case 1 . 5"), Some((1, 6)));
        assert_eq!(label(b"case 1b"), None);
    }
}
