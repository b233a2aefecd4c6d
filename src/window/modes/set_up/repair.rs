//! The button that makes an impossible board solvable.

use egui::{Id, Ui, UiBuilder};

use crate::window::document::Edit;
use crate::window::intent::{Intent, ModelLink};
use crate::window::style::icons;
use crate::window::widgets::Button;

fn repair_key() -> Id {
    Id::unique("the repair button")
}

/// Whether "Make it solvable" has the pointer or the focus, so that the board previews it.
pub fn is_previewing_repair(ui: &Ui) -> bool {
    let button: Option<Id> = ui.data(|data| data.get_temp(repair_key()));
    let response = button.and_then(|id| ui.ctx().read_response(id));
    response.is_some_and(|response| response.hovered() || response.has_focus())
}

pub fn repair_ui(ui: &mut Ui, label: String, model: &mut ModelLink) {
    // An id of its own keeps another button in the same place from being taken for it.
    let scope = ui.scope_builder(UiBuilder::new().scope_id(repair_key()), |ui| {
        let button = Button::filled(label).with_icon(icons::REPAIR).wide();
        button.send(ui, Edit::Repair, model)
    });
    let response = scope.inner;
    ui.data_mut(|data| data.insert_temp(repair_key(), response.id));
    // The button is about to go, and the focus must not go with it.
    if response.clicked() && response.has_focus() {
        model.send(Intent::FocusBoard);
    }
}
