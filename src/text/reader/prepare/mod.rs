//! The stage that blanks or rewrites what stands around the boards.

mod around;
mod code;
mod frames;
mod holes;
mod latex;
mod markdown;
mod page;
mod unknowns;

use super::source::FOREIGN;
use super::symbols::is_variation_selector;
use super::{Notice, Refusal, Source, Span};
use crate::grid::Size;
use crate::text::Decoded;

/// The bytes as the later stages read them. Only the folded copy of the text is changed, and no
/// character moves in it, so a late refusal still knows its place.
pub(super) fn prepare(
    mut decoded: Decoded<'_>,
    given_size: Option<Size>,
) -> Result<(Source<'_>, Option<Notice>), Refusal> {
    // Without its selector, an emoji is one character.
    if !decoded.text.is_ascii() && decoded.text.contains(is_variation_selector) {
        decoded.text = decoded.text.replace(is_variation_selector, "").into();
    }
    let is_unicode = decoded.is_unicode;
    let mut source = Source::new(decoded)?;
    if !is_unicode && let Some(title) = garbled_title(&source) {
        source.overwrite(title, FOREIGN);
    }
    let page_notice = page::keep_samples(&mut source);
    latex::to_list(&mut source)?;
    frames::to_markdown(&mut source);
    markdown::widen_rules(&mut source, given_size);
    markdown::blank_emphasis(&mut source);
    markdown::open_boxes(&mut source);
    unknowns::mark_boxes(&mut source);
    code::blank_line_endings(&mut source);
    code::blank_constructors(&mut source);
    holes::mark_holes(&mut source);
    Ok((source, page_notice))
}

/// Takes the steps that could mistake a title for a board, and gives a notice for each that
/// changed the text. `was_read` says that the text has boards without them.
pub(super) fn loosen(source: &mut Source, was_read: bool) -> Vec<Notice> {
    let around = around::blank_surroundings(source);
    let letters = unknowns::mark_letters(source, was_read);
    around.into_iter().chain(letters).collect()
}

/// The first line, if it looks like characters of two bytes that were read one byte at a time.
///
/// A short title tells too little about its encoding. `本` in Shift-JIS comes out as `–{`, which
/// would pass for an empty cell and a bracket.
fn garbled_title(source: &Source) -> Option<Span> {
    let mut lines = source.lines_with_text();
    let (line, text) = lines.find(|(_, text)| !text.trim().is_empty())?;
    // Spaces, digits and most punctuation come before `@`, and are never a second byte.
    let mut characters = text.chars();
    let mut has_ascii_half = false;
    while let Some(first) = characters.find(|&own| own >= '@') {
        let second = characters.next()?;
        if first.is_ascii() || first.is_whitespace() || second < '@' {
            return None;
        }
        if second.is_ascii() {
            has_ascii_half = true;
        }
    }
    has_ascii_half.then_some(line)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::testing::source;

    #[test]
    fn a_row_in_a_legacy_encoding_is_no_garbled_title() {
        assert!(garbled_title(source("\n–{ 1\nbw")).is_some());
        for row in [
            "– – 5",
            "–1 –1 5",
            "“bw”",
            "[–, 5, –]",
            "\u{a0}b\u{a0}w",
            "■□■□",
            "–|5|3",
        ] {
            assert_eq!(garbled_title(source(row)), None, "{row}");
        }
    }
}
