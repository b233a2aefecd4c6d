//! Making the keyboard's focus visible, on screen and to screen readers.

use egui::{Context, Id, Order, Popup, Response, Stroke, StrokeKind, Ui};

use super::board_id;
use crate::ui::colours::Colours;
use crate::ui::theme::RADIUS;

fn focused(ctx: &Context) -> Option<Response> {
    ctx.read_response(ctx.memory(|memory| memory.focused())?)
}

/// One ring for every kind of widget. The board draws its own cursor.
pub(in crate::ui) fn paint_focus_ring(ui: &Ui) {
    let (ctx, colours) = (ui.ctx(), Colours::of(ui));
    let Some(widget) = focused(ctx).filter(|widget| widget.id != board_id()) else {
        return;
    };
    if widget.interact_rect.is_positive() {
        let (ring, stroke) = (
            widget.interact_rect.expand(1.0),
            Stroke::new(2.0, colours.accent),
        );
        ctx.layer_painter(widget.layer_id).rect_stroke(
            ring,
            RADIUS + 1.0,
            stroke,
            StrokeKind::Outside,
        );
    }
}

/// When a menu or form that had the focus closes, gives it back to the widget that had it before.
pub(in crate::ui) fn restore_focus(ctx: &Context) {
    let key = Id::unique("focus before the menu");
    let (before, was_away): (Option<Id>, bool) =
        ctx.data(|data| data.get_temp(key)).unwrap_or_default();
    let is_away =
        Popup::is_any_open(ctx) || ctx.memory(|memory| memory.top_modal_layer().is_some());
    let before = match focused(ctx) {
        _ if ctx.input(|input| input.pointer.any_pressed()) => None,
        Some(widget) if widget.layer_id.order == Order::Background => Some(widget.id),
        _ if is_away => before,
        _ => before
            .filter(|_| was_away)
            .inspect(|&id| ctx.memory_mut(|memory| memory.request_focus(id))),
    };
    ctx.data_mut(|data| data.insert_temp(key, (before, is_away)));
}

/// Scrolls to a widget of this scroll area that has just been given the focus.
pub(in crate::ui) fn reveal_focus(ui: &Ui) {
    let is_here = |widget: &Response| {
        widget.layer_id == ui.layer_id() && ui.min_rect().contains(widget.rect.center())
    };
    if let Some(widget) =
        focused(ui.ctx()).filter(|widget| widget.gained_focus() && is_here(widget))
    {
        ui.scroll_to_rect(widget.rect.expand(6.0), None);
    }
}

/// Tells screen readers whether a part of a list or grid is the one that the keys act on.
pub(in crate::ui) fn set_current(ui: &Ui, whole: Id, part: Id, is_current: bool) {
    ui.ctx()
        .accesskit_node_builder(part, |node| node.set_selected(is_current));
    if is_current {
        ui.ctx().accesskit_node_builder(whole, |node| {
            node.set_active_descendant(part.accesskit_id())
        });
    }
}
