//! One puzzle on a sheet, with room to write.

use emath::{Pos2, vec2};

use super::ink::{self, THIN, style};
use super::layout::{Needs, Place};
use super::words;
use crate::export::Error;
use crate::export::formats::Fonts;
use crate::grid::Size;
use crate::language::say;
use crate::picture::{Anchor, Shape, Weight};
use crate::puzzles::{Case, Kind, words as levels};

/// A little over 12 mm, which a child's figures need.
const WRITING_PITCH: f32 = 34.1;
const WRITING_LINE_HEIGHT: f32 = 22.0;
const NOTE_HEIGHT: f32 = 18.0;
/// Any closer, and the rows of two boards would read as one.
const COLUMN_GAP: f32 = 25.0;

/// `has_note` says that number boards state their own numbers and sum.
pub(super) fn needs(kind: Kind, size: Size, has_note: bool) -> Needs {
    match kind {
        Kind::Flip => Needs {
            smallest_pitch: 22.0,
            largest_pitch: 64.0,
            labels: 13.0,
            below: writing_lines(size) as f32 * WRITING_LINE_HEIGHT,
            text_width: 140.0,
            column_gap: COLUMN_GAP,
            most_on_page: 12,
        },
        Kind::Numbers => Needs {
            smallest_pitch: WRITING_PITCH,
            largest_pitch: 80.0,
            labels: 0.0,
            below: if has_note { NOTE_HEIGHT } else { 0.0 },
            text_width: 100.0,
            column_gap: COLUMN_GAP,
            most_on_page: 12,
        },
    }
}

/// A larger board takes more presses.
fn writing_lines(size: Size) -> usize {
    match size.area() {
        0..=16 => 1,
        17..=49 => 2,
        _ => 4,
    }
}

pub(super) fn shapes(
    case: Case,
    place: &Place,
    has_note: bool,
    fonts: &mut Fonts,
) -> Result<Vec<Shape>, Error> {
    let grid = &place.grid;
    let under_board = grid.cells().left_bottom();
    let mut shapes = Vec::new();
    if let Some(level) = case.level() {
        let at = heading_start(place) + vec2(grid.cells().width().max(64.0), 0.0);
        shapes.push(style(9.0, Weight::Regular).text(levels::level(level), at, Anchor::Right));
    }
    shapes.extend(ink::ruled_grid(grid));
    match case {
        Case::Flip(board, _) => {
            shapes.extend(ink::coordinates(grid));
            shapes.extend(ink::discs(&board, &[], grid));
            for index in 0..writing_lines(board.size()) {
                let down = (index + 1) as f32 * WRITING_LINE_HEIGHT;
                let start = under_board + vec2(0.0, down);
                let mut label = String::new();
                if index == 0 {
                    label = say!("sheet-presses");
                }
                shapes.extend(writing_line(label, start, place.text_width, fonts)?);
            }
        }
        Case::Numbers(clues, _) => {
            shapes.extend(ink::figures(&clues, &clues, grid));
            if has_note && let Some(note) = words::numbers_note(&clues) {
                let style = style(9.0, Weight::Regular);
                let note = style.fit(&note, vec2(place.text_width, NOTE_HEIGHT), fonts)?;
                shapes.extend(note.shapes(under_board + vec2(0.0, 4.0), Anchor::Left));
            }
        }
    }
    Ok(shapes)
}

/// `number` is counted from 1.
pub(super) fn numbered_heading(number: usize, place: &Place) -> Shape {
    let text = say!("sheet-puzzle-number", number = number.to_string());
    style(11.0, Weight::Bold).text(text, heading_start(place), Anchor::Left)
}

/// A label, which may be empty, and a line for the rest of the width.
pub(super) fn writing_line(
    label: String,
    start: Pos2,
    width: f32,
    fonts: &mut Fonts,
) -> Result<Vec<Shape>, Error> {
    let end = start + vec2(width, 0.0);
    if label.is_empty() {
        return Ok(vec![ink::line(start, end, THIN)]);
    }
    let style = style(9.0, Weight::Regular);
    let indent = fonts.line(&label, style.weight)?.width * style.size + 5.0;
    Ok(vec![
        style.text(label, start + vec2(0.0, -3.5), Anchor::Left),
        ink::line(start + vec2(indent, 0.0), end, THIN),
    ])
}

fn heading_start(place: &Place) -> Pos2 {
    let corner = place.grid.cells().left_top();
    corner + vec2(0.0, -place.labels - 10.0)
}
