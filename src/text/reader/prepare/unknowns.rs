//! The steps that mark boxes and single letters among numbers as empty cells, as in a textbook's square.

use crate::text::reader::cells::piece_bytes;
use crate::text::reader::lines::markup::{self, is_separator, words};
use crate::text::reader::source::{CELL_END, FIRST_UNKNOWN, FOREIGN};
use crate::text::reader::{Notice, Source, Spelling, grammar};

/// Makes `_` of each `□` in a text that has a row of numbers. Without one, a box may be a piece.
pub(super) fn mark_boxes(source: &mut Source) {
    let is_cell = |word: &[u8]| word == [FOREIGN] || grammar::is_cell_like(word);
    let is_number_row = |text: &[u8]| {
        words(text).count() > 2 && words(text).all(is_cell) && words(text).any(is_clue)
    };
    if source.get(source.whole()).contains(&FOREIGN)
        && source.lines().any(|line| is_number_row(source.get(line)))
    {
        source.refold(|character| "□☐▢◻⬜○◯".contains(character).then_some(b'_'));
    }
}

/// Whether the word is a number that no Flip board has.
fn is_clue(word: &[u8]) -> bool {
    grammar::number(word).is_some() && !Spelling::Bits.spells(piece_bytes(word))
}

/// Changes nothing, and gives `None`, unless the text is rows of numbers with letters.
///
/// Letters in rows of their own are headings if the text `was_read` as it is, or if the boards do
/// not need those rows.
pub(super) fn mark_letters(source: &mut Source, was_read: bool) -> Option<Notice> {
    let mut letters = Vec::new();
    let mut beside_number = None;
    let mut has_clue = false;
    let mut rows: usize = 0;
    let mut width = 0;
    for line in source.lines() {
        let content = markup::without_comment(source, markup::without_label(source, line));
        let row = markup::without_variable(source, content);
        let text = source.get(row);
        if !is_row(text) {
            continue;
        }
        // A letter alone at the start of a spreadsheet's row names the board under it.
        if words(text).count() == 1 && is_unknown(&text[..1]) {
            continue;
        }
        if words(text).count() > 2 && words(text).all(|word| Spelling::Letters.spells(word)) {
            return None;
        }
        rows += 1;
        width = width.max(words(text).count());
        let first = letters.len();
        let own_words = source.split(row, is_separator);
        letters.extend(own_words.filter(|&word| is_unknown(source.get(word))));
        if words(text).any(is_clue) {
            has_clue = true;
            beside_number = beside_number.or(letters.get(first).copied());
        }
    }
    let needs_letter_rows = !was_read && rows.is_multiple_of(width);
    if !has_clue || (beside_number.is_none() && !needs_letter_rows) {
        return None;
    }

    let quoted = beside_number.or(letters.first().copied())?;
    for letter in letters {
        let mark = FIRST_UNKNOWN + (source.get(letter)[0] - b'a');
        source.overwrite(letter, mark);
    }
    Some(Notice::LettersAsEmpty(source.quote_line(quoted)))
}

/// Whether the text has room for three cells, and nothing but numbers, letters and empty marks.
fn is_row(text: &[u8]) -> bool {
    let dividers = text
        .iter()
        .filter(|byte| [b',', b';', b'|', b'\t', CELL_END].contains(byte));
    let is_cell = |word: &[u8]| {
        is_unknown(word) || grammar::number(word).is_some() || grammar::is_empty_cell(word)
    };
    (words(text).count() > 2 || dividers.count() > 1) && words(text).all(is_cell)
}

/// An `x` is an empty mark already.
fn is_unknown(word: &[u8]) -> bool {
    matches!(word, [b'a'..=b'z']) && word != b"x"
}
