//! The step that blanks the words, labels and calls on a board's own lines.

use std::collections::BTreeSet;

use crate::text::reader::lines::markup::{self, is_bracket, is_opening_bracket, words};
use crate::text::reader::lines::{MeantRule, SettingLine, is_ending};
use crate::text::reader::source::{FOREIGN, LABEL, NEW_PART};
use crate::text::reader::{Notice, Source, Span, Spelling, grammar};

/// So many brackets on a line are tried as the start of a list, which keeps a long line quick.
const TRIED_BRACKETS: usize = 8;
/// More numbers than this with no empty cell are the numbers to use, and no row.
const LONGEST_FULL_ROW: usize = 6;

/// Changes nothing, and gives `None`, unless something stands around the cells.
pub(super) fn blank_surroundings(source: &mut Source) -> Option<Notice> {
    let mut skipped = Vec::new();
    let mut headings = Vec::new();
    let mut answer = None;
    let mut has_cells = false;
    let mut done = 0;
    for (line, text) in source.lines_with_text() {
        if line.start() < done || source.trim(line).is_empty() {
            continue;
        }
        let mut rest = line.skip(usize::from(source.get(line)[0] == NEW_PART));
        if let Some(heading) = exercise_heading(source, rest, headings.len()) {
            headings.push(heading);
            skipped.push(heading);
            rest = Span::new(heading.end()..line.end());
        } else {
            rest = markup::without_label(source, rest);
        }
        let Some(cells) = list(source, rest).or_else(|| cells_after_colon(source, rest)) else {
            has_cells = has_cells || could_be_cells(source.get(rest));
            continue;
        };
        let before = Span::new(rest.start()..cells.start());
        let written: String = text.chars().take(cells.start() - line.start()).collect();
        if has_cells && is_ending(&written) && !source.get(before).contains(&b'(') {
            // Without its cells the line is prose, which ends the reading.
            answer = Some(cells);
            break;
        }
        has_cells = true;
        let after = source.lines_from(cells.end()).next().unwrap_or_default();
        done = after.end();
        let after = markup::without_comment(source, after);
        let is_wordy = has_other_word(source.get(before)) || has_other_word(source.get(after));
        if is_wordy && !has_more_cells(source.get(after)) && !reshapes(source.get(after)) {
            skipped.extend([source.trim(before), source.trim(after)]);
        }
    }

    let first = skipped.iter().find(|span| !span.is_empty())?;
    let notice = Notice::AroundBoard(source.quote_line(*first));
    for span in skipped.into_iter().chain(answer) {
        source.blank(span);
    }
    for heading in headings {
        source.overwrite(heading.part(0..1), LABEL);
    }
    Some(notice)
}

/// The `(a)`, `ii)` or `3.` that starts the line, under so many `earlier` headings.
fn exercise_heading(source: &Source, line: Span, earlier: usize) -> Option<Span> {
    let line = source.trim(line);
    let word = source.split(line, |byte| b" \t,;".contains(&byte)).next()?;
    let rest = source.get(line.skip(word.len()));
    let name = match source.get(word) {
        [b'(', name @ .., b')'] | [name @ .., b')'] => name,
        // NumPy ends every number with a point, and `x.` may be a row of pieces.
        [name @ .., b'.'] if !words(rest).any(ends_like_numpy) && !is_row_of_x(name) => name,
        // A bare letter may be a cell, unless it is alone and next in the alphabet.
        name @ &[letter @ b'a'..=b'z']
            if usize::from(letter - b'a') == earlier && words(rest).next().is_none() =>
        {
            name
        }
        _ => return None,
    };
    let is_number = name.len() <= 3 && name.iter().all(u8::is_ascii_digit);
    let is_roman = name.len() <= 5 && name.iter().all(|byte| b"ivx".contains(byte));
    let is_letter = name.len() == 1 && name[0].is_ascii_alphabetic();
    (!name.is_empty() && (is_number || is_roman || is_letter)).then_some(word)
}

fn ends_like_numpy(word: &[u8]) -> bool {
    word.ends_with(b".") && grammar::number(word).is_some()
}

fn is_row_of_x(name: &[u8]) -> bool {
    name.iter().all(|byte| b"xo".contains(byte))
}

