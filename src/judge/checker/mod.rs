//! Judging a whole output: a verdict for each case, and remarks on the rest.
//!
//! [`Output::read_for`] splits the output into words and labels. [`compare`] then decides which of them
//! belong to each case (`alignment`, `sections`), reads what they say (`claims`), holds that against
//! the right answer (`marking`, `verdict`), and holds the text of a right answer against the text
//! that `solve` prints (`misprint`).

mod alignment;
mod claims;
mod judgement;
mod marking;
mod misprint;
mod options;
mod output;
mod sections;
#[cfg(test)]
mod tests;
mod verdict;
pub(crate) mod words;

pub(crate) use judgement::{Judgement, Remark};
pub(crate) use options::Options;

use std::ops::Range;

use super::problems::{Input, Problem};
use crate::puzzles::Answer;
use claims::{Claim, Unreadable};
use judgement::JudgedCase;
use marking::Marker;
use misprint::{Difference, Misprint};
use output::Output;
use sections::Section;
use verdict::{CaseVerdict, Flaw, PressFault};

/// Judges what a program printed for this input. There must be one answer for each case.
pub(crate) fn compare(
    problem: &Problem,
    input: &Input,
    answers: &[Answer],
    printed: &[u8],
    options: &Options,
) -> Judgement {
    let cases = &input.cases;
    assert_eq!(cases.len(), answers.len(), "each case needs its answer");
    let output = &Output::read_for(&problem.output, cases, printed);
    let options = &options.for_problem(problem);
    let marker = Marker::new(problem, input, answers, output, options);
    let mut judged = Vec::with_capacity(cases.len());
    let mut strays = Vec::new();
    let mut first_misprint = None;
    let mut other_word = None;
    let mut next = 0;

    for (index, place) in alignment::align(&marker).into_iter().enumerate() {
        let mut section = marker.section(index, place);
        // A stray line in the place of the label is the label, misprinted.
        if next < section.tokens.start && marker.lacks_label(&section) {
            section.tokens.start = output.start_of_line(section.tokens.start - 1).max(next);
        }
        if next < section.tokens.start {
            strays.push(next..section.tokens.start);
        }
        strays.extend_from_slice(&section.strays);
        next = section.tokens.end;

        let printed = printed_text(&marker, index, &section);
        let mut verdict = marker.verdict(index, &section);
        if other_word.is_none() && !problem.has_judge() {
            other_word = word_for_impossible(&marker, index, &section, &verdict);
        }
        if verdict.is_right() && problem.has_judge() {
            verdict = judge_words(&marker, index, &section, &printed);
        }
        if verdict.is_right()
            && first_misprint.is_none()
            && let Some(misprint) = find_misprint(&marker, index, &section, &printed)
        {
            if options.strict {
                verdict = CaseVerdict::Misprinted(misprint);
            } else {
                first_misprint = Some(misprint);
            }
        }
        judged.push(JudgedCase { verdict, printed });
    }

    let mut remarks = Vec::new();
    if starts_unreadable(&judged, &strays) && output.reads_as_puzzles() {
        remarks.push(Remark::MixedUpFiles);
    }
    if !output.is_text {
        remarks.push(Remark::NotText);
    }
    remarks.extend(stray_remark(output, &strays));
    if let Some(token) = output.tokens.get(next) {
        remarks.push(Remark::LeftOver {
            line: token.line,
            text: output.rest_of_line(next),
        });
    }
    if let Some(word) = other_word
        && is_right_with(&marker, &word)
    {
        remarks.push(Remark::OtherImpossibleWord { word });
    }
    remarks.extend(first_misprint.map(Remark::Misprint));
    Judgement {
        cases: judged,
        remarks,
    }
}

fn printed_text(marker: &Marker, index: usize, section: &Section) -> String {
    let mut text = marker.output().text(section.tokens.clone());
    let is_last_case = index + 1 == marker.cases.len();
    let ends_output = section.tokens.end == marker.output().tokens.len();
    // Line ends after the last answer are forgiven, however many there are.
    if is_last_case || ends_output {
        text.truncate(text.trim_end_matches([' ', '\t', '\n']).len());
        text.push('\n');
    }
    text
}

