//! The large number board, with its sums.

use egui::{Align2, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::picture::Picture;
use crate::grid::Cell;
use crate::model::numbers::{Action, NumberStudy, View};
use crate::numbers::{Board, Line, LineState};
use crate::ui::colours::Colours;
use crate::ui::pass::Pass;
use crate::ui::theme;
use crate::ui::widgets::{Grid, Touch, board_id, dashed_box};
use crate::words::capitalised;

const SUMS: egui::Vec2 = vec2(72.0, 30.0);

pub(super) fn board_ui(ui: &mut Ui, area: Rect, study: &NumberStudy, pass: &mut Pass) {
    let (colours, picture) = (
        Colours::of(ui),
        Picture::of(study, pass.transient.previewing),
    );
    let grid = Grid::labelled(ui, area, study.board.size(), SUMS);
    let (response, touches) = grid.interact(ui, study.selected, |cell| picture.describe(cell));
    for touch in touches {
        if let Touch::Click(cell) | Touch::OtherClick(cell) = touch {
            response.request_focus();
            pass.send(Action::Select(cell));
        }
    }
    let hovered = response
        .hover_pos()
        .and_then(|position| grid.cell_at(position));

    for cell in grid.size.cells() {
        paint_cell(ui, &grid, cell, &picture, hovered == Some(cell));
    }
    // In the search, blue means "the search is here".
    let colour = if matches!(study.view, View::Search(..)) {
        colours.muted
    } else {
        colours.accent
    };
    let stroke = Stroke::new(if response.has_focus() { 4.0 } else { 1.5 }, colour);
    ui.painter().rect_stroke(
        tile(&grid, study.selected),
        0.11 * grid.pitch,
        stroke,
        StrokeKind::Middle,
    );
    for line in Line::all(grid.size, study.rules) {
        sum_ui(ui, &grid, &picture.numbers, line);
    }
    match study.view {
        View::Search(..) => grid.paint_replaying(ui),
        View::Attempt if study.is_won() => grid.paint_won(ui),
        _ => grid.paint_labels(ui),
    }
}

fn tile(grid: &Grid, cell: Cell) -> Rect {
    grid.cell_rect(cell).shrink((0.035 * grid.pitch).max(2.0))
}

fn paint_cell(ui: &Ui, grid: &Grid, cell: Cell, picture: &Picture, is_hovered: bool) {
    let (colours, painter, rect, pitch) =
        (Colours::of(ui), ui.painter(), tile(grid, cell), grid.pitch);
    let (is_clue, is_lit) = (
        picture.clues.get(cell).is_some(),
        picture.lit.contains(&cell),
    );
    let fill = match (is_clue, is_lit) {
        (true, _) => colours.clue,
        (_, true) => colours.selection,
        _ if is_hovered => colours.hover,
        _ => colours.control,
    };
    let outline = if is_lit {
        (2.0, colours.accent)
    } else {
        (1.0, colours.outline)
    };
    painter.rect(rect, 0.11 * pitch, fill, outline, StrokeKind::Inside);

    let size = (0.36 * pitch).round();
    let (font, colour) = if is_clue {
        (theme::bold(size), colours.text)
    } else {
        (FontId::proportional(size), colours.accent)
    };
    let is_repeated = picture.repeated.contains(&cell);
    if let Some(&(_, number)) = picture.struck.iter().find(|(struck, _)| *struck == cell) {
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            number,
            font,
            colours.bad,
        );
        let stroke = rect.shrink(0.2 * pitch);
        painter.line_segment(
            [stroke.left_bottom(), stroke.right_top()],
            (2.5, colours.bad),
        );
    } else if let Some(number) = picture.numbers.get(cell) {
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            number,
            font,
            if is_repeated { colours.bad } else { colour },
        );
    }
    if is_repeated {
        let corner = rect.right_top() + vec2(-0.09, 0.06) * pitch;
        painter.text(
            corner,
            Align2::RIGHT_TOP,
            "⚠",
            theme::bold((0.18 * pitch).round().max(10.0)),
            colours.bad,
        );
    }
    if picture.settled.contains(&cell) {
        painter.circle_filled(
            rect.right_top() + vec2(-0.13, 0.13) * pitch,
            (0.04 * pitch).max(2.5),
            colours.accent,
        );
    }
    if picture.faulty.contains(&cell) {
        dashed_box(
            painter,
            rect.shrink(0.045 * pitch),
            Stroke::new((0.03 * pitch).max(2.0), colours.warning),
        );
    }
}

fn sum_ui(ui: &Ui, grid: &Grid, board: &Board, line: Line) {
    let (colours, state, rect) = (Colours::of(ui), LineState::of(board, line), grid.rect);
    let along = |index: u8| (f32::from(index) + 0.5) * grid.pitch;
    let (right, below) = (rect.right() + 14.0, rect.bottom() + 18.0);
    let (position, anchor, arrow) = match line {
        Line::Row(row) => (
            pos2(right, rect.top() + along(row)),
            Align2::LEFT_CENTER,
            "",
        ),
        Line::Column(column) => (
            pos2(rect.left() + along(column), below),
            Align2::CENTER_CENTER,
            "",
        ),
        Line::Falling => (pos2(right - 4.0, below), Align2::LEFT_CENTER, "↘ "),
        Line::Rising => (
            pos2(right - 4.0, rect.top() - 13.0),
            Align2::LEFT_CENTER,
            "↗ ",
        ),
    };
    let (sign, colour, remark) = match state.open {
        0 if state.need == 0 => (" ✓", colours.good, "right".into()),
        _ if !state.is_reachable(board) => (
            " ✗",
            colours.bad,
            format!("cannot reach {}", board.line_sum()),
        ),
        _ => ("", colours.muted, format!("needs {}", state.need)),
    };
    let font = FontId::proportional((0.26 * grid.pitch).round().clamp(11.0, 15.0));
    let painted = ui.painter().text(
        position,
        anchor,
        format!("{arrow}{}{sign}", state.sum),
        font,
        colour,
    );
    let name = format!(
        "{}: sum {}, {remark}",
        capitalised(&line.to_string()),
        state.sum
    );
    let response = ui
        .interact(painted, board_id().with("sum").with(line), Sense::hover())
        .on_hover_text(&name);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
}
