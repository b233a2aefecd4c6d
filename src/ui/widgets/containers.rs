//! Regions, cards and scrolling.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{
    Align, Color32, Frame, Id, Layout, Margin, Rect, ScrollArea, Stroke, Ui, UiBuilder, Vec2,
};

use super::reveal_focus;
use crate::ui::colours::Colours;
use crate::ui::theme::RADIUS;

/// Fills a fixed rectangle. Whatever it holds cannot push its neighbours around.
pub(in crate::ui) fn region<R>(
    ui: &mut Ui,
    name: &str,
    rect: Rect,
    content: impl FnOnce(&mut Ui) -> R,
) -> R {
    let builder = UiBuilder::new()
        .scope_id(Id::unique(name))
        .max_rect(rect)
        .layout(Layout::top_down(Align::Min));
    content(&mut ui.new_child(builder))
}

/// A scope whose widgets a screen reader finds inside another widget.
pub(in crate::ui) fn children_of(ui: &mut Ui, parent: Id) -> Ui {
    ui.new_child(UiBuilder::new().accessibility_parent(parent))
}

/// Scrolls the content if it is too high, and returns its height.
pub(in crate::ui) fn scrolling(
    ui: &mut Ui,
    name: impl Hash + Debug,
    margin: Vec2,
    content: impl FnOnce(&mut Ui),
) -> f32 {
    let output = ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .show(ui, |ui| {
            Frame::new()
                .inner_margin(Margin::from(margin))
                .show(ui, content);
            reveal_focus(ui);
        });
    output.content_size.y.ceil()
}

/// Scrolls to the rectangle whenever `what` changes, and otherwise leaves scrolling to the user.
pub(in crate::ui) fn follow(ui: &Ui, what: impl Hash + Debug, rect: Rect) {
    let (key, now) = (ui.scope_id().with("followed"), Id::unique(what));
    if ui.data(|data| data.get_temp(key)) != Some(now) && !ui.is_sizing_pass() {
        ui.data_mut(|data| data.insert_temp(key, now));
        ui.scroll_to_rect(rect, None);
    }
}

pub(in crate::ui) fn card(ui: &mut Ui, outline: Color32, content: impl FnOnce(&mut Ui)) {
    let frame = Frame::new()
        .fill(Colours::of(ui).stage)
        .stroke(Stroke::new(1.0, outline));
    frame.corner_radius(RADIUS).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        content(ui);
    });
}
