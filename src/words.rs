//! Numbers and lists as messages write them.

use std::fmt::Display;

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
    number.into().to_string().replace('-', "−")
}

/// "A1", "A1 and B2", "A1, B2 and C3".
pub(crate) fn listed<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

/// The text with its first letter in upper case.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let Some(first) = letters.next() else {
        return String::new();
    };
    format!("{}{}", first.to_uppercase(), letters.as_str())
}

/// The clause with a capital letter and a full stop.
pub(crate) fn sentence(clause: &str) -> String {
    capitalised(clause) + "."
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
    fn numbers_and_lists_read_as_english() {
        assert_eq!(grouped(1_049_004), "1,049,004");
        assert_eq!(listed(["A1"]), "A1");
        assert_eq!(listed(["A1", "B2", "C3"]), "A1, B2 and C3");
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
