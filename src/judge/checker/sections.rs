//! Finding the tokens that make up one case's label and answer.

use std::ops::Range;

use super::Options;
use super::output::{Output, cell_number};
use crate::grid::Size;
use crate::judge::problems::{Body, Label, OutputForm};
use crate::puzzles::{Answer, Case};
use crate::text::reader::grammar;

/// No name or phrase is followed further than this, so that one huge line cannot slow the search.
const MOST_WORDS: usize = 40;
/// The answer to a board of any numbers that has many solutions, in folded letters.
pub(super) const UNDETERMINED: &[u8] = b"undetermined";

/// Where a case is taken to be, as indices of tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    /// Nothing was printed for it. The token belongs to a later case.
    Before(usize),
    /// Its label is at `start`, if it has one. What lies between that and `answer` is stray.
    At { start: usize, answer: usize },
}

/// The tokens of one case.
#[derive(Debug, Default)]
pub(super) struct Section {
    pub tokens: Range<usize>,
    /// The number in its label.
    pub label: Option<usize>,
    pub has_name: bool,
    /// The words of the answer.
    pub words: Vec<usize>,
    pub says_impossible: bool,
    /// Stray lines after the label, or between the rows of a board.
    pub strays: Vec<Range<usize>>,
}

/// Tells answers from other words.
pub(super) struct Scanner<'a> {
    form: &'a OutputForm,
    pub output: &'a Output,
    /// What stands for an impossible board. It may be several words.
    impossible: Output,
    /// For each token, and for the end: the first line from there on that is not prose.
    after_prose: Vec<usize>,
}

impl<'a> Scanner<'a> {
    pub fn new(form: &'a OutputForm, output: &'a Output, options: &Options) -> Self {
        let count = output.tokens.len();
        let mut scanner = Self {
            form,
            output,
            impossible: Output::read(options.impossible_word().as_bytes()),
            after_prose: (0..=count).collect(),
        };
        for index in (0..count).rev() {
            if scanner.is_prose(index) {
                scanner.after_prose[index] = scanner.after_prose[output.next_line(index)];
            }
        }
        scanner
    }

    /// Passes over every line that starts with neither a label nor an answer.
    pub fn after_prose(&self, index: usize) -> usize {
        self.after_prose[index]
    }

    /// The place of a case that starts here and holds no stray line.
    pub fn place_at(&self, start: usize) -> Place {
        let answer = match self.output.label(start) {
            Some(_) => start + 1,
            None => start,
        };
        Place::At { start, answer }
    }

    pub fn section(&self, case: &Case, right: &Answer, place: Place) -> Section {
        let mut section = Section::default();
        let (start, answer) = match place {
            Place::At { start, answer } => (start, answer),
            Place::Before(token) => {
                section.tokens = token..token;
                return section;
            }
        };
        section.label = self.output.label(start);
        if answer > start + 1 {
            section.strays.push(start + 1..answer);
        }
        let first = self.after_name(case, answer);
        section.has_name = first > answer;
        self.take_answer(case, right, first, &mut section);

        let end = section.words.last().map_or(first, |last| last + 1);
        section.tokens = start..end;
        if section.label.is_some() {
            self.take_words_before_label(&mut section);
        }
        section
    }

    /// The word here, and the prose that follows it on its line if it is prose itself.
    pub fn phrase(&self, first: usize) -> Range<usize> {
        let limit = self.output.next_line(first).min(first + MOST_WORDS);
        let mut end = first + 1;
        while end < limit && self.is_prose(first) && self.is_prose(end) {
            end += 1;
        }
        first..end
    }

    fn take_answer(&self, case: &Case, right: &Answer, first: usize, section: &mut Section) {
        if !self.output.is_word(first) {
            return;
        }
        let starts_with_row = self.starts_row(case, first);
        let starts_board = starts_with_row
            || (*right != Answer::Impossible && self.starts_unbroken_board(case, first));
        if self.is_impossible(first) && !starts_board {
            let length = self.impossible.tokens.len();
            section.words.extend(first..first + length);
            section.says_impossible = true;
        } else if self.has_rows() && (starts_with_row || self.is_number(first)) {
            self.take_board(case.size(), first, section);
        } else if self.form.body == Body::List
            && let Some(count) = self.output.whole_number(first)
        {
            let words = (first..).take_while(|&index| self.output.is_word(index));
            let length = count.saturating_mul(2).saturating_add(1);
            section.words.extend(words.take(length));
        } else {
            section.words.extend(self.phrase(first));
        }
    }

    /// Whether an answer has a word for each cell.
    fn has_rows(&self) -> bool {
        matches!(self.form.body, Body::Grid | Body::Numbers)
    }

