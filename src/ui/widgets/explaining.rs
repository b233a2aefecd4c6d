//! The controls that both side panels explain an answer with.

use egui::{RichText, TextStyle, Ui, UiBuilder};

use super::text::fitted_font;
use super::{act, button, number_field, primary, sign_button};
use crate::model::{Study, TabCommand};
use crate::ui::pass::{Intent, Pass};

/// "Make it solvable", which the board previews while it has the pointer or the focus.
pub(in crate::ui) fn repair_ui(ui: &mut Ui, change: &str, pass: &mut Pass) {
    ui.vertical_centered_justified(|ui| {
        let label = format!("Make it solvable: {change}");
        let font = fitted_font(
            ui,
            &label,
            TextStyle::Button.resolve(ui.style()),
            ui.available_width() - 24.0,
        );
        let response = act(
            ui,
            primary(ui, RichText::new(label).font(font)),
            TabCommand::Repair,
            pass,
        );
        pass.transient.previewing = response.hovered() || response.has_focus();
        // The button is about to go, and the focus must not go with it.
        if response.clicked() && response.has_focus() {
            pass.send(Intent::FocusBoard);
        }
    });
}

/// The way into "Watch the search", or out of it.
pub(in crate::ui) fn watch_ui(ui: &mut Ui, study: &impl Study, pass: &mut Pass) {
    let (label, command) = match study.is_searching() {
        true => ("Back to the puzzle", TabCommand::GoBack),
        false => ("▶ Watch the search", TabCommand::WatchSearch),
    };
    // An id of its own keeps the focus on the button while the panel around it changes.
    ui.scope_builder(UiBuilder::new().scope_id(egui::Id::unique("watch")), |ui| {
        let response = ui
            .vertical_centered_justified(|ui| button(ui, label, command, pass))
            .inner;
        response.accessible_name(label.trim_start_matches("▶ "));
    });
}

/// First, previous, by number, next and last, for the item at `index` of `count`.
pub(in crate::ui) fn browser_ui<I: Into<Intent>>(
    ui: &mut Ui,
    noun: &str,
    (index, count): (usize, usize),
    show: impl Fn(usize) -> I,
    pass: &mut Pass,
) {
    let last = count.saturating_sub(1);
    let jump = |ui: &mut Ui, pass: &mut Pass, sign, which, to: usize| {
        ui.add_enabled_ui(to != index, |ui| {
            sign_button(ui, sign, &format!("{which} {noun}"), show(to), pass)
        });
    };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        jump(ui, pass, "«", "First", 0);
        jump(ui, pass, "‹", "Previous", index.saturating_sub(1));
        if let Some(number) = number_field(ui, &format!("Go to {noun}"), index + 1, 1..=count) {
            pass.send(show(number - 1));
        }
        jump(ui, pass, "›", "Next", (index + 1).min(last));
        jump(ui, pass, "»", "Last", last);
    });
}
