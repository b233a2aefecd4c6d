//! Text in a style: one line, or several that fit a box.

use ecolor::Color32;
use emath::{Pos2, Vec2, vec2};

use super::Error;
use super::formats::Fonts;
use crate::picture::{Anchor, Shape, Weight};

/// From one line to the next, as a share of the text's size.
const LINE_SPACING: f32 = 1.3;
/// Smaller text could not be read on paper.
const SMALLEST_SIZE: f32 = 6.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub size: f32,
    pub weight: Weight,
    pub colour: Color32,
}

#[derive(Clone, Debug)]
pub(super) struct Paragraph {
    lines: Vec<String>,
    style: Style,
}

impl Style {
    /// One line, which is not measured.
    pub fn text(self, text: String, at: Pos2, anchor: Anchor) -> Shape {
        Shape::Text {
            text,
            at,
            anchor,
            size: self.size,
            weight: self.weight,
            colour: self.colour,
        }
    }

    /// The text in lines, and in smaller type if it would not fit the room otherwise.
    pub fn fit(mut self, text: &str, room: Vec2, fonts: &mut Fonts) -> Result<Paragraph, Error> {
        while self.size >= SMALLEST_SIZE {
            let lines = fonts.wrap(text, self.weight, room.x / self.size)?;
            let paragraph = Paragraph { lines, style: self };
            if paragraph.height() <= room.y {
                return Ok(paragraph);
            }
            self.size *= 0.94;
        }
        Err(Error::TextTooLong(text.to_owned()))
    }
}

impl Paragraph {
    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * LINE_SPACING * self.style.size
    }

    /// `top` is on the upper edge of the first line.
    pub fn shapes(&self, top: Pos2, anchor: Anchor) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            let down = (index as f32 + 0.5) * LINE_SPACING * self.style.size;
            shapes.push(self.style.text(line.clone(), top + vec2(0.0, down), anchor));
        }
        shapes
    }
}
