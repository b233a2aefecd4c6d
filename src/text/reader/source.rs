//! Decoded text, and places in it.

use std::borrow::Cow;
use std::ops::Range;

use super::{Cause, Refusal};
use crate::language::quoting::{half_width, quoted};
use crate::text::{Decoded, decode};

/// Ctrl-Z, with which DOS programs end a file.
const END_OF_FILE: u8 = 0x1a;

/// Stands for every character that has no ASCII look-alike.
pub(super) const FOREIGN: u8 = 0x80;

// Early steps leave these marks in the folded text for later ones. No character folds to them.

/// A symbol that was taken as black.
pub(super) const BLACK_PIECE: u8 = 0x81;
/// A symbol that was taken as white.
pub(super) const WHITE_PIECE: u8 = 0x82;
/// A third symbol in a row of pieces.
pub(super) const NO_PIECE: u8 = 0x83;
/// The `&` of a LaTeX row.
pub(super) const CELL_END: u8 = 0x84;
/// Starts the heading of a page's sample.
pub(super) const NEW_PART: u8 = 0x85;
/// Stands for the heading of an exercise, such as `(a)`.
pub(super) const LABEL: u8 = 0x86;
/// A `.` among pieces, in a text that states holes.
pub(super) const HOLE: u8 = 0x87;
/// An `a` that stands for an empty cell. The other letters follow it.
pub(super) const FIRST_UNKNOWN: u8 = 0x90;
/// The same, for `z`.
pub(super) const LAST_UNKNOWN: u8 = FIRST_UNKNOWN + 25;

/// A run of characters. Every step passes spans on, so a late error still knows its place.
///
/// It is half as large as a `Range<usize>`, so a table's rows use it for their runs of words too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(range: Range<usize>) -> Self {
        Self {
            start: range.start as u32,
            end: range.end as u32,
        }
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    pub fn len(self) -> usize {
        self.end() - self.start()
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// A part of the span, counted from its start.
    pub fn part(self, range: Range<usize>) -> Self {
        Self::new(self.start() + range.start..self.start() + range.end)
    }

    pub fn skip(self, characters: usize) -> Self {
        self.part(characters..self.len())
    }

    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        Self {
            start: self.start,
            end: last.end,
        }
    }
}

/// A line of the text, for a message to name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct QuotedLine {
    /// Counted from 1.
    pub number: usize,
    /// As [`Source::quote`] gives it.
    pub quote: String,
}

/// Decoded text, and a folded copy of it: lower-case ASCII, with one byte for each character.
#[derive(Clone, Debug)]
pub(crate) struct Source<'a> {
    text: Cow<'a, str>,
    folded: Vec<u8>,
}

impl<'a> Source<'a> {
    /// Refuses bytes that are not text.
    pub fn decode(bytes: &'a [u8]) -> Result<Self, Refusal> {
        Self::new(decode(bytes))
    }

    pub(super) fn new(decoded: Decoded<'a>) -> Result<Self, Refusal> {
        let text = decoded.text;
        if text.contains('\0') {
            return Err(Refusal::of_whole_text(Cause::Binary));
        }
        let mut folded: Vec<u8> = if text.is_ascii() {
            text.bytes().map(fold_ascii).collect()
        } else {
            text.chars().map(fold).collect()
        };
        if let [before @ .., END_OF_FILE] = folded.trim_ascii_end() {
            folded.truncate(before.len());
        }
        Ok(Self { text, folded })
    }

    /// The folded characters of a span.
    pub fn get(&self, span: Span) -> &[u8] {
        &self.folded[span.range()]
    }

    pub(super) fn get_mut(&mut self, span: Span) -> &mut [u8] {
        &mut self.folded[span.range()]
    }

    /// Changes only the folded copy, so a message still quotes what was written.
    pub(super) fn overwrite(&mut self, span: Span, byte: u8) {
        self.get_mut(span).fill(byte);
    }

    /// Overwrites all but the line ends with spaces.
    pub(super) fn blank(&mut self, span: Span) {
        for byte in self.get_mut(span) {
            if !matches!(byte, b'\n' | b'\r') {
                *byte = b' ';
            }
        }
    }

    /// Folds each character anew for which `fold` has a byte, unless a step has blanked it.
    pub(super) fn refold(&mut self, fold: impl Fn(char) -> Option<u8>) {
        for (byte, character) in self.folded.iter_mut().zip(self.text.chars()) {
            if *byte == FOREIGN
                && let Some(new) = fold(character)
            {
                *byte = new;
            }
        }
    }

    pub fn whole(&self) -> Span {
        Span::new(0..self.folded.len())
    }

    /// The characters as they were written. Finding them takes a walk from the start.
    pub fn original(&self, span: Span) -> impl Iterator<Item = char> {
        self.text.chars().skip(span.start()).take(span.len())
    }

    /// The start of the span as it was written, escaped and in quotation marks.
    pub fn quote(&self, span: Span) -> String {
        quoted(self.original(span))
    }

    pub(super) fn quote_line(&self, span: Span) -> QuotedLine {
        QuotedLine {
            number: self.line_number(span),
            quote: self.quote(span),
        }
    }

    /// The lines without their ends, which may be LF, CRLF or CR. There is always at least one.
    pub fn lines(&self) -> impl Iterator<Item = Span> {
        self.lines_from(0)
    }

