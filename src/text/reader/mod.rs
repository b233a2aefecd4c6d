//! Reading puzzles in the forms that people write them.
//!
//! The reader says so whenever it guesses ([`Notice`]), and refuses what it could misread
//! ([`Refusal`]). Both are values, and [`words`] has their sentences. Every stage works on places
//! in a [`Source`], and [`grammar`] says what a single word can mean.
//!
//! Each stage is a folder:
//!
//! 1. [`prepare`] blanks or rewrites what stands around the boards: a problem page, LaTeX, a drawn
//!    frame or code. It runs once.
//! 2. [`lines`] tells the lines that hold cells from settings, comments and prose.
//! 3. [`table`] splits those lines into rows of words.
//! 4. [`cells`] tells which puzzle the words belong to, and reads its cells for the next stage.
//! 5. [`boards`] decides which rows are spacing or a count, and groups the others into boards.
//!
//! [`puzzles`] runs stages 2 to 5, and goes back in two cases. If the text is refused, has prose
//! or gives only empty boards, [`symbols`] looks for two other symbols and marks them as pieces,
//! and stages 2 to 5 run again. If a `sum:` line may be only a caption, stage 5 runs again with
//! the usual numbers.
//!
//! If the text is still refused or has prose, [`prepare`] also takes its bolder steps, which skip
//! words on a board's own lines and take letters for empty cells. Then all that runs once more.
//! A title such as `Magic sum = 27` that is not true of the boards becomes a rule line, for a last run.

mod boards;
mod cells;
pub(crate) mod grammar;
mod lines;
mod notice;
mod prepare;
mod puzzles;
mod refusal;
mod source;
mod symbols;
mod table;
#[cfg(test)]
mod testing;
pub(crate) mod words;

pub(crate) use grammar::Spelling;
pub(crate) use lines::{
    UnfitGoal, UnfitNumbers, fit_goal, fit_numbering, numbering_name, parse_goal, parse_numbering,
    parse_press, wiring_line,
};
pub(crate) use notice::{Notice, Remedy};
pub(crate) use refusal::{Cause, Excerpt, Refusal};
pub(crate) use source::{QuotedLine, Source, Span};
pub use symbols::Symbol;

use crate::flip::{Goal, Press};
use crate::grid::Size;
use crate::numbers::{Numbering, Rules};
use crate::puzzles::{Kind, Puzzles};
use crate::text::{decode, other_rules};
use lines::Settings;

/// The largest input, in bytes.
pub(crate) const MAX_BYTES: usize = 16 << 20;
/// The most cases in one input.
pub(crate) const MAX_CASES: usize = 100_000;

/// What the caller knows better than the text. The default leaves everything to the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Which puzzle the text holds.
    pub puzzle: Option<Kind>,
    /// The size of every board.
    pub size: Option<Size>,
    /// The goal of Flip boards.
    pub goal: Option<Goal>,
    /// The rules of number boards.
    pub rules: Option<Rules>,
    /// Which pieces a press turns on Flip boards.
    pub press: Option<Press>,
    /// Which numbers the number boards may hold.
    pub numbering: Option<Numbering>,
    /// The common sum of number boards. With no numbering, it implies any numbers.
    pub sum: Option<i32>,
    /// Which of a Flip board's two symbols is black.
    pub black: Option<Symbol>,
}

impl Options {
    /// Whether a numbering or a sum is given.
    fn states_numbers(&self) -> bool {
        self.numbering.is_some() || self.sum.is_some()
    }
}

/// A text that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    /// At least one board.
    pub puzzles: Puzzles,
    pub notices: Vec<Notice>,
    /// What the text's own lines state for the puzzle that was read, rule by rule.
    pub stated: Settings,
}

/// Reads the boards in a file's bytes: at most [`MAX_BYTES`] and [`MAX_CASES`].
pub(crate) fn read(bytes: &[u8], options: &Options) -> Result<Reading, Refusal> {
    check_length(bytes.len())?;
    read_any_length(bytes, options)
}

/// For the app's own saved state, which must open however large its boards have been made.
pub(crate) fn read_any_length(bytes: &[u8], options: &Options) -> Result<Reading, Refusal> {
    let decoded = decode(bytes);
    let has_guessed_encoding = !decoded.is_unicode;
    let (source, page_notice) = prepare::prepare(decoded, options.size)?;
    let mut reading = match puzzles::read(&source, options) {
        Ok(reading) => reading,
        Err(mut refusal) => {
            refusal.has_guessed_encoding = has_guessed_encoding;
            if refusal.cause.remedy().is_some() {
                refusal.diagonals_decide = diagonals_decide(&source, options);
            }
            return Err(refusal);
        }
    };
    if let Some(notice) = page_notice {
        reading.notices.insert(0, notice);
    }
    reading
        .notices
        .sort_by_key(|notice| !notice.could_change_answer());
    Ok(reading)
}

/// Whether the text, read with any numbers, also needs the diagonals.
fn diagonals_decide(source: &Source, options: &Options) -> bool {
    let options = Options {
        numbering: Some(Numbering::Any { sum: None }),
        ..*options
    };
    puzzles::read(source, &options)
        .is_ok_and(|reading| other_rules::diagonals_decide(&reading.puzzles))
}

/// Refuses a text of more than [`MAX_BYTES`].
pub(crate) fn check_length(length: usize) -> Result<(), Refusal> {
    if length > MAX_BYTES {
        return Err(Refusal::of_whole_text(Cause::TooLarge { limit: MAX_BYTES }));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_text(text: &str) -> Reading {
        read(text.as_bytes(), &Options::default()).unwrap()
    }

    #[test]
    fn only_a_line_for_the_puzzle_that_was_read_is_a_rule_line() {
        assert!(read_text("goal: either\nbw\nwb").stated.has_any());
        assert!(
            read_text("rules: diagonals\n0 0 0\n0 0 0\n0 0 0")
                .stated
                .has_any()
        );
        assert!(!read_text("bw\nwb").stated.has_any());

        let options = Options {
            puzzle: Some(Kind::Flip),
            goal: Some(Goal::White),
            ..Options::default()
        };
        let reading = read(b"rules: diagonals\nbw\nwb", &options).unwrap();
        assert!(!reading.stated.has_any());
        assert_eq!(reading.notices, [Notice::RulesIgnored]);
    }

    #[test]
    fn bits_are_announced_with_their_goal() {
        let goal = Goal::White;
        let reading = read_text("goal: white\n01\n10");
        assert_eq!(reading.notices, [Notice::OnlyBits { goal }]);
    }

    #[test]
    fn the_limit_on_length_can_be_lifted() {
        let text = format!("bw\nwb\n#{}", "-".repeat(MAX_BYTES));
        let refusal = read(text.as_bytes(), &Options::default()).unwrap_err();
        assert_eq!(refusal.cause, Cause::TooLarge { limit: MAX_BYTES });
        assert!(read_any_length(text.as_bytes(), &Options::default()).is_ok());
    }
}
