//! Choosing one of a few things: switches, rows of choices, menus and forms under buttons.

use egui::{
    Align, Color32, Frame, Id, Popup, PopupCloseBehavior, Rect, RectAlign, Response, Role, Sense,
    Shadow, Style, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::text::{paint_fitted, text_width};
use crate::window::intent::{Intent, ModelLink};
use crate::window::style::{BODY, RADIUS, fonts, palette};

const SWITCH_HEIGHT: f32 = 34.0;
const INSET: f32 = 3.0;

/// A row of choices in one track, of which one is raised. Returns the one that was clicked.
pub fn switch_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    current: T,
    choices: &[(T, String)],
) -> Option<T> {
    let colours = palette(ui);
    let widths = part_widths(ui, choices);
    let size = vec2(switch_width(ui, choices), SWITCH_HEIGHT);
    let (track, _) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter()
        .rect_filled(track, RADIUS + 2.0, colours.control);

    let group = UiBuilder::new()
        .max_rect(track)
        .accessibility_role(Role::RadioGroup);
    let ui = ui.new_child(group.accessibility_label(name));
    let mut clicked = None;
    let mut corner = track.min + Vec2::splat(INSET);
    for ((choice, label), width) in choices.iter().zip(widths) {
        let rect = Rect::from_min_size(corner, vec2(width, SWITCH_HEIGHT - 2.0 * INSET));
        corner.x += width;
        let is_current = *choice == current;
        let response = ui.interact(rect, Id::unique((name, label)), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_current, label));
        if response.clicked() {
            clicked = Some(*choice);
        }

        if is_current {
            paint_raised(&ui, rect, colours.raised);
        }
        paint_tab_label(&ui, &response, label, BODY, is_current);
    }
    clicked
}

pub fn switch_width<T>(ui: &Ui, choices: &[(T, String)]) -> f32 {
    part_widths(ui, choices).iter().sum::<f32>() + 2.0 * INSET
}

fn part_widths<T>(ui: &Ui, choices: &[(T, String)]) -> Vec<f32> {
    let padding = if ui.max_rect().width() < 600.0 {
        18.0
    } else {
        28.0
    };
    let width_of = |label: &str| text_width(ui, label, &fonts::semibold(BODY)) + padding;
    choices.iter().map(|(_, label)| width_of(label)).collect()
}

/// The name on a tab or on a part of a switch. The current one stands out.
pub fn paint_tab_label(ui: &Ui, tab: &Response, label: &str, size: f32, is_current: bool) {
    let colours = palette(ui);
    let (font, colour) = if is_current {
        (fonts::semibold(size), colours.text)
    } else if tab.hovered() {
        (fonts::medium(size), colours.text)
    } else {
        (fonts::medium(size), colours.muted)
    };
    paint_fitted(ui, tab.rect, Align::Center, label, font, colour);
}

fn paint_raised(ui: &Ui, rect: Rect, fill: Color32) {
    let shadow = Shadow {
        offset: [0, 1],
        blur: 3,
        spread: 0,
        color: Color32::from_black_alpha(34),
    };
    ui.painter().add(shadow.as_shape(rect, RADIUS));
    ui.painter().rect_filled(rect, RADIUS, fill);
}

/// One of several soft buttons that exclude each other. Returns whether it was clicked.
pub fn choice_ui(ui: &mut Ui, size: Vec2, label: &str, spoken: &str, is_chosen: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let is_enabled = ui.is_enabled();
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, is_enabled, is_chosen, spoken));

    let colours = palette(ui);
    let (fill, colour, font) = if is_chosen {
        (colours.selection, colours.accent, fonts::semibold(13.5))
    } else if response.hovered() {
        (colours.hover, colours.text, fonts::regular(13.5))
    } else {
        (colours.control, colours.text, fonts::regular(13.5))
    };
    ui.painter().rect_filled(rect, 6.0, fill);
    if is_chosen {
        ui.painter()
            .rect_stroke(rect, 6.0, (1.5, colours.accent), egui::StrokeKind::Inside);
    }
    paint_fitted(ui, rect.shrink(4.0), Align::Center, label, font, colour);
    response.clicked()
}

/// The width of each of so many buttons that fill a row.
pub fn shared_width(ui: &Ui, count: usize) -> f32 {
    let count = count as f32;
    let gaps = (count - 1.0) * ui.spacing().item_spacing.x;
    (ui.available_width() - gaps) / count
}

/// A row of choices that share the available width. Returns the one that was clicked.
pub fn choice_row_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    current: Option<T>,
    choices: &[(T, String)],
) -> Option<T> {
    let size = vec2(shared_width(ui, choices.len()), 30.0);
    let mut clicked = None;
    ui.horizontal(|ui| {
        for (choice, label) in choices {
            if choice_ui(ui, size, label, label, current == Some(*choice)) {
                clicked = Some(*choice);
            }
        }
    });
    clicked
}

pub fn menu_style(style: &mut Style) {
    egui::containers::menu::menu_style(style);
    style.spacing.interact_size.y = 28.0;
    style.spacing.item_spacing.y = 1.0;
    style.spacing.button_padding = egui::vec2(9.0, 2.0);
    style.wrap_mode = Some(egui::TextWrapMode::Extend);
}

/// An item that is enabled exactly when the session allows the intent that it sends.
pub fn menu_item_ui(
    ui: &mut Ui,
    item: egui::Button,
    intent: impl Into<Intent>,
    model: &mut ModelLink,
) -> Response {
    let intent = intent.into();
    let response = ui.add_enabled(model.allows(&intent), item);
    if response.clicked() {
        model.send(intent);
        // A menu closes by itself on a click, but not on Enter.
        Popup::close_all(ui.ctx());
    }
    response
}

/// An item with a tick while it is on. Returns whether it was clicked.
pub fn ticked_item_ui(ui: &mut Ui, role: Role, label: &str, is_on: bool) -> bool {
    let tick = if is_on { "✓" } else { "" };
    let item = ui.add(egui::Button::new(label).right_text(tick));
    item.widget_info(|| WidgetInfo::selected(role, true, is_on, label));
    item.clicked()
}

/// A list of choices under a button. Returns the one that was picked.
pub fn choices_menu_ui<T: Copy + PartialEq>(
    button: &Response,
    current: T,
    choices: &[(T, String)],
) -> Option<T> {
    let mut picked = None;
    Popup::menu(button).style(menu_style).gap(4.0).show(|ui| {
        for (choice, label) in choices {
            if ticked_item_ui(ui, Role::MenuItemRadio, label, *choice == current) {
                picked = Some(*choice);
                ui.close();
            }
        }
    });
    picked
}

/// A small form under a button. It stays open while it is used, and keeps the keyboard: the arrows
/// go to the control that lies in their direction.
pub fn popover_ui(button: &Response, name: &str, width: f32, content: impl FnOnce(&mut Ui)) {
    let frame = Frame::menu(&button.ctx.global_style()).inner_margin(14);
    let popup = Popup::from_toggle_button_response(button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .align(RectAlign::BOTTOM_END)
        .accessible_name(name)
        .frame(frame)
        .gap(6.0);
    popup.show(|ui| {
        let layer = ui.layer_id();
        ui.memory_mut(|memory| memory.set_modal_layer(layer));
        // A click on the button gives nothing the focus, so the arrows would have no start.
        let is_focus_free = ui.memory(|memory| memory.focused().is_none());
        if is_focus_free && ui.input(|input| input.key_pressed(egui::Key::ArrowDown)) {
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::Next));
        }
        ui.set_width(width);
        content(ui);
    });
}
