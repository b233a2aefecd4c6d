//! Finding whole words, so that "1 case" is not found in "11 cases".

pub fn has_words(text: &str, words: &str) -> bool {
    (0..text.len()).any(|start| has_words_at(text, start, words))
}

pub fn starts_with_words(text: &str, words: &str) -> bool {
    has_words_at(text, 0, words)
}

fn has_words_at(text: &str, start: usize, words: &str) -> bool {
    let end = start + words.len();
    text.get(start..end) == Some(words) && is_boundary(text, start) && is_boundary(text, end)
}

/// A number with thousands separators is one word.
fn is_boundary(text: &str, place: usize) -> bool {
    let before: Vec<char> = text[..place].chars().collect();
    let after: Vec<char> = text[place..].chars().collect();
    match (before.as_slice(), after.as_slice()) {
        ([.., '0'..='9', ','], ['0'..='9', ..]) => false,
        ([.., '0'..='9'], [',', '0'..='9', ..]) => false,
        ([.., last], [first, ..]) => !last.is_alphanumeric() || !first.is_alphanumeric(),
        _ => true,
    }
}

#[test]
fn only_whole_words_and_whole_numbers_are_found() {
    assert!(has_words("Sample · 1 case.", "1 case"));
    assert!(has_words("B2, 16, clue", "16"));
    assert!(!has_words("11 cases", "1 case"));
    assert!(!has_words("1 cases", "1 case"));
    assert!(!has_words("11 cases", "1 cases"));
    assert!(!has_words("549,504 solutions", "504 solutions"));
    assert!(!has_words("549,504 solutions", "549"));
    assert!(!starts_with_words("1 presses", "1 press"));
}
