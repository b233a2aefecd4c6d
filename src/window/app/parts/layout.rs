//! Where the parts go. That depends on the window's size and on whether there are several cases,
//! and on nothing else, so the board never moves under the pointer.

use egui::{Align2, Id, LayerId, Order, Rect, Stroke, Ui, vec2};

use super::{cases, header, messages, side, stage, toolbar};
use crate::language::say;
use crate::window::command::Purpose;
use crate::window::intent::ModelLink;
use crate::window::style::{fonts, palette};
use crate::window::widgets::region;

const HEADER_HEIGHT: f32 = 46.0;
const TOOLBAR_HEIGHT: f32 = 52.0;
const PRESENTATION_MARGIN: f32 = 18.0;
const LIST_WIDTH: f32 = 184.0;
const SLIM_LIST_WIDTH: f32 = 92.0;
/// In a narrower window the list of cases is slim, and lies under the toolbar.
const WIDE: f32 = 1100.0;

pub fn window_ui(ui: &mut Ui, model: &mut ModelLink) {
    let whole = ui.max_rect();

    if model.is_presenting {
        stage::stage_ui(
            ui,
            whole.with_min_y(whole.top() + PRESENTATION_MARGIN),
            model,
        );
        let corner = Rect::from_min_size(whole.right_top() - vec2(270.0, 0.0), vec2(270.0, 300.0));
        region(ui, "messages", corner, |ui| {
            messages::messages_ui(ui, model)
        });
    } else {
        panels_ui(ui, whole, model);
    }
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        paint_drop_target(ui, &model.session.purpose_of_drop());
    }
}

fn panels_ui(ui: &mut Ui, whole: Rect, model: &mut ModelLink) {
    let (header, body) = whole.split_top_bottom_at_y(whole.top() + HEADER_HEIGHT);
    let side_width = (0.29 * whole.width()).clamp(264.0, 380.0).round();
    let (middle, side) = body.split_left_right_at_x(body.right() - side_width);
    let (mut toolbar, mut stage) = middle.split_top_bottom_at_y(middle.top() + TOOLBAR_HEIGHT);

    let mut list = None;
    if model.tab().content().cases.len() > 1 {
        if whole.width() >= WIDE {
            list = Some(middle.with_max_x(LIST_WIDTH));
            toolbar.min.x = LIST_WIDTH;
            stage.min.x = LIST_WIDTH;
        } else {
            list = Some(stage.with_max_x(SLIM_LIST_WIDTH));
            stage.min.x = SLIM_LIST_WIDTH;
        }
    }

    let colours = palette(ui);
    for panel in [Some(side), list, Some(header)].into_iter().flatten() {
        let edge = Stroke::new(1.0, colours.rule);
        ui.painter()
            .rect(panel, 0.0, colours.panel, edge, egui::StrokeKind::Outside);
    }
    // This is also the order in which the Tab key goes through them.
    header::header_ui(ui, header, model);
    if let Some(list) = list {
        region(
            ui,
            "cases",
            list.shrink(8.0).with_max_x(list.right() - 2.0),
            |ui| cases::cases_ui(ui, model),
        );
    }
    toolbar::toolbar_ui(ui, toolbar, model);
    stage::stage_ui(ui, stage, model);
    side::side_ui(ui, side, model);
}

fn paint_drop_target(ui: &Ui, purpose: &Purpose) {
    let colours = palette(ui);
    let window = ui.ctx().content_rect();
    let painter = ui
        .ctx()
        .layer_painter(LayerId::new(Order::Tooltip, Id::unique("drop target")));
    painter.rect_filled(window, 0.0, colours.selection.gamma_multiply(0.94));
    let text = match purpose {
        Purpose::Program(_) => say!("drop-program-here"),
        _ => say!("drop-here"),
    };
    painter.text(
        window.center(),
        Align2::CENTER_CENTER,
        text,
        fonts::bold(26.0),
        colours.accent,
    );
}
