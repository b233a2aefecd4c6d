//! Check my output.

mod panel;

use super::document::{CasesHash, Content, DocumentId, Name};
use crate::judge::problems::{Label, OutputForm};
use crate::judge::{self, Input, Judgement, Options, Problem};
use crate::puzzles::Answer;

pub(crate) use panel::check_ui;

/// A program's output, judged against a document.
#[derive(Debug)]
pub(crate) struct Check {
    /// The output's file, or "pasted".
    pub name: Name,
    pub report: Judgement,
    /// The wrong cases, in order.
    pub wrong: Vec<usize>,
    /// The check stays on for this document until it is ended, so that new output can be pasted.
    pub(crate) document: DocumentId,
    /// The cases that were judged. The report says nothing about any others.
    cases: CasesHash,
    input: Input,
    form: OutputForm,
    /// It takes the place of the form's own.
    impossible_word: Option<String>,
}

impl Check {
    /// Judges the output. There must be one answer for each case of the content.
    pub(crate) fn new(
        name: Name,
        output: &[u8],
        content: &Content,
        answers: &[Answer],
        problem: &Problem,
        options: &Options,
    ) -> Self {
        let mut input = Input::new(content.cases.to_vec());
        // A document keeps no names for its boards, so whichever the program prints are right.
        if problem.output.label == Label::Name {
            input.take_names_from_output(output);
        }
        let report = judge::compare(problem, &input, answers, output, options);
        Self {
            name,
            wrong: report.wrong_cases(),
            report,
            document: content.origin.id,
            cases: content.cases.hash(),
            input,
            form: problem.output,
            impossible_word: options.impossible.clone(),
        }
    }

    /// What the program should have printed for the case that has this answer.
    pub fn expected(&self, index: usize, answer: Answer) -> String {
        let reply = self.form.reply(&self.input.cases[index], answer);
        let word = self.impossible_word.as_deref();
        self.form
            .printed(&self.input, index, &reply, word)
            .to_string()
    }

    /// False once a board has been edited, and true again after undo.
    pub fn is_about(&self, content: &Content) -> bool {
        self.cases == content.cases.hash()
    }

    /// The next wrong case after this one, or else the first.
    pub fn next_wrong(&self, index: usize) -> Option<usize> {
        let later = self.wrong.partition_point(|&wrong| wrong <= index);
        self.wrong.get(later).or(self.wrong.first()).copied()
    }
}
