//! The result of judging one output.

use super::{CaseVerdict, Misprint};
use crate::grid::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Judgement {
    /// One for each case, in order.
    pub cases: Vec<JudgedCase>,
    /// At most one of each kind.
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct JudgedCase {
    pub verdict: CaseVerdict,
    /// All that the program printed for the case, with LF line ends. It is not escaped.
    pub printed: String,
}

/// Something about the output as a whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    /// The output looks like the program's input.
    MixedUpFiles,
    /// The output holds a NUL byte. This makes it wrong.
    NotText,
    /// `count` lines before the last answer belong to no case, and the first of them is `text`.
    /// This makes the output wrong.
    Stray {
        line: usize,
        text: String,
        count: usize,
    },
    /// Every answer would be right if this word stood for an impossible board.
    OtherImpossibleWord { word: String },
    /// More follows the last answer, starting with `text`. This makes the output wrong.
    LeftOver { line: usize, text: String },
    /// The first right answer whose text a strict judge would reject.
    Misprint(Misprint),
}

impl Judgement {
    /// Whether every case is right and nothing else was printed.
    pub fn is_right(&self) -> bool {
        let all_cases_right = self.cases.iter().all(|case| case.verdict.is_right());
        all_cases_right && !self.remarks.iter().any(Remark::makes_output_wrong)
    }

    /// The indices of the wrong cases, counted from 0, in order.
    pub fn wrong_cases(&self) -> Vec<usize> {
        let mut wrong = Vec::new();
        for (index, case) in self.cases.iter().enumerate() {
            if !case.verdict.is_right() {
                wrong.push(index);
            }
        }
        wrong
    }
}

impl JudgedCase {
    /// The program's own presses, if it printed a list or a grid of them and that is wrong.
    pub fn wrong_presses(&self) -> Option<&[Cell]> {
        match &self.verdict {
            CaseVerdict::WrongPresses { presses, .. } => Some(presses),
            _ => None,
        }
    }
}

impl Remark {
    pub fn makes_output_wrong(&self) -> bool {
        match self {
            Self::NotText | Self::Stray { .. } | Self::LeftOver { .. } => true,
            Self::MixedUpFiles | Self::OtherImpossibleWord { .. } | Self::Misprint(_) => false,
        }
    }
}
