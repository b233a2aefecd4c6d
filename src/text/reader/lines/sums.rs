//! The titles such as `1. Magic sum = 27`, which can be made into a `sum:` line.

use super::markup::{self, is_separator};
use super::{is_ending, is_prose_word};
use crate::text::reader::source::LABEL;
use crate::text::reader::{Source, Span, grammar};

/// A line that gives the common sum as a textbook does.
pub(crate) struct SumTitle {
    pub sum: i32,
    /// All up to the number.
    name: Span,
    /// All after its digits, such as a full stop.
    ending: Span,
}

impl SumTitle {
    pub fn find_all(source: &Source) -> Vec<Self> {
        let titles = source.lines().filter_map(|line| Self::parse(source, line));
        titles.collect()
    }

    /// The line must end with the sum's name and its number. A label may come before them, and
    /// so may other words if the name is more than `sum`. `Each row adds up to` is such a name.
    pub(super) fn parse(source: &Source, line: Span) -> Option<Self> {
        let content = markup::without_comment(source, markup::without_label(source, line));
        let text = source.get(content);
        let is_sign = |byte: &u8| b":=".contains(byte);
        let mut places: Vec<Span> = source
            .split(content, |byte| is_separator(byte) || is_sign(&byte))
            .filter(|&word| !matches!(source.get(word), b"" | b"is" | b"of" | b"up"))
            .collect();
        let number = places.pop()?;
        let sum = grammar::number(source.get(number))?;
        let name: Vec<&[u8]> = places.iter().map(|&word| source.get(word)).collect();
        let before = match &name[..] {
            [
                before @ ..,
                b"magic" | b"common",
                b"sum" | b"constant" | b"number" | b"total",
            ]
            | [before @ .., b"target" | b"line" | b"row", b"sum" | b"total"] => before,
            [before @ .., b"add" | b"adds" | b"sum" | b"sums", b"to"]
                if before.iter().any(|word| is_name_of_lines(word)) =>
            {
                before
            }
            // This is a rule line already.
            [b"sum"] if text.contains(&b':') => return None,
            // `Sum 3` may number an exercise.
            [b"sum"] if sum < 10 && !text.iter().any(is_sign) => return None,
            [before @ .., b"sum"] if !before.iter().any(|word| is_prose_word(word)) => before,
            _ => return None,
        };
        let is_row = before
            .iter()
            .filter(|word| grammar::is_cell_like(word))
            .count()
            > 2;
        let is_answer = is_ending(&String::from_utf8_lossy(&before.concat()));
        let full_stop = usize::from(source.get(number).ends_with(b"."));
        (!is_row && !is_answer).then_some(Self {
            sum,
            name: Span::new(line.start()..number.start()),
            ending: Span::new(number.end() - full_stop..line.end()),
        })
    }

    /// A repeated rule line would start a joined file, and so end the reach of a count.
    pub fn make_label(&self, source: &mut Source) {
        source.blank(self.name.to(self.ending));
        source.overwrite(self.name.part(0..1), LABEL);
    }

    pub fn make_rule_line(&self, source: &mut Source) {
        source.blank(self.name);
        source.blank(self.ending);
        source.get_mut(self.name)[..4].copy_from_slice(b"sum:");
    }
}

fn is_name_of_lines(word: &[u8]) -> bool {
    matches!(word, b"row" | b"rows" | b"line" | b"lines")
}
