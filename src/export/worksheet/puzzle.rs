//! One puzzle on a sheet, with room to write.

use emath::{Pos2, Rect, Vec2, vec2};

use super::ink::{self, INK, THIN, style};
use super::instruction::Instruction;
use super::layout::{Needs, Place};
use super::words;
use crate::export::Error;
use crate::export::formats::Fonts;
use crate::grid::Size;
use crate::language::say;
use crate::picture::{Anchor, Shape, Weight};
use crate::puzzles::{self, Case, Kind};

/// A little over 12 mm, which a child's figures need.
const WRITING_PITCH: f32 = 34.1;
const WRITING_LINE_HEIGHT: f32 = 22.0;
const NOTE_HEIGHT: f32 = 16.0;
const SUM_BOX: Vec2 = vec2(42.0, 19.0);
/// Above a note or a box.
const SPACE: f32 = 4.0;
/// Any closer, and the rows of two boards would read as one.
const COLUMN_GAP: f32 = 25.0;

pub(super) fn needs(
    kind: Kind,
    size: Size,
    instruction: Instruction,
    per_page: Option<usize>,
) -> Needs {
    let most_on_page = per_page.unwrap_or(12);
    let mut below_numbers = 0.0;
    if instruction.has_notes {
        below_numbers += NOTE_HEIGHT;
    }
    if instruction.asks_for_sum {
        below_numbers += SPACE + SUM_BOX.y;
    }
    match kind {
        Kind::Flip => Needs {
            smallest_pitch: 22.0,
            largest_pitch: 64.0,
            labels: 13.0,
            below: writing_lines(size) as f32 * WRITING_LINE_HEIGHT,
            text_width: 140.0,
            column_gap: COLUMN_GAP,
            most_on_page,
        },
        Kind::Numbers => Needs {
            smallest_pitch: WRITING_PITCH,
            largest_pitch: 80.0,
            labels: 0.0,
            below: below_numbers,
            text_width: 100.0,
            column_gap: COLUMN_GAP,
            most_on_page,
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
    instruction: Instruction,
    fonts: &mut Fonts,
) -> Result<Vec<Shape>, Error> {
    let grid = &place.grid;
    let under_board = grid.cells().left_bottom();
    let mut shapes = ink::ruled_grid(grid);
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
                shapes.extend(ink::writing_line(label, start, place.text_width, fonts)?);
            }
        }
        Case::Numbers(clues, _) => {
            shapes.extend(ink::figures(&clues, &[], grid));
            let mut top = under_board + vec2(0.0, SPACE);
            if instruction.has_notes {
                let note = words::numbers_note(&clues, instruction);
                let room = vec2(place.free_width, NOTE_HEIGHT);
                let note = style(9.0, Weight::Regular).fit(&note, room, fonts)?;
                shapes.extend(note.shapes(top, Anchor::Left));
                top.y += NOTE_HEIGHT;
            }
            if instruction.asks_for_sum {
                let left = grid.cells().right() - SUM_BOX.x;
                shapes.extend(sum_box(Pos2::new(left, top.y)));
            }
        }
    }
    Ok(shapes)
}

fn sum_box(corner: Pos2) -> [Shape; 2] {
    let area = Rect::from_min_size(corner, SUM_BOX);
    let beside = area.left_center() - vec2(5.0, 0.0);
    [
        style(9.0, Weight::Regular).text(say!("sheet-sum"), beside, Anchor::Right),
        Shape::outline(area, 3.0, THIN, INK),
    ]
}

/// `None` for a puzzle that has no level.
pub(super) fn level(case: Case, place: &Place) -> Option<Shape> {
    let text = puzzles::words::level(case.level()?);
    let at = place.heading_start() + vec2(place.grid.cells().width().max(64.0), 0.0);
    Some(style(9.0, Weight::Regular).text(text, at, Anchor::Right))
}

/// `number` is counted from 1.
pub(super) fn numbered_heading(number: usize, place: &Place) -> Shape {
    let text = say!("sheet-puzzle-number", number = number.to_string());
    style(11.0, Weight::Bold).text(text, place.heading_start(), Anchor::Left)
}
