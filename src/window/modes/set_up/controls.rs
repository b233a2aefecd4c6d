//! The controls that both puzzles have: going through the solutions, and making a board solvable.

use egui::{Align, Id, Layout, Ui, UiBuilder};

use crate::language::say;
use crate::window::command::TabCommand;
use crate::window::document::Edit;
use crate::window::intent::{Intent, ModelLink};
use crate::window::settings::Section;
use crate::window::style::icons;
use crate::window::widgets::{Button, heading_ui, muted_ui, number_field_ui};

/// With more solutions than this, there are controls to jump among them.
const FEW: usize = 9;

/// A rule and a heading, with the controls for the other solutions if there are any.
pub fn solutions_heading_ui(ui: &mut Ui, title: &str, model: &mut ModelLink) {
    let count = model.tab().analysis().solution_count();
    ui.separator();
    if count > FEW {
        heading_ui(ui, title);
        ui.horizontal(|ui| many_ui(ui, model));
        return;
    }
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 27.0;
        ui.horizontal(|ui| {
            heading_ui(ui, title);
            if count > 1 {
                few_ui(ui, model);
            }
        });
    });
}

/// Only the two arrows, in the middle of the row, for a presentation.
pub fn solution_arrows_ui(ui: &mut Ui, model: &mut ModelLink) {
    if model.tab().analysis().solution_count() < 2 {
        return;
    }
    let index = model.tab().analysis().solution_index();
    let previous = Button::soft(say!("solution-previous")).with_icon(icons::LEFT);
    let next = Button::soft(say!("solution-next")).with_icon(icons::RIGHT);
    let width = previous.width(ui) + ui.spacing().item_spacing.x + next.width(ui);
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add_space(((ui.available_width() - width) / 2.0).max(0.0));
        jump_button_ui(ui, previous, index.saturating_sub(1), model);
        jump_button_ui(ui, next, index + 1, model);
    });
}

fn few_ui(ui: &mut Ui, model: &mut ModelLink) {
    let index = model.tab().analysis().solution_index();
    let count = model.tab().analysis().solution_count();
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.add_space((ui.available_width() - 100.0).max(0.0));
    previous_ui(ui, model);
    let layout = Layout::centered_and_justified(egui::Direction::LeftToRight);
    ui.allocate_ui_with_layout(egui::vec2(42.0, 27.0), layout, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        muted_ui(ui, say!("position-of", position = index + 1, count = count));
    });
    jump_ui(ui, icons::RIGHT, say!("solution-next"), index + 1, model);
}

fn many_ui(ui: &mut Ui, model: &mut ModelLink) {
    let index = model.tab().analysis().solution_index();
    let count = model.tab().analysis().solution_count();
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        jump_ui(ui, icons::FIRST, say!("solution-first"), 0, model);
        previous_ui(ui, model);
        if let Some(number) = number_field_ui(ui, &say!("solution-go-to"), index + 1, 1..=count) {
            model.send(TabCommand::ShowSolution(number - 1));
        }
        jump_ui(ui, icons::RIGHT, say!("solution-next"), index + 1, model);
        jump_ui(ui, icons::LAST, say!("solution-last"), count - 1, model);
    });
}

fn jump_ui(ui: &mut Ui, icon: char, name: String, to: usize, model: &mut ModelLink) {
    jump_button_ui(ui, Button::icon(icon, name).small(), to, model);
}

fn jump_button_ui(ui: &mut Ui, button: Button, to: usize, model: &mut ModelLink) {
    let analysis = model.tab().analysis();
    let leads_somewhere = to != analysis.solution_index() && to < analysis.solution_count();
    if ui.add_enabled(leads_somewhere, button).clicked() {
        model.send(TabCommand::ShowSolution(to));
    }
}

fn previous_ui(ui: &mut Ui, model: &mut ModelLink) {
    let to = model.tab().analysis().solution_index().saturating_sub(1);
    jump_ui(ui, icons::LEFT, say!("solution-previous"), to, model);
}

/// The cells that make a board impossible are marked while Why is open, and in a presentation,
/// which has no panel to open it in.
pub fn marks_why(model: &ModelLink) -> bool {
    model.is_presenting || model.session.settings().is_open(Section::Why)
}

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
        let button = Button::soft(label).with_icon(icons::REPAIR).wide();
        button.send(ui, Edit::Repair, model)
    });
    let response = scope.inner;
    ui.data_mut(|data| data.insert_temp(repair_key(), response.id));
    // The button is about to go, and the focus must not go with it.
    if response.clicked() && response.has_focus() {
        model.send(Intent::FocusBoard);
    }
}