    fn take_board(&self, size: Size, first: usize, section: &mut Section) {
        let mut next = first;
        while section.words.len() < size.area() && self.output.is_word(next) {
            let goes_on_in_line = !self.output.starts_line(next) && !self.is_verdict_word(next);
            if self.is_number(next) || goes_on_in_line || self.is_row(size, next) {
                section.words.push(next);
                next += 1;
                continue;
            }
            let resumed = self.after_prose(next);
            if !self.is_number(resumed) {
                return;
            }
            section.strays.push(next..resumed);
            next = resumed;
        }
    }

    /// Between two labels, the rest of the answer's line belongs to no other case.
    fn take_words_before_label(&self, section: &mut Section) {
        let end = section.tokens.end;
        let mut next = end;
        while next < end + MOST_WORDS && self.output.is_word(next) && !self.output.starts_line(next)
        {
            next += 1;
        }
        if next > end && self.output.label(next).is_some() {
            section.words.extend(end..next);
            section.says_impossible = false;
            section.tokens.end = next;
        }
    }

    /// Passes over a name on the answer's line: one word, or several that end in `:` or `=`.
    fn after_name(&self, case: &Case, first: usize) -> usize {
        // Where the judge asks for a name, it may be any word, even a number.
        if self.form.label == Label::Name && self.output.is_word(first) {
            return self.output.next_line(first) - 1;
        }
        if !self.is_prose(first) || self.starts_row(case, first) {
            return first;
        }
        let name = self.phrase(first);
        let text = self.output.folded_words(name.clone());
        let starts_with_letter = text[0].is_ascii_alphabetic() || !text[0].is_ascii();
        let ends_with_sign = text.ends_with(b":") || text.ends_with(b"=");
        let is_name = starts_with_letter && (name.len() == 1 || ends_with_sign);
        // These two would change the meaning of what follows.
        let is_part_of_answer = text == b"not" || text == b"impossible";
        if !is_name || is_part_of_answer {
            return first;
        }

        let answer_end = if self.is_impossible(name.end) {
            name.end + self.impossible.tokens.len()
        } else if self.is_number(name.end) || self.is_undetermined(name.end) {
            name.end + 1
        } else {
            return first;
        };
        let line_end = self.output.next_line(first);
        let fits_line = answer_end == line_end || (self.has_rows() && answer_end < line_end);
        if fits_line { name.end } else { first }
    }

    fn starts_row(&self, case: &Case, first: usize) -> bool {
        self.has_rows() && self.is_row(case.size(), first)
    }

    /// Whether a board starts here that is not broken into rows: all on one line, or one number to a
    /// line. Its first number may be the word for an impossible board, such as -1.
    fn starts_unbroken_board(&self, case: &Case, first: usize) -> bool {
        let Case::Numbers(clues, _) = case else {
            return false;
        };
        let text = self.output.folded_words(first..first + 1);
        if !self.is_impossible(first) || cell_number(text, clues.range()).is_none() {
            return false;
        }
        let mut tokens = first..first + clues.size().area();
        if !tokens.all(|index| self.is_number(index)) {
            return false;
        }
        let is_alone = |index: usize| self.output.next_line(index) == index + 1;
        !is_alone(first) || is_alone(first + 1)
    }

    /// Whether the rest of the line is a row of a board, whatever its first cell holds. A row of
    /// one cell has no other cell to show that.
    fn is_row(&self, size: Size, first: usize) -> bool {
        let end = self.output.next_line(first);
        let is_as_wide = size.columns() > 1 && end - first == size.columns();
        is_as_wide && (first + 1..end).all(|index| self.is_number(index))
    }

    fn is_prose(&self, index: usize) -> bool {
        self.output.is_word(index) && !self.is_number(index) && !self.is_verdict_word(index)
    }

    fn is_verdict_word(&self, index: usize) -> bool {
        self.is_impossible(index) || self.is_undetermined(index)
    }

    fn is_undetermined(&self, index: usize) -> bool {
        self.output.is_word(index) && self.output.folded_words(index..index + 1) == UNDETERMINED
    }

    fn is_number(&self, index: usize) -> bool {
        if !self.output.is_word(index) {
            return false;
        }
        let text = self.output.folded_words(index..index + 1);
        let digits = text.strip_prefix(b"-").unwrap_or(text);
        grammar::integer(digits).is_some()
    }

    fn is_impossible(&self, first: usize) -> bool {
        let length = self.impossible.tokens.len();
        for offset in 0..length {
            if !self
                .output
                .has_word(first + offset, &self.impossible, offset)
            {
                return false;
            }
        }
        length > 0
    }
}
