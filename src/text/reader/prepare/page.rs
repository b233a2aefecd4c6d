//! The step that finds the samples on a problem page, and blanks the rest of it.
//!
//! A page often has a board above its samples, which only illustrates the rules.

use crate::text::reader::lines::{Heading, SettingLine, Settings, heading};
use crate::text::reader::source::{FOREIGN, NEW_PART};
use crate::text::reader::{Notice, Source, Span};

/// No heading has more characters than this.
const LONGEST_HEADING: usize = 60;

/// The lines from a sample's heading up to the next heading.
struct Sample {
    heading: Span,
    body: Span,
    /// Whether a heading for its output ends it.
    has_output: bool,
}

/// Changes nothing, and gives `None`, unless the text has a sample under a heading.
pub(super) fn keep_samples(source: &mut Source) -> Option<Notice> {
    let headings = headings(source);
    let samples = samples(source, &headings);
    let first = samples.first()?;
    // In a puzzle file, `# sample input` is a comment. A page in Markdown also has an output.
    let is_comment = source.get(source.trim(first.heading)).starts_with(b"#");
    if is_comment && !first.has_output {
        return None;
    }
    let notice = Notice::Samples {
        heading: source.quote_line(source.trim(first.heading)),
        samples: samples.len(),
    };

    let mut outside_start = 0;
    for sample in &samples {
        blank_all_but_settings(source, Span::new(outside_start..sample.body.start()));
        source.overwrite(sample.heading.part(0..1), NEW_PART);
        outside_start = sample.body.end();
    }
    source.blank(source.whole().skip(outside_start));
    for &(line, heading) in &headings {
        if heading == Heading::Copy {
            source.blank(line);
        }
    }
    Some(notice)
}

fn headings(source: &Source) -> Vec<(Span, Heading)> {
    // Every heading for an input has one of these, and no row of a long plain file has.
    let may_be_heading = |text: &[u8]| text.contains(&b'p') || text.contains(&FOREIGN);
    let mut headings = Vec::new();
    if !may_be_heading(source.get(source.whole())) {
        return headings;
    }
    for (line, text) in source.lines_with_text() {
        let text = without_list(text);
        if may_be_heading(source.get(line))
            && text.chars().nth(LONGEST_HEADING).is_none()
            && let Some(heading) = heading(text)
        {
            headings.push((line, heading));
        }
    }
    headings
}

/// The `Input` of `Input: grid = [[1, 0], [0, 1]]`.
fn without_list(line: &str) -> &str {
    match line.split_once([':', '：']) {
        Some((name, value)) if value.contains('[') => name,
        _ => line,
    }
}

fn samples(source: &Source, headings: &[(Span, Heading)]) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut is_among_samples = false;
    let mut headings = headings
        .iter()
        .filter(|(_, heading)| *heading != Heading::Copy)
        .peekable();
    while let Some(&(line, heading)) = headings.next() {
        if heading == Heading::Samples {
            is_among_samples = true;
        }
        let starts_sample =
            heading == Heading::SampleInput || (heading == Heading::Input && is_among_samples);
        if !starts_sample {
            continue;
        }
        let next = headings.peek();
        let end = next.map_or(source.whole().end(), |(below, _)| below.start());
        // In "Input: [[1, 0], [0, 1]]" the sample is on the heading's own line.
        let colon = source.get(line).iter().position(|&byte| byte == b':');
        let start = colon.map_or(line.end(), |at| line.start() + at + 1);
        let has_list = source.get(Span::new(start..line.end())).contains(&b'[');
        let body = Span::new(if has_list { start } else { line.end() }..end);
        if source.trim(body).is_empty() {
            continue;
        }
        samples.push(Sample {
            heading: line,
            body,
            has_output: matches!(next, Some((_, Heading::Output))),
        });
    }
    samples
}

/// A rule line that someone put above the page still holds. "Goal: turn all white" is prose.
fn blank_all_but_settings(source: &mut Source, span: Span) {
    let lines: Vec<Span> = source
        .split(span, |byte| matches!(byte, b'\n' | b'\r'))
        .collect();
    for line in lines {
        let is_setting = SettingLine::parse(source, line)
            .is_some_and(|setting| Settings::understands(source, setting));
        if !is_setting {
            source.blank(line);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::testing::rows_after;

    fn rows(text: &str) -> Vec<String> {
        rows_after(text, |source| {
            keep_samples(source);
        })
    }

    #[test]
    fn only_the_samples_are_kept() {
        let page = "bb\nInput\nbw\nExamples\nInput\nCopy\nww\nOutput\n4\nInput\nwb\nOutput\n5";
        assert_eq!(rows(page), ["ww", "wb"]);
    }

    #[test]
    fn a_list_may_share_the_line_of_its_heading() {
        assert_eq!(
            rows("Example 1:\nInput: grid = [[1, 0]]\nOutput: 3"),
            ["1,0"]
        );
    }

    #[test]
    fn a_comment_is_a_heading_only_above_an_output() {
        assert_eq!(rows("bb\n# Sample input\nww"), ["bb", "ww"]);
        assert_eq!(rows("bb\n# Sample input\nww\n# Sample output\n4"), ["ww"]);
    }
}
