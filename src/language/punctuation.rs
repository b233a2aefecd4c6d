//! Lists and sentences, with the marks of the current language.

use std::fmt::Display;

use super::{Language, say};

/// "A1", "A1 and B2", "A1, B2 and C3".
pub(crate) fn listed<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => say!("list-and", others = with_commas(others), last = last),
    }
}

/// "A1, B2, C3".
pub(crate) fn with_commas(items: &[String]) -> String {
    items.join(&say!("list-comma"))
}

/// Whole sentences, one after another. Empty ones are left out.
pub(crate) fn paragraph(sentences: &[String]) -> String {
    let mut sentences = sentences.to_vec();
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.join(&say!("sentence-gap"))
}

/// The text with its first letter in upper case, if sentences start so in this language.
pub(crate) fn capitalised(text: &str) -> String {
    // A Latin letter that starts a Chinese sentence belongs to a name or to a file's syntax.
    if Language::current() == Language::SimplifiedChinese {
        return text.to_owned();
    }
    let mut letters = text.chars();
    let Some(first) = letters.next() else {
        return String::new();
    };
    format!("{}{}", first.to_uppercase(), letters.as_str())
}

/// The clause with a capital letter and a full stop.
pub(crate) fn sentence(clause: &str) -> String {
    say!("sentence-of-clause", clause = capitalised(clause))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_sentences_read_as_english() {
        assert_eq!(listed(["A1"]), "A1");
        assert_eq!(listed(["A1", "B2", "C3"]), "A1, B2 and C3");
        assert_eq!(sentence("it is full"), "It is full.");
    }

    #[test]
    fn lists_and_sentences_read_as_chinese() {
        Language::SimplifiedChinese.make_current();
        assert_eq!(listed(["A1", "B2", "C3"]), "A1、B2 和 C3");
        assert_eq!(sentence("goal 无效"), "goal 无效。");
    }
}
