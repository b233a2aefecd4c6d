//! Where the parts of the window go. Every rectangle here depends on the window's size alone.

use egui::{Align2, Frame, Margin, Panel, Stroke, Ui};

use super::colours::Colours;
use super::pass::Pass;
use super::tab_view::TabView;
use super::widgets::region;
use super::{cases, header, menus, side, stage, status, theme};
use crate::model::{Tab, on_tab};

const LIST_WIDTH: f32 = 180.0;
/// In a narrower window the list of cases folds into a button in the header.
const WIDE: f32 = 980.0;

pub(super) fn window_ui(ui: &mut Ui, is_dialog_open: bool, pass: &mut Pass) {
    let has_list = ui.available_width() >= WIDE;
    let bar = Frame::new()
        .fill(Colours::of(ui).panel)
        .inner_margin(Margin::symmetric(10, 0));
    let fixed = |panel: Panel, height| panel.exact_size(height).resizable(false).frame(bar);
    fixed(Panel::top("menus"), 28.0)
        .show_separator_line(false)
        .show(ui, |ui| menus::menus_ui(ui, pass));
    fixed(Panel::top("header"), 42.0).show(ui, |ui| header::header_ui(ui, has_list, pass));
    fixed(Panel::bottom("status"), 26.0).show(ui, |ui| status::status_ui(ui, is_dialog_open, pass));
    on_tab!(pass.session, |tab| tab_ui(ui, tab, has_list, pass));
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        paint_drop_target(ui);
    }
}

fn tab_ui<S: TabView>(ui: &mut Ui, tab: &Tab<S>, has_list: bool, pass: &mut Pass) {
    let (colours, whole) = (Colours::of(ui), ui.available_rect_before_wrap());
    let side_width = (0.29 * whole.width()).clamp(270.0, 360.0).round();
    let (rest, side) = whole.split_left_right_at_x(whole.right() - side_width);
    let (list, stage) =
        rest.split_left_right_at_x(rest.left() + if has_list { LIST_WIDTH } else { 0.0 });

    ui.painter().rect_filled(whole, 0.0, colours.panel);
    ui.painter().rect_filled(stage, 0.0, colours.stage);
    for x in [stage.left() - 0.5, stage.right() + 0.5] {
        ui.painter()
            .vline(x, whole.y_range(), Stroke::new(1.0, colours.rule));
    }
    if has_list {
        region(ui, "cases", list.shrink(8.0), |ui| {
            cases::cases_ui(ui, tab, pass)
        });
    }
    stage::stage_ui(ui, stage, tab, pass);
    side::side_ui(ui, side, tab, pass);
}

fn paint_drop_target(ui: &Ui) {
    let (colours, window) = (Colours::of(ui), ui.ctx().content_rect());
    let painter = ui.ctx().layer_painter(egui::LayerId::new(
        egui::Order::Tooltip,
        egui::Id::unique("drop target"),
    ));
    painter.rect_filled(window, 0.0, colours.selection.gamma_multiply(0.94));
    painter.text(
        window.center(),
        Align2::CENTER_CENTER,
        "Drop the file to read it",
        theme::bold(26.0),
        colours.accent,
    );
}
