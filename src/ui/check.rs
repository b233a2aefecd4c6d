//! The result of "Check my output", for the whole file and for the selected case.

use egui::{Label, RichText, Ui};

use super::colours::Colours;
use super::pass::Pass;
use super::{theme, widgets};
use crate::judge;
use crate::model::{Check, FileCommand, Purpose, Puzzle, Study, Tab, TabCommand};
use crate::words::{counted, escaped, grouped, sentence};

const MOST_LINES: usize = 7;

pub(super) fn check_ui<S: Study>(ui: &mut Ui, tab: &Tab<S>, check: &Check, pass: &mut Pass) {
    let (colours, selected) = (Colours::of(ui), tab.content().selected());
    let cases = counted(tab.content().boards().len(), "case");
    let (colour, verdict) = match check.wrong.len() {
        0 if tab.answers().pending() > 0 => (colours.muted, "Checking…".into()),
        0 if check.output.leftover.is_some() => (colours.bad, "✗ Too much output".into()),
        0 => (
            colours.good,
            format!(
                "✓ Right: {} of {cases}",
                grouped(tab.content().boards().len())
            ),
        ),
        wrong => (
            colours.bad,
            format!("✗ Wrong: {} of {cases}", grouped(wrong)),
        ),
    };
    widgets::card(ui, colour, |ui| {
        widgets::announce(
            &ui.label(
                RichText::new(verdict)
                    .font(theme::bold(theme::BODY))
                    .color(colour),
            ),
        );
        ui.horizontal_wrapped(|ui| {
            let next = check.next_wrong(selected).unwrap_or(selected);
            ui.add_enabled_ui(next != selected, |ui| {
                widgets::button(ui, "Next wrong", TabCommand::Select(next), pass)
            });
            if let Some(path) = check.path.clone() {
                widgets::button(
                    ui,
                    "Check again",
                    FileCommand::Chosen(Purpose::Check(S::Board::KIND), path),
                    pass,
                );
            }
            widgets::button(ui, "End check", TabCommand::EndCheck, pass);
        });
        case_ui(ui, tab, check);
        for remark in check
            .output
            .doubt
            .iter()
            .chain(&check.output.leftover)
            .chain(&check.misprint)
        {
            widgets::note(ui, sentence(remark.trim_end_matches('.')));
        }
        widgets::note(ui, "Ctrl+V checks new output.");
    });
}

fn case_ui<S: Study>(ui: &mut Ui, tab: &Tab<S>, check: &Check) {
    let (content, index) = (tab.content(), tab.content().selected());
    let (Some(right), Some(given)) = (tab.answers().get(index), check.output.answers.get(index))
    else {
        return;
    };
    let number = grouped(index + 1);
    let Some(fault) = judge::fault(&content.board().case(content.rules), &right, &given.claim)
    else {
        ui.label(format!("Case {number} is right."));
        return;
    };
    ui.label(RichText::new(format!("Case {number}: {fault}.")).size(13.0));
    let right = right.printed(S::Board::KIND, index).to_string();
    ui.columns_const(|[left, other]| {
        text_ui(left, &check.name, &given.text);
        text_ui(other, "Right answer", &right);
    });
}

fn text_ui(ui: &mut Ui, title: &str, text: &str) {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.add(Label::new(RichText::new(title).small().weak()).truncate());
    let mut lines = text.trim().lines();
    for line in lines.by_ref().take(MOST_LINES) {
        ui.add(
            Label::new(
                RichText::new(escaped(line.chars().take(60)))
                    .monospace()
                    .size(11.5),
            )
            .truncate(),
        );
    }
    if lines.next().is_some() {
        ui.monospace("…");
    }
}
