//! A field for a path, where the system has no file dialog.

use std::path::PathBuf;

use egui::{Key, RichText, TextEdit, Ui};

use super::close_ui;
use crate::model::{FileCommand, PathQuestion, Purpose};
use crate::ui::colours::Colours;
use crate::ui::pass::Pass;
use crate::ui::widgets;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct Form {
    purpose: Purpose,
    /// Where a relative path starts.
    folder: PathBuf,
    typed: String,
    is_new: bool,
}

impl Form {
    pub(super) fn new(
        PathQuestion {
            purpose,
            folder,
            name,
        }: PathQuestion,
    ) -> Self {
        let folder = folder
            .or_else(|| std::env::current_dir().ok())
            .unwrap_or_default();
        Self {
            purpose,
            folder,
            typed: name,
            is_new: true,
        }
    }

    pub(super) fn title(&self) -> &'static str {
        self.purpose.title()
    }

    /// As a shell would read it: quotes are dropped and `~` is the home folder.
    fn path(&self) -> PathBuf {
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        match typed.strip_prefix("~/").zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => self.folder.join(typed),
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, pass: &mut Pass) {
        ui.label(
            "No file dialog could be shown, so type the path. To get dialogs, install zenity or a desktop portal.",
        );
        let field = ui.add(
            TextEdit::singleline(&mut self.typed)
                .desired_width(f32::INFINITY)
                .margin(7),
        );
        let field = field.accessible_name("Path");
        if std::mem::take(&mut self.is_new) || ui.is_sizing_pass() {
            field.request_focus();
        }
        let replaces = self.purpose.writes() && self.path().is_file();
        if replaces {
            ui.label(
                RichText::new("⚠ This file exists. Replace will overwrite it.")
                    .small()
                    .color(Colours::of(ui).warning),
            );
        } else {
            widgets::note(
                ui,
                format!(
                    "Relative to {}",
                    widgets::shortened(&crate::files::shown(&self.folder), 60)
                ),
            );
        }
        let is_entered =
            field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) && !replaces;
        ui.horizontal(|ui| {
            let label = if replaces { "Replace" } else { "OK" };
            let is_filled = !self.typed.trim().is_empty();
            if ui
                .add_enabled(is_filled, widgets::primary(ui, label))
                .clicked()
                || is_filled && is_entered
            {
                pass.send(FileCommand::Chosen(self.purpose, self.path()));
                ui.close();
            }
            close_ui(ui, "Cancel");
        });
    }
}
