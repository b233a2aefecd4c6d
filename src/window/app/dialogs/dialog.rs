//! The frame that every dialog has, and the two that are only a question.

use std::sync::Arc;

use egui::{Context, Frame, Id, Modal, Role, Ui};

use super::help::help_ui;
use super::path::PathForm;
use crate::export::Pixels;
use crate::language::say;
use crate::window::actions::Action;
use crate::window::command::{FileCommand, PathQuestion};
use crate::window::document::words::document_name;
use crate::window::exporting::DIALOG_WIDTH;
use crate::window::exporting::PictureForm;
use crate::window::exporting::WorksheetForm;
use crate::window::intent::{Intent, ModelLink};
use crate::window::messages::Loss;
use crate::window::messages::words;
use crate::window::new_puzzle::NewPuzzleForm;
use crate::window::session::Session;
use crate::window::widgets;
use crate::window::widgets::Button;
use crate::window::widgets::{button_row_ui, close_ui, confirm_ui};

pub enum Dialog {
    Help,
    NewPuzzle(NewPuzzleForm),
    Picture(PictureForm),
    Worksheet(Box<WorksheetForm>),
    /// While it is open, a paste or a drop is a program's output.
    Check,
    Path(PathForm),
    Quit(Loss),
}

impl Dialog {
    pub fn new_puzzle(session: &Session) -> Self {
        Self::NewPuzzle(NewPuzzleForm::new(session))
    }

    pub fn picture(session: &Session, screenshot: Option<Arc<Pixels>>) -> Self {
        Self::Picture(PictureForm::new(session, screenshot))
    }

    pub fn worksheet(session: &Session) -> Self {
        Self::Worksheet(Box::new(WorksheetForm::new(session)))
    }

    pub fn path(question: PathQuestion) -> Self {
        Self::Path(PathForm::new(question))
    }

    /// Returns the dialog unless it has closed.
    pub fn show(mut self, ctx: &Context, model: &mut ModelLink) -> Option<Self> {
        let (title, width) = match &self {
            Self::Help => (Action::Help.label(), 700.0),
            Self::NewPuzzle(_) => (say!("new-title"), 400.0),
            Self::Picture(_) => (say!("export-heading"), DIALOG_WIDTH),
            Self::Worksheet(_) => (say!("worksheet-heading"), DIALOG_WIDTH),
            Self::Check => (say!("check-title"), 430.0),
            Self::Quit(_) => (say!("quit-title"), 420.0),
            Self::Path(form) => (form.title(), 520.0),
        };
        let id = Id::unique(("dialog", &title));
        let area = Modal::default_area(id)
            .role(Role::Dialog)
            .accessible_name(&title);
        let frame = Frame::popup(&ctx.global_style())
            .inner_margin(24)
            .corner_radius(14);
        let shown = Modal::new(id).area(area).frame(frame).show(ctx, |ui| {
            ui.set_width(width);
            ui.heading(&title);
            match &mut self {
                Self::Help => help_ui(ui),
                Self::NewPuzzle(form) => form.ui(ui, model),
                Self::Picture(form) => form.ui(ui, model),
                Self::Worksheet(form) => form.ui(ui, model),
                Self::Check => check_ui(ui, model),
                Self::Quit(loss) => quit_ui(ui, *loss, model),
                Self::Path(form) => form.ui(ui, model),
            }
        });
        ctx.accesskit_node_builder(id, |node| node.set_modal());
        if shown.should_close() {
            return None;
        }
        Some(self)
    }
}

fn check_ui(ui: &mut Ui, model: &mut ModelLink) {
    let name = document_name(&model.tab().content().origin.name);
    ui.label(say!("check-question", name = widgets::shortened(&name, 40)));
    widgets::muted_ui(
        ui,
        say!("check-ways", keys = Action::Paste.shortcut(ui.ctx())),
    );
    button_row_ui(ui, |ui| {
        confirm_ui(ui, say!("check-open"), FileCommand::OpenOutput, model);
        Button::soft(say!("check-paste")).send(ui, Intent::Paste, model);
        close_ui(ui, say!("cancel"));
    });
}

fn quit_ui(ui: &mut Ui, loss: Loss, model: &mut ModelLink) {
    ui.label(words::loss(loss));
    button_row_ui(ui, |ui| {
        if ui.add(Button::filled(say!("cancel"))).clicked() {
            ui.close();
        }
        Button::soft(say!("quit-anyway")).send(ui, Intent::Quit, model);
    });
}
