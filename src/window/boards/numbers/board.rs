//! The large number board, with its sums.

use egui::{Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::sentence::{presented_sentence, sentence};
use crate::grid::Cell;
use crate::language::capitalised;
use crate::language::say;
use crate::numbers::repeated_cells;
use crate::picture::{
    Anchor, Grid, LineSum, NumberPicture, OpenLines, SumState, sum_place, sum_shapes,
};
use crate::puzzles::Case;
use crate::window::analysis::NumberAnalysis;
use crate::window::intent::ModelLink;
use crate::window::modes::Mode;
use crate::window::modes::try_it::attempt::Hint;
use crate::window::modes::try_it::hints::{lit_cells, paint_band};
use crate::window::style::palette;
use crate::window::tab::{Tab, Typed};
use crate::window::widgets;
use crate::window::widgets::{board_id, paint_shapes, to_pos, to_rect};

/// Returns the sentence that goes under the board.
pub fn board_ui(
    ui: &mut Ui,
    area: Rect,
    analysis: &NumberAnalysis,
    model: &mut ModelLink,
) -> String {
    let tab = model.tab();
    let is_previewing = widgets::is_previewing_repair(ui);
    let grid = widgets::grid_within(area, tab.case());
    let mut picture = picture(tab, analysis, is_previewing);
    let response = widgets::board_ui(
        ui,
        &grid,
        |cell| describe(&picture, cell, tab.mode()),
        model,
    );
    if response.is_pointer_button_down_on() {
        response.request_focus();
    }
    let sums = LineSum::all(&picture.numbers, analysis.rules);
    for sum in &sums {
        sum_ui(ui, &grid, sum);
    }

    let is_won = tab.mode() == Mode::TryIt && tab.attempt().is_won();
    if !is_won && !model.is_presenting_solutions() {
        picture.cursor = Some(tab.cursor());
    }
    if let Some(Typed::Unfinished(text)) = tab.typed() {
        picture.unfinished = Some(text.clone());
        // A pause ends the number, which takes a frame to show.
        ui.ctx().request_repaint_after_secs(0.2);
    }
    picture.is_focused = response.has_focus();
    picture.lit.extend(widgets::pointed_cell(&response, &grid));
    let palette = palette(ui);
    paint_band(ui, &grid, tab);
    paint_shapes(ui.painter(), picture.shapes(&grid, palette));
    let open_lines = match tab.mode() {
        Mode::TryIt => OpenLines::ShowNeed(|need| say!("sum-needs", need = need)),
        _ => OpenLines::ShowSum,
    };
    paint_shapes(ui.painter(), sum_shapes(&sums, open_lines, &grid, palette));
    let is_celebrating = is_won && tab.attempt().history().moves() > 0;
    // The badge of a win stands where the letters do.
    if !is_celebrating {
        paint_shapes(ui.painter(), grid.labels(palette));
    }
    widgets::celebration_ui(ui, to_rect(grid.cells()), is_celebrating, model);
    if model.is_presenting_solutions() {
        return presented_sentence(tab, analysis);
    }
    sentence(tab, analysis, is_previewing)
}

fn picture(tab: &Tab, analysis: &NumberAnalysis, is_previewing: bool) -> NumberPicture {
    let clues = analysis.board;
    let mut picture = NumberPicture::plain(clues);
    if tab.mode() == Mode::TryIt {
        if let Case::Numbers(now, _) = tab.attempt().history().now() {
            picture.numbers = now;
        }
        match tab.attempt().hint() {
            Some(Hint::Advice(advice, stage)) => picture.lit = lit_cells(advice, *stage),
            Some(wrong) => picture.dashed.extend(wrong.cell()),
            None => {}
        }
    } else if let Some(conflict) = analysis.conflict() {
        picture.dashed.clone_from(&conflict.obstacle.conflict);
        if is_previewing {
            for &cell in &conflict.obstacle.repair {
                picture
                    .struck
                    .extend(clues.get(cell).map(|number| (cell, number)));
                picture.numbers = picture.numbers.with(cell, None);
            }
        }
    } else if let Some(solution) = analysis.filled_in() {
        picture.numbers = solution;
        // With one solution, every cell would have a dot.
        if tab.analysis().solution_count() > 1 {
            picture.settled = analysis.settled().to_vec();
        }
    }
    picture
}

fn describe(picture: &NumberPicture, cell: Cell, mode: Mode) -> String {
    let mut text = match (picture.numbers.get(cell), mode) {
        (None, _) => say!("cell-empty", cell = cell),
        (Some(number), _) if picture.clues.get(cell).is_some() => {
            say!("cell-clue", cell = cell, number = number)
        }

        (Some(number), Mode::TryIt) => say!("cell-entry", cell = cell, number = number),
        (Some(number), _) => say!("cell-solution", cell = cell, number = number),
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
fn sum_ui(ui: &Ui, grid: &Grid, line_sum: &LineSum) {
    let LineSum {
        line, sum, state, ..
    } = *line_sum;
    let name = crate::puzzles::words::line(line);
    let text = capitalised(&match state {
        SumState::Right => say!("sum-right", line = name, sum = sum),
        SumState::Open { need: Some(need) } => {
            say!("sum-open", line = name, sum = sum, need = need)
        }
        SumState::Open { need: None } => say!("sum-so-far", line = name, sum = sum),
        SumState::Unreachable { goal } => {
            say!("sum-unreachable", line = name, sum = sum, goal = goal)
        }
    });
    let (at, anchor) = sum_place(grid, line);
    let shift = if anchor == Anchor::Left { 20.0 } else { 0.0 };
    let rect = Rect::from_center_size(to_pos(at.moved(shift, 0.0)), vec2(40.0, 18.0));
    let response = ui.interact(rect, board_id().with(("sum", line)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
    response.on_hover_text(text);
}
