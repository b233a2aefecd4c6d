//! The status bar: the document on the left, work under way on the right.

use egui::{Align, Button, Label, Layout, RichText, Ui, vec2};

use super::pass::Pass;
use super::widgets::{self, announce};
use crate::files;
use crate::model::{Command, Session, Study, Tab, on_tab};
use crate::words::{counted, grouped};

pub(super) fn status_ui(ui: &mut Ui, is_dialog_open: bool, pass: &mut Pass) {
    let session = pass.session;
    ui.spacing_mut().interact_size.y = 20.0;
    ui.spacing_mut().button_padding = vec2(8.0, 1.0);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if session.job().is_some() {
            widgets::act(
                ui,
                Button::new(RichText::new("Cancel").small()),
                Command::Cancel,
                pass,
            );
        }
        let waiting = is_dialog_open.then(|| "A file dialog is open".into());
        let work = work(session);
        if let Some(text) = session.status.clone().or(work.clone()).or(waiting) {
            let response = ui.small(widgets::shortened(&text, 80));
            if session.status.is_some() {
                announce(&response);
            }
        }
        if work.is_some() && !session.settings.reduced_motion {
            ui.add(egui::Spinner::new().size(14.0))
                .accessible_name("Working");
        }
        ui.add_space(12.0);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            on_tab!(session, |tab| document_ui(ui, tab))
        });
    });
}

fn work(session: &Session) -> Option<String> {
    let (pending, is_working) = on_tab!(session, |tab| (tab.answers().pending(), tab.is_working()));
    match session.job() {
        Some(job) => Some(format!("{job}…")),
        None if pending > 1 => Some(format!("Solving: {} to go", counted(pending, "case"))),
        None => is_working.then(|| "Working…".into()),
    }
}

fn document_ui<S: Study>(ui: &mut Ui, tab: &Tab<S>) {
    let content = tab.content();
    let mut parts = vec![widgets::shortened(&content.origin.name, 48)];
    if content.boards().len() > 1 {
        parts.push(format!(
            "case {} of {}",
            grouped(content.selected() + 1),
            grouped(content.boards().len())
        ));
    }
    parts.extend(content.is_unsaved().then(|| "unsaved changes".into()));
    let response = ui.add(Label::new(RichText::new(parts.join(" · ")).small().weak()).truncate());
    if let Some(path) = &content.origin.path {
        response.on_hover_text(files::shown(path));
    }
}