/// The text that is expected for a right answer. Where several are right, the program's own is the
/// one to spell out.
fn expected_text(marker: &Marker, index: usize, section: &Section) -> Option<String> {
    // A stray line has its own complaint.
    if !section.strays.is_empty() {
        return None;
    }
    let Claim::Reply(reply) = marker.claim(index, section) else {
        return None;
    };
    let word = marker.options.impossible.as_deref();
    let text = marker
        .problem
        .output
        .printed(marker.input, index, &reply, word);
    Some(text.to_string())
}

/// A known judge rejects a right answer in other words, such as one without its label.
fn judge_words(marker: &Marker, index: usize, section: &Section, printed: &str) -> CaseVerdict {
    let Some(expected) = expected_text(marker, index, section) else {
        return CaseVerdict::Right;
    };
    let line = marker.output().first_line_of_text(section.tokens.start);
    match misprint::find_other_words(&expected, printed, line) {
        Some(words) => CaseVerdict::Misprinted(words),
        None => CaseVerdict::Right,
    }
}

/// How the text of a right answer differs from what a strict judge expects.
fn find_misprint(
    marker: &Marker,
    index: usize,
    section: &Section,
    printed: &str,
) -> Option<Misprint> {
    let output = marker.output();
    if index == 0 && output.hidden_start.is_some() {
        return output.hidden_start.clone();
    }
    let expected = expected_text(marker, index, section)?;
    let line = output.first_line_of_text(section.tokens.start);
    let misprint = misprint::find(&expected, printed, line);
    if misprint.is_none() && index + 1 == marker.cases.len() {
        return output.hidden_end.clone();
    }
    misprint
}

/// What the program printed for an impossible board, if it may be another judge's word for that.
fn word_for_impossible(
    marker: &Marker,
    index: usize,
    section: &Section,
    verdict: &CaseVerdict,
) -> Option<String> {
    let may_be_word = match *verdict {
        CaseVerdict::Unreadable(_) => marker.answers[index] == Answer::Impossible,
        // A word such as -1 may have been read as the first number of a board.
        CaseVerdict::BoardForImpossible(_) => true,
        // A number of presses that some board might take is a plain wrong answer.
        CaseVerdict::PressesForImpossible { printed } => {
            printed == 0 || printed > marker.cases[index].size().area()
        }
        _ => false,
    };
    if !may_be_word {
        return None;
    }
    let phrase = marker.scanner.phrase(*section.words.first()?);
    Some(marker.output().excerpt(phrase))
}

/// Whether every answer would be right if `word` stood for an impossible board.
fn is_right_with(marker: &Marker, word: &str) -> bool {
    let output = marker.output();
    if !output.is_text || !Options::is_valid_word(word) {
        return false;
    }
    let options = Options {
        impossible: Some(word.to_owned()),
        ..marker.options.clone()
    };
    let other = Marker::new(
        marker.problem,
        marker.input,
        marker.answers,
        output,
        &options,
    );
    alignment::places_if_right(&other).is_some()
}

fn stray_remark(output: &Output, strays: &[Range<usize>]) -> Option<Remark> {
    let first = strays.first()?.start;
    let mut count = 0;
    for stray in strays {
        count += 1 + output.lines_from(stray.start) - output.lines_from(stray.end - 1);
    }
    Some(Remark::Stray {
        line: output.tokens[first].line,
        text: output.rest_of_line(first),
        count,
    })
}

fn starts_unreadable(judged: &[JudgedCase], strays: &[Range<usize>]) -> bool {
    match judged.first().map(|first| &first.verdict) {
        None | Some(CaseVerdict::Right) => false,
        Some(CaseVerdict::Unreadable(_)) => true,
        Some(_) => !strays.is_empty(),
    }
}
