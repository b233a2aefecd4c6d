//! The form for exporting a picture.

use egui::{Ui, vec2};

use super::order::Export;
use super::preview::{PreviewPane, halves, title_ui};
use super::subjects::PictureKind;
use crate::export::{Format, Subject};
use crate::language::say;
use crate::window::command::{Command, FileCommand};
use crate::window::intent::ModelLink;
use crate::window::widgets::{self, Button, button_row_ui, close_ui, confirm_ui, region};

pub struct PictureForm {
    /// They are made when the form opens, so playback behind it does not change them.
    subjects: Vec<(PictureKind, Subject)>,
    chosen: usize,
    format: Format,
    title: String,
    preview: PreviewPane,
}

impl PictureForm {
    pub fn new(subjects: Vec<(PictureKind, Subject)>) -> Self {
        Self {
            subjects,
            chosen: 0,
            format: Format::Png,
            title: String::new(),
            preview: PreviewPane::default(),
        }
    }

    fn is_screenshot(&self) -> bool {
        matches!(self.subjects[self.chosen].1, Subject::Screenshot(_))
    }

    fn position(&self, kind: PictureKind) -> Option<usize> {
        self.subjects.iter().position(|(own, _)| *own == kind)
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, model: &mut ModelLink) {
        let (choices, preview) = halves(ui, 370.0, 300.0);
        let has_changed = region(ui, "choices", choices, |ui| self.choices_ui(ui));
        let subject = Box::new(self.subjects[self.chosen].1.clone());
        let title = self.title.trim().to_owned();
        let export = Export::Picture {
            subject: subject.clone(),
            title: title.clone(),
            format: self.format,
        };
        let can_save = self.preview.ui(ui, preview, &export, has_changed, model);
        button_row_ui(ui, |ui| {
            ui.add_enabled_ui(can_save, |ui| {
                confirm_ui(ui, say!("export-save"), FileCommand::Export(export), model);
                let copy = Button::soft(say!("action-copy-picture"));
                if ui.add_enabled(self.format != Format::Gif, copy).clicked() {
                    model.send(Command::CopyPicture(subject, title));
                    ui.close();
                }
            });
            close_ui(ui, say!("cancel"));
        });
    }

    /// Returns whether the picture has changed.
    fn choices_ui(&mut self, ui: &mut Ui) -> bool {
        let before = (self.chosen, self.format);
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        widgets::group_label_ui(ui, say!("export-motif"));
        let mut picture_kinds = Vec::new();
        for (index, (kind, _)) in self.subjects.iter().enumerate() {
            picture_kinds.push((index, kind_name(*kind)));
        }
        if let Some(index) = widgets::choice_row_ui(ui, Some(self.chosen), &picture_kinds) {
            self.chosen = index;
            if self.format == Format::Gif || self.is_screenshot() {
                self.format = Format::Png;
            }
        }
        self.format_ui(ui);
        widgets::group_label_ui(ui, say!("export-title"));
        let has_other_title = title_ui(ui, &mut self.title);
        has_other_title || (self.chosen, self.format) != before
    }

    fn format_ui(&mut self, ui: &mut Ui) {
        widgets::group_label_ui(ui, say!("export-format"));
        let mut formats = vec![(Format::Png, "PNG".into())];
        if !self.is_screenshot() {
            formats.push((Format::Svg, "SVG".into()));
        }
        // Whatever has a chain of boards can be played.
        if !self.is_screenshot() && self.position(PictureKind::Strip).is_some() {
            formats.push((Format::Gif, say!("export-gif")));
        }
        if let Some(format) = widgets::choice_row_ui(ui, Some(self.format), &formats) {
            self.format = format;
            if format == Format::Gif
                && let Some(solution) = self.position(PictureKind::Solution)
            {
                self.chosen = solution;
            }
        }
        let note = if self.is_screenshot() {
            say!("export-screenshot-note")
        } else {
            say!("export-format-note", format = self.format.extension())
        };
        widgets::note_ui(ui, note);
    }
}

fn kind_name(kind: PictureKind) -> String {
    match kind {
        PictureKind::AsShown => say!("export-as-shown"),
        PictureKind::Board => say!("export-board"),
        PictureKind::Solution => say!("export-solution"),
        PictureKind::Strip => say!("export-strip"),
        PictureKind::Proof => say!("export-proof"),
    }
}
