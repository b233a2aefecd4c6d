//! The sizes of paper, and what stands on every page around the puzzles.

use emath::{Rect, Vec2, pos2, vec2};

use super::ink::{self, PAPER, style, writing_line};
use crate::export::Error;
use crate::export::formats::Fonts;
use crate::language::say;
use crate::picture::{Anchor, Drawing, Shape, Weight};

/// 15 mm, which every printer can reach.
pub(super) const MARGIN: f32 = 42.5;
/// Between the puzzles and the lower edge. The page number stands in it.
const FOOT_HEIGHT: f32 = 46.0;
/// From the lower edge to the page's number.
const FOOT_LINE: f32 = 36.0;
const NAME_HEIGHT: f32 = 22.0;
const TITLE_HEIGHT: f32 = 40.0;
const SENTENCE_HEIGHT: f32 = 30.0;
/// Above and below the sentence.
const SPACE: f32 = 7.0;
/// Where the puzzles start on a page of the key, and on a sheet.
pub(super) const KEY_TOP: f32 = MARGIN + TITLE_HEIGHT + SENTENCE_HEIGHT;
pub(super) const SHEET_TOP: f32 = KEY_TOP + NAME_HEIGHT + 2.0 * SPACE;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    /// The paper as options spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }

    fn size(self) -> Vec2 {
        match self {
            Self::A4 => vec2(595.28, 841.89),
            Self::Letter => vec2(612.0, 792.0),
        }
    }

    /// What the margins leave of the page, from `top` down.
    pub(super) fn body(self, top: f32) -> Rect {
        let end = self.size() - vec2(MARGIN, FOOT_HEIGHT);
        Rect::from_min_max(pos2(MARGIN, top), end.to_pos2())
    }
}

/// Lines for a name and a date, the title and the rules.
pub(super) fn sheet_heading(
    paper: Paper,
    title: &str,
    rules: &str,
    fonts: &mut Fonts,
) -> Result<Vec<Shape>, Error> {
    let width = paper.body(SHEET_TOP).width();
    let name = pos2(MARGIN, MARGIN + 14.0);
    let date = name + vec2(0.7 * width, 0.0);
    let mut shapes = writing_line(say!("sheet-name"), name, 0.66 * width, fonts)?;
    shapes.extend(writing_line(say!("sheet-date"), date, 0.3 * width, fonts)?);
    shapes.extend(heading(paper, MARGIN + NAME_HEIGHT, title, rules, fonts)?);
    Ok(shapes)
}

/// The title over a line, and a sentence under it.
pub(super) fn heading(
    paper: Paper,
    top: f32,
    title: &str,
    sentence: &str,
    fonts: &mut Fonts,
) -> Result<Vec<Shape>, Error> {
    let width = paper.body(top).width();
    let start = pos2(MARGIN, top + TITLE_HEIGHT);
    let title = style(21.0, Weight::Bold).fit(title, vec2(width, TITLE_HEIGHT - 3.0), fonts)?;
    let room = vec2(width, SENTENCE_HEIGHT);
    let sentence = style(10.5, Weight::Regular).fit(sentence, room, fonts)?;

    let mut shapes = title.shapes(start + vec2(0.0, -3.0 - title.height()), Anchor::Left);
    shapes.push(ink::line(start, start + vec2(width, 0.0), 1.0));
    shapes.extend(sentence.shapes(start + vec2(0.0, SPACE), Anchor::Left));
    Ok(shapes)
}

/// `foot` is the page's number in words.
pub(super) fn page(paper: Paper, mut shapes: Vec<Shape>, foot: String) -> Drawing {
    let at = pos2(paper.size().x / 2.0, paper.size().y - FOOT_LINE);
    shapes.push(style(8.5, Weight::Regular).text(foot, at, Anchor::Centre));
    Drawing {
        width: paper.size().x,
        height: paper.size().y,
        background: PAPER,
        shapes,
    }
}

/// The code stands at the foot of every page, to the right.
pub(super) fn code(paper: Paper, code: String) -> Shape {
    let at = pos2(paper.size().x - MARGIN, paper.size().y - FOOT_LINE);
    style(8.5, Weight::Semibold).text(say!("sheet-code", code = code), at, Anchor::Right)
}
