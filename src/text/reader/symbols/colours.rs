//! Which of two symbols is black.

use crate::text::reader::symbol::Symbol;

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
