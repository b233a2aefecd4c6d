//! What stands on every page around the puzzles: the heading and the page number.

use super::ink::{self, PAPER, style};
use super::paper::{MARGIN, Paper};
use super::puzzle::writing_line;
use crate::export::formats::Fonts;
use crate::export::paragraph::Paragraph;
use crate::export::words as wording;
use crate::export::words::Error;
use crate::picture::{Anchor, Drawing, Point, Shape, Weight};

const NAME_HEIGHT: f32 = 22.0;
const TITLE_HEIGHT: f32 = 40.0;
const SENTENCE_HEIGHT: f32 = 30.0;
/// Above and below the sentence.
const SPACE: f32 = 7.0;
/// Where the puzzles start on a page of the key, and on a sheet.
pub(super) const KEY_TOP: f32 = MARGIN + TITLE_HEIGHT + SENTENCE_HEIGHT;
pub(super) const SHEET_TOP: f32 = KEY_TOP + NAME_HEIGHT + 2.0 * SPACE;

/// Lines for a name and a date, the title and the rules.
pub(super) fn sheet_heading(
    paper: Paper,
    title: &str,
    rules: &str,
    fonts: &mut Fonts,
) -> Result<Vec<Shape>, Error> {
    let width = paper.body(SHEET_TOP).width;
    let name = Point {
        x: MARGIN,
        y: MARGIN + 14.0,
    };
    let date = name.moved(0.7 * width, 0.0);
    let mut shapes = writing_line(wording::name_label(), name, 0.66 * width, fonts)?;
    shapes.extend(writing_line(
        wording::date_label(),
        date,
        0.3 * width,
        fonts,
    )?);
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
    let width = paper.body(top).width;
    let start = Point {
        x: MARGIN,
        y: top + TITLE_HEIGHT,
    };
    let title_style = style(21.0, Weight::Bold);
    let title = Paragraph::fitted(title, title_style, width, TITLE_HEIGHT - 3.0, fonts)?;
    let sentence_style = style(10.5, Weight::Regular);
    let sentence = Paragraph::fitted(sentence, sentence_style, width, SENTENCE_HEIGHT, fonts)?;

    let mut shapes = title.shapes(start.moved(0.0, -3.0 - title.height()), Anchor::Left);
    shapes.push(ink::line(start, start.moved(width, 0.0), 1.0));
    shapes.extend(sentence.shapes(start.moved(0.0, SPACE), Anchor::Left));
    Ok(shapes)
}

/// `foot` is the page's number in words.
pub(super) fn page(paper: Paper, mut shapes: Vec<Shape>, foot: String) -> Drawing {
    let at = Point {
        x: paper.width() / 2.0,
        y: paper.height() - 36.0,
    };
    shapes.push(style(8.5, Weight::Regular).text(foot, at, Anchor::Centre));
    Drawing {
        width: paper.width(),
        height: paper.height(),
        background: PAPER,
        shapes,
    }
}
