//! The lines of ordinary words: titles, the names of boards, and a heading that ends the puzzles.

use super::heading::heading;
use super::markup::{is_opening_bracket, is_separator, label, words};
use super::mistyped::without_remark;
use super::settings::resembled_rule;
use super::{MeantRule, Settings, SumTitle, is_prose_word};
use crate::puzzles::Kind;
use crate::text::reader::{Cause, Notice, QuotedLine, Refusal, Source, Span, Spelling, grammar};

/// So many lines of prose are compared, when a text has no board.
const COMPARED_LINES: usize = 1000;

/// A line with one of these starts something other than a puzzle, even if boards follow.
const ENDINGS: [&str; 22] = [
    "output",
    "answer",
    "solution",
    "solved",
    "result",
    "expected",
    "explanation",
    "hint",
    "note",
    "after",
    "goal",
    "target",
    "输出",
    "輸出",
    "出力",
    "답",
    "答",
    "解",
    "结果",
    "提示",
    "说明",
    "lösung",
];
/// A title with one of these suggests that the diagonals count.
const DIAGONAL_WORDS: [&str; 4] = ["magic", "diagonal", "幻方", "对角线"];
/// A longer line is a sentence, which names a board only after a label such as `(b)`.
const MOST_WORDS: usize = 4;
/// Titles quoted in notices; the rest are counted.
const QUOTED_TITLES: usize = 3;

/// The lines of ordinary words, which are skipped.
#[derive(Debug, Default)]
pub(crate) struct Prose {
    /// Those above the first board, and the names of later ones.
    pub titles: Vec<Span>,
    /// The first one below a board. Nothing after it is read.
    pub heading: Option<Span>,
}

impl Prose {
    pub fn notices(&self, source: &Source) -> Vec<Notice> {
        let mut notices = Vec::new();
        for &title in self.titles.iter().take(QUOTED_TITLES) {
            notices.push(Notice::Title(source.quote_line(title)));
        }
        if self.titles.len() > QUOTED_TITLES {
            let lines = self.titles.len() - QUOTED_TITLES;
            notices.push(Notice::MoreTitles { lines });
        }
        if let Some(heading) = self.heading {
            let after = source.lines().filter(|line| line.start() > heading.start());
            let filled = after.filter(|&line| !source.trim(line).is_empty());
            notices.push(Notice::Ending {
                heading: source.quote_line(heading),
                lines_after: filled.count(),
            });
        }
        notices
    }

    /// When rows are missing, the skipped line that is most likely to be one of them.
    pub fn likeliest_row(&self, source: &Source) -> Option<QuotedLine> {
        let line = self.heading.or(self.titles.last().copied())?;
        Some(source.quote_line(line))
    }

    /// The word that keeps the last title from being the first row, if it is otherwise like one.
    pub fn typo_in_first_row(&self, source: &Source) -> Option<Span> {
        let title = *self.titles.last()?;
        let below = source.get(source.lines_from(title.end()).nth(1)?);
        if self.heading.is_some() || !is_faulty_row(source.get(title), below) {
            return None;
        }
        // A single letter may stand for an empty cell.
        let is_typo = |&word: &Span| word.len() > 1 && !grammar::is_cell_like(source.get(word));
        source.split(title, is_separator).find(is_typo)
    }

    /// Refuses the first title that is meant as a rule line, and that would matter.
    pub fn check_titles(
        &self,
        source: &Source,
        kind: Kind,
        stated: &Settings,
    ) -> Result<(), Refusal> {
        for &title in &self.titles {
            if let Some(rule) = MeantRule::of(source.get(without_remark(source, title)))
                && rule.matters(kind, stated)
            {
                return Err(Refusal::at(source, title, Cause::MistypedRule(rule)));
            }
        }
        Ok(())
    }

    /// A notice for the first title that may be meant as a rule line.
    pub fn title_like_rule(&self, source: &Source) -> Option<Notice> {
        for &title in &self.titles {
            if let Some(rule) = resembled_rule(source, title) {
                let line = source.line_number(title);
                return Some(Notice::TitleLikeRule { line, rule });
            }
        }
        None
    }

    /// A notice if one of the first titles speaks of a magic square or of diagonals.
    pub fn title_about_diagonals(&self, source: &Source) -> Option<Notice> {
        for &title in self.titles.iter().take(QUOTED_TITLES) {
            let text = String::from_iter(source.original(title)).to_lowercase();
            if DIAGONAL_WORDS.iter().any(|word| text.contains(word)) {
                let line = source.line_number(title);
                return Some(Notice::DiagonalsMeant { line });
            }
        }
        None
    }

