//! Small forms that open over the window.

mod help;
mod new_puzzle;
mod path;

use egui::{Context, Frame, Id, Modal, Ui};

use super::pass::{Intent, Pass};
use super::widgets;
use crate::model::{FileCommand, PathQuestion, Purpose, Recipe, Session, on_tab};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Sheet {
    Help,
    NewPuzzle(Recipe),
    /// While it is open, a paste or a drop is a program's output.
    Check,
    Path(path::Form),
    /// With what would be lost.
    Quit(&'static str),
}

impl Sheet {
    pub fn new_puzzle(session: &Session) -> Self {
        Self::NewPuzzle(session.recipe())
    }

    pub fn path(question: PathQuestion) -> Self {
        Self::Path(path::Form::new(question))
    }

    /// Returns the sheet unless it has closed.
    pub fn show(mut self, ctx: &Context, pass: &mut Pass) -> Option<Self> {
        // A file that was still being read may have brought the other tab up.
        if matches!(self, Self::NewPuzzle(recipe) if recipe.kind() != pass.session.shown) {
            return None;
        }
        let (title, width) = match &self {
            Self::Help => ("Rules and shortcuts", 700.0),
            Self::NewPuzzle(_) => ("New puzzle", 380.0),
            Self::Check => ("Check my output", 420.0),
            Self::Quit(_) => ("Quit now?", 420.0),
            Self::Path(form) => (form.title(), 520.0),
        };
        let frame = Frame::popup(&ctx.global_style())
            .inner_margin(20)
            .corner_radius(10);
        let response = Modal::new(Id::unique(title)).frame(frame).show(ctx, |ui| {
            ui.set_width(width);
            ui.heading(title);
            match &mut self {
                Self::Help => help::help_ui(ui),
                Self::NewPuzzle(recipe) => new_puzzle::new_puzzle_ui(ui, recipe, pass),
                Self::Check => check_ui(ui, pass),
                Self::Quit(loss) => quit_ui(ui, loss, pass),
                Self::Path(form) => form.ui(ui, pass),
            }
        });
        (!response.should_close()).then_some(self)
    }
}

fn check_ui(ui: &mut Ui, pass: &mut Pass) {
    let name = on_tab!(pass.session, |tab| widgets::shortened(
        &tab.content().origin.name,
        40
    ));
    ui.label(format!(
        "Give what your program printed for the cases that are open now ({name})."
    ));
    widgets::muted(
        ui,
        "Open its output as a file, drop that file here, or copy the output and press Ctrl+V.",
    );
    ui.horizontal(|ui| {
        confirm_ui(
            ui,
            "Open output…",
            FileCommand::Choose(Purpose::Check(pass.session.shown)),
            pass,
        );
        widgets::button(ui, "Paste output", Intent::Paste, pass);
        close_ui(ui, "Cancel");
    });
}

fn quit_ui(ui: &mut Ui, loss: &str, pass: &mut Pass) {
    ui.label(loss);
    ui.horizontal(|ui| {
        close_ui(ui, "Cancel");
        widgets::button(ui, "Quit anyway", Intent::Quit, pass);
    });
}

/// The sheet's main button. It has the focus until something else is given it, so Enter works.
fn confirm_ui(ui: &mut Ui, label: &str, intent: impl Into<Intent>, pass: &mut Pass) {
    let response = widgets::act(ui, widgets::primary(ui, label), intent, pass);
    if response.clicked() {
        ui.close();
    } else if ui.memory(|memory| memory.focused().is_none())
        && !ui.input(|input| input.key_pressed(egui::Key::Tab))
    {
        response.request_focus();
    }
}

fn close_ui(ui: &mut Ui, label: &str) {
    if ui.button(label).clicked() {
        ui.close();
    }
}
