//! Reading puzzles in the forms that people write them.
//!
//! The reader says so whenever it guesses ([`Notice`]), and refuses what it could misread
//! ([`Refusal`]). Both are values; `language::reading` puts them into words.
//!
//! Each step is one file. The first ones change the folded copy of the text, and never move a
//! character, so a late refusal still knows its place:
//!
//! 1. [`decode`] decodes the bytes in their [`encoding`], with [`folding`] of look-alikes to ASCII.
//! 2. [`page`] keeps only the samples of a problem page.
//! 3. [`latex`] turns a LaTeX matrix into a bracketed list.
//! 4. [`frames`] turns a drawn table into a Markdown one.
//! 5. [`matlab`] and [`code`] blank what a programming language puts around a list.
//! 6. [`symbols`] marks any two symbols as pieces. It runs only if the steps below, tried without
//!    it, refuse the text or skip some of it.
//!
//! [`puzzles`] runs the others:
//!
//! 7. [`lines`] tells the lines that hold cells from [`settings`], comments, [`names`] and prose.
//! 8. [`rows`] splits those lines into rows of words, also inside a [`matrix`].
//! 9. [`kind`] tells which puzzle the words belong to, and how its cells are spelled.
//! 10. [`padding`] removes the empty cells that a spreadsheet puts around a board.
//! 11. [`one_line`] cuts a board that is written on one line into rows.
//! 12. [`flat`] does the same for an unbroken run of Flip pieces.
//! 13. [`spacers`] decides whether rows of empty cells are spacing, and if so removes them.
//! 14. [`trailing`] decides whether a separator at the end of every row borders a cell.
//! 15. [`count`] decides whether the first row is a count.
//! 16. [`boards`] groups the rows into boards, or else quotes the [`nearest`] line.
//! 17. [`summary`] holds the boards against the counts, and lists what was guessed on the way.
//! 18. [`goal`] tells whether a goal would change the answer.
//!
//! Steps 8 to 16 work on a [`table::Table`]. From step 10 on, what differs between the puzzles is
//! behind the trait [`cells::Cells`]. Its three forms are [`flip_cells`], [`number_cells`] for 1 to
//! *n*², and [`square_cells`] for other numbers. Steps 13 to 15 decide by asking [`outline`] which
//! rows add up.

mod boards;
mod cells;
mod code;
mod count;
mod decode;
mod doubts;
mod encoding;
mod flat;
mod flip_cells;
mod folding;
mod frames;
mod goal;
mod kind;
mod latex;
mod limits;
mod lines;
mod markup;
mod matlab;
mod matrix;
mod names;
mod nearest;
mod notice;
mod number_cell;
mod number_cells;
mod numbering;
mod one_line;
mod options;
mod outline;
mod padding;
mod page;
mod puzzles;
mod refusal;
mod remedy;
mod rows;
mod separators;
mod settings;
mod source;
mod spacers;
mod square_cells;
mod summary;
mod symbol;
mod symbols;
mod table;
#[cfg(test)]
mod testing;
mod trailing;
pub(crate) mod word;
pub(crate) mod words;

pub(crate) use limits::{MAX_BYTES, MAX_CASES, check_length};
pub(crate) use notice::Notice;
pub(crate) use numbering::{UnfitNumbers, fit_numbering, numbering_name, parse_numbering};
pub use options::Options;
pub(crate) use puzzles::Reading;
pub(crate) use refusal::{Cause, Excerpt, Refusal};
pub(crate) use remedy::Remedy;
pub use symbol::Symbol;

pub(crate) use source::{QuotedLine, Source, Span};
pub(crate) use word::Spelling;

use crate::puzzles::{Case, Kind};

/// Reads the boards in a file's bytes: at most [`MAX_BYTES`] and [`MAX_CASES`].
pub(crate) fn read(bytes: &[u8], options: &Options) -> Result<Reading, Refusal> {
    check_length(bytes.len())?;
    read_any_length(bytes, options)
}

/// For the app's own saved state, which must open however large its boards have been made.
pub(crate) fn read_any_length(bytes: &[u8], options: &Options) -> Result<Reading, Refusal> {
    let mut source = Source::decode_without_selectors(bytes)?;
    let page_notice = page::keep_samples(&mut source);
    latex::simplify(&mut source);
    frames::simplify(&mut source);
    matlab::simplify(&mut source);
    code::simplify(&mut source);
    let mut reading = read_either_way(&source, options)?;
    if let Some(notice) = page_notice {
        reading.notices.insert(0, notice);
    }
    Ok(reading)
}

/// Reads the text in the usual cells, or in two other symbols if that makes more of it.
fn read_either_way(source: &Source, options: &Options) -> Result<Reading, Refusal> {
    let usual = puzzles::read(source, options, None);
    if let Ok(reading) = &usual
        && is_beyond_doubt(reading)
    {
        return usual;
    }
    let marked = match symbols::mark(source, options.black) {
        Ok(None) => return usual,
        Ok(Some(marked)) => Ok(marked),
        // The refusal waits, since it does not count if the text states number boards.
        Err(refusal) => Err(refusal),
    };
    // This takes another pass over the lines, so it waits until symbols are found.
    if states_number_boards(source, options) {
        return usual;
    }
    let marked = marked?;
    let has_two_symbols = matches!(marked.notice, Notice::Symbols { .. });
    let in_symbols = puzzles::read(&marked.source, options, Some(marked.notice));
    match (usual, in_symbols) {
        (Ok(usual), Ok(in_symbols)) if makes_more(&in_symbols, &usual) && has_two_symbols => {
            Ok(in_symbols)
        }
        (Ok(usual), _) => Ok(usual),
        (Err(_), Ok(in_symbols)) => Ok(in_symbols),
        (Err(_), Err(refusal)) if has_two_symbols => Err(refusal),
        (Err(refusal), Err(_)) => Err(refusal),
    }
}

/// Rows in other symbols can pass for prose, or for comments beside empty number boards.
fn is_beyond_doubt(reading: &Reading) -> bool {
    let skips_prose = |notice: &Notice| matches!(notice, Notice::Title(_) | Notice::Ending { .. });
    !reading.notices.iter().any(skips_prose) && !has_only_empty_boards(reading)
}

fn makes_more(in_symbols: &Reading, usual: &Reading) -> bool {
    in_symbols.puzzles.count() > usual.puzzles.count() || has_only_empty_boards(usual)
}

fn has_only_empty_boards(reading: &Reading) -> bool {
    reading.puzzles.cases().all(|case| match case {
        Case::Numbers(square, _) => square.clues().next().is_none(),
        Case::Flip(..) => false,
    })
}

fn states_number_boards(source: &Source, options: &Options) -> bool {
    if let Some(kind) = options.puzzle {
        return kind == Kind::Numbers;
    }
    let in_text =
        lines::sort(source).is_ok_and(|lines| lines.settings.kind() == Some(Kind::Numbers));
    in_text || options.states_numbers()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::flip::Goal;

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
