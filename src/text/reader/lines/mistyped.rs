//! The titles that are meant as rule lines, such as `goal black` and `press: wrap around`.
//!
//! Skipping one would give the answer to another puzzle, so it is refused.

use super::drawings::is_like_pattern;
use super::markup::is_separator;
use super::settings::{Settings, is_like_cell, parse_numbering};
use crate::flip::Goal;
use crate::numbers::Numbering;
use crate::puzzles::Kind;
use crate::text::reader::{Source, Span};

/// Words that speak for neither a value nor a title.
const FILLERS: &str = "all and around flips is lights the to toggles turns whole with";
/// Words that describe another press than the usual one.
const PRESS_WORDS: &str = "3x3 8 col column columns corners diagonal diagonals eight itself king \
    knight row rows square surrounding torus wrap wraparound wrapped wrapping wraps x";

/// The rule that a line is meant to state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MeantRule {
    Goal,
    Press,
    Switch,
    Holes,
    Rules,
    Numbers,
}

impl MeantRule {
    /// A line is meant as a rule if it starts with nearly the rule's name, and a value follows.
    /// With a `:` or `=`, one word of a value is enough. Without, no other word may follow.
    pub fn of(line: &[u8]) -> Option<Self> {
        let has_sign = line.iter().any(|byte| b":=".contains(byte));
        let words: Vec<&[u8]> = line
            .split(|&byte| is_separator(byte) || b":=->".contains(&byte))
            .filter(|word| !word.is_empty() && !is_among(word, FILLERS))
            .collect();
        // One word, such as `my` or `1.`, may come before the name.
        Self::from_words(&words, has_sign).or_else(|| Self::from_words(words.get(1..)?, has_sign))
    }

    fn from_words(words: &[&[u8]], has_sign: bool) -> Option<Self> {
        let (first, value) = words.split_first()?;
        let is_named = |name: &str| is_nearly(first, name.as_bytes(), has_sign);
        let has_value = |is_value: fn(&[u8]) -> bool| {
            let fitting = value.iter().filter(|word| is_value(word)).count();
            fitting > 0 && (has_sign || fitting == value.len())
        };
        if is_named("goal") && has_value(is_goal_word) {
            return Some(Self::Goal);
        }
        // Under a bare `press:`, the value stands on the next lines.
        if is_named("press") && (has_value(is_press_word) || (has_sign && value.is_empty())) {
            return Some(Self::Press);
        }
        // `Press F5` is a title.
        let is_switch = is_named("press") || is_named("switch");
        if is_switch && has_value(is_like_cell) && (has_sign || value.len() > 1) {
            return Some(Self::Switch);
        }
        if is_named("holes") && has_value(is_like_cell) {
            return Some(Self::Holes);
        }
        if is_named("rules") && has_value(|word| word.starts_with(b"diag")) {
            return Some(Self::Rules);
        }
        if (is_named("numbers") || is_named("range")) && has_value(is_other_numbering) {
            return Some(Self::Numbers);
        }
        None
    }

    /// Whether the line would matter to this puzzle, under the rules that are properly stated.
    pub fn matters(self, kind: Kind, stated: &Settings) -> bool {
        match self {
            Self::Goal => kind == Kind::Flip && stated.goal.is_none(),
            Self::Press => kind == Kind::Flip && stated.press.is_none(),
            Self::Switch | Self::Holes => kind == Kind::Flip,
            Self::Rules => kind == Kind::Numbers && stated.rules.is_none(),
            Self::Numbers => kind == Kind::Numbers && stated.numbering.is_none(),
        }
    }

    /// Lines in the right form.
    pub fn examples(self) -> &'static str {
        match self {
            Self::Goal => r#""goal: white", "goal: black", "goal: bwb/wbw/bwb""#,
            Self::Press => r#""press: wrap", "press: row-column", "press: x.x/.x./x.x""#,
            Self::Switch => r#""press B2: C1 B2 A3""#,
            Self::Holes => r#""holes: A1 D4""#,
            Self::Rules => r#""rules: diagonals""#,
            Self::Numbers => r#""numbers: 2..10", "numbers: any""#,
        }
    }
}

/// The line without its comment. A `#` with no spaces around it may be part of a pattern.
pub(super) fn without_remark(source: &Source, line: Span) -> Span {
    let mut triples = source.get(line).windows(3);
    let end = triples.position(|triple| triple == b" # " || triple == b" //");
    source.trim(line.part(0..end.unwrap_or(line.len())))
}

/// Whether the word is the name with letters swapped or doubled, or with one lost or added.
/// Before a sign, one letter may also be wrong.
pub(super) fn is_nearly(word: &[u8], name: &[u8], has_sign: bool) -> bool {
    let added = word.iter().filter(|byte| !name.contains(byte)).count();
    let lost = name.iter().filter(|byte| !word.contains(byte)).count();
    let is_close = added + lost <= 1 || (has_sign && added == 1 && lost == 1);
    is_close && word.first() == name.first() && word.len() + 1 >= name.len()
}

fn is_among(word: &[u8], list: &str) -> bool {
    list.split(' ').any(|listed| listed.as_bytes() == word)
}

fn is_goal_word(word: &[u8]) -> bool {
    let goal = super::parse_goal(&String::from_utf8_lossy(word));
    goal.is_some_and(|goal| goal != Goal::Either)
}

fn is_press_word(word: &[u8]) -> bool {
    is_among(word, PRESS_WORDS) || (word.len() > 2 && is_like_pattern(word))
}

/// A range from 1, as in `Numbers 1..9`, most likely describes the usual numbers.
fn is_other_numbering(word: &[u8]) -> bool {
    let numbering = parse_numbering(&String::from_utf8_lossy(word));
    !matches!(numbering, None | Some(Numbering::Range { first: 1, .. }))
}
