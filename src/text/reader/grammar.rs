//! What a single folded word can mean: pieces, a number, an empty cell or a label.

use super::source::{BLACK_PIECE, FIRST_UNKNOWN, HOLE, LAST_UNKNOWN, WHITE_PIECE};
use crate::flip::Colour;

/// How a text writes Flip pieces. It writes all of them in one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    /// `b` and `w`.
    Letters,
    /// `1` and `0`.
    Bits,
    /// Two other symbols, which an earlier step has marked as pieces.
    Symbols,
}

impl Spelling {
    pub(super) fn colour(self, symbol: u8) -> Option<Colour> {
        match (self, symbol) {
            (Self::Letters, b'b') | (Self::Bits, b'1') | (Self::Symbols, BLACK_PIECE) => {
                Some(Colour::Black)
            }
            (Self::Letters, b'w') | (Self::Bits, b'0') | (Self::Symbols, WHITE_PIECE) => {
                Some(Colour::White)
            }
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

    /// Whether the word is several pieces in some spelling, give or take a typo.
    pub(super) fn any_nearly_spells_run(word: &[u8]) -> bool {
        let spellings = [Self::Letters, Self::Bits, Self::Symbols];
        word.len() > 1
            && spellings
                .iter()
                .any(|spelling| spelling.nearly_spells(word))
    }

    /// A hole takes a piece's place in every spelling.
    pub(super) fn is_piece(self, symbol: u8) -> bool {
        self.colour(symbol).is_some() || symbol == HOLE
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

/// A cell's whole number, also as `+5`, `5,0` or `5.000e+00`. One too large to hold is clamped.
pub(super) fn number(word: &[u8]) -> Option<i32> {
    let (sign, unsigned) = split_sign(word);
    let (mantissa, exponent) = match unsigned.iter().position(|&byte| byte == b'e') {
        Some(at) => (&unsigned[..at], exponent(&unsigned[at + 1..])?),
        None => (unsigned, 0),
    };
    let point = mantissa.iter().position(|byte| matches!(byte, b'.' | b','));
    let (whole, fraction) = match point {
        Some(at) => (&mantissa[..at], &mantissa[at + 1..]),
        None => (mantissa, &b""[..]),
    };
    // In "1,000" the comma may as well set off the thousands.
    let may_be_thousands = mantissa.contains(&b',') && fraction.len() == 3;
    if whole.is_empty() || may_be_thousands {
        return None;
    }

    // The exponent moves the point, and all digits after it must be zeros.
    let whole_digits = whole.len() + exponent;
    let digits = whole.iter().chain(fraction).copied();
    let padded = digits.chain(std::iter::repeat_n(b'0', exponent));
    let mut number: i32 = 0;
    for (index, digit) in padded.enumerate() {
        if index < whole_digits && digit.is_ascii_digit() {
            number = number.saturating_mul(10);
            number = number.saturating_add(i32::from(digit - b'0'));
        } else if digit != b'0' {
            return None;
        }
    }
    Some(sign * number)
}

fn split_sign(word: &[u8]) -> (i32, &[u8]) {
    match word {
        [b'-', rest @ ..] => (-1, rest),
        [b'+', rest @ ..] => (1, rest),
        _ => (1, word),
    }
}

/// The `+01` after an `e`. Programs always write the sign, so `1e1` is more likely a typo.
fn exponent(text: &[u8]) -> Option<usize> {
    let digits = text.strip_prefix(b"+")?;
    if digits.len() > 3 {
        return None;
    }
    integer(digits)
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
        [FIRST_UNKNOWN..=LAST_UNKNOWN] => Some(b"x"),
        // Worksheets widen the mark to line up with two digits.
        b"__" => Some(b"_"),
        b"??" => Some(b"?"),
        b"na" | b"nan" | b"np.nan" => Some(b"nan"),
        _ => match number(word)? {
            0 => Some(b"0"),
            -1 => Some(b"-1"),
            _ => None,
        },
    }
}

/// Whether the word is left out or marks an empty cell, as `0` and `-1` do with the usual numbers.
pub(super) fn is_empty_cell(word: &[u8]) -> bool {
    word.is_empty() || empty_mark(word).is_some()
}

pub(super) fn is_minus_one(word: &[u8]) -> bool {
    word.starts_with(b"-") && number(word) == Some(-1)
}

/// Whether the word is a cell or a run of cells, even a faulty one such as `-2` or `bwxb`.
pub(super) fn is_cell_like(word: &[u8]) -> bool {
    is_numeric(word)
        || number(word).is_some()
        || empty_mark(word).is_some()
        || Spelling::Letters.nearly_spells(word)
        || Spelling::Bits.nearly_spells(word)
        || Spelling::Symbols.nearly_spells(word)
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
    fn a_number_may_have_a_sign_a_decimal_comma_or_an_exponent() {
        assert_eq!(number(b"+5"), Some(5));
        assert_eq!(number(b"-5,0"), Some(-5));
        assert_eq!(number(b"1.300e+01"), Some(13));
        assert_eq!(number(b"2e+02"), Some(200));
        assert_eq!(number(b"1.35e+01"), None);
        assert_eq!(number(b"1,000"), None);
        assert_eq!(number(b"-"), None);
    }

    #[test]
    fn an_empty_mark_may_be_doubled_or_come_from_r() {
        assert_eq!(empty_mark(b"__"), empty_mark(b"_"));
        assert_eq!(empty_mark(b"??"), empty_mark(b"?"));
        assert_eq!(empty_mark(b"na"), empty_mark(b"nan"));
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