/// The list of cells that starts on this line. It may end on a later one.
fn list(source: &Source, line: Span) -> Option<Span> {
    let text = source.get(line);
    let code = markup::without_comment(source, line).len();
    // Round brackets are most often those of a call, so they are tried last.
    for openings in [&b"[{"[..], b"("] {
        let starts = (0..code).filter(|&at| openings.contains(&text[at]));
        for start in starts.take(TRIED_BRACKETS) {
            let on_line = &text[start..start + list_length(&text[start..])];
            let goes_on = start + on_line.len() == text.len() && is_open(on_line);
            if could_be_cells(on_line) || (goes_on && !has_other_word(on_line)) {
                let from_list = source.whole().skip(line.start() + start);
                return Some(from_list.part(0..list_length(source.get(from_list))));
            }
        }
    }
    None
}

fn is_open(text: &[u8]) -> bool {
    let count = |is_counted: fn(u8) -> bool| text.iter().filter(|&&byte| is_counted(byte)).count();
    2 * count(is_opening_bracket) > count(is_bracket)
}

/// The length of the brackets that start the text, with any that follow them at once.
fn list_length(text: &[u8]) -> usize {
    let mut depth = 0;
    let mut length = 0;
    for (at, &byte) in text.iter().enumerate() {
        if is_opening_bracket(byte) && (depth > 0 || byte == text[0]) {
            depth += 1;
        } else if depth == 0 && !b" \t,;".contains(&byte) {
            return length;
        } else if is_bracket(byte) {
            depth -= 1;
            length = at + 1;
        }
    }
    if depth == 0 { length } else { text.len() }
}

/// The cells of `Input: 2 7 _`.
fn cells_after_colon(source: &Source, line: Span) -> Option<Span> {
    let content = markup::without_comment(source, line);
    let colon = source.get(content).iter().position(|&byte| byte == b':')?;
    let cells = line.skip(colon + 1);
    let is_setting = SettingLine::parse(source, content).is_some()
        || MeantRule::of(source.get(content)).is_some();
    (!is_setting && could_be_cells(source.get(cells))).then_some(cells)
}

/// Whether the text is at least a row, in the usual cells or in two symbols.
fn could_be_cells(text: &[u8]) -> bool {
    let count = words(text).count();
    let cells = words(text)
        .filter(|word| grammar::is_cell_like(word))
        .count();
    if count < 3 {
        // A number such as the sum 111 is no run of pieces.
        let is_run = |word: &[u8]| {
            Spelling::any_nearly_spells_run(word)
                && (word.len() > 3 || Spelling::Letters.spells(word))
        };
        return count > 0 && words(text).all(is_run);
    }
    let is_nested = text
        .iter()
        .filter(|&&byte| is_opening_bracket(byte))
        .count()
        > 1;
    if 2 * cells > count {
        let is_clue = |word: &[u8]| grammar::number(word).is_some_and(|number| number > 0);
        let different: BTreeSet<&[u8]> = words(text).take(LONGEST_FULL_ROW + 1).collect();
        return is_nested || different.len() <= LONGEST_FULL_ROW || !words(text).all(is_clue);
    }
    let symbols: BTreeSet<&[u8]> = words(text).take(LONGEST_FULL_ROW).collect();
    let characters: BTreeSet<&u8> = words(text).flatten().collect();
    let is_letters = words(text).all(|word| word.len() == 1 || grammar::is_cell_like(word));
    symbols.len() <= 2 || characters.len() <= 2 || (is_letters && cells > 0)
}

/// Whether the text has a word with a letter, which is no cell.
fn has_other_word(text: &[u8]) -> bool {
    let is_letter = |&byte: &u8| byte.is_ascii_alphabetic() || byte == FOREIGN;
    words(text).any(|word| word.iter().any(is_letter) && !grammar::is_cell_like(word))
}

/// A further list on the line may be more of the board, unless it is given as the answer.
fn has_more_cells(after: &[u8]) -> bool {
    let text = String::from_utf8_lossy(after);
    text.contains(['[', ']', '{', '}']) && !text.contains("==") && !is_ending(&text)
}

/// Whether the text gives a flat list two different sides, which skipping it would lose.
fn reshapes(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(text);
    let Some((_, arguments)) = text.split_once("reshape") else {
        return false;
    };
    let mut sides = arguments
        .split(|letter: char| !letter.is_ascii_digit())
        .filter(|side| !side.is_empty());
    sides.next() != sides.next()
}
