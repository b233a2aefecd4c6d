//! What both side panels explain an answer with.

use egui::{Id, PointerButton, Ui, UiBuilder};

use super::board::board_id;
use super::button::Button;
use super::focus::take_focus_once;
use crate::language::say;
use crate::window::command::{Command, TabCommand};
use crate::window::document::Edit;
use crate::window::intent::{Intent, ModelLink};
use crate::window::style::icons;

/// The answer at the top of the side panel.
pub struct Headline {
    pub title: String,
    /// A sentence under the title.
    pub text: String,
    pub mood: Mood,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Plain,
    Waiting,
    Impossible,
    Wrong,
    Won,
}

impl Headline {
    pub fn new(mood: Mood, title: String, text: String) -> Self {
        Self { title, text, mood }
    }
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

pub fn watch_search_ui(ui: &mut Ui, model: &mut ModelLink) {
    let button = Button::soft(say!("action-search")).with_icon(icons::RUN);
    button.wide().send(ui, TabCommand::PlaySearch, model);
}

/// After a win this button has the focus, so that Enter goes on to the next puzzle.
pub fn next_puzzle_ui(ui: &mut Ui, model: &mut ModelLink) {
    let mut button = Button::filled(say!("won-next")).with_icon(icons::ONWARD);
    if !model.is_presenting {
        button = button.wide();
    }
    let response = button.send(ui, Command::NextPuzzle, model);
    if model.tab().attempt().history().moves() > 0 {
        take_focus_once(&response, board_id());
    }
    // The button is about to go, and the keyboard's focus must not go with it.
    if response.clicked() && !response.clicked_by(PointerButton::Primary) {
        model.send(Intent::FocusBoard);
    }
}

/// What a win offers.
pub fn won_ui(ui: &mut Ui, model: &mut ModelLink) {
    ui.separator();
    next_puzzle_ui(ui, model);
    if model.tab().allows(TabCommand::Restart) {
        let again = Button::soft(say!("won-again")).with_icon(icons::RESTART);
        again.wide().send(ui, TabCommand::Restart, model);
    }
}
