//! A field for a path, where the system has no file dialog.

use std::path::PathBuf;

use egui::{Key, RichText, TextEdit, Ui};

use crate::files;
use crate::language::say;
use crate::window::command::{FileCommand, PathQuestion, Purpose};
use crate::window::exporting::Export;
use crate::window::intent::ModelLink;
use crate::window::style::palette;
use crate::window::widgets;
use crate::window::widgets::Button;
use crate::window::widgets::{button_row_ui, close_ui};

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

    pub(super) fn title(&self) -> String {
        purpose_title(&self.purpose)
    }

    /// As a shell would read it: quotes are dropped and `~` is the home folder.
    fn path(&self) -> PathBuf {
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        match (typed.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(typed),
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, model: &mut ModelLink) {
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
