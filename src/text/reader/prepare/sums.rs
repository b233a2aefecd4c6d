//! The step that makes a `sum:` line of a title such as `Magic sum = 27`.

use crate::text::reader::lines::markup::words;
use crate::text::reader::{Source, Span, grammar};

/// A line that gives the common sum as a textbook does.
pub(crate) struct SumTitle {
    pub sum: i32,
    /// All up to the number.
    name: Span,
}

impl SumTitle {
    pub fn find_all(source: &Source) -> Vec<Self> {
        let titles = source.lines().filter_map(|line| Self::parse(source, line));
        titles.collect()
    }

    fn parse(source: &Source, line: Span) -> Option<Self> {
        let text = source.get(line);
        let sign = text.iter().position(|byte| b":=".contains(byte))?;
        let name: Vec<&[u8]> = words(&text[..sign]).collect();
        let is_title = match name[..] {
            [b"sum"] => text[sign] == b'=',
            [
                b"magic" | b"common",
                b"sum" | b"constant" | b"number" | b"total",
            ] => true,
            _ => false,
        };
        let mut values = words(&text[sign + 1..]);
        let sum = grammar::number(values.next()?)?;
        (is_title && values.next().is_none()).then_some(Self {
            sum,
            name: line.part(0..sign + 1),
        })
    }

    pub fn make_rule_line(&self, source: &mut Source) {
        source.blank(self.name);
        source.get_mut(self.name)[..4].copy_from_slice(b"sum:");
    }
}
