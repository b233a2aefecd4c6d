//! Why a picture or a worksheet could not be made, and what a picture says of its rules.

use unicode_script::{Script, UnicodeScript};

use super::Error;
use crate::flip::{Game, Press};
use crate::grid::Cell;
use crate::language::quoting::escaped;
use crate::language::{listed, say};

/// How much of a text that is too long a message repeats.
const QUOTED_LETTERS: usize = 20;
/// More switches than this would bury the picture under its caption.
const MOST_NAMED_SWITCHES: usize = 25;

/// A clause, with no capital and no full stop.
pub(crate) fn error(error: &Error) -> String {
    match error {
        Error::Cancelled => say!("export-cancelled"),
        Error::TextTooLong(text) => {
            let start = escaped(text.chars().take(QUOTED_LETTERS));
            say!("export-text-too-long", start = start)
        }
        Error::NoFont(character) => no_font(*character),
        Error::UnusableFont(family) => say!("format-unusable-font", family = family),
        Error::WrongFormat => say!("export-wrong-format"),
        Error::OnlyFlipPlays => say!("export-only-flip-plays"),
        Error::NothingToPlay => say!("export-nothing-to-play"),
        Error::TooManyPresses { count, most } => {
            say!("export-too-many-presses", count = *count, most = *most)
        }
        Error::NothingToProve => say!("export-nothing-to-prove"),
        Error::NoPuzzles => say!("export-no-puzzles"),
        Error::TooManyPuzzles { count, most } => {
            say!("export-too-many-puzzles", count = *count, most = *most)
        }
        Error::MixedRules => say!("export-mixed-rules"),
        Error::TooLarge { width, height } => {
            say!("format-too-large", width = *width, height = *height)
        }
        Error::Empty => say!("format-empty"),
        Error::UnevenFrames => say!("format-uneven-frames"),
        Error::Encoder(reason) => say!("format-encoder", reason = reason),
    }
}

/// What a picture says of its presses. The usual one needs no word.
pub(super) fn unusual_presses(game: Game) -> String {
    let switches = &game.wiring().switches;
    let mut text = String::new();
    let mut wired = 0;
    let mut fixed = Vec::new();
    for (&switch, turned) in switches {
        let cells: Vec<Cell> = turned.iter().copied().collect();
        if !cells.is_empty() {
            wired += 1;
            text = joined(
                text,
                say!("picture-switch", cell = switch, cells = listed(&cells)),
            );
        } else if game.has_piece(switch) {
            fixed.push(switch);
        }
    }
    if wired > MOST_NAMED_SWITCHES {
        return say!("picture-many-switches", count = wired);
    }
    if game.common_presses().is_empty() {
        return text;
    }
    if !fixed.is_empty() {
        text = joined(text, say!("picture-no-press", cells = listed(&fixed)));
    }
    let common = match game.press() {
        Press::Neighbours if text.is_empty() => return text,
        Press::Neighbours => say!("press-neighbours-tip"),
        Press::Wrap => say!("picture-press-wrap"),
        Press::RowColumn => say!("picture-press-row-column"),
        Press::Pattern(pattern) => say!("picture-press-pattern", pattern = pattern.to_string()),
    };
    if text.is_empty() {
        return common;
    }
    joined(common, say!("picture-apart-from", switches = text))
}

/// One sentence after another, with the space that the language puts there. Either may be empty.
pub(super) fn joined(first: String, second: String) -> String {
    if first.is_empty() || second.is_empty() {
        return first + &second;
    }
    say!("export-two-sentences", first = first, second = second)
}

fn no_font(character: char) -> String {
    let code = format!("U+{:04X}", u32::from(character));
    let package = match character.script() {
        Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul | Script::Bopomofo => {
            "fonts-noto-cjk"
        }
        Script::Common | Script::Inherited | Script::Unknown => {
            return say!(
                "format-no-font-for-symbol",
                character = character,
                code = code
            );
        }
        _ => "fonts-noto-core",
    };
    say!(
        "format-no-font",
        character = character,
        code = code,
        package = package
    )
}
