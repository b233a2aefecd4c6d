//! Making the keyboard's focus visible, on screen and to screen readers.

use egui::{Context, Id, Order, Popup, Response, Stroke, StrokeKind, Ui};

use crate::window::style::{RADIUS, palette};

fn focused(ctx: &Context) -> Option<Response> {
    ctx.read_response(ctx.memory(|memory| memory.focused())?)
}

/// One ring for every kind of widget, but for the one that draws its own cursor.
pub fn paint_focus_ring(ui: &Ui, except: Id) {
    let Some(widget) = focused(ui.ctx()) else {
        return;
    };
    if widget.id == except || !widget.interact_rect.is_positive() {
        return;
    }
    let stroke = Stroke::new(2.0, palette(ui).accent);
    let painter = ui.ctx().layer_painter(widget.layer_id);
    painter.rect_stroke(
        widget.interact_rect.expand(1.0),
        RADIUS + 1.0,
        stroke,
        StrokeKind::Outside,
    );
}

#[derive(Clone, Copy, Default)]
struct FocusMemory {
    /// The widget of the window itself that last had the focus.
    widget: Option<Id>,
    was_covered: bool,
}

/// When a menu or form that had the focus closes, gives it back to the widget that had it before.
pub fn restore_focus(ctx: &Context) {
    let key = Id::unique("focus before the menu");
    let mut memory: FocusMemory = ctx.data(|data| data.get_temp(key)).unwrap_or_default();
    let has_form = ctx.memory(|memory| memory.top_modal_layer().is_some());
    let is_covered = Popup::is_any_open(ctx) || has_form;

    if ctx.input(|input| input.pointer.any_pressed()) {
        memory.widget = None;
    } else if let Some(widget) = focused(ctx)
        && widget.layer_id.order == Order::Background
    {
        memory.widget = Some(widget.id);
    } else if !is_covered {
        match memory.widget {
            Some(id) if memory.was_covered => ctx.memory_mut(|memory| memory.request_focus(id)),
            _ => memory.widget = None,
        }
    }
    memory.was_covered = is_covered;
    ctx.data_mut(|data| data.insert_temp(key, memory));
}

#[derive(Clone, Copy, Default)]
struct Appearance {
    last_pass: u64,
    has_had_focus: bool,
}

/// Gives the focus to a widget that has appeared, unless a widget other than `from` has it.
pub fn take_focus_once(widget: &Response, from: Id) {
    let ctx = &widget.ctx;
    let key = widget.id.with("appearance");
    let mut appearance: Appearance = ctx.data(|data| data.get_temp(key)).unwrap_or_default();
    let pass = ctx.cumulative_pass_nr();
    if appearance.last_pass + 1 < pass {
        appearance.has_had_focus = false;
    }
    appearance.last_pass = pass;

    // The end of a click elsewhere would take the focus away again.
    let is_clicking = ctx.input(|input| input.pointer.any_down() || input.pointer.any_released());
    let holder = ctx.memory(|memory| memory.focused());
    let is_free = holder.is_none_or(|id| id == from) && !Popup::is_any_open(ctx);
    if !appearance.has_had_focus && is_free && !is_clicking {
        widget.request_focus();
        appearance.has_had_focus = true;
    }
    ctx.data_mut(|data| data.insert_temp(key, appearance));
}

/// Scrolls to a widget of this scroll area that has just been given the focus.
pub fn reveal_focus(ui: &Ui) {
    if let Some(widget) = focused(ui.ctx())
        && widget.gained_focus()
        && widget.layer_id == ui.layer_id()
        && ui.min_rect().contains(widget.rect.center())
    {
        ui.scroll_to_rect(widget.rect.expand(6.0), None);
    }
}

/// Tells screen readers whether a part of a list or grid is the one that the keys act on.
pub fn set_current(ui: &Ui, whole: Id, part: Id, is_current: bool) {
    let ctx = ui.ctx();
    ctx.accesskit_node_builder(part, |node| node.set_selected(is_current));
    if is_current {
        ctx.accesskit_node_builder(whole, |node| {
            node.set_active_descendant(part.accesskit_id())
        });
    }
}
