//! Parsers for the values of options.

use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::flip::{Goal, Press};
use crate::grid::Size;
use crate::judge::{self, Problem};
use crate::language::quoting::half_width;
use crate::language::say;
use crate::numbers::{LARGEST_CLUE, LARGEST_SUM, Numbering};
use crate::text::reader::{self, Symbol};

const MOST_SECONDS: u32 = 3600;

/// A parser for one of a few values, whose names the help lists.
pub(super) fn one_of<T: Copy + Send + Sync, Name: Into<PossibleValue> + 'static>(
    values: &'static [T],
    name: fn(T) -> Name,
) -> impl TypedValueParser<Value = T> {
    let names = values.iter().map(|&value| name(value));
    PossibleValuesParser::new(names).map(move |text| {
        let is_chosen = |&&value: &&T| name(value).into().get_name() == text;
        let chosen = values.iter().find(is_chosen);
        *chosen.expect("clap lets only the listed names through")
    })
}

/// A parser for a puzzle or a judge's problem. The long help gives each one's title.
pub(super) fn problem() -> impl TypedValueParser<Value = Problem> {
    one_of(Problem::ALL, |problem| {
        PossibleValue::new(problem.name).help(problem.title())
    })
}

pub(super) fn parse_word(text: &str) -> Result<String, String> {
    let word = text.trim();
    if !judge::Options::is_valid_word(word) {
        return Err(say!("judge-word-expected"));
    }
    Ok(word.to_owned())
}

pub(super) fn parse_seconds(text: &str) -> Result<Duration, String> {
    if let Ok(seconds) = text.parse::<f64>()
        && seconds > 0.0
        && seconds <= f64::from(MOST_SECONDS)
    {
        return Ok(Duration::from_secs_f64(seconds));
    }
    Err(say!("tester-seconds-expected", most = MOST_SECONDS))
}

pub(super) fn parse_size(text: &str) -> Result<Size, String> {
    if let Some((rows, columns)) = text.split_once(['x', 'X', '×'])
        && let Ok(rows) = rows.parse()
        && let Ok(columns) = columns.parse()
        && let Some(size) = Size::stated(rows, columns)
    {
        return Ok(size);
    }
    Err(say!(
        "command-size-expected",
        least = 1,
        most = Size::MAX_SIDE
    ))
}

pub(super) fn parse_goal(text: &str) -> Result<Goal, String> {
    reader::parse_goal(&text.to_ascii_lowercase()).ok_or_else(|| say!("command-goal-expected"))
}

pub(super) fn parse_press(text: &str) -> Result<Press, String> {
    reader::parse_press(&text.to_ascii_lowercase()).ok_or_else(|| say!("command-press-expected"))
}

/// `any`, or a range such as `-4..4`. Whether the range divides evenly depends on the board's size.
pub(super) fn parse_numbering(text: &str) -> Result<Numbering, String> {
    match reader::parse_numbering(&with_plain_minus(text)) {
        Some(numbering) => Ok(numbering),
        None => Err(say!("command-numbers-expected", limit = LARGEST_CLUE)),
    }
}

pub(super) fn parse_sum(text: &str) -> Result<i32, String> {
    match with_plain_minus(text).trim().parse() {
        Ok(sum) if (-LARGEST_SUM..=LARGEST_SUM).contains(&sum) => Ok(sum),
        _ => Err(say!("command-sum-expected", limit = LARGEST_SUM)),
    }
}

/// A minus sign that was copied from a page may be the typographic one.
fn with_plain_minus(text: &str) -> String {
    text.chars().map(half_width).collect()
}

pub(super) fn parse_symbol(text: &str) -> Result<Symbol, String> {
    // An option in the symbol's place means that the symbol was left out.
    let is_option = text.starts_with("--") && text.contains(char::is_alphabetic);
    match Symbol::new(text.trim()) {
        Some(symbol) if !is_option => Ok(symbol),
        _ => Err(say!("command-symbol-expected")),
    }
}
