//! A program's output, split into words and labels.

use std::ops::Range;

use super::{Difference, Misprint};
use crate::judge::problems::{Body, Label, OutputForm};
use crate::numbers::NumberRange;
use crate::puzzles::Case;
use crate::text::reader::{self, Options, Source, Span, grammar};

/// More of a word or a line than any message shows.
const MOST_QUOTED: usize = 200;
/// The words that a case's label and name are allowed, beside the cells of its answer.
const WORDS_AROUND_ANSWER: usize = 8;
/// An output with so many more words than its cases need is wrong, whatever follows them.
const SPARE_WORDS: usize = 500_000;

#[derive(Clone, Debug)]
pub(super) struct Output {
    /// As they were printed.
    characters: Vec<char>,
    /// One byte for each character: lower-case ASCII, as the reader folds it.
    folded: Vec<u8>,
    pub(super) tokens: Vec<Token>,
    /// The first token of each line that is not blank.
    line_starts: Vec<usize>,
    /// The tokens that are labels.
    labels: Vec<usize>,
    pub(super) is_text: bool,
    /// Bytes at the start that the characters do not show.
    pub(super) hidden_start: Option<Misprint>,
    /// The same, at the end.
    pub(super) hidden_end: Option<Misprint>,
}

/// A word, or a heading such as `Case 1:` or `#3`. Other code names a token by its index.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    span: Span,
    /// Counted from 1.
    pub line: usize,
    /// The index of its line in `line_starts`.
    filled_line: usize,
    label: Option<usize>,
}

impl Output {
    /// Any bytes can be judged. Those that are not text make the output wrong.
    pub fn read(bytes: &[u8]) -> Self {
        Self::read_at_most(bytes, usize::MAX, true)
    }

    /// As [`Self::read`], but stops far past what the cases need, which bounds the memory.
    pub fn read_for(form: &OutputForm, cases: &[Case], bytes: &[u8]) -> Self {
        let words_for_a_cell = match form.body {
            Body::Count => 0,
            Body::Grid | Body::Numbers => 1,
            Body::List => 2,
        };
        let mut most_tokens = SPARE_WORDS;
        for case in cases {
            most_tokens += WORDS_AROUND_ANSWER + words_for_a_cell * case.size().area();
        }
        // A board may be named `case7` or `test`, which must not be taken for a label.
        Self::read_at_most(bytes, most_tokens, form.label != Label::Name)
    }

    fn read_at_most(bytes: &[u8], most_tokens: usize, has_labels: bool) -> Self {
        let Ok(source) = Source::decode(bytes) else {
            // The reader refuses only a NUL, so a visible symbol takes its place.
            let text = String::from_utf8_lossy(bytes).replace('\0', "␀");
            let mut output = Self::read_at_most(text.as_bytes(), most_tokens, has_labels);
            output.is_text = false;
            return output;
        };
        let mut output = Self {
            characters: Vec::new(),
            folded: source.get(source.whole()).to_vec(),
            tokens: Vec::new(),
            line_starts: Vec::new(),
            labels: Vec::new(),
            is_text: true,
            hidden_start: byte_order_mark(bytes),
            hidden_end: final_control_z(&source),
        };
        for (index, line) in source.lines().enumerate() {
            output.split_line(line, index + 1, most_tokens, has_labels);
            if output.tokens.len() == most_tokens {
                output
                    .folded
                    .truncate(output.tokens[most_tokens - 1].span.end());
                break;
            }
        }
        output.characters = source.original(Span::new(0..output.folded.len())).collect();
        output
    }

    fn split_line(&mut self, line: Span, number: usize, most_tokens: usize, has_labels: bool) {
        let filled_line = self.line_starts.len();
        if self.first_word(line).is_some() {
            self.line_starts.push(self.tokens.len());
        }
        let mut rest = line;
        while self.tokens.len() < most_tokens
            && let Some(first_word) = self.first_word(rest)
        {
            rest = first_word.to(line);
            let mut token = Token {
                span: first_word,
                line: number,
                filled_line,
                label: None,
            };
            if has_labels && let Some((label, length)) = grammar::label(self.folded(rest)) {
                token.span = rest.part(0..length);
                token.label = Some(label);
                self.labels.push(self.tokens.len());
            }
            self.tokens.push(token);
            rest = rest.skip(token.span.len());
        }
    }

    fn first_word(&self, span: Span) -> Option<Span> {
        let text = self.folded(span);
        let trimmed = text.trim_ascii_start();
        if trimmed.is_empty() {
            return None;
        }
        let start = text.len() - trimmed.len();
        let space = trimmed.iter().position(u8::is_ascii_whitespace);
        let length = space.unwrap_or(trimmed.len());
        Some(span.part(start..start + length))
    }

    fn folded(&self, span: Span) -> &[u8] {
        &self.folded[span.start()..span.end()]
    }

    fn span(&self, tokens: Range<usize>) -> Span {
        let last = self.tokens[tokens.end - 1];
        self.tokens[tokens.start].span.to(last.span)
    }

    /// The folded text of one or more tokens.
    pub(super) fn folded_words(&self, tokens: Range<usize>) -> &[u8] {
        self.folded(self.span(tokens))
    }

    pub(super) fn whole_number(&self, index: usize) -> Option<usize> {
        whole_number(self.folded_words(index..index + 1))
    }

    /// The start of one or more tokens, as they were printed.
    pub(super) fn excerpt(&self, tokens: Range<usize>) -> String {
        let span = self.span(tokens);
        let characters = &self.characters[span.start()..span.end()];
        characters.iter().take(MOST_QUOTED).collect()
    }

