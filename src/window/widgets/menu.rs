//! What opens under a button: menus, lists of choices, and small forms.

use egui::{Frame, Popup, PopupCloseBehavior, RectAlign, Response, Role, Style, Ui, WidgetInfo};

use crate::window::intent::{Intent, ModelLink};

pub fn menu_style(style: &mut Style) {
    egui::containers::menu::menu_style(style);
    style.spacing.interact_size.y = 28.0;
    style.spacing.item_spacing.y = 1.0;
    style.spacing.button_padding = egui::vec2(9.0, 2.0);
    style.wrap_mode = Some(egui::TextWrapMode::Extend);
}

/// An item that is enabled exactly when the model allows the intent that it sends.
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

/// A list of choices under a button. Returns the one that was picked.
pub fn choices_menu_ui<T: Copy + PartialEq>(
    button: &Response,
    current: T,
    choices: &[(T, String)],
) -> Option<T> {
    let mut picked = None;
    Popup::menu(button).style(menu_style).gap(4.0).show(|ui| {
        for (choice, label) in choices {
            let is_current = *choice == current;
            let tick = if is_current { "✓" } else { "" };
            let item = ui.add(egui::Button::new(label).right_text(tick));
            item.widget_info(|| WidgetInfo::selected(Role::MenuItemRadio, true, is_current, label));
            if item.clicked() {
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
