//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

/// The text of a file, without its byte order mark.
pub(crate) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// Whether the bytes were UTF-8 or UTF-16. Any other encoding is a guess, which may be wrong.
    pub is_unicode: bool,
}

/// Decodes the bytes in the encoding that their byte order mark names, or else in the likeliest.
///
/// The guess goes by words, so a text with only a few characters outside ASCII may be garbled.
pub(crate) fn decode(bytes: &[u8]) -> Decoded<'_> {
    // The detector would find UTF-8 too, but takes seconds over a long file of symbols.
    let likeliest = if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Deny)
    };
    let (text, encoding, _) = likeliest.decode(bytes);
    let is_unicode = [UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
    Decoded { text, is_unicode }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1252};

    use super::*;

    #[test]
    fn legacy_encodings_are_guessed() {
        for (text, encoding) in [
            ("2，7，0\n9，0，0\n", GBK),
            ("2\u{3000}7\u{3000}0\n", GBK),
            ("■□\n□■\n", GBK),
            ("样例输入\nbw\n", GBK),
            ("魔方陣の問題です\nbw\n", SHIFT_JIS),
            ("–1\u{a0}–1\u{a0}5\n", WINDOWS_1252),
            ("Carré magique à compléter\nbw\n", WINDOWS_1252),
        ] {
            let (bytes, _, _) = encoding.encode(text);
            let decoded = decode(&bytes);
            assert_eq!(decoded.text, text);
            assert!(!decoded.is_unicode);
        }
    }

    #[test]
    fn unicode_is_known_with_or_without_a_byte_order_mark() {
        for bytes in [&b"\xc3\xa9"[..], b"\xef\xbb\xbf\xc3\xa9", b"\xff\xfe\xe9\0"] {
            let decoded = decode(bytes);
            assert_eq!(decoded.text, "é");
            assert!(decoded.is_unicode);
        }
    }
}
