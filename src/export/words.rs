//! Why a picture or a worksheet could not be made, and what a picture says of its rules.

use unicode_script::{Script, UnicodeScript};

use super::Error;
use crate::flip::{Game, Press};
use crate::language::quoting::escaped;
use crate::language::{listed, paragraph, say};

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
    let mut sentences = Vec::new();
    let mut fixed = Vec::new();
    for (&cell, turned) in &game.wiring().switches {
        if !turned.is_empty() {
            sentences.push(say!("picture-switch", cell = cell, cells = listed(turned)));
        } else if game.has_piece(cell) {
            fixed.push(cell);
        }
    }
    if sentences.len() > MOST_NAMED_SWITCHES {
        return say!("picture-many-switches", count = sentences.len());
    }
    if game.common_presses().is_empty() {
        return paragraph(&sentences);
    }
    if !fixed.is_empty() {
        sentences.push(say!("picture-no-press", cells = listed(&fixed)));
    }
    let common = match game.press() {
        Press::Neighbours if sentences.is_empty() => return String::new(),
        Press::Neighbours => say!("press-neighbours-tip"),
        Press::Wrap => say!("picture-press-wrap"),
        Press::RowColumn => say!("picture-press-row-column"),
        Press::Pattern(pattern) => say!("picture-press-pattern", pattern = pattern.to_string()),
    };
    if sentences.is_empty() {
        return common;
    }
    let exceptions = say!("picture-apart-from", switches = paragraph(&sentences));
    paragraph(&[common, exceptions])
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
