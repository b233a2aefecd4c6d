//! Finding what a program's output says about each case.

use super::output::{Label, Output};
use crate::numbers::Board;
use crate::puzzles::{Answer, Case};
use crate::reader::{Span, word};

const IMPOSSIBLE: &[u8] = b"impossible";

/// What a program says about one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    Answer(Answer),
    Missing,
    Unreadable(Unreadable),
}

/// What was expected in the place of the words that were `found`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    /// A number of presses, or `Impossible`.
    ExpectedPresses { found: String },
    /// The first number of a board, or `Impossible`.
    ExpectedBoard { found: String, largest: usize },
    /// A later number of a board.
    ExpectedNumber { found: String, largest: usize },
    /// A board has too many or too few numbers.
    WrongCount { found: usize, expected: usize },
}

/// The part of the output that belongs to one case.
pub(super) struct Section {
    pub claim: Claim,
    /// With LF line ends.
    pub text: String,
    /// The line on which `text` starts.
    pub line: usize,
}

/// Walks through an output, one case at a time.
pub(super) struct Scanner<'a> {
    output: &'a Output,
    case_count: usize,
    /// If so, a gap in the labels shows which answer is missing.
    labels_count_up: bool,
    words_taken: usize,
    labels_taken: usize,
    /// The character at which the next section starts.
    section_start: usize,
    /// The line on which the next section starts.
    section_line: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(output: &'a Output, case_count: usize) -> Self {
        let labels = &output.labels;
        let ascend = labels.is_sorted_by(|earlier, later| earlier.number < later.number);
        let count_from_one = labels.iter().all(|label| label.number > 0);
        Self {
            output,
            case_count,
            labels_count_up: ascend && count_from_one,
            words_taken: 0,
            labels_taken: 0,
            section_start: 0,
            section_line: 1,
        }
    }

    /// Takes the section of the next case, whose `number` is counted from 1.
    pub fn next_section(&mut self, case: &Case, number: usize) -> Section {
        let words = self.take_words(case, number);
        let claim = interpret(self.output, case, words);

        let next_token = self.next_token();
        let end = match next_token {
            Some(token) => self.output.start_with_indentation(token),
            None => self.output.length(),
        };
        let original = self.output.original(Span::new(self.section_start..end));
        let mut text = original.replace("\r\n", "\n").replace('\r', "\n");
        let line = self.section_line;
        self.section_start = end;
        self.section_line += text.matches('\n').count();

        // How the last answer ends does not matter to any judge.
        if number == self.case_count || next_token.is_none() {
            text.truncate(text.trim_end().len());
            text.push('\n');
        }
        Section { claim, text, line }
    }

    /// The first word or label that no case has taken.
    pub fn next_token(&self) -> Option<Span> {
        match self.label_here() {
            Some(label) => Some(label.span),
            None => self.output.words.get(self.words_taken).copied(),
        }
    }

    fn next_label(&self) -> Option<&'a Label> {
        self.output.labels.get(self.labels_taken)
    }

    /// The next label, if it comes before the next word.
    fn label_here(&self) -> Option<&'a Label> {
        self.next_label()
            .filter(|label| label.words_before == self.words_taken)
    }

    /// Takes the case's label, if it has one, and the words of its answer.
    fn take_words(&mut self, case: &Case, number: usize) -> &'a [Span] {
        if let Some(label) = self.label_here() {
            let is_for_later_case = self.labels_count_up && label.number > number;
            if is_for_later_case {
                return &[];
            }
            self.labels_taken += 1;
        }
        let end = match self.next_label() {
            Some(label) => label.words_before,
            None => self.output.words.len(),
        };
        let available = &self.output.words[self.words_taken..end];
        let count = if self.next_label_starts_next_case(number) {
            available.len()
        } else {
            answer_length(self.output, case, available)
        };
        self.words_taken += count;
        &available[..count]
    }

    fn next_label_starts_next_case(&self, number: usize) -> bool {
        if number == self.case_count {
            return false;
        }
        match self.next_label() {
            Some(label) if self.labels_count_up => label.number == number + 1,
            Some(_) => true,
            None => false,
        }
    }
}

/// How many of the words make up the answer, when no label shows where it ends.
fn answer_length(output: &Output, case: &Case, words: &[Span]) -> usize {
    if words.is_empty() {
        return 0;
    }
    let Case::Numbers(clues, _) = case else {
        return 1;
    };
    let mut cells = 0;
    for &span in words.iter().take(clues.size().area()) {
        let text = output.folded(span);
        let is_cell = text == b"-1" || word::integer(text).is_some();
        if !is_cell {
            break;
        }
        cells += 1;
    }
    // Any other word, such as `Impossible`, is an answer by itself.
    cells.max(1)
}

fn interpret(output: &Output, case: &Case, words: &[Span]) -> Claim {
    let all_words = match *words {
        [] => return Claim::Missing,
        [only] => only,
        [first, .., last] => first.to(last),
    };
    if output.folded(all_words) == IMPOSSIBLE {
        return Claim::Answer(Answer::Impossible);
    }
    let answer = match case {
        Case::Flip(..) => read_presses(output, all_words),
        Case::Numbers(clues, _) => read_board(output, words, clues.size().area()),
    };
    match answer {
        Ok(answer) => Claim::Answer(answer),
        Err(unreadable) => Claim::Unreadable(unreadable),
    }
}

fn read_presses(output: &Output, span: Span) -> Result<Answer, Unreadable> {
    match whole_number(output.folded(span)) {
        Some(presses) => Ok(Answer::Presses(presses)),
        None => Err(Unreadable::ExpectedPresses {
            found: output.original(span),
        }),
    }
}

fn read_board(output: &Output, words: &[Span], area: usize) -> Result<Answer, Unreadable> {
    let largest = area;
    let mut numbers = Vec::with_capacity(area);
    for &span in words {
        if let Some(number) = whole_number(output.folded(span))
            && (1..=largest).contains(&number)
        {
            numbers.push(number as u8);
            continue;
        }
        let found = output.original(span);
        if numbers.is_empty() {
            return Err(Unreadable::ExpectedBoard { found, largest });
        }
        return Err(Unreadable::ExpectedNumber { found, largest });
    }
    match Board::from_numbers(&numbers) {
        Some(board) if numbers.len() == area => Ok(Answer::Board(board)),
        _ => Err(Unreadable::WrongCount {
            found: numbers.len(),
            expected: area,
        }),
    }
}

/// Digits only: the reader takes `5.0` for 5, but a judge does not.
fn whole_number(text: &[u8]) -> Option<usize> {
    if !text.iter().all(u8::is_ascii_digit) {
        return None;
    }
    str::from_utf8(text).ok()?.parse().ok()
}