    /// Refuses a text with no board, at what keeps its nearest line from being a row.
    pub fn refuse_as_no_board(&self, source: &Source) -> Refusal {
        // Of equally near lines the last wins, so they are compared from the bottom up.
        let candidates = self.titles.iter().take(COMPARED_LINES).rev();
        if let Some(&line) = candidates.max_by_key(|&&line| nearness(source.get(line))) {
            let mut own_words = source
                .split(line, is_separator)
                .filter(|word| !word.is_empty());
            let stranger = own_words
                .find(|&word| !grammar::is_cell_like(source.get(word)))
                .unwrap_or(line);
            let cause = Cause::NoBoardButProse {
                line: source.quote(line),
                found: source.quote(stranger),
            };
            return Refusal::at(source, stranger, cause);
        }

        let mut lines = source.lines().map(|line| source.trim(line));
        let Some(comment) =
            lines.find(|&line| matches!(source.get(line), [b'#', ..] | [b'/', b'/', ..]))
        else {
            return Refusal::of_whole_text(Cause::NoBoard);
        };
        let line = source.quote(comment);
        Refusal::at(source, comment, Cause::NoBoardButComment { line })
    }
}

/// The share of the line's words that are cells, in percent, and then how few different
/// characters it has for its length, as a row of pieces does.
fn nearness(line: &[u8]) -> (usize, usize) {
    let cells = words(line)
        .filter(|word| grammar::is_cell_like(word))
        .count();
    let different = (0..=u8::MAX).filter(|byte| line.contains(byte)).count();
    let share_of_cells = 100 * cells / words(line).count().max(1);
    let repetition = 100 * line.len() / different.max(1);
    (share_of_cells, repetition)
}

/// Whether this line of prose, with its `text` as written, can name a board that follows.
/// `above` is the last line of cells, and `earlier` the last title.
pub(super) fn is_name(
    source: &Source,
    line: Span,
    text: &str,
    above: Option<Span>,
    earlier: Span,
) -> bool {
    let gives_sum = |title| SumTitle::parse(source, title).is_some();
    let is_sentence = words(source.get(line)).count() > MOST_WORDS && label(source, line).is_none();
    let is_unlike_name = is_ending(text) || heading(text).is_some() || is_sentence;
    if is_unlike_name && !(gives_sum(line) && gives_sum(earlier)) {
        return false;
    }
    // Under boards in `b` and `w`, rows of numbers are something else.
    let needs_letters = above.is_some_and(|above| has_letters(source.get(above)));
    // A size line or a border may come between the name and the first row.
    let below = source.lines_from(line.end()).map(|line| source.get(line));
    below
        .filter(|text| words(text).next().is_some())
        .take(2)
        .any(|text| is_row(text) && (has_letters(text) || !needs_letters))
}

/// Whether this line of prose has only short words, and as many cells as the line `below` it.
pub(super) fn is_faulty_row(text: &[u8], below: &[u8]) -> bool {
    let cells = |text: &[u8]| match text.iter().filter(|byte| b",;|\t".contains(byte)).count() {
        0 => words(text).count(),
        dividers => dividers + 1,
    };
    cells(text) > 2 && cells(text) == cells(below) && !words(text).any(is_prose_word)
}

/// Whether the words, as they were written, announce something other than a puzzle.
pub(crate) fn is_ending(text: &str) -> bool {
    let text = text.to_lowercase();
    ENDINGS.iter().any(|ending| text.contains(ending))
}

fn has_letters(text: &[u8]) -> bool {
    words(text).any(|word| Spelling::Letters.nearly_spells(word))
}

fn is_row(text: &[u8]) -> bool {
    let is_list = text
        .trim_ascii_start()
        .first()
        .is_some_and(|&byte| is_opening_bracket(byte));
    let is_cells = words(text).count() > 2 && words(text).all(grammar::is_cell_like);
    let is_pieces =
        |word: &[u8]| Spelling::any_nearly_spells_run(word) || Spelling::Symbols.spells(word);
    is_list || is_cells || words(text).all(is_pieces)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::testing::{shown, table};
    use crate::text::reader::{Options, read};

    fn cause(text: &str) -> Cause {
        read(text.as_bytes(), &Options::default())
            .unwrap_err()
            .cause
    }

    #[test]
    fn the_line_with_the_most_cells_is_quoted_with_its_first_other_word() {
        let line = "\"2 seven 6\"".to_owned();
        let found = "\"seven\"".to_owned();
        assert_eq!(
            cause("My homework\n2 seven 6\nThanks"),
            Cause::NoBoardButProse { line, found }
        );
    }

    #[test]
    fn a_comment_is_quoted_if_there_is_nothing_else() {
        assert!(matches!(cause("# bwwb"), Cause::NoBoardButComment { .. }));
    }

    #[test]
    fn a_name_above_each_board_is_skipped() {
        assert_eq!(
            shown(&table("first\nbw\nsecond\n2\nww\nend")),
            ["bw", "2", "ww"]
        );
    }

    #[test]
    fn other_prose_ends_the_reading() {
        assert_eq!(shown(&table("bw\nsecond\nww")), ["bw"]);
        assert_eq!(shown(&table("Puzzle\nbw\nSolution\nww")), ["bw"]);
        assert_eq!(shown(&table("Puzzle\nbw\nScore\n4")), ["bw"]);
        assert_eq!(shown(&table("Puzzle\nbw\nScores\n1 2 3")), ["bw"]);
    }
}
