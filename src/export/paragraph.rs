//! Text that is broken into lines by its measured width.

use unicode_width::UnicodeWidthChar;

use super::formats::Fonts;
use super::words::Error;
use crate::picture::{Anchor, Point, Rgba, Shape, Weight};

/// From one line to the next, as a share of the text's size.
const LINE_SPACING: f32 = 1.3;
/// Smaller text could not be read on paper.
const SMALLEST_SIZE: f32 = 6.0;
/// Chinese and Japanese start no line with the first of these, and end none with the second.
const CLOSING_MARKS: &str = "，。、；：！？）》」』】”’,.;:!?)";
const OPENING_MARKS: &str = "（《「『【“‘(";

#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub size: f32,
    pub weight: Weight,
    pub colour: Rgba,
}

impl Style {
    /// One line, which is not measured.
    pub fn text(self, text: String, at: Point, anchor: Anchor) -> Shape {
        Shape::Text {
            text,
            at,
            anchor,
            size: self.size,
            weight: self.weight,
            colour: self.colour,
        }
    }

    pub fn width(self, text: &str, fonts: &mut Fonts) -> Result<f32, Error> {
        Ok(fonts.width(text, self.size, self.weight)?)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Paragraph {
    lines: Vec<String>,
    style: Style,
}

impl Paragraph {
    /// Any run of white space counts as one space. An empty text has no lines.
    pub fn wrapped(text: &str, style: Style, width: f32, fonts: &mut Fonts) -> Result<Self, Error> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let text = words.join(" ");
        let mut pieces = Vec::new();
        for piece in split_where(&text, may_break_between) {
            if style.width(piece.trim_end(), fonts)? <= width {
                pieces.push(piece);
            } else {
                pieces.extend(split_where(piece, |_, next| next.width() != Some(0)));
            }
        }

        let mut lines = Vec::new();
        let mut line = String::new();
        let mut used = 0.0;
        for piece in pieces {
            if !line.is_empty() && used + style.width(piece.trim_end(), fonts)? > width {
                lines.push(line.trim().to_owned());
                line.clear();
                used = 0.0;
            }
            line += piece;
            used += style.width(piece, fonts)?;
        }
        if !line.is_empty() {
            lines.push(line.trim().to_owned());
        }
        Ok(Self { lines, style })
    }

    /// As [`Self::wrapped`], but in smaller type if the text would be higher than `height`.
    pub fn fitted(
        text: &str,
        mut style: Style,
        width: f32,
        height: f32,
        fonts: &mut Fonts,
    ) -> Result<Self, Error> {
        while style.size >= SMALLEST_SIZE {
            let paragraph = Self::wrapped(text, style, width, fonts)?;
            if paragraph.height() <= height {
                return Ok(paragraph);
            }
            style.size *= 0.94;
        }
        Err(Error::TextTooLong(text.to_owned()))
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * LINE_SPACING * self.style.size
    }

    /// `top` is on the upper edge of the first line.
    pub fn shapes(&self, top: Point, anchor: Anchor) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            let down = (index as f32 + 0.5) * LINE_SPACING * self.style.size;
            shapes.push(self.style.text(line.clone(), top.moved(0.0, down), anchor));
        }
        shapes
    }
}

/// The text in pieces, cut between each two characters that `is_cut` accepts.
fn split_where(text: &str, is_cut: fn(char, char) -> bool) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for (previous, (index, next)) in text.chars().zip(text.char_indices().skip(1)) {
        if is_cut(previous, next) {
            pieces.push(&text[start..index]);
            start = index;
        }
    }
    if start < text.len() {
        pieces.push(&text[start..]);
    }
    pieces
}

/// Scripts with wide characters have no spaces, and break beside almost any character.
fn may_break_between(previous: char, next: char) -> bool {
    if previous == ' ' {
        return true;
    }
    if next == ' ' || next.width() == Some(0) {
        return false;
    }
    if OPENING_MARKS.contains(previous) || CLOSING_MARKS.contains(next) {
        return false;
    }
    previous.width() == Some(2) || next.width() == Some(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_breaks_between_characters_but_keeps_its_punctuation_attached() {
        let pieces = split_where("幻方（三阶），和 is 15。", may_break_between);
        assert_eq!(pieces, ["幻", "方", "（三", "阶），", "和 ", "is ", "15。"]);
    }
}
