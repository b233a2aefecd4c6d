//! The plain ASCII byte that each character is read as.

use super::source::FOREIGN;
use crate::language::quoting::half_width;

pub(super) fn fold_ascii(byte: u8) -> u8 {
    match byte {
        // Quotation marks only ever wrap a cell, so they are as good as spaces.
        b'"' | b'\'' => b' ',
        // A vertical tab and a form feed.
        0x0b | 0x0c => b' ',
        _ => byte.to_ascii_lowercase(),
    }
}

pub(super) fn fold(character: char) -> u8 {
    match character {
        '\0'..='\x7f' => fold_ascii(character as u8),
        '！'..='～' => fold_ascii(half_width(character) as u8),
        // Spaces of other widths, and invisible marks.
        '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{205f}' => b' ',
        '\u{2060}' | '\u{3000}' | '\u{feff}' => b' ',
        '‘' | '’' | '“' | '”' => b' ',
        // Hyphens, dashes and minus signs.
        '\u{2010}'..='\u{2015}' | '−' | '﹣' => b'-',
        // Unicode's own line ends.
        '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '、' => b',',
        _ => FOREIGN,
    }
}
