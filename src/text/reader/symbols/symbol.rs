//! The character or word that stands for one colour of a Flip board, and how dark it is.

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
    pub(crate) fn is(&self, text: &str) -> bool {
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
pub(crate) fn is_variation_selector(character: char) -> bool {
    matches!(character, '\u{fe00}'..='\u{fe0f}')
}

/// Symbols from the surest black to the least sure, with spaces between them.
const DARK: &str = "💡 ⬛ ⚫ ■ ● █ ◼ ◾ ▪ ◆ ★ ▓ 黑 黒 black blacksquare bullet b # true t on yes lit 1 开 亮 \
    @ * x × ✕ ❌ + y 🟨 🟡 🟩 🟢 🟥 🔴 🟦 🔵 light up heads closed";
/// Symbols from the surest white to the least sure.
const PALE: &str = "⬜ ⚪ □ ○ ░ ◻ ◽ ▫ ◇ ☆ ◯ 白 white square circ w false f off no unlit 关 灭 \
    . · _ - 0 n o ⭕ dark down tails open";

/// Above 0 for a symbol that is usually black or lit, below 0 for a white one, and 0 if unknown.
pub(super) fn darkness(symbol: Symbol) -> isize {
    sureness(symbol, DARK) - sureness(symbol, PALE)
}

/// The higher, the earlier the symbol stands in the list; 0 if it is not there.
fn sureness(symbol: Symbol, list: &str) -> isize {
    // More than either list has symbols.
    const SUREST: isize = 100;
    match list.split(' ').position(|name| symbol.is(name)) {
        Some(position) => SUREST - position as isize,
        None => 0,
    }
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

    #[test]
    fn the_first_of_each_usual_pair_is_darker() {
        for pair in [
            "* .",
            "# .",
            "X O",
            "# O",
            "O .",
            "y w",
            "+ -",
            "■ □",
            "⬛ 🟨",
            "💡 ⚫",
            "💡 ⬛",
            "🟨 ⬜",
            "True False",
            "ON off",
        ] {
            let (black, white) = pair.split_once(' ').unwrap();
            let black = darkness(Symbol::new(black).unwrap());
            let white = darkness(Symbol::new(white).unwrap());
            assert!(black > white, "{pair}");
        }
    }
}
