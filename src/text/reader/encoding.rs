//! Telling the encoding of a text that is not Unicode.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1252};

use super::folding::fold;
use super::page;
use super::source::FOREIGN;

/// So many bytes are looked at, from the first line that is not ASCII.
const SAMPLE_BYTES: usize = 1 << 16;

/// The detector goes by words, of which a puzzle has few or none. So its guess gives way to an
/// encoding in which more lines make sense as part of a puzzle.
pub(super) fn detect(bytes: &[u8]) -> &'static Encoding {
    let sample = sample(bytes);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);

    let mut best = detector.guess(None, Utf8Detection::Deny);
    let mut most_sense = sense(sample, best);
    for encoding in [WINDOWS_1252, SHIFT_JIS, GBK, BIG5, EUC_KR, EUC_JP] {
        let own_sense = sense(sample, encoding);
        if own_sense > most_sense {
            best = encoding;
            most_sense = own_sense;
        }
    }
    best
}

fn sample(bytes: &[u8]) -> &[u8] {
    let ascii = &bytes[..Encoding::ascii_valid_up_to(bytes)];
    let line_start = ascii.iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
    let start = line_start.max(ascii.len().saturating_sub(SAMPLE_BYTES / 2));
    &bytes[start..bytes.len().min(start + SAMPLE_BYTES)]
}

/// How many more lines make sense in this encoding than are garbled by it.
fn sense(sample: &[u8], encoding: &'static Encoding) -> isize {
    let (text, _) = encoding.decode_without_bom_handling(sample);
    let mut sense = 0;
    for line in text.split(['\n', '\r']) {
        if is_garbled(line) {
            sense -= 1;
        } else if line.chars().all(is_familiar) || page::is_heading(line) {
            sense += 1;
        }
    }
    sense
}

/// The second byte of a character can be that of a bracket or a bar, which a wrong guess lays bare.
fn is_garbled(line: &str) -> bool {
    let has_lone_bar = line.matches('|').count() == 1;
    let is_markup =
        |character: char| "[]{}\\".contains(character) || (character == '|' && has_lone_bar);
    let may_be_first_byte = |character: char| {
        !character.is_ascii() && !character.is_whitespace() && !is_box_or_shape(character)
    };
    let mut pairs = line.chars().zip(line.chars().skip(1));
    pairs.any(|(first, second)| may_be_first_byte(first) && is_markup(second))
}

fn is_box_or_shape(character: char) -> bool {
    // Rounded corners are left out: in Big5 they have the bytes of EUC-JP's squares.
    matches!(character, '─'..='╬' | '▀'..='☆')
}

/// Whether the character is one of those that rows and frames are made of.
fn is_familiar(character: char) -> bool {
    is_box_or_shape(character) || fold(character) != FOREIGN
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_detected(text: &str, encoding: &'static Encoding) {
        let (bytes, _, _) = encoding.encode(text);
        let (decoded, _) = detect(&bytes).decode_without_bom_handling(&bytes);
        assert_eq!(decoded, text, "{}", encoding.name());
    }

    #[test]
    fn separators_and_symbols_are_enough_to_tell() {
        for encoding in [GBK, SHIFT_JIS, BIG5, EUC_KR, EUC_JP] {
            assert_detected("2，7，0\n9，0，0\n", encoding);
            assert_detected("2\u{3000}7\u{3000}0\n", encoding);
            assert_detected("■□\n□■\n", encoding);
        }
        assert_detected("–1\u{a0}–1\u{a0}5\n", WINDOWS_1252);
    }

    #[test]
    fn a_title_is_decoded_too() {
        assert_detected("样例输入\nbw\n", GBK);
        assert_detected("魔方陣の問題です\nbw\n", SHIFT_JIS);
        assert_detected("本\nbw\n", SHIFT_JIS);
        assert_detected("Carré magique à compléter\nbw\n", WINDOWS_1252);
    }
}
