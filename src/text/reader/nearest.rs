//! For a text with no board, the line that came nearest to being a row.

use super::markup::{is_separator, words};
use super::refusal::{Cause, Refusal};
use super::source::{Source, Span};
use super::word;

/// So many lines of prose are compared.
const COMPARED_LINES: usize = 1000;

/// The refusal points at what keeps that line from being a row.
pub(super) fn refuse(source: &Source, titles: &[Span]) -> Refusal {
    // Of equally near lines the last wins, so they are compared from the bottom up.
    let candidates = titles.iter().take(COMPARED_LINES).rev();
    if let Some(&line) = candidates.max_by_key(|&&line| nearness(source.get(line))) {
        let mut own_words = source
            .split(line, is_separator)
            .filter(|word| !word.is_empty());
        let stranger = own_words
            .find(|&word| !word::is_cell_like(source.get(word)))
            .unwrap_or(line);
        let cause = Cause::NoBoardButProse {
            line: source.quote(line),
            found: source.quote(stranger),
        };
        return Refusal::at(source, stranger, cause);
    }

    let mut lines = source.lines().map(|line| source.trim(line));
    match lines.find(|&line| matches!(source.get(line), [b'#', ..] | [b'/', b'/', ..])) {
        Some(line) => Refusal::at(
            source,
            line,
            Cause::NoBoardButComment {
                line: source.quote(line),
            },
        ),
        None => Refusal::of_whole_text(Cause::NoBoard),
    }
}

/// The share of the line's words that are cells, in percent, and then how few different
/// characters it has for its length, as a row of pieces does.
fn nearness(line: &[u8]) -> (usize, usize) {
    let cells = words(line).filter(|word| word::is_cell_like(word)).count();
    let different = (0..=u8::MAX).filter(|byte| line.contains(byte)).count();
    let share_of_cells = 100 * cells / words(line).count().max(1);
    let repetition = 100 * line.len() / different.max(1);
    (share_of_cells, repetition)
}

#[cfg(test)]
mod tests {
    use crate::text::reader::{Cause, Options, read};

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
}