    /// Each line with its characters as they were written.
    pub fn lines_with_text(&self) -> impl Iterator<Item = (Span, &str)> {
        let mut rest: &str = &self.text;
        let mut rest_start = 0;
        let is_ascii = self.text.len() == self.folded.len();
        self.lines().map(move |line| {
            if is_ascii {
                return (line, &self.text[line.start()..line.end()]);
            }
            let (_, from_line) = split_after(rest, line.start() - rest_start);
            let (text, after) = split_after(from_line, line.len());
            rest = after;
            rest_start = line.end();
            (line, text)
        })
    }

    /// As [`Self::lines`], from this place on.
    pub(super) fn lines_from(&self, mut start: usize) -> impl Iterator<Item = Span> {
        std::iter::from_fn(move || {
            let rest = self.folded.get(start..)?;
            let line_end = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = line_end.unwrap_or(rest.len());
            let line = Span::new(start..start + length);
            if rest[length..].starts_with(b"\r\n") {
                start += length + 2;
            } else {
                start += length + 1;
            }
            Some(line)
        })
    }

    /// The number, from 1, and the span of the line on which a span starts.
    pub fn line_of(&self, span: Span) -> (usize, Span) {
        let mut number = 0;
        let mut found = Span::default();
        for line in self.lines() {
            number += 1;
            found = line;
            if span.start() <= line.end() {
                break;
            }
        }
        (number, found)
    }

    pub(super) fn line_number(&self, span: Span) -> usize {
        let (number, _) = self.line_of(span);
        number
    }

    /// The parts of a span between separators, empty ones included.
    pub fn split(
        &self,
        span: Span,
        is_separator: impl Fn(u8) -> bool,
    ) -> impl Iterator<Item = Span> {
        let mut parts = self.get(span).split(move |&byte| is_separator(byte));
        let mut start = span.start();
        std::iter::from_fn(move || {
            let length = parts.next()?.len();
            let part = Span::new(start..start + length);
            start += length + 1;
            Some(part)
        })
    }

    pub fn trim(&self, span: Span) -> Span {
        let text = self.get(span);
        let start = text.len() - text.trim_ascii_start().len();
        span.part(start..start + text.trim_ascii().len())
    }
}

/// The first so many characters, and the rest.
fn split_after(text: &str, characters: usize) -> (&str, &str) {
    let next = text.char_indices().nth(characters);
    text.split_at(next.map_or(text.len(), |(at, _)| at))
}

pub(super) fn fold_ascii(byte: u8) -> u8 {
    match byte {
        // Quotation marks only ever wrap a cell, so they are as good as spaces.
        b'"' | b'\'' => b' ',
        // A vertical tab and a form feed.
        0x0b | 0x0c => b' ',
        _ => byte.to_ascii_lowercase(),
    }
}

/// The plain ASCII byte that the character is read as.
fn fold(character: char) -> u8 {
    match character {
        '\0'..='\x7f' => fold_ascii(character as u8),
        '！'..='～' => fold_ascii(half_width(character) as u8),
        // Spaces of other widths, and invisible marks.
        '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{205f}' => b' ',
        '\u{2060}' | '\u{3000}' | '\u{feff}' => b' ',
        '‘' | '’' | '“' | '”' => b' ',
        // Hyphens, dashes and minus signs.
        '\u{2010}'..='\u{2015}' | '−' | '﹣' => b'-',
        // Unicode's own line ends.
        '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '、' => b',',
        _ => FOREIGN,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::testing::source;

    #[test]
    fn every_kind_of_line_end_ends_one_line() {
        let source = source("a\r\nb\rc\n");
        let lines: Vec<&[u8]> = source.lines().map(|line| source.get(line)).collect();
        assert_eq!(lines, [&b"a"[..], b"b", b"c", b""]);
        assert_eq!(source.line_of(Span::new(5..6)), (3, Span::new(5..6)));
    }

    #[test]
    fn splitting_keeps_empty_parts_and_their_places() {
        let source = source("ab,,c");
        let parts: Vec<Span> = source.split(source.whole(), |byte| byte == b',').collect();
        assert_eq!(parts, [0..2, 3..3, 4..5].map(Span::new));
    }

    #[test]
    fn a_quote_shows_the_text_as_it_was_written() {
        let source = source("样例 Ｂw");
        assert_eq!(source.get(Span::new(3..5)), b"bw");
        assert_eq!(source.quote(Span::new(3..5)), "\"Ｂw\"");
    }

    fn folded(bytes: &[u8]) -> Vec<u8> {
        let source = Source::decode(bytes).unwrap();
        source.get(source.whole()).to_vec()
    }

    #[test]
    fn look_alikes_become_lower_case_ascii() {
        assert_eq!(folded("Ｂ\u{a0}−１、'W'".as_bytes()), b"b -1, w ");
        assert_eq!(folded("b样".as_bytes()), [b'b', FOREIGN]);
    }

    #[test]
    fn a_byte_order_mark_names_the_encoding() {
        assert_eq!(folded(b"\xff\xfeb\0w\0"), b"bw");
        assert_eq!(folded(b"\xef\xbb\xbfbw"), b"bw");
    }

    #[test]
    fn a_legacy_encoding_and_a_final_ctrl_z_are_read() {
        assert_eq!(folded(b"\x961\n\x1a\n"), b"-1\n");
    }

    #[test]
    fn a_zero_byte_means_a_binary_file() {
        let refusal = Source::decode(b"b\0w\0").unwrap_err();
        assert_eq!(refusal.cause, Cause::Binary);
    }
}
