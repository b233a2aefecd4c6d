//! The clickable list of presses.

use egui::{Align2, FontId, Rect, Role, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use crate::model::flip::Route;
use crate::model::{Playback, Transport};
use crate::ui::colours::Colours;
use crate::ui::pass::Pass;
use crate::ui::theme::{CONTROL_HEIGHT, RADIUS};
use crate::ui::widgets;

const GAP: f32 = 4.0;
const NARROWEST: f32 = 35.0;
const MOST_ROWS: f32 = 4.5;

/// Tab stops at each step of a short route only. The transport keys reach every step of any.
pub(super) fn step_sense(route: &Route) -> Sense {
    if route.presses.len() <= 12 {
        Sense::click()
    } else {
        Sense::CLICK
    }
}

pub(super) fn presses_ui(ui: &mut Ui, route: &Route, playback: &Playback, pass: &mut Pass) {
    let (colours, current) = (Colours::of(ui), playback.begun().checked_sub(1));
    let columns = (((ui.available_width() + GAP) / (NARROWEST + GAP)) as usize).clamp(1, 6);
    let (rows, row_height) = (
        route.presses.len().div_ceil(columns) as f32,
        CONTROL_HEIGHT + GAP,
    );
    let height = rows.min(MOST_ROWS) * row_height - GAP;
    ScrollArea::vertical()
        .id_salt("presses")
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, |ui| {
            let (corner, stride) = (
                ui.max_rect().min,
                (ui.available_width() - 2.0) / columns as f32,
            );
            ui.set_min_size(vec2(ui.available_width(), rows * row_height - GAP));
            for (index, cell) in route.presses.iter().enumerate() {
                let offset = vec2(
                    (index % columns) as f32 * stride,
                    (index / columns) as f32 * row_height,
                );
                let rect = Rect::from_min_size(corner + offset, vec2(stride - GAP, CONTROL_HEIGHT));
                let is_current = current == Some(index);
                if current.unwrap_or(0) == index && rows > MOST_ROWS {
                    widgets::follow(ui, (index, route.boards[0]), rect);
                }
                if rows > MOST_ROWS && !ui.is_rect_visible(rect) {
                    continue;
                }
                let response = ui.interact(rect, ui.scope_id().with(index), step_sense(route));
                response.widget_info(|| {
                    WidgetInfo::selected(
                        Role::Button,
                        true,
                        is_current,
                        format!("Press {}: {cell}", index + 1),
                    )
                });
                if response.clicked() {
                    pass.send(Transport::Show(index));
                }
                let style = ui.style().interact(&response);
                let (fill, text) = if is_current {
                    (colours.accent, colours.on_accent)
                } else {
                    (style.bg_fill, colours.text)
                };
                ui.painter()
                    .rect(rect, RADIUS, fill, style.bg_stroke, StrokeKind::Inside);
                ui.painter().text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    cell,
                    FontId::proportional(13.0),
                    text,
                );
            }
        });
}
