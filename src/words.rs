//! Numbers and lists as messages write them.

use std::fmt::Display;

/// `549504` as "549,504".
pub(crate) fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// "1 press", "4 presses", "2 rows".
pub(crate) fn counted(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(number))
}

/// "A1", "A1 and B2", "A1, B2 and C3".
pub(crate) fn listed<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// The text with its first letter in upper case.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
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
        let invisible = matches!(letter, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
        match letter {
            '\t' => shown.push_str("\\t"),
            _ if letter.is_control() || invisible => shown.extend(letter.escape_unicode()),
            _ => shown.push(letter),
        }
    }
    shown
}

/// A short, escaped excerpt of foreign text, in quotation marks.
pub(crate) fn quoted(text: impl IntoIterator<Item = char>) -> String {
    let mut letters = text.into_iter();
    let start = escaped(letters.by_ref().take(40));
    let more = if letters.next().is_some() { "…" } else { "" };
    format!("\"{start}{more}\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_read_as_english() {
        assert_eq!(grouped(1_049_004), "1,049,004");
        assert_eq!(counted(1, "press"), "1 press");
        assert_eq!(counted(4096, "press"), "4,096 presses");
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
