//! The second stage: lines that hold cells are told from comments, labels, settings and prose.

use std::mem::take;

use super::error::Fault;
use super::source::FOREIGN;
use super::{Kind, Source, Span, word};
use crate::flip::Goal;
use crate::numbers::Rules;
use crate::words::counted;

/// Titles quoted in notices; the rest are counted.
const QUOTED_TITLES: usize = 3;

/// A line that holds cells or brackets, without its label and comment.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub span: Span,
    pub after_blank: bool,
    pub after_label: bool,
}

#[derive(Debug, Default)]
pub(super) struct Page {
    pub lines: Vec<Line>,
    pub goal: Option<Goal>,
    pub rules: Option<Rules>,
    /// Prose above the first board.
    pub titles: Vec<Span>,
    /// The first prose below a board. Nothing after it is read.
    pub heading: Option<Span>,
}

pub(super) fn sort(source: &Source) -> Result<Page, Fault> {
    let mut page = Page::default();
    let (mut after_blank, mut after_label, mut in_boards) = (false, false, false);
    let mut lines = source.lines().peekable();
    while let Some(whole) = lines.next() {
        if in_boards && is_plain_row(source.get(whole)) {
            page.lines.push(Line {
                span: whole,
                after_blank: take(&mut after_blank),
                after_label: take(&mut after_label),
            });
            continue;
        }
        let label = label_length(source.get(whole));
        after_label |= label > 0;
        let span = without_comment(source, whole.skip(label));
        let text = source.get(span);
        let above_rule = || lines.peek().is_some_and(|&next| is_rule(source.get(next)));

        if text.iter().all(|&byte| byte == b' ')
            || label > 0 && words(text).next().is_none() && !has_bracket(text)
        {
            after_blank |= source.trim(whole).is_empty();
        } else if is_rule(text) || is_table_header(text, above_rule) {
            continue;
        } else if page.take_setting(source, span)? {
            if in_boards {
                return Err(Fault::at(
                    source.trim(span),
                    "this line applies to the whole file: put it above the boards",
                ));
            }
        } else {
            let span = without_variable(source, span);
            if holds_cells(source.get(span)) {
                page.lines.push(Line {
                    span,
                    after_blank: take(&mut after_blank),
                    after_label: take(&mut after_label),
                });
                in_boards = in_boards
                    || page.lines.len() > 1 && words(text).next().is_some()
                    || !may_be_count(text);
            } else if in_boards {
                page.heading = Some(source.trim(whole));
                break;
            } else {
                page.titles.push(source.trim(whole));
            }
        }
    }
    Ok(page)
}

impl Page {
    /// The puzzle that the file's setting belongs to.
    pub fn kind(&self) -> Option<Kind> {
        match (self.goal, self.rules) {
            (Some(_), None) => Some(Kind::Flip),
            (None, Some(_)) => Some(Kind::Numbers),
            _ => None,
        }
    }

    pub fn notices(&self, source: &Source) -> Vec<String> {
        let quote = |span| format!("line {}, {}", source.line_of(span).0, source.quote(span));
        let titles = self.titles.iter().take(QUOTED_TITLES);
        let mut notices: Vec<String> = titles
            .map(|&title| format!("Skipped {}, as a title.", quote(title)))
            .collect();
        if self.titles.len() > QUOTED_TITLES {
            notices.push(format!(
                "Skipped {} of text.",
                counted(self.titles.len() - QUOTED_TITLES, "more line")
            ));
        }
        notices.extend(self.heading.map(|heading| {
            let rest = source
                .lines()
                .filter(|&line| line.start() > heading.start() && !source.trim(line).is_empty());
            format!(
                "Skipped {}, and all after it ({}).",
                quote(heading),
                counted(rest.count(), "line")
            )
        }));
        notices
    }

