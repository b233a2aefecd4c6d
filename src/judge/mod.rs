//! Judging a program's output.
//!
//! [`Output::read`] splits the output into words and labels. [`compare`] then finds what it says
//! about each case (`claims`), holds that against the right answer (`verdict`), and holds the text
//! of a right answer against the text that `solve` prints (`misprint`).

mod claims;
mod misprint;
mod options;
mod output;
mod report;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use claims::Unreadable;
pub(crate) use misprint::{Difference, Misprint};
pub(crate) use options::Options;
pub(crate) use output::Output;
pub(crate) use report::{CaseReport, Remark, Report};
pub(crate) use verdict::{Flaw, Verdict};

use crate::puzzles::{Answer, Case};
use claims::Scanner;

/// Judges the output of a program that was given `cases`. There must be one answer for each case.
pub(crate) fn compare(
    cases: &[Case],
    answers: &[Answer],
    output: &Output,
    options: &Options,
) -> Report {
    assert_eq!(cases.len(), answers.len(), "each case needs its answer");
    let mut scanner = Scanner::new(output, cases.len());
    let mut reports = Vec::with_capacity(cases.len());
    let mut first_misprint = None;

    for (index, case) in cases.iter().enumerate() {
        let answer = &answers[index];
        let section = scanner.next_section(case, index + 1);
        let mut verdict = verdict::decide(case, answer, section.claim);
        if verdict.is_right() && first_misprint.is_none() {
            let expected = options.expected_text(case, answer, index);
            if let Some(misprint) = misprint::find(&expected, &section.text, section.line) {
                if options.strict {
                    verdict = Verdict::Misprinted(misprint);
                } else {
                    first_misprint = Some(misprint);
                }
            }
        }
        reports.push(CaseReport {
            verdict,
            printed: section.text,
        });
    }

    let mut remarks = Vec::new();
    if starts_unreadable(&reports) && output.reads_as_puzzles() {
        remarks.push(Remark::MixedUpFiles);
    }
    if let Some(token) = scanner.next_token() {
        remarks.push(Remark::LeftOver {
            line: output.line_number(token),
            text: output.rest_of_line(token),
        });
    }
    if let Some(misprint) = first_misprint {
        remarks.push(Remark::Misprint(misprint));
    }
    Report {
        cases: reports,
        remarks,
    }
}

fn starts_unreadable(reports: &[CaseReport]) -> bool {
    match reports.first() {
        Some(first) => matches!(first.verdict, Verdict::Unreadable(_)),
        None => false,
    }
}
