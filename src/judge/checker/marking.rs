//! Giving a verdict on any part of an output, as the answer to any case.

use super::claims::{self, Claim};
use super::sections::{Place, Scanner, Section};
use super::{CaseVerdict, Options, Output, verdict};
use crate::judge::problems::{Body, Input, Label, OutputForm, Problem};
use crate::puzzles::{Answer, Case};

pub(super) struct Marker<'a> {
    pub problem: &'a Problem,
    pub input: &'a Input,
    /// Those of the input.
    pub cases: &'a [Case],
    pub answers: &'a [Answer],
    pub options: &'a Options,
    pub scanner: Scanner<'a>,
    /// A program may count its cases from 0 or from 1.
    first_label: usize,
    /// For each case, how many lines `solve` prints from there to the end.
    lines_expected: Vec<usize>,
}

impl<'a> Marker<'a> {
    pub fn new(
        problem: &'a Problem,
        input: &'a Input,
        answers: &'a [Answer],
        output: &'a Output,
        options: &'a Options,
    ) -> Self {
        let form = &problem.output;
        let cases = &input.cases;
        let mut lines_expected = vec![0; cases.len() + 1];
        for index in (0..cases.len()).rev() {
            let lines = line_count(form, &cases[index], &answers[index]);
            lines_expected[index] = lines_expected[index + 1] + lines;
        }
        let counts_from_zero = output.has_label(0) && !output.has_label(cases.len());
        Self {
            problem,
            input,
            cases,
            answers,
            options,
            scanner: Scanner::new(form, output, options),
            first_label: if counts_from_zero { 0 } else { 1 },
            lines_expected,
        }
    }

    pub fn output(&self) -> &'a Output {
        self.scanner.output
    }

    /// The number that the label of the case at `index` must have.
    pub fn label_of(&self, index: usize) -> usize {
        self.first_label + index
    }

    pub fn lines_expected_from(&self, index: usize) -> usize {
        self.lines_expected[index]
    }

    pub fn section(&self, index: usize, place: Place) -> Section {
        self.scanner
            .section(&self.cases[index], &self.answers[index], place)
    }

    /// Whether the judge asks for the board's name, and the section starts with another word.
    pub fn lacks_boards_name(&self, index: usize, section: &Section) -> bool {
        if self.problem.output.label != Label::Name || section.tokens.is_empty() {
            return false;
        }
        let first = section.tokens.start;
        self.output().excerpt(first..first + 1) != self.input.name(index)
    }

    /// Whether a numbered label is required, and the section has an answer without one.
    pub fn lacks_label(&self, section: &Section) -> bool {
        let is_numbered = matches!(self.problem.output.label, Label::Numbered(..));
        let is_required = is_numbered && (self.problem.has_judge() || self.options.strict);
        is_required && section.label.is_none() && !section.words.is_empty()
    }

    pub fn claim(&self, index: usize, section: &Section) -> Claim {
        let case = &self.cases[index];
        let right = &self.answers[index];
        claims::interpret(
            &self.problem.output,
            self.output(),
            case,
            right,
            section,
            self.options,
        )
    }

    /// The verdict on what the section says, however it is spelled.
    pub fn verdict(&self, index: usize, section: &Section) -> CaseVerdict {
        let expected = self.label_of(index);
        if let Some(printed) = section.label
            && printed != expected
        {
            return CaseVerdict::WrongLabel { printed, expected };
        }
        let claim = self.claim(index, section);
        verdict::decide(
            self.problem,
            &self.cases[index],
            &self.answers[index],
            claim,
            self.options,
        )
    }
}

fn line_count(form: &OutputForm, case: &Case, answer: &Answer) -> usize {
    let label_lines = usize::from(matches!(form.label, Label::Numbered(..)));
    let body_lines = match (form.body, answer) {
        (Body::List, Answer::Presses(fewest)) => 1 + fewest,
        (Body::Grid, Answer::Presses(_)) | (Body::Numbers, Answer::Board(_)) => case.size().rows(),
        _ => 1,
    };
    label_lines + body_lines
}
