//! Finding each case's answer in a program's output.

use crate::numbers::Board;
use crate::puzzles::{Answer, Case};
use crate::text::{self, Options, ReadError, Source, Span, word};
use crate::words::{counted, quoted};

/// What a program says about one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    Answer(Answer),
    Missing,
    /// With what is wrong with it.
    Unreadable(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Given {
    pub claim: Claim,
    /// All that was printed for the case, with LF line ends.
    pub text: String,
    /// The line on which `text` starts.
    pub line: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Output {
    /// One for each case.
    pub answers: Vec<Given>,
    /// A sentence about what follows the last answer.
    pub leftover: Option<String>,
    /// A sentence, if this looks like the program's input instead.
    pub doubt: Option<String>,
}

impl Output {
    pub fn read(
        bytes: &[u8],
        cases: impl ExactSizeIterator<Item = Case>,
    ) -> Result<Self, ReadError> {
        let source = Source::decode(bytes)?;
        let mut scanner = Scanner::new(&source);
        let count = cases.len();
        let mut answers = Vec::with_capacity(count);
        let (mut start, mut line) = (0, 1);
        for (number, case) in (1..).zip(cases) {
            let claim = scanner.claim(&case, number, number == count);
            let end = scanner.next_start();
            let mut text = scanner
                .original(Span::new(start..end))
                .replace("\r\n", "\n")
                .replace('\r', "\n");
            let lines = text.matches('\n').count();
            if number == count || scanner.next_token().is_none() {
                text = text.trim_end().to_owned() + "\n";
            }
            answers.push(Given { claim, text, line });
            (start, line) = (end, line + lines);
        }
        let leftover = scanner.next_token().map(|token| {
            let (number, line) = source.line_of(token);
            format!(
                "Output is left over after the last case, from line {number}: {}",
                source.quote(token.to(line))
            )
        });
        let is_puzzles = || {
            text::read(bytes, &Options::default()).is_ok_and(|reading| reading.notices.is_empty())
        };
        let doubt = (matches!(
            answers.first(),
            Some(Given {
                claim: Claim::Unreadable(_),
                ..
            })
        ) && is_puzzles())
        .then(|| "This output reads as a puzzle file. Input and output may be mixed up.".into());
        Ok(Self {
            answers,
            leftover,
            doubt,
        })
    }
}

#[derive(Clone, Copy, Debug)]
struct Label {
    number: usize,
    span: Span,
    /// How many words come before it.
    words: usize,
}

struct Scanner<'a> {
    source: &'a Source<'a>,
    characters: Vec<char>,
    words: Vec<Span>,
    labels: Vec<Label>,
    /// Whether labels count up, so that a gap shows which answer is missing.
    numbered: bool,
    word: usize,
    label: usize,
}

impl<'a> Scanner<'a> {
    fn new(source: &'a Source) -> Self {
        let characters: Vec<char> = source.original(source.whole()).collect();
        let (mut words, mut labels) = (Vec::new(), Vec::new());
        for line in source.lines() {
            let mut rest = line;
            while let Some(first) = source
                .split(rest, |byte| byte.is_ascii_whitespace())
                .find(|word| !word.is_empty())
            {
                rest = first.to(line);
                if let Some((number, length)) = word::label(source.get(rest)) {
                    labels.push(Label {
                        number,
                        span: rest.part(0..length),
                        words: words.len(),
                    });
                    rest = rest.skip(length);
                } else {
                    words.push(first);
                    rest = rest.skip(first.len());
                }
            }
        }
        let numbered = labels.is_sorted_by(|a, b| a.number < b.number)
            && labels.iter().all(|label| label.number > 0);
        Self {
            source,
            characters,
            words,
            labels,
            numbered,
            word: 0,
            label: 0,
        }
    }

    fn original(&self, span: Span) -> String {
        self.characters[span.start()..span.end()].iter().collect()
    }

    /// The label that comes before any further word.
    fn label_here(&self) -> Option<Label> {
        self.labels
            .get(self.label)
            .copied()
            .filter(|label| label.words == self.word)
    }

    fn next_token(&self) -> Option<Span> {
        self.label_here()
            .map(|label| label.span)
            .or(self.words.get(self.word).copied())
    }

    /// Where the next case's text starts, indentation included.
    fn next_start(&self) -> usize {
        let Some(token) = self.next_token() else {
            return self.characters.len();
        };
        let before = self.source.get(Span::new(0..token.start()));
        match before
            .iter()
            .rposition(|byte| !matches!(byte, b' ' | b'\t'))
        {
            Some(at) if matches!(before[at], b'\n' | b'\r') => at + 1,
            _ => token.start(),
        }
    }

    fn claim(&mut self, case: &Case, number: usize, is_last: bool) -> Claim {
        match self.label_here() {
            Some(label) if self.numbered && label.number > number => return Claim::Missing,
            Some(_) => self.label += 1,
            None => {}
        }
        let next_label = self.labels.get(self.label);
        let available =
            &self.words[self.word..next_label.map_or(self.words.len(), |label| label.words)];
        let is_integer = |word: &&Span| word::integer(self.source.get(**word)).is_some();
        let length = match case {
            // Everything up to the next case's label is this case's.
            _ if !is_last
                && next_label.is_some_and(|label| !self.numbered || label.number == number + 1) =>
            {
                available.len()
            }
            Case::Numbers(board, _)
                if available
                    .first()
                    .is_some_and(|word| self.source.get(*word) != b"impossible") =>
            {
                let is_cell = |word: &&Span| is_integer(word) || self.source.get(**word) == b"-1";
                available
                    .iter()
                    .take(board.size().area())
                    .take_while(is_cell)
                    .count()
                    .max(1)
            }
            _ => available.len().min(1),
        };
        self.word += length;
        self.interpret(case, &available[..length])
    }

    fn interpret(&self, case: &Case, words: &[Span]) -> Claim {
        let (Some(&first), Some(&last)) = (words.first(), words.last()) else {
            return Claim::Missing;
        };
        let unreadable = |span: Span, expected: &str| {
            Claim::Unreadable(format!(
                "found {}, expected {expected}",
                quoted(self.original(span).chars())
            ))
        };
        let integer = |word: Span| {
            word::integer(self.source.get(word)).filter(|_| !self.source.get(word).contains(&b'.'))
        };
        let clues = match (case, words) {
            (_, [only]) if self.source.get(*only) == b"impossible" => {
                return Claim::Answer(Answer::Impossible);
            }
            (Case::Numbers(clues, _), _) => clues,
            (Case::Flip(..), _) => {
                return match integer(first)
                    .filter(|&presses| words.len() == 1 && presses < usize::MAX)
                {
                    Some(presses) => Claim::Answer(Answer::Presses(presses)),
                    None => unreadable(first.to(last), "a number of presses or Impossible"),
                };
            }
        };
        let area = clues.size().area();
        let mut numbers = Vec::with_capacity(area);
        for &word in words {
            match integer(word).filter(|number| (1..=area).contains(number)) {
                Some(number) => numbers.push(number as u8),
                None if word == first => {
                    return unreadable(word, &format!("numbers from 1 to {area}, or Impossible"));
                }
                None => return unreadable(word, &format!("a number from 1 to {area}")),
            }
        }
        match Board::from_numbers(&numbers).filter(|board| board.size() == clues.size()) {
            Some(board) => Claim::Answer(Answer::Board(board)),
            None => Claim::Unreadable(format!(
                "found {}, expected {area}",
                counted(numbers.len(), "number")
            )),
        }
    }
}
