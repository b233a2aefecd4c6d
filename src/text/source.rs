//! The first stage: bytes become text, and text becomes plain ASCII.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::{Encoding, WINDOWS_1252};

use super::ReadError;
use crate::words::quoted;

/// Stands for every character that has no ASCII look-alike.
pub(super) const FOREIGN: u8 = 0x80;

/// A run of characters. Every stage passes spans on, so a late error still knows its place.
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

    pub fn to(self, last: Self) -> Self {
        Self {
            start: self.start,
            end: last.end,
        }
    }
}

/// Decoded text beside its folded twin, which has one byte for each character.
#[derive(Debug)]
pub(crate) struct Source<'a> {
    text: Cow<'a, str>,
    folded: Vec<u8>,
}

impl<'a> Source<'a> {
    pub fn decode(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let text = match (Encoding::for_bom(bytes), str::from_utf8(bytes)) {
            (Some((encoding, mark)), _) => encoding.decode_without_bom_handling(&bytes[mark..]).0,
            (None, Ok(text)) => text.into(),
            // Boards are ASCII in every legacy encoding, so a wrong guess garbles only a title.
            (None, Err(_)) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
        };
        if text.contains('\0') {
            return Err(ReadError::whole(
                "found a binary file, expected text (UTF-16 needs its byte order mark)",
            ));
        }
        let mut folded: Vec<u8> = if text.is_ascii() {
            text.bytes().map(fold_ascii).collect()
        } else {
            text.chars().map(fold).collect()
        };
        if folded.trim_ascii_end().ends_with(b"\x1a") {
            folded.truncate(folded.trim_ascii_end().len() - 1);
        }
        Ok(Self { text, folded })
    }

    /// The folded characters of a span.
    pub fn get(&self, span: Span) -> &[u8] {
        &self.folded[span.start()..span.end()]
    }

    pub fn whole(&self) -> Span {
        Span::new(0..self.folded.len())
    }

    /// The characters as they were written. Finding them takes a walk from the start.
    pub fn original(&self, span: Span) -> impl Iterator<Item = char> {
        self.text.chars().skip(span.start()).take(span.len())
    }

    pub fn quote(&self, span: Span) -> String {
        quoted(self.original(span))
    }

    /// The lines without their ends, which may be LF, CRLF or CR.
    pub fn lines(&self) -> impl Iterator<Item = Span> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let rest = self.folded.get(start..)?;
            let length = rest
                .iter()
                .position(|byte| matches!(byte, b'\n' | b'\r'))
                .unwrap_or(rest.len());
            let line = Span::new(start..start + length);
            start += length
                + if rest[length..].starts_with(b"\r\n") {
                    2
                } else {
                    1
                };
            Some(line)
        })
    }

    /// The number, from 1, and the span of the line on which a span starts.
    pub fn line_of(&self, span: Span) -> (usize, Span) {
        (1..)
            .zip(self.lines())
            .find(|(_, line)| span.start() <= line.end())
            .unwrap_or((1, span))
    }

    /// The parts of a span between separators, empty ones included.
    pub fn split(
        &self,
        span: Span,
        is_separator: impl Fn(u8) -> bool,
    ) -> impl Iterator<Item = Span> {
        self.get(span)
            .split(move |&byte| is_separator(byte))
            .scan(0, move |start, part| {
                let found = span.part(*start..*start + part.len());
                *start += part.len() + 1;
                Some(found)
            })
    }

    pub fn trim(&self, span: Span) -> Span {
        let text = self.get(span);
        let start = text.len() - text.trim_ascii_start().len();
        span.part(start..start + text.trim_ascii().len())
    }
}

fn fold_ascii(byte: u8) -> u8 {
    // Quotation marks only ever wrap a cell, so they are as good as spaces.
    if matches!(byte, b'"' | b'\'' | 0x0b | 0x0c) {
        b' '
    } else {
        byte.to_ascii_lowercase()
    }
}

fn fold(character: char) -> u8 {
    match character {
        '\0'..='\x7f' => fold_ascii(character as u8),
        '\u{ff01}'..='\u{ff5e}' => fold(char::from((u32::from(character) - 0xfee0) as u8)),
        '\u{a0}'
        | '\u{2000}'..='\u{200f}'
        | '\u{202f}'
        | '\u{205f}'
        | '\u{2060}'
        | '\u{3000}'
        | '\u{feff}' => b' ',
        '‘' | '’' | '“' | '”' => b' ',
        '\u{2010}'..='\u{2015}' | '−' | '﹣' => b'-',
        '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '、' => b',',
        _ => FOREIGN,
    }
}
