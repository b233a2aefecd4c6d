//! Telling the name of the next board from a heading that ends the puzzles.

use super::markup::{is_opening_bracket, words};
use super::page;
use super::source::{Source, Span};
use super::word;
use super::word::Spelling;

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
/// A longer line is a sentence.
const MOST_WORDS: usize = 4;

/// Whether this line of prose, with its `text` as written, can name a board that follows.
/// `above` is the last line of cells.
pub(super) fn is_name(source: &Source, line: Span, text: &str, above: Option<Span>) -> bool {
    let text = text.to_lowercase();
    let is_ending = ENDINGS.iter().any(|ending| text.contains(ending)) || page::is_heading(&text);
    if is_ending || words(source.get(line)).count() > MOST_WORDS {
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

fn has_letters(text: &[u8]) -> bool {
    words(text).any(|word| Spelling::Letters.nearly_spells(word))
}

fn is_row(text: &[u8]) -> bool {
    let is_list = text
        .trim_ascii_start()
        .first()
        .is_some_and(|&byte| is_opening_bracket(byte));
    let is_cells = words(text).count() > 2 && words(text).all(word::is_cell_like);
    let is_pieces =
        |word: &[u8]| Spelling::any_nearly_spells_run(word) || Spelling::Symbols.spells(word);
    is_list || is_cells || words(text).all(is_pieces)
}

#[cfg(test)]
mod tests {
    use crate::text::reader::testing::{shown, table};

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
