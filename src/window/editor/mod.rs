//! The editor for boards as text. It lets the user settle what the reader refuses.

mod dialog;

pub use dialog::editor_ui;

use std::ops::Range;

use crate::text::reader::{self, Notice, Options, Refusal};
use crate::window::document::{Cases, Content, Name, Origin};

/// The text is read and laid out again at each keystroke, which takes well under a frame up to here.
pub const MOST_BYTES: usize = 20_000;

/// A text that is being edited, and what it reads as.
#[derive(Clone, Debug)]
pub struct Draft {
    text: String,
    /// As it was before any typing.
    first_text: String,
    source: Source,
    reading: Result<(Cases, Vec<Notice>), Refusal>,
    has_been_shown: bool,
}

#[derive(Clone, Debug)]
enum Source {
    Refused(Name),
    Open(Content),
}

/// The text of these bytes, unless it is too long to edit or is no text at all.
pub fn editable_text(bytes: &[u8]) -> Option<String> {
    if bytes.len() > MOST_BYTES {
        return None;
    }
    let text = crate::text::decode(bytes)
        .text
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    (!text.contains('\0')).then_some(text)
}

/// Whether the clean form of these cases is short enough to edit.
pub fn can_edit(cases: &Cases) -> bool {
    // Every case takes at least four bytes, so a long list need not be written out to tell.
    cases.len() < MOST_BYTES / 4 && cases.text().len() <= MOST_BYTES
}

impl Draft {
    pub fn of_refused(name: Name, text: String) -> Self {
        Self::new(text, Source::Refused(name))
    }

    pub fn of_open(content: &Content) -> Self {
        Self::new(content.cases.text(), Source::Open(content.clone()))
    }

    fn new(text: String, source: Source) -> Self {
        Self {
            reading: read(&text),
            first_text: text.clone(),
            text,
            source,
            has_been_shown: false,
        }
    }

    fn set_text(&mut self, text: String) {
        self.reading = read(&text);
        self.text = text;
    }

    /// States any numbers at the top of the text. The lines that would contradict that go.
    fn allow_any_numbers(&mut self, diagonals: bool) {
        let mut text = String::new();
        if diagonals {
            text.push_str("rules: diagonals\n");
        }
        text.push_str("numbers: any\n");
        for line in self.text.split_inclusive('\n') {
            let start = line.trim_start().to_lowercase();
            let is_replaced =
                start.starts_with("numbers:") || (diagonals && start.starts_with("rules:"));
            if !is_replaced {
                text.push_str(line);
            }
        }
        self.set_text(text);
    }

    /// The bytes of the text that the refusal points at. Where something is missing, it is the
    /// character before that place, so that there is something to mark.
    fn marked(&self) -> Option<Range<usize>> {
        let excerpt = self.reading.as_ref().err()?.excerpt()?;
        let lines_above = self
            .text
            .split_inclusive('\n')
            .take(excerpt.line.saturating_sub(1));
        let line_start: usize = lines_above.map(str::len).sum();
        let line = self.text[line_start..].lines().next()?;
        let last_column = line.chars().count().checked_sub(1)?;
        let column = excerpt.column.saturating_sub(1).min(last_column);
        let length = excerpt.marked.chars().count().max(1);
        let offset = |column: usize| {
            line.char_indices()
                .nth(column)
                .map_or(line.len(), |(at, _)| at)
        };
        Some(line_start + offset(column)..line_start + offset(column + length))
    }

    /// The document that Use opens. It keeps its name, but counts as unsaved: no file is written.
    fn content(&self) -> Option<Content> {
        let (cases, _) = self.reading.as_ref().ok()?;
        let origin = match &self.source {
            Source::Open(open) if open.cases.kind() == cases.kind() => {
                let mut edited = open.clone();
                edited.cases = cases.clone();
                edited.select(open.selected());
                return Some(edited);
            }
            Source::Open(_) => Origin::new(Name::Pasted),
            Source::Refused(name) => Origin::new(name.clone()),
        };
        Some(Content::new(cases.clone(), origin))
    }
}

fn read(text: &str) -> Result<(Cases, Vec<Notice>), Refusal> {
    let reading = reader::read(text.as_bytes(), &Options::default())?;
    Ok((Cases::of(&reading.puzzles), reading.notices))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(text: &str) -> &str {
        let draft = Draft::of_refused(Name::Pasted, text.to_owned());
        &text[draft.marked().unwrap()]
    }

    #[test]
    fn the_refused_place_is_marked_also_after_wide_characters() {
        assert_eq!(marked("bwwb\nbbxb\nbwwb\nbwww\n"), "x");
        assert_eq!(marked("# 标题\n８ 1 6\n３ 5q 7\n4 9 2\n"), "5q");
    }

    #[test]
    fn only_a_short_text_is_offered() {
        assert_eq!(editable_text(b"bw\r\nwx\r\n").unwrap(), "bw\nwx\n");
        assert_eq!(editable_text(&[b'x'; MOST_BYTES + 1]), None);
        assert_eq!(editable_text(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), None);
    }
}