    /// Notes a `goal:` or `rules:` line, and says whether this was one.
    fn take_setting(&mut self, source: &Source, line: Span) -> Result<bool, Fault> {
        let text = source.get(line);
        let Some(colon) = text.iter().position(|&byte| byte == b':') else {
            return Ok(false);
        };
        let padding = text
            .iter()
            .rev()
            .take_while(|byte| b",;\t ".contains(byte))
            .count();
        let value = source.trim(line.part(colon + 1..text.len() - padding));
        match text[..colon].trim_ascii() {
            b"goal" => choose(source, value, &mut self.goal, &Goal::ALL, Goal::name)?,
            b"rules" => {
                choose(
                    source,
                    value,
                    &mut self.rules,
                    &[Rules::Diagonals, Rules::RowsAndColumns],
                    word::rules_name,
                )?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

fn choose<T: Copy + PartialEq>(
    source: &Source,
    value: Span,
    setting: &mut Option<T>,
    choices: &[T],
    name: fn(T) -> &'static str,
) -> Result<(), Fault> {
    let Some(&choice) = choices
        .iter()
        .find(|&&choice| name(choice).as_bytes() == source.get(value))
    else {
        let names: Vec<String> = choices
            .iter()
            .map(|&choice| format!("\"{}\"", name(choice)))
            .collect();
        return Err(Fault::at(
            value,
            format!(
                "found {}, expected {}",
                source.quote(value),
                names.join(" or ")
            ),
        ));
    };
    match setting.replace(choice) {
        Some(earlier) if earlier != choice => Err(Fault::at(
            value,
            format!("a line above says \"{}\"", name(earlier)),
        )),
        _ => Ok(()),
    }
}

/// Nothing but whole numbers and spaces. Nearly every line of a long file is such a row, and needs
/// none of the other tests.
fn is_plain_row(line: &[u8]) -> bool {
    let fits = |before: u8, byte: u8| {
        byte.is_ascii_digit() | (byte == b' ') | (byte == b'-') & (before == b' ')
    };
    let (all_fit, last) = line.iter().fold((true, b' '), |(all, before), &byte| {
        (all & fits(before, byte), byte)
    });
    all_fit && last.is_ascii_digit()
}

/// In a puzzle file `#1` starts a comment, not a label.
fn label_length(line: &[u8]) -> usize {
    let named = line
        .trim_ascii_start()
        .first()
        .is_some_and(u8::is_ascii_alphabetic);
    named
        .then(|| word::label(line))
        .flatten()
        .map_or(0, |(_, length)| length)
}

fn without_comment(source: &Source, line: Span) -> Span {
    let text = source.get(line);
    let starts_comment = |&at: &usize| {
        matches!(
            text[at..],
            [b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..]
        )
    };
    line.part(0..(0..text.len()).find(starts_comment).unwrap_or(text.len()))
}

/// Drops the `board =` or `np.array` in front of a list.
fn without_variable(source: &Source, line: Span) -> Span {
    let text = source.get(line);
    let value = text
        .iter()
        .position(|&byte| byte == b'=')
        .map_or(0, |equals| equals + 1);
    let Some(bracket) = text[value..].iter().position(|byte| b"[{(".contains(byte)) else {
        return line;
    };
    match text[value..value + bracket].trim_ascii() {
        b"" | b"array" | b"np.array" | b"numpy.array" | b"vec!" => line.skip(value + bracket),
        _ => line,
    }
}

fn is_rule(text: &[u8]) -> bool {
    text.iter().all(|byte| b"-|:+= \t".contains(byte)) && text.windows(2).any(|pair| pair == b"--")
}

/// A table with no header of its own has its first row of cells above the rule.
fn is_table_header(text: &[u8], above_rule: impl FnOnce() -> bool) -> bool {
    let is_pieces = || words(text).next().is_some() && words(text).all(word::is_letters);
    let is_number = |word: &[u8]| word::is_cell_like(word) && word.iter().any(u8::is_ascii_digit);
    text.contains(&b'|') && above_rule() && !words(text).any(is_number) && !is_pieces()
}

/// Weighs cells against other words, so that a row with one typo is still a row.
fn holds_cells(text: &[u8]) -> bool {
    let weight = |word: &[u8]| match word {
        _ if word::is_cell_like(word) => 1,
        _ if word.contains(&FOREIGN) && word.len() > 1 => -3,
        _ if word
            .iter()
            .filter(|byte| byte.is_ascii_alphabetic())
            .count()
            >= 3 =>
        {
            -3
        }
        _ => -1,
    };
    words(text).map(weight).sum::<isize>() >= 0
}

fn may_be_count(text: &[u8]) -> bool {
    words(text).count() <= 1 && words(text).all(|word| word::integer(word).is_some())
}

fn has_bracket(text: &[u8]) -> bool {
    text.iter().any(|byte| b"[]{}()".contains(byte))
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let separates = |byte: &u8| {
        matches!(
            byte,
            b' ' | b'\t' | b',' | b';' | b'|' | b'/' | b'[' | b']' | b'{' | b'}' | b'(' | b')'
        )
    };
    text.split(separates).filter(|word| !word.is_empty())
}
