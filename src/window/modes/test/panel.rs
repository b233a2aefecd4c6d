//! The side panel of the Test mode: the verdict, what the failures share, and the table.

use egui::{Align, Rect, RichText, Ui, vec2};

use super::TestCommand;
use super::state::{Findings, ProgramTest, TestState};
use crate::judge::tester::{Report, Row, Table, Verdict, words as testing};
use crate::language::quoting::grouped;
use crate::language::say;
use crate::puzzles::Kind;
use crate::window::intent::ModelLink;
use crate::window::style::{BODY, RADIUS, fonts, icons, palette};
use crate::window::widgets::{self, Button, Headline, Mood, paint_fitted, paint_icon};

/// A run of many cases may have a complaint for each.
const MOST_REASONS: usize = 3;
const ICON: f32 = 16.0;
const FORM_WIDTH: f32 = 250.0;
/// Programs print these, so they are not translated.
const COMMON_WORDS: [&str; 3] = ["Impossible", "-1", "inf"];

fn headline(test: &ProgramTest) -> Headline {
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

pub fn panel_ui(ui: &mut Ui, test: &ProgramTest, model: &mut ModelLink) {
    widgets::headline_ui(ui, &headline(test));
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

/// The Judge button, and its form with what the user's judge accepts.
fn judge_ui(ui: &mut Ui, test: &ProgramTest, model: &mut ModelLink) {
    let name = say!("test-judge");
    let button = Button::soft(name.clone()).with_arrow().wide();
    let response = ui.add_enabled(!test.is_running(), button);
    widgets::popover_ui(&response, &name, FORM_WIDTH, |ui| form_ui(ui, test, model));
}

fn form_ui(ui: &mut Ui, test: &ProgramTest, model: &mut ModelLink) {
    words_ui(ui, test.judging.impossible_word(), model);
    if model.tab().case().kind() == Kind::Numbers {
        let mut is_on = test.judging.any_solution;
        let checkbox = ui.checkbox(&mut is_on, say!("test-judge-any"));
        if checkbox.changed() {
            model.send(TestCommand::AnySolution(is_on));
        }
    }
    let mut is_strict = test.judging.strict;
    let checkbox = ui.checkbox(&mut is_strict, say!("test-judge-strict"));
    if checkbox.changed() {
        model.send(TestCommand::Strict(is_strict));
    }
    widgets::note_ui(ui, say!("test-judge-scope"));
}

fn words_ui(ui: &mut Ui, current: &str, model: &mut ModelLink) {
    ui.label(say!("test-judge-word"));
    let choices = COMMON_WORDS.map(|word| (word, word.to_owned()));
    let chosen = COMMON_WORDS.into_iter().find(|word| *word == current);
    if let Some(word) = widgets::choice_row_ui(ui, chosen, &choices) {
        model.send(TestCommand::ImpossibleWord(word));
    }
    if chosen.is_none() {
        ui.label(say!(
            "test-judge-own-word",
            word = testing::excerpt(current)
        ));
    }
}

/// Draws nothing unless another word for an impossible board would make the answers right.
fn suggestion_ui(ui: &mut Ui, test: &ProgramTest, model: &mut ModelLink) {
    if let Some(word) = test.suggested_word() {
        let take = Button::soft(say!("test-take-word", word = testing::excerpt(word)));
        take.wide().send(ui, TestCommand::TakeSuggestedWord, model);
    }
}

/// The boards by kind, and how the program did on each kind.
fn table_ui(ui: &mut Ui, table: &Table) {
    if table.rows.is_empty() {
        return;
    }
    widgets::section_ui(ui, &say!("test-table"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for row in &table.rows {
            row_ui(ui, row);
        }
    });
}

/// Lower in a low window, so that the whole table stays in view.
fn row_rect(ui: &mut Ui, spoken: &str) -> Rect {
    let is_low = ui.ctx().content_rect().height() < 700.0;
    let height = if is_low { 20.0 } else { 27.0 };
    let size = vec2(ui.available_width(), height);
    widgets::label_space_ui(ui, size, spoken).rect
}

fn row_ui(ui: &mut Ui, row: &Row) {
    let kind = testing::board_kind(row.kind);
    let result = testing::row_result(row);
    let spoken = say!(
        "test-row-spoken",
        kind = &kind,
        count = row.tried,
        result = &result
    );
    let rect = row_rect(ui, &spoken);

    let colours = palette(ui);
    let (colour, icon) = if row.failed > 0 {
        (colours.bad, Some(icons::CROSS))
    } else if row.tried == row.total {
        (colours.good, Some(icons::CHECK))
    } else {
        (colours.muted, None)
    };
    if row.failed > 0 {
        let ground = rect.expand2(vec2(8.0, 0.0));
        ui.painter().rect_filled(ground, RADIUS, colours.fault);
    }
    if let Some(icon) = icon {
        let centre = rect.right_center() - vec2(ICON / 2.0, 0.0);
        paint_icon(ui, centre, icon, ICON, colour);
    }
    let words = rect.with_max_x(rect.right() - ICON - 4.0);
    let (left, rest) = words.split_left_right_at_fraction(0.46);
    let (middle, right) = rest.split_left_right_at_fraction(0.32);
    let right = right.with_min_x(right.left() + 12.0);
    let font = fonts::regular(BODY);
    let count = grouped(row.tried);
    paint_fitted(ui, left, Align::Min, &kind, font.clone(), colours.text);
    let digits = fonts::mono(12.0);
    paint_fitted(ui, middle, Align::Max, &count, digits, colours.muted);
    paint_fitted(ui, right, Align::Max, &result, font, colour);
}

/// A name on the left, and its value on the right.
fn fact_ui(ui: &mut Ui, name: &str, value: &str) {
    let rect = row_rect(ui, &say!("test-fact-spoken", name = name, value = value));
    let colours = palette(ui);
    let (left, right) = rect.split_left_right_at_fraction(0.56);
    let font = fonts::regular(BODY);
    paint_fitted(ui, left, Align::Min, name, font.clone(), colours.muted);
    paint_fitted(ui, right, Align::Max, value, font, colours.text);
}
