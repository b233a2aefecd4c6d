//! The buttons at the foot of a dialog.

use egui::{Key, Ui};

use super::Button;
use crate::window::intent::{Intent, ModelLink};

pub fn button_row_ui(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.add_space(6.0);
    ui.horizontal(buttons);
}

/// The dialog's main button. It has the focus until something else is given it, so Enter works.
pub fn confirm_ui(ui: &mut Ui, label: String, intent: impl Into<Intent>, model: &mut ModelLink) {
    let response = Button::filled(label).send(ui, intent, model);
    let is_focus_free = ui.memory(|memory| memory.focused().is_none());
    if response.clicked() {
        ui.close();
    } else if is_focus_free && !ui.input(|input| input.key_pressed(Key::Tab)) {
        response.request_focus();
    }
}

pub fn close_ui(ui: &mut Ui, label: String) {
    if ui.add(Button::soft(label)).clicked() {
        ui.close();
    }
}
