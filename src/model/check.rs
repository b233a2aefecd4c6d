//! A program's output, held against a document's answers.

use std::path::PathBuf;

use super::answers::Answers;
use super::document::Version;
use crate::judge::{self, Claim, Output};
use crate::puzzles::Kind;

#[derive(Debug)]
pub(crate) struct Check {
    /// The output file's name, or "Pasted output".
    pub name: String,
    pub path: Option<PathBuf>,
    pub output: Output,
    /// The cases found wrong so far, in order.
    pub wrong: Vec<usize>,
    /// The first right answer whose text a real judge would reject.
    pub misprint: Option<String>,
    /// The boards that the output answers. It says nothing about any others.
    pub(super) version: Version,
    has_jumped: bool,
}

impl Check {
    pub(super) fn new(
        name: String,
        path: Option<PathBuf>,
        output: Output,
        version: Version,
    ) -> Self {
        Self {
            name,
            path,
            output,
            wrong: Vec::new(),
            misprint: None,
            version,
            has_jumped: false,
        }
    }

    /// `None` while the right answer is pending.
    pub fn is_right(&self, answers: &Answers, index: usize) -> Option<bool> {
        Some(self.output.answers.get(index)?.claim == Claim::Answer(answers.get(index)?))
    }

    /// The next wrong case after this one, or else the first.
    pub fn next_wrong(&self, index: usize) -> Option<usize> {
        self.wrong
            .get(self.wrong.partition_point(|&wrong| wrong <= index))
            .or(self.wrong.first())
            .copied()
    }

    /// Takes in new answers. Once, as soon as it is certain, it returns the first wrong case.
    pub(super) fn update(&mut self, answers: &Answers, kind: Kind) -> Option<usize> {
        let cases = 0..self.output.answers.len();
        self.wrong = cases
            .clone()
            .filter(|&index| self.is_right(answers, index) == Some(false))
            .collect();
        if answers.pending() == 0 {
            self.misprint = cases
                .filter(|&index| self.is_right(answers, index) == Some(true))
                .find_map(|index| {
                    judge::misprint(
                        &answers.get(index)?.printed(kind, index).to_string(),
                        &self.output.answers[index],
                    )
                });
        }
        let first = *self.wrong.first().filter(|_| !self.has_jumped)?;
        self.has_jumped = (0..first).all(|index| answers.get(index).is_some());
        self.has_jumped.then_some(first)
    }
}
