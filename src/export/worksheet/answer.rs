//! One answer in the key.

use emath::vec2;

use super::ink::{self, SHADE, style};
use super::layout::{Needs, Place};
use super::words;
use crate::cancel::Cancel;
use crate::export::Error;
use crate::export::formats::Fonts;
use crate::flip::{Board, Goal, Ties};
use crate::grid::Cell;
use crate::numbers::{Completion, Line, Numbering, Rules, Square, complete, count};
use crate::picture::{Anchor, Grid, Shape, Weight};
use crate::puzzles::Case;

/// Two lines of small type.
const NOTE_HEIGHT: f32 = 20.0;
const COLUMN_GAP: f32 = 16.0;
/// More presses than this are marked and counted, but not named.
const MOST_NAMED_PRESSES: usize = 8;

/// What the key says under a board.
pub(super) enum KeyNote {
    Presses(Vec<Cell>),
    PressCount(usize),
    Sum(i32),
    Finished,
    Impossible,
    Undetermined,
    SeveralSolutions,
    SeveralShortest,
}

struct Answer {
    shapes: Vec<Shape>,
    notes: Vec<KeyNote>,
}

/// For a key to cases with the rules of this one.
pub(super) fn needs(case: Case) -> Needs {
    match case {
        Case::Flip(..) => Needs {
            smallest_pitch: 11.0,
            largest_pitch: 20.0,
            labels: 10.0,
            below: 2.0 * NOTE_HEIGHT,
            text_width: 104.0,
            column_gap: COLUMN_GAP,
            most_on_page: 20,
        },
        Case::Numbers(clues, _) => Needs {
            // Other numbers may have more digits.
            smallest_pitch: match clues.numbering() {
                Numbering::Usual => 19.0,
                _ => 26.0,
            },
            largest_pitch: 28.0,
            labels: 0.0,
            below: NOTE_HEIGHT,
            text_width: 84.0,
            column_gap: COLUMN_GAP,
            most_on_page: 25,
        },
    }
}

pub(super) fn shapes(
    case: Case,
    place: &Place,
    fonts: &mut Fonts,
    cancel: &Cancel,
) -> Result<Vec<Shape>, Error> {
    let answer = match case {
        Case::Flip(board, goal) => flip_answer(&board, goal, &place.grid),
        Case::Numbers(clues, rules) => number_answer(&clues, rules, &place.grid, cancel)?,
    };
    let mut shapes = answer.shapes;
    shapes.extend(ink::ruled_grid(&place.grid));
    let mut top = place.grid.cells().left_bottom() + vec2(0.0, 4.0);
    for note in &answer.notes {
        let weight = match note {
            KeyNote::SeveralSolutions | KeyNote::SeveralShortest => Weight::Regular,
            _ => Weight::Semibold,
        };
        let room = vec2(place.free_width, NOTE_HEIGHT);
        let note = style(7.5, weight).fit(&words::key_note(note), room, fonts)?;
        shapes.extend(note.shapes(top, Anchor::Left));
        top.y += note.height();
    }
    Ok(shapes)
}

fn flip_answer(board: &Board, goal: Goal, grid: &Grid) -> Answer {
    let mut presses = Vec::new();
    let mut notes = Vec::new();
    match Ties::of(board, goal) {
        None => notes.push(KeyNote::Impossible),
        Some(ties) => {
            presses.clone_from(&ties.first().presses);
            notes.push(match presses.len() {
                0 => KeyNote::Finished,
                1..=MOST_NAMED_PRESSES => KeyNote::Presses(presses.clone()),
                count => KeyNote::PressCount(count),
            });
            if ties.count() > 1 {
                notes.push(KeyNote::SeveralShortest);
            }
        }
    }
    let mut shapes = ink::coordinates(grid);
    shapes.extend(ink::discs(board, &presses, grid));
    Answer { shapes, notes }
}

fn number_answer(
    clues: &Square,
    rules: Rules,
    grid: &Grid,
    cancel: &Cancel,
) -> Result<Answer, Error> {
    let mut numbers = *clues;
    let mut notes = Vec::new();
    match complete(clues, rules, cancel)? {
        Completion::Solved(solution) => {
            numbers = solution;
            notes.push(KeyNote::Sum(Line::Row(0).sum(&solution)));
            if count(clues, rules, 2, cancel)?.found > 1 {
                notes.push(KeyNote::SeveralSolutions);
            }
        }
        Completion::Undetermined { pinned, .. } => {
            numbers = pinned;
            notes.push(KeyNote::Undetermined);
        }
        Completion::Impossible => notes.push(KeyNote::Impossible),
    }
    // Bold type alone is hard to tell at this size, so the clues also recede into grey.
    let given: Vec<Cell> = clues.clues().collect();
    let mut shapes = Vec::new();
    for &cell in &given {
        shapes.push(Shape::rectangle(grid.cell(cell), 0.0, SHADE));
    }
    shapes.extend(ink::figures(&numbers, &given, grid));
    Ok(Answer { shapes, notes })
}
