//! The side panel of the Test mode: the verdict, what the failures share, and the table.

use egui::{RichText, Ui};

use super::judge::{judge_ui, suggestion_ui};
use super::options::TestCommand;
use super::state::{Findings, ProgramTest, TestState};
use super::table::{fact_ui, table_ui};
use crate::judge::tester::words as testing;
use crate::judge::tester::{Report, Verdict};
use crate::language::say;
use crate::window::intent::ModelLink;
use crate::window::style::{icons, palette};
use crate::window::widgets;
use crate::window::widgets::{Button, Headline, Mood};

/// A run of many cases may have a complaint for each.
const MOST_REASONS: usize = 3;

pub fn headline(test: &ProgramTest) -> Headline {
    match test.state() {
        TestState::NotRun => Headline::new(Mood::Plain, say!("test-title"), say!("test-purpose")),
        // The progress is on the stage. Here a screen reader would announce its every change.
        TestState::Running(_) => Headline::new(Mood::Waiting, say!("test-running"), String::new()),
        TestState::Stopped(progress) => {
            let text = say!("test-stopped-after", count = progress.table.tried());
            Headline::new(Mood::Waiting, say!("test-stopped"), text)
        }
        TestState::NotTested(_) => {
            let text = say!("test-not-tested-text");
            Headline::new(Mood::Impossible, say!("test-not-tested"), text)
        }
        TestState::Finished(findings) => {
            let verdict = findings.report.verdict();
            let mood = match verdict {
                Verdict::Right => Mood::Won,
                _ => Mood::Wrong,
            };
            let text = testing::summary(&findings.report);
            Headline::new(mood, testing::verdict(verdict), text)
        }
    }
}

pub fn details_ui(ui: &mut Ui, test: &ProgramTest, model: &mut ModelLink) {
    judge_ui(ui, test, model);
    match test.state() {
        TestState::NotRun => {
            widgets::section_ui(ui, &say!("test-how"));
            ui.label(say!("test-how-program"));
            ui.label(say!("test-how-result"));
        }
        TestState::Running(progress) | TestState::Stopped(progress) => {
            table_ui(ui, &progress.table);
        }
        TestState::NotTested(_) => {}
        TestState::Finished(findings) => {
            if !findings.is_about(model.tab().case()) {
                warning_ui(ui, say!("test-other-rules"));
            }
            if findings.judging != test.judging {
                warning_ui(ui, say!("test-other-judge"));
            }
            report_ui(ui, findings, test, model);
        }
    }
}

fn warning_ui(ui: &mut Ui, text: String) {
    ui.label(RichText::new(text).color(palette(ui).warning));
}

fn report_ui(ui: &mut Ui, findings: &Findings, test: &ProgramTest, model: &mut ModelLink) {
    let report = &findings.report;
    for &shared in &report.shared {
        ui.label(testing::shared(shared));
    }
    for notice in testing::notices(report) {
        warning_ui(ui, notice);
    }
    if let Some(failure) = &report.simplest {
        widgets::section_ui(ui, &say!("test-simplest"));
        for reason in testing::reasons(failure).into_iter().take(MOST_REASONS) {
            ui.label(reason);
        }
        suggestion_ui(ui, test, model);
        if findings.is_simplest_outside_table() {
            widgets::note_ui(ui, say!("test-found-shrinking"));
        }
    }
    table_ui(ui, &report.table);
    ui.separator();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let slowest = testing::duration(report.slowest);
        fact_ui(ui, &say!("test-slowest"), &slowest);
        let line_ends = testing::line_ends(&report.line_ends);
        fact_ui(ui, &say!("test-line-ends"), &line_ends);
    });
    if !report.failing.is_empty() {
        let open = Button::soft(open_label(report));
        open.with_icon(icons::LIST)
            .wide()
            .send(ui, TestCommand::OpenFailing, model);
    }
}

/// Shrinking can add boards that the table does not count, and two counts would confuse.
fn open_label(report: &Report) -> String {
    let count = report.failing.len();
    if count == report.table.failed() {
        say!("test-open-failing", count = count)
    } else {
        say!("test-open-failing-uncounted")
    }
}
