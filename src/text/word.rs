//! What a single folded word can mean.

use crate::numbers::Rules;

/// A whole number such as `5`, `5.` or `5.0`. One too large to hold becomes the largest.
pub(crate) fn integer(word: &[u8]) -> Option<usize> {
    let digits = without_zero_fraction(word);
    let add = |sum: usize, digit: &u8| {
        digit.is_ascii_digit().then(|| {
            sum.saturating_mul(10)
                .saturating_add(usize::from(digit - b'0'))
        })
    };
    digits
        .iter()
        .try_fold(0, add)
        .filter(|_| !digits.is_empty())
}

/// A number cell's clue, or 0 if it is empty.
pub(super) fn cell_value(word: &[u8]) -> Option<usize> {
    match *word {
        [] | [b'-', b'1'] => Some(0),
        [ones @ b'0'..=b'9'] => Some((ones - b'0').into()),
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => Some((10 * (tens - b'0') + ones - b'0').into()),
        _ => integer(word).or_else(|| empty_mark(word).map(|_| 0)),
    }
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
    matches!(
        mark,
        b"-1" | b"0" | b"." | b"_" | b"?" | b"-" | b"x" | b"*" | b"none" | b"null"
    )
    .then_some(mark)
}

pub(super) fn is_letters(word: &[u8]) -> bool {
    !word.is_empty() && word.iter().all(|byte| b"bw".contains(byte))
}

pub(super) fn is_bits(word: &[u8]) -> bool {
    !word.is_empty() && word.iter().all(|byte| b"01".contains(byte))
}

/// Whether the word is a run of these two pieces, give or take a typo.
pub(super) fn is_mostly(word: &[u8], pieces: &[u8; 2]) -> bool {
    let count = word.iter().filter(|byte| pieces.contains(byte)).count();
    count > 0 && (count == word.len() || word.len() >= 3 && 2 * count >= word.len())
}

/// Whether the word is a cell or a run of cells, even a faulty one such as `-2` or `bwxb`.
pub(super) fn is_cell_like(word: &[u8]) -> bool {
    let unsigned = without_zero_fraction(word.strip_prefix(b"-").unwrap_or(word));
    let numeric = unsigned.last().is_some_and(u8::is_ascii_digit)
        && unsigned
            .iter()
            .all(|byte| matches!(byte, b'0'..=b'9' | b'.'));
    numeric || empty_mark(word).is_some() || is_mostly(word, b"bw") || is_mostly(word, b"01")
}

/// The number and the length of a label such as `Case 1:`, `Test #2` or `#3` that starts the text.
pub(crate) fn label(text: &[u8]) -> Option<(usize, usize)> {
    let start = text.trim_ascii_start();
    let names = ["#", "case", "test case", "test", "board", "puzzle"];
    let rest = names
        .iter()
        .find_map(|name| start.strip_prefix(name.as_bytes()))?
        .trim_ascii_start();
    let rest = rest.strip_prefix(b"#").unwrap_or(rest).trim_ascii_start();
    let (digits, rest) =
        rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
    let rest = match rest.trim_ascii_start() {
        [b':' | b'.', after @ ..] if !rest.starts_with(b" .") => after,
        _ if rest.first().is_some_and(u8::is_ascii_alphanumeric) => return None,
        _ => rest,
    };
    Some((integer(digits)?, text.len() - rest.len()))
}

/// The rules as a `rules:` line spells them.
pub(super) fn rules_name(rules: Rules) -> &'static str {
    match rules {
        Rules::RowsAndColumns => "rows and columns",
        Rules::Diagonals => "diagonals",
    }
}
