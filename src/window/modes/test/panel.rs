//! The side panel of the Test mode: the verdict, what the failures share, and the table.

use egui::{
    Align, CursorIcon, Label, RichText, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::TestCommand;
use super::findings::{Findings, ShownFailure};
use super::start::start_ui;
use super::state::{ProgramTest, TestState};
use crate::judge::tester::{BoardKind, Report, Row, Table, Verdict, words as testing};
use crate::language::quoting::grouped;
use crate::language::say;
use crate::window::intent::ModelLink;
use crate::window::style::{BODY, RADIUS, fonts, icons, palette};
use crate::window::widgets::{self, Button, Headline, Mood, paint_fitted, paint_icon};

/// A run of many cases may have a complaint for each.
const MOST_REASONS: usize = 3;
const ICON: f32 = 16.0;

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
    if !matches!(test.state(), TestState::NotRun) {
        let back = Button::soft(say!("test-back")).with_icon(icons::LEFT);
        back.wide().send(ui, TestCommand::BackToStart, model);
    }
    match test.state() {
        TestState::NotRun => start_ui(ui, test, model),
        TestState::Running(progress) | TestState::Stopped(progress) => {
            table_ui(ui, &progress.table, None, model);
        }
        TestState::NotTested(_) => {}
        TestState::Finished(findings) => {
            if findings.has_other_rules_than(model.tab().case()) {
                warning_ui(ui, say!("test-other-rules"));
            }
            if findings.plan.judging != test.options().judging() {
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
    if let Some(shown) = findings.shown() {
        reasons_ui(ui, findings, shown);
        suggestion_ui(ui, test, model);
    }
    if let Some(warnings) = testing::warnings(report) {
        widgets::section_ui(ui, &say!("tester-warnings-heading"));
        let text = RichText::new(warnings).font(fonts::mono(12.0));
        ui.add(Label::new(text.color(palette(ui).warning)).wrap());
    }
    let shown_kind = findings.shown().map(|shown| shown.kind);
    table_ui(ui, &report.table, shown_kind, model);
    if !findings.shows_simplest() {
        let back = Button::flat(say!("test-show-simplest"));
        back.wide().send(ui, TestCommand::ShowSimplest, model);
    }
    ui.separator();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let slowest = testing::duration(report.slowest);
        fact_ui(ui, &say!("test-slowest"), &slowest);
        fact_ui(ui, &say!("test-memory"), &testing::peak_memory(report));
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

fn reasons_ui(ui: &mut Ui, findings: &Findings, shown: &ShownFailure) {
    if findings.shows_simplest() {
        widgets::section_ui(ui, &say!("test-simplest"));
    } else {
        let kind = testing::board_kind(shown.kind);
        widgets::section_ui(ui, &say!("test-row-failure", kind = kind));
    }
    for reason in testing::reasons(&shown.run).into_iter().take(MOST_REASONS) {
        ui.label(reason);
    }
    if !findings.is_in_table(shown.kind) {
        widgets::note_ui(ui, say!("test-found-shrinking"));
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

/// Draws nothing unless another word for an impossible board would make the answers right.
fn suggestion_ui(ui: &mut Ui, test: &ProgramTest, model: &mut ModelLink) {
    if let Some(word) = test.suggested_word() {
        let take = Button::soft(say!("test-take-word", word = testing::excerpt(word)));
        take.wide().send(ui, TestCommand::TakeSuggestedWord, model);
    }
}

/// The boards by kind, and how the program did on each kind. `shown` is the kind of the failure on
/// the stage. Once there is one, a red row can be clicked to show its own.
fn table_ui(ui: &mut Ui, table: &Table, shown: Option<BoardKind>, model: &mut ModelLink) {
    if table.rows.is_empty() {
        return;
    }
    widgets::section_ui(ui, &say!("test-table"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for row in &table.rows {
            row_ui(ui, row, shown, model);
        }
    });
}

/// A low window gets lower rows, so that a whole list or table stays in view.
pub fn is_window_low(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < 700.0
}

fn row_size(ui: &Ui) -> Vec2 {
    let height = if is_window_low(ui) { 20.0 } else { 27.0 };
    vec2(ui.available_width(), height)
}

fn row_ui(ui: &mut Ui, row: &Row, shown: Option<BoardKind>, model: &mut ModelLink) {
    let kind = testing::board_kind(row.kind);
    let result = testing::row_result(row);
    let spoken = say!(
        "test-row-spoken",
        kind = &kind,
        count = row.tried,
        result = &result
    );
    let is_shown = row.failed > 0 && shown == Some(row.kind);
    let response = if row.failed > 0 && shown.is_some() {
        let response = ui.allocate_response(row_size(ui), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_shown, &spoken));
        if response.clicked() {
            model.send(TestCommand::ShowRow(row.kind));
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    } else {
        widgets::label_space_ui(ui, row_size(ui), &spoken)
    };
    let rect = response.rect;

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
        if is_shown {
            let edge = (1.5, colours.bad);
            ui.painter()
                .rect_stroke(ground, RADIUS, edge, StrokeKind::Inside);
        }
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
    let spoken = say!("test-fact-spoken", name = name, value = value);
    let rect = widgets::label_space_ui(ui, row_size(ui), &spoken).rect;
    let colours = palette(ui);
    let (left, right) = rect.split_left_right_at_fraction(0.56);
    let font = fonts::regular(BODY);
    paint_fitted(ui, left, Align::Min, name, font.clone(), colours.muted);
    paint_fitted(ui, right, Align::Max, value, font, colours.text);
}
