//! The number board, its keypad and its rules.

pub mod keypad;
mod rule;
mod rules;

pub use keypad::{keypad_height, keypad_ui};
pub use rule::rule_ui;
pub use rules::{rules_name, rules_ui};

use egui::{Rect, Role, Ui, vec2};

use crate::grid::Cell;
use crate::language::quoting::signed;
use crate::language::{capitalised, say};
use crate::numbers::{LARGEST_CLUE, Rules, Square, repeated_cells};
use crate::picture::{
    Anchor, Grid, LineSum, NumberPicture, OpenLines, Shape, SumState, sum_place, sum_shapes,
};
use crate::puzzles::words;
use crate::window::intent::ModelLink;
use crate::window::modes::typing::Typed;
use crate::window::style::{fonts, palette};
use crate::window::widgets::{self, board_id, paint_shapes};

/// Whose numbers stand between the clues.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FilledBy {
    Solver,
    Player,
}

pub fn board_ui(
    ui: &mut Ui,
    grid: &Grid,
    mut picture: NumberPicture,
    rules: Rules,
    filled_by: FilledBy,
    model: &mut ModelLink,
) {
    let response = widgets::board_ui(ui, grid, |cell| describe(&picture, cell, filled_by), model);
    if response.is_pointer_button_down_on() {
        response.request_focus();
    }
    let sums = LineSum::all(&picture.numbers, rules);
    // What a line needs is often the very number that the player is to work out.
    let hides_needs = filled_by == FilledBy::Player && !model.session.settings().shows_needs;
    for sum in &sums {
        sum_ui(ui, grid, sum, hides_needs);
    }
    if let Some(Typed::Unfinished(text)) = model.tab().typed() {
        picture.unfinished = Some(text.clone());
        // A pause ends the number, which takes a frame to show.
        ui.ctx().request_repaint_after_secs(0.2);
    }
    picture.is_focused = response.has_focus();
    picture.lit.extend(widgets::pointed_cell(&response, grid));
    let open_lines = if filled_by == FilledBy::Player && !hides_needs {
        OpenLines::ShowNeed(|need| say!("sum-needs", need = need))
    } else {
        OpenLines::ShowSum
    };
    paint_with_sums(ui, grid, &picture, &sums, open_lines);
}

pub fn paint_with_sums(
    ui: &Ui,
    grid: &Grid,
    picture: &NumberPicture,
    sums: &[LineSum],
    open_lines: OpenLines,
) {
    let palette = palette(ui);
    paint_shapes(ui.painter(), picture.shapes(grid, palette));
    let mut shapes = sum_shapes(sums, open_lines, grid, palette);
    for shape in &mut shapes {
        shrink_to_fit(ui, shape);
    }
    paint_shapes(ui.painter(), shapes);
}

/// A long sum beside the board is written smaller, so that the side panel does not cut it off.
fn shrink_to_fit(ui: &Ui, shape: &mut Shape) {
    if let Shape::Text {
        text,
        at,
        anchor: Anchor::Left,
        size,
        ..
    } = shape
    {
        let room = ui.clip_rect().right() - at.x - 2.0;
        let width = widgets::text_width(ui, text, &fonts::semibold(*size));
        *size *= (room / width).clamp(0.5, 1.0);
    }
}

/// Why the number that was just typed is not on the board, if it is not.
pub fn refusal_sentence(board: &Square, model: &ModelLink) -> Option<String> {
    let number = match model.tab().typed()? {
        Typed::Refused(number) => *number,
        Typed::NotWhole => return Some(say!("numbers-not-whole")),
        Typed::Unfinished(_) => return None,
    };
    let numbers = match board.range() {
        Some(_) => words::numbering(board.numbering(), board.size()),
        None => say!(
            "numbering-range",
            first = -LARGEST_CLUE,
            last = LARGEST_CLUE
        ),
    };
    Some(say!(
        "numbers-say-refused",
        typed = signed(number),
        numbers = numbers
    ))
}

fn describe(picture: &NumberPicture, cell: Cell, filled_by: FilledBy) -> String {
    let mut text = match (picture.numbers.get(cell), filled_by) {
        (None, _) => say!("cell-empty", cell = cell),
        (Some(number), _) if picture.clues.get(cell).is_some() => {
            say!("cell-clue", cell = cell, number = number)
        }
        (Some(number), FilledBy::Player) => say!("cell-entry", cell = cell, number = number),
        (Some(number), FilledBy::Solver) => say!("cell-solution", cell = cell, number = number),
    };
    if picture.settled.contains(&cell) {
        text = say!("cell-settled", cell = text);
    }
    if repeated_cells(&picture.numbers).any(|repeated| repeated == cell) {
        text = say!("cell-repeated", cell = text);
    }
    if picture.dashed.contains(&cell) {
        text = say!("cell-in-conflict", cell = text);
    }
    text
}

/// A sum says in words what its sign means, to the pointer and to screen readers.
fn sum_ui(ui: &Ui, grid: &Grid, line_sum: &LineSum, hides_needs: bool) {
    let LineSum {
        line, sum, state, ..
    } = *line_sum;
    let name = words::line(line);
    let text = capitalised(&match state {
        SumState::Right => say!("sum-right", line = name, sum = sum),
        SumState::Open { need: Some(need) } if !hides_needs => {
            say!("sum-open", line = name, sum = sum, need = need)
        }
        SumState::Open { .. } => say!("sum-so-far", line = name, sum = sum),
        SumState::Unreachable { goal } => {
            say!("sum-unreachable", line = name, sum = sum, goal = goal)
        }
    });
    let (at, anchor) = sum_place(grid, line);
    let shift = if anchor == Anchor::Left { 20.0 } else { 0.0 };
    let rect = Rect::from_center_size(at + vec2(shift, 0.0), vec2(40.0, 18.0));
    let id = board_id().with(("sum", line));
    widgets::describe(ui, rect, id, Role::Label, || text.clone()).on_hover_text(text);
}
