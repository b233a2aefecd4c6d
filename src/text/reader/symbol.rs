//! The character or word that stands for one colour of a Flip board.

use std::fmt;

/// The character or word that a text writes for one colour, such as `#`, `●` or `on`.
///
/// Upper and lower case are the same symbol.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol {
    /// In lower case, and filled up with `\0`. An array keeps the options `Copy`.
    characters: [char; Self::MAX_LENGTH],
}

impl Symbol {
    const MAX_LENGTH: usize = 12;

    /// `None` unless the text is 1 to 12 characters, with no space or control character.
    pub fn new(text: &str) -> Option<Self> {
        let mut characters = ['\0'; Self::MAX_LENGTH];
        let visible = text.chars().filter(|&own| !is_variation_selector(own));
        for (index, character) in visible.enumerate() {
            if character.is_whitespace() || character.is_control() {
                return None;
            }
            *characters.get_mut(index)? = character.to_lowercase().next()?;
        }
        if characters[0] == '\0' {
            return None;
        }
        Some(Self { characters })
    }

    pub(crate) fn characters(&self) -> impl Iterator<Item = char> {
        self.characters.into_iter().take_while(|&own| own != '\0')
    }

    /// Whether this is the symbol with that lower-case text.
    pub(super) fn is(&self, text: &str) -> bool {
        self.characters().eq(text.chars())
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_iter(self.characters()))
    }
}

impl fmt::Debug for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Symbol({self})")
    }
}

/// Whether the character only chooses between the plain and the emoji form of the one before it.
pub(super) fn is_variation_selector(character: char) -> bool {
    matches!(character, '\u{fe00}'..='\u{fe0f}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_variation_selectors_do_not_make_another_symbol() {
        assert_eq!(Symbol::new("ON"), Symbol::new("on"));
        assert_eq!(Symbol::new("⬛\u{fe0f}").unwrap().to_string(), "⬛");
    }

    #[test]
    fn a_symbol_is_one_short_word() {
        assert_eq!(Symbol::new(""), None);
        assert_eq!(Symbol::new("a b"), None);
        assert_eq!(Symbol::new("thirteenchars"), None);
    }
}
