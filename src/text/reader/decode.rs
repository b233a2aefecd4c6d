//! The step that turns bytes into text, and folds the text to plain ASCII.

use std::borrow::Cow;

use encoding_rs::Encoding;

use super::encoding;
use super::folding::{fold, fold_ascii};
use super::refusal::{Cause, Refusal};
use super::source::Source;
use super::symbol::is_variation_selector;

/// Ctrl-Z, with which DOS programs end a file.
const END_OF_FILE: u8 = 0x1a;

impl<'a> Source<'a> {
    pub fn decode(bytes: &'a [u8]) -> Result<Self, Refusal> {
        Self::from_text(to_text(bytes))
    }

    /// As [`Self::decode`], but so that an emoji is one character.
    pub(super) fn decode_without_selectors(bytes: &'a [u8]) -> Result<Self, Refusal> {
        let text = to_text(bytes);
        if text.is_ascii() || !text.contains(is_variation_selector) {
            return Self::from_text(text);
        }
        Self::from_text(Cow::Owned(text.replace(is_variation_selector, "")))
    }

    fn from_text(text: Cow<'a, str>) -> Result<Self, Refusal> {
        if text.contains('\0') {
            return Err(Refusal::of_whole_text(Cause::Binary));
        }
        let mut folded: Vec<u8> = if text.is_ascii() {
            text.bytes().map(fold_ascii).collect()
        } else {
            text.chars().map(fold).collect()
        };
        if let [before @ .., END_OF_FILE] = folded.trim_ascii_end() {
            folded.truncate(before.len());
        }
        Ok(Self::new(text, folded))
    }
}

fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    if let Some((encoding, mark_length)) = Encoding::for_bom(bytes) {
        let (text, _) = encoding.decode_without_bom_handling(&bytes[mark_length..]);
        return text;
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return Cow::Borrowed(text);
    }
    let (text, _) = encoding::detect(bytes).decode_without_bom_handling(bytes);
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::source::FOREIGN;

    fn folded(bytes: &[u8]) -> Vec<u8> {
        let source = Source::decode(bytes).unwrap();
        source.get(source.whole()).to_vec()
    }

    #[test]
    fn look_alikes_become_lower_case_ascii() {
        assert_eq!(folded("Ｂ\u{a0}−１、'W'".as_bytes()), b"b -1, w ");
        assert_eq!(folded("b样".as_bytes()), [b'b', FOREIGN]);
    }

    #[test]
    fn a_byte_order_mark_names_the_encoding() {
        assert_eq!(folded(b"\xff\xfeb\0w\0"), b"bw");
        assert_eq!(folded(b"\xef\xbb\xbfbw"), b"bw");
    }

    #[test]
    fn a_legacy_encoding_and_a_final_ctrl_z_are_read() {
        assert_eq!(folded(b"\x961\n\x1a\n"), b"-1\n");
    }

    #[test]
    fn a_zero_byte_means_a_binary_file() {
        let refusal = Source::decode(b"b\0w\0").unwrap_err();
        assert_eq!(refusal.cause, Cause::Binary);
    }
}