    /// Whether the token is the same word as a token of `other`, in either letter case.
    pub(super) fn has_word(&self, index: usize, other: &Self, other_index: usize) -> bool {
        if !self.is_word(index) {
            return false;
        }
        let here = index..index + 1;
        let there = other_index..other_index + 1;
        let folded = self.folded_words(here.clone());
        if folded != other.folded_words(there.clone()) {
            return false;
        }
        // Folding makes all letters beyond ASCII alike.
        folded.is_ascii()
            || self.excerpt(here).to_lowercase() == other.excerpt(there).to_lowercase()
    }

    /// False for a label, and past the end.
    pub(super) fn is_word(&self, index: usize) -> bool {
        index < self.tokens.len() && self.label(index).is_none()
    }

    /// The number in the token, if it is a label.
    pub(super) fn label(&self, index: usize) -> Option<usize> {
        self.tokens.get(index)?.label
    }

    pub(super) fn has_label(&self, number: usize) -> bool {
        self.tokens.iter().any(|token| token.label == Some(number))
    }

    /// The first label after the token, or else the end.
    pub(super) fn next_label(&self, index: usize) -> usize {
        let later = self.labels.partition_point(|&label| label <= index);
        self.labels.get(later).copied().unwrap_or(self.tokens.len())
    }

    pub(super) fn starts_line(&self, index: usize) -> bool {
        self.start_of_line(index) == index
    }

    /// The first token on the token's line.
    pub(super) fn start_of_line(&self, index: usize) -> usize {
        self.line_starts[self.tokens[index].filled_line]
    }

    /// The first token on a later line, or else the end.
    pub(super) fn next_line(&self, index: usize) -> usize {
        self.start_of_last_lines(self.lines_from(index).saturating_sub(1))
    }

    /// How many lines hold this token or later ones.
    pub(super) fn lines_from(&self, index: usize) -> usize {
        match self.tokens.get(index) {
            Some(token) => self.line_starts.len() - token.filled_line,
            None => 0,
        }
    }

    /// The first token of the last `count` lines that are not blank.
    pub(super) fn start_of_last_lines(&self, count: usize) -> usize {
        let line = self.line_starts.len().saturating_sub(count);
        let start = self.line_starts.get(line);
        start.copied().unwrap_or(self.tokens.len())
    }

    /// The tokens with their indentation and the white space after them, with LF line ends.
    pub(super) fn text(&self, tokens: Range<usize>) -> String {
        if tokens.is_empty() {
            return String::new();
        }
        let start = self.start_with_indentation(tokens.start);
        let end = self.start_with_indentation(tokens.end);
        let text: String = self.characters[start..end].iter().collect();
        text.replace("\r\n", "\n").replace('\r', "\n")
    }

    /// The line on which [`Self::text`] starts.
    pub(super) fn first_line_of_text(&self, index: usize) -> usize {
        if index == 0 {
            1
        } else {
            self.tokens[index].line
        }
    }

    /// The start of the token's line if it is the first there, or else its own start. The first
    /// token of all takes the blank lines above it too.
    fn start_with_indentation(&self, index: usize) -> usize {
        if index == 0 {
            return 0;
        }
        let Some(token) = self.tokens.get(index) else {
            return self.characters.len();
        };
        let before = &self.folded[..token.span.start()];
        match before.iter().rposition(|byte| !b" \t".contains(byte)) {
            Some(last) if matches!(before[last], b'\n' | b'\r') => last + 1,
            _ => token.span.start(),
        }
    }

    /// The token and what follows it on its line.
    pub(super) fn rest_of_line(&self, index: usize) -> String {
        self.excerpt(index..self.next_line(index))
    }

    /// Whether the reader takes it for a puzzle file without having to guess.
    pub(super) fn reads_as_puzzles(&self) -> bool {
        let text: String = self.characters.iter().collect();
        match reader::read(text.as_bytes(), &Options::default()) {
            Ok(reading) => reading.notices.is_empty(),
            Err(_) => false,
        }
    }
}

fn byte_order_mark(bytes: &[u8]) -> Option<Misprint> {
    let difference = match bytes {
        [0xef, 0xbb, 0xbf, ..] => Difference::ByteOrderMark,
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Difference::Utf16,
        _ => return None,
    };
    Some(Misprint {
        line: 1,
        difference,
    })
}

/// A final Ctrl-Z is the only thing that the reader cuts off the end of a text.
fn final_control_z(source: &Source) -> Option<Misprint> {
    let end = source.whole().end();
    let after_end = Span::new(end..end + 1);
    source.original(after_end).next()?;
    let (line, _) = source.line_of(after_end);
    Some(Misprint {
        line,
        difference: Difference::ControlZ,
    })
}

/// A number of the range, or with no range any whole number within ±[`i32::MAX`].
pub(super) fn cell_number(text: &[u8], range: Option<NumberRange>) -> Option<i32> {
    let number = match text.strip_prefix(b"-") {
        Some(digits) => -i32::try_from(whole_number(digits)?).ok()?,
        None => i32::try_from(whole_number(text)?).ok()?,
    };
    match range {
        Some(range) if !range.holds(number) => None,
        _ => Some(number),
    }
}

/// Digits only: the reader takes `5.0` for 5, but a judge does not.
pub(super) fn whole_number(text: &[u8]) -> Option<usize> {
    if !text.iter().all(u8::is_ascii_digit) {
        return None;
    }
    str::from_utf8(text).ok()?.parse().ok()
}
