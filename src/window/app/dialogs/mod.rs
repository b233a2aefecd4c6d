//! Small forms that open over the window.

mod help;

use std::path::PathBuf;

use egui::{Context, Frame, Id, Key, Modal, RichText, Role, TextEdit, Ui};

use crate::files;
use crate::language::say;
use crate::window::actions::Action;
use crate::window::command::{FileCommand, PathQuestion, Purpose};
use crate::window::document::words::document_name;
use crate::window::editor::{Draft, editor_ui};
use crate::window::exporting::{DIALOG_WIDTH, Export, PictureForm, WorksheetForm};
use crate::window::intent::{Intent, ModelLink};
use crate::window::messages::{Loss, words};
use crate::window::new_puzzle::NewPuzzleForm;
use crate::window::style::palette;
use crate::window::widgets::{self, Button, button_row_ui, close_ui, confirm_ui};
use help::help_ui;

pub enum Dialog {
    Help,
    NewPuzzle(NewPuzzleForm),
    Picture(PictureForm),
    Worksheet(Box<WorksheetForm>),
    /// While it is open, a paste or a drop is a program's output.
    Check,
    Editor(Box<Draft>),
    Path(PathForm),
    Quit(Loss),
}

impl Dialog {
    /// Returns the dialog unless it has closed.
    pub fn show(mut self, ctx: &Context, model: &mut ModelLink) -> Option<Self> {
        let (title, width) = match &self {
            Self::Help => (Action::Help.label(), 700.0),
            Self::NewPuzzle(_) => (say!("new-title"), 400.0),
            Self::Picture(_) => (say!("export-heading"), DIALOG_WIDTH),
            Self::Worksheet(_) => (say!("worksheet-heading"), DIALOG_WIDTH),
            Self::Editor(_) => (say!("editor-heading"), DIALOG_WIDTH),
            Self::Check => (say!("check-title"), 430.0),
            Self::Quit(_) => (say!("quit-title"), 420.0),
            Self::Path(form) => (purpose_title(&form.purpose), 520.0),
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
                Self::Editor(draft) => editor_ui(ui, draft, model),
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

pub fn purpose_title(purpose: &Purpose) -> String {
    match purpose {
        Purpose::Open => say!("purpose-open"),
        Purpose::Check(_) => say!("purpose-check"),
        Purpose::Program(_) => say!("purpose-program"),
        Purpose::SaveAs(_) => say!("purpose-save"),
        Purpose::Export(Export::Picture { .. }) => say!("purpose-picture"),
        Purpose::Export(Export::Worksheet(_)) => say!("purpose-worksheet"),
        Purpose::ExportAnswers(_) => say!("purpose-export"),
    }
}

pub struct PathForm {
    purpose: Purpose,
    /// Where a relative path starts.
    folder: PathBuf,
    typed: String,
    is_new: bool,
}

impl PathForm {
    pub(super) fn new(question: PathQuestion) -> Self {
        let working_folder = || std::env::current_dir().unwrap_or_else(|_| ".".into());
        Self {
            purpose: question.purpose,
            folder: question.folder.unwrap_or_else(working_folder),
            typed: question.name,
            is_new: true,
        }
    }

    /// As a shell would read it: quotes are dropped and `~` is the home folder.
    fn path(&self) -> PathBuf {
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        match (typed.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(typed),
        }
    }

    fn ui(&mut self, ui: &mut Ui, model: &mut ModelLink) {
        ui.label(say!("path-why"));
        let field = TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY);
        let field = ui.add(field.margin(8)).accessible_name(say!("path-field"));
        if self.is_new || ui.is_sizing_pass() {
            field.request_focus();
            self.is_new = false;
        }

        let replaces = self.purpose.writes() && self.path().is_file();
        let label = if replaces {
            ui.label(
                RichText::new(say!("path-exists"))
                    .small()
                    .color(palette(ui).warning),
            );
            say!("path-replace")
        } else {
            let folder = widgets::shortened(&files::shown(&self.folder), 60);
            widgets::note_ui(ui, say!("path-relative", folder = folder));
            say!("path-ok")
        };
        // Replacing a file takes the button, so that a habitual Enter cannot do it.
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let is_filled = !self.typed.trim().is_empty();
        button_row_ui(ui, |ui| {
            let is_clicked = ui.add_enabled(is_filled, Button::filled(label)).clicked();
            if is_clicked || (is_filled && is_entered && !replaces) {
                model.send(FileCommand::Chosen(self.purpose.clone(), self.path()));
                ui.close();
            }
            close_ui(ui, say!("cancel"));
        });
    }
}
