//! A program's output, split into words and labels.

use crate::reader::{self, Options, Source, Span, word};

/// It knows nothing of the cases, so it can be read before their answers are ready.
#[derive(Clone, Debug)]
pub(crate) struct Output {
    /// As they were printed.
    characters: Vec<char>,
    /// One byte for each character: lower-case ASCII, as the reader folds it.
    folded: Vec<u8>,
    /// Every word that is not part of a label.
    pub(super) words: Vec<Span>,
    pub(super) labels: Vec<Label>,
}

/// A heading such as `Case 1:` or `#3`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Label {
    pub number: usize,
    pub span: Span,
    pub words_before: usize,
}

impl Output {
    /// Any bytes can be judged. Those that are not text make the output wrong.
    pub fn read(bytes: &[u8]) -> Self {
        match Source::decode(bytes) {
            Ok(source) => Self::split(&source),
            Err(_) => {
                // The reader refuses only a NUL, so a visible symbol takes its place.
                let text = String::from_utf8_lossy(bytes).replace('\0', "␀");
                let source = Source::decode(text.as_bytes()).expect("no NUL is left");
                Self::split(&source)
            }
        }
    }

    fn split(source: &Source) -> Self {
        let mut output = Self {
            characters: source.original(source.whole()).collect(),
            folded: source.get(source.whole()).to_vec(),
            words: Vec::new(),
            labels: Vec::new(),
        };
        for line in source.lines() {
            output.split_line(line);
        }
        output
    }

    fn split_line(&mut self, line: Span) {
        let mut rest = line;
        while let Some(first_word) = self.first_word(rest) {
            rest = first_word.to(line);
            if let Some((number, length)) = word::label(self.folded(rest)) {
                self.labels.push(Label {
                    number,
                    span: rest.part(0..length),
                    words_before: self.words.len(),
                });
                rest = rest.skip(length);
            } else {
                self.words.push(first_word);
                rest = rest.skip(first_word.len());
            }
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

    /// The number of characters.
    pub(super) fn length(&self) -> usize {
        self.characters.len()
    }

    pub(super) fn folded(&self, span: Span) -> &[u8] {
        &self.folded[span.start()..span.end()]
    }

    pub(super) fn original(&self, span: Span) -> String {
        self.characters[span.start()..span.end()].iter().collect()
    }

    /// The start of the token's line if only indentation comes before it, or else its own start.
    pub(super) fn start_with_indentation(&self, token: Span) -> usize {
        let before = &self.folded[..token.start()];
        match before.iter().rposition(|byte| !b" \t".contains(byte)) {
            Some(index) if is_line_end(&before[index]) => index + 1,
            _ => token.start(),
        }
    }

    /// The line that the token is on, counted from 1.
    pub(super) fn line_number(&self, token: Span) -> usize {
        let before = &self.folded[..token.start()];
        let line_ends = before.iter().filter(|byte| is_line_end(byte)).count();
        let counted_twice = before.windows(2).filter(|pair| pair == b"\r\n").count();
        1 + line_ends - counted_twice
    }

    /// The token and what follows it on its line.
    pub(super) fn rest_of_line(&self, token: Span) -> String {
        let rest = Span::new(token.start()..self.length());
        match self.folded(rest).iter().position(is_line_end) {
            Some(length) => self.original(rest.part(0..length)),
            None => self.original(rest),
        }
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

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
