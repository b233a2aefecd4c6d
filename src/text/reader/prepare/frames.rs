//! The step that turns the frame of a drawn table into that of a Markdown table.

use crate::text::reader::source::FOREIGN;
use crate::text::reader::{Source, Span};

/// Upright lines become bars, and each border becomes a line of hyphens.
pub(super) fn to_markdown(source: &mut Source) {
    if source.get(source.whole()).contains(&FOREIGN) {
        source.refold(box_drawing);
    }
    // Without bars, `+-+` is a row in the symbols `+` and `-`.
    if !source.get(source.whole()).contains(&b'|') {
        return;
    }
    let lines = source.lines().map(|line| source.trim(line));
    let borders: Vec<Span> = lines
        .filter(|&line| is_plus_border(source.get(line)))
        .collect();
    for border in borders {
        source.overwrite(border, b'-');
    }
}

fn box_drawing(character: char) -> Option<u8> {
    match character {
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => Some(b'|'),
        // The diagonals that follow these in Unicode are symbols, not parts of a frame.
        '─'..='╰' => Some(b'-'),
        _ => None,
    }
}

fn is_plus_border(text: &[u8]) -> bool {
    let [b'+', inner @ .., b'+'] = text else {
        return false;
    };
    !inner.is_empty() && inner.iter().all(|byte| b"-=+ ".contains(byte))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::testing::rows_after;

    #[test]
    fn every_style_of_border_is_dropped() {
        for text in [
            "+-+-+\n|1|2|\n+=+=+\n| |4|\n+-+-+",
            "╔═╤═╗\n║1│2║\n╟─┼─╢\n║ │4║\n╚═╧═╝",
            "╭─┬─╮\n│1│2│\n│ │4│\n╰─┴─╯",
        ] {
            assert_eq!(rows_after(text, to_markdown), ["1,2", ",4"]);
        }
    }

    #[test]
    fn an_empty_row_between_borders_is_no_header() {
        assert_eq!(rows_after("+-+-+\n| | |\n+-+-+", to_markdown), [","]);
    }

    #[test]
    fn a_frame_may_go_round_the_outside_only() {
        assert_eq!(
            rows_after("┌─────┐\n│ 1 2 │\n└─────┘", to_markdown),
            ["1,2"]
        );
    }
}
