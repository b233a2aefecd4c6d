//! The result of "Check my output", for the whole file and for the selected case.

use egui::{Align, Label, Layout, RichText, Ui, vec2};

use super::Check;
use crate::judge::words as judging;
use crate::language::quoting::escaped;
use crate::language::say;
use crate::window::actions::Action;
use crate::window::command::{FileCommand, Purpose, TabCommand};
use crate::window::document::Name;
use crate::window::intent::{Intent, ModelLink};
use crate::window::style::{BODY, fonts, icons, palette};
use crate::window::widgets::{self, Button};

const MOST_LINES: usize = 7;
const MOST_LETTERS: usize = 60;

pub fn check_ui(ui: &mut Ui, check: &Check, model: &mut ModelLink) {
    let colours = palette(ui);
    let is_current = check.is_about(model.tab().content());
    let cases = check.report.cases.len();
    let (colour, verdict) = match check.wrong.len() {
        _ if !is_current => (colours.text, say!("check-outdated")),
        0 if check.report.is_right() => (colours.good, say!("check-right", count = cases)),
        0 => (colours.bad, say!("check-too-much")),
        wrong => (
            colours.bad,
            say!("check-wrong", wrong = wrong, count = cases),
        ),
    };
    widgets::card_ui(ui, colours.stage, |ui| {
        let verdict = RichText::new(verdict)
            .font(fonts::semibold(BODY))
            .color(colour);
        title_ui(ui, verdict, model);
        buttons_ui(ui, check, is_current, model);
        if is_current {
            for remark in &check.report.remarks {
                widgets::note_ui(ui, judging::remark(remark));
            }
            case_ui(ui, check, model);
        }
        widgets::note_ui(
            ui,
            say!("check-paste-again", keys = Action::Paste.shortcut(ui.ctx())),
        );
    });
}

/// The verdict, and in the corner the button that ends the check.
fn title_ui(ui: &mut Ui, verdict: RichText, model: &mut ModelLink) {
    let end = Button::icon(icons::CROSS, say!("check-end")).small();
    let corner = end.width(ui);
    let size = vec2(
        ui.available_width() - corner - ui.spacing().item_spacing.x,
        corner,
    );
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            widgets::announce(&ui.add(Label::new(verdict).wrap()));
        });
        end.send(ui, TabCommand::EndCheck, model);
    });
}

fn buttons_ui(ui: &mut Ui, check: &Check, is_current: bool, model: &mut ModelLink) {
    let selected = model.tab().content().selected();
    let mut buttons: Vec<(String, Intent)> = Vec::new();
    if let Some(next) = check.next_wrong(selected)
        && next != selected
        && is_current
    {
        buttons.push((say!("check-next-wrong"), TabCommand::Select(next).into()));
    }
    if let Name::File(path) = &check.name {
        let again = FileCommand::Chosen(Purpose::Check(model.session.shown()), path.clone());
        buttons.push((say!("check-again"), again.into()));
    }
    // An empty row would still take its height.
    if buttons.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        for (label, intent) in buttons {
            Button::soft(label).small().send(ui, intent, model);
        }
    });
}

fn case_ui(ui: &mut Ui, check: &Check, model: &ModelLink) {
    let index = model.tab().content().selected();
    let Some(case) = check.report.cases.get(index) else {
        return;
    };
    if case.verdict.is_right() {
        ui.label(say!("check-case-right", number = index + 1));
        return;
    }
    let verdict = judging::verdict(&case.verdict);
    let text = say!("check-case-wrong", number = index + 1, verdict = verdict);
    ui.label(widgets::prose(text, 13.0));
    if let Some(answer) = model.tab().answers().get(index) {
        let right = check.expected(index, answer);
        ui.columns_const(|[first, second]| {
            printed_ui(first, say!("check-printed"), &case.printed);
            printed_ui(second, say!("check-right-answer"), &right);
        });
    }
}

fn printed_ui(ui: &mut Ui, title: String, text: &str) {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.add(Label::new(RichText::new(title).small().weak()).truncate());
    let mut lines = text.trim().lines();
    for line in lines.by_ref().take(MOST_LINES) {
        let line = escaped(line.chars().take(MOST_LETTERS));
        ui.add(Label::new(RichText::new(line).font(fonts::mono(12.0))).truncate());
    }
    if lines.next().is_some() {
        ui.monospace("…");
    }
}
