//! Numbers and foreign text as messages write them, in any language.

/// How many characters of foreign text a message quotes.
const EXCERPT_LENGTH: usize = 40;

/// `549504` as "549,504".
pub(crate) fn grouped(number: usize) -> String {
    if number < 1000 {
        return number.to_string();
    }
    format!("{},{:03}", grouped(number / 1000), number % 1000)
}

/// `-4` as "−4", with a true minus sign.
pub(crate) fn signed(number: impl Into<i64>) -> String {
    with_true_minus(&number.into().to_string())
}

/// For a number that is already text, or only begun.
pub(crate) fn with_true_minus(text: &str) -> String {
    text.replace('-', "−")
}

/// The ASCII form of a full-width character, as a Chinese keyboard types it, or of a true minus.
pub(crate) fn half_width(letter: char) -> char {
    const DISTANCE: u32 = '０' as u32 - '0' as u32;
    match letter {
        '！'..='～' => char::from((u32::from(letter) - DISTANCE) as u8),
        '\u{3000}' => ' ',
        '−' => '-',
        _ => letter,
    }
}

/// Foreign text with control and direction characters spelled out, so that it cannot steer a
/// terminal or reorder a message.
pub(crate) fn escaped(text: impl IntoIterator<Item = char>) -> String {
    let mut shown = String::new();
    for letter in text {
        if letter == '\t' {
            shown.push_str("\\t");
        } else if letter.is_control() || is_invisible(letter) {
            shown.extend(letter.escape_unicode());
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// Whether the character has no width, breaks the line or sets the direction of text.
fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{61c}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{feff}'
    )
}

/// A short, escaped excerpt of foreign text, in quotation marks.
pub(crate) fn quoted(text: impl IntoIterator<Item = char>) -> String {
    let mut letters = text.into_iter();
    let start = escaped(letters.by_ref().take(EXCERPT_LENGTH));
    let more = if letters.next().is_some() { "…" } else { "" };
    format!("\"{start}{more}\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_separated() {
        assert_eq!(grouped(1_049_004), "1,049,004");
    }

    #[test]
    fn foreign_text_cannot_steer_a_terminal() {
        assert_eq!(
            quoted("a\x1b[2J\u{202e}".chars()),
            r#""a\u{1b}[2J\u{202e}""#
        );
        assert_eq!(quoted("x".repeat(500).chars()).chars().count(), 43);
    }
}
