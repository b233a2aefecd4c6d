//! The window's parts, and where they go. That depends on the window's size and on whether there
//! are several cases, and on nothing else, so the board never moves under the pointer.

mod cases;
mod header;
mod menus;
mod side;
mod toolbar;

use egui::{Align2, Id, LayerId, Order, Popup, Rect, Stroke, Ui, Vec2, vec2};

use crate::language::say;
use crate::window::intent::{Intent, ModelLink};
use crate::window::messages::messages_ui;
use crate::window::modes::Shows;
use crate::window::style::{fonts, icons, palette};
use crate::window::widgets::{self, Button, region};

pub use cases::{case_list_id, neighbouring_case};
pub use header::is_menu_title;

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
        let stage = whole.with_min_y(whole.top() + PRESENTATION_MARGIN);
        stage_ui(ui, stage, model);
        let corner = Rect::from_min_size(whole.right_top() - vec2(270.0, 0.0), vec2(270.0, 300.0));
        region(ui, "messages", corner, |ui| messages_ui(ui, model));
    } else {
        panels_ui(ui, whole, model);
    }
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        paint_drop_target(ui);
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
        let inner = list.shrink(8.0).with_max_x(list.right() - 2.0);
        region(ui, "cases", inner, |ui| cases::cases_ui(ui, model));
    }
    toolbar::toolbar_ui(ui, toolbar, model);
    stage_ui(ui, stage, model);
    side::side_ui(ui, side, model);
}

fn paint_drop_target(ui: &Ui) {
    let colours = palette(ui);
    let window = ui.ctx().content_rect();
    let painter = ui
        .ctx()
        .layer_painter(LayerId::new(Order::Tooltip, Id::unique("drop target")));
    painter.rect_filled(window, 0.0, colours.selection.gamma_multiply(0.94));
    painter.text(
        window.center(),
        Align2::CENTER_CENTER,
        say!("drop-here"),
        fonts::bold(26.0),
        colours.accent,
    );
}

/// The controls get no wider than this, however wide the window.
const WIDEST_BAR: f32 = 900.0;

/// The picture, the sentence about it, and the controls under that. A presentation shows only this.
fn stage_ui(ui: &mut Ui, area: Rect, model: &mut ModelLink) {
    let view = model.view();
    let margin = if area.width() >= 640.0 { 20.0 } else { 10.0 };
    // A low window gives up the air around the sentence before any of the board.
    let air = if area.height() >= 540.0 { 10.0 } else { 2.0 };
    let inner = area
        .shrink2(vec2(margin, 0.0))
        .with_max_y(area.bottom() - 7.0 - air / 2.0);
    let mut bar_width = inner.width().min(WIDEST_BAR);
    if model.is_presenting {
        // The presentation's two buttons stand in the corners.
        bar_width = bar_width.min(inner.width() - 80.0);
    }
    let (upper, controls) =
        inner.split_top_bottom_at_y(inner.bottom() - view.controls_height(bar_width, model));
    let controls = Rect::from_center_size(controls.center(), vec2(bar_width, controls.height()));
    let mut sentence_height = (0.056 * area.height()).clamp(36.0, 56.0);
    if model.is_presenting {
        sentence_height = 52.0;
    }
    let (picture, line) = upper.split_top_bottom_at_y(upper.bottom() - sentence_height - air);

    let sentence = region(ui, "picture", picture, |ui| {
        view.picture_ui(ui, picture, model)
    });
    widgets::sentence_ui(ui, line.shrink2(vec2(0.0, air / 2.0)), &sentence);
    // A sentence that speaks to the player is no part of the picture.
    let is_playing = model.tab().mode().shows() == Shows::Puzzle;
    model.picture_area = if is_playing {
        picture.with_max_y(picture.bottom() + air)
    } else {
        upper
    };
    let gap = ui.spacing().item_spacing.x;
    widgets::row_region(ui, "controls", controls, gap, |ui| {
        view.controls_ui(ui, controls, model)
    });
    if model.is_presenting {
        let corner = inner.right_bottom() - vec2(32.0, 38.0);
        let place = Rect::from_min_size(corner, Vec2::splat(32.0));
        let leave = Button::icon(icons::STOP_PRESENTING, say!("stop-presenting"));
        let leave = leave.with_shortcut(say!("key-escape"));
        region(ui, "leave", place, |ui| {
            leave.send(ui, Intent::TogglePresenting, model)
        });
        let place = place.translate(vec2(inner.left() - place.left(), 0.0));
        region(ui, "examples", place, |ui| {
            let button = ui.add(Button::icon(icons::LIST, say!("present-examples")));
            let menu = Popup::menu(&button).style(widgets::menu_style);
            menu.show(|ui| menus::examples_ui(ui, model));
        });
    }
}
