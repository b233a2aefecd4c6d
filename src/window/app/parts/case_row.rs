//! One row of the list of cases.

use egui::{Align, Color32, Id, Rect, Ui, Vec2, vec2};

use crate::language::quoting::grouped;
use crate::language::say;
use crate::puzzles::{Answer, Kind};
use crate::window::command::TabCommand;
use crate::window::intent::ModelLink;
use crate::window::style::{BODY, fonts};
use crate::window::style::{icons, palette};
use crate::window::tab::Tab;
use crate::window::widgets;
use crate::window::widgets::{ListRow, paint_fitted};

const THUMBNAIL: f32 = 40.0;
/// A narrower list puts each answer under its picture, and its controls behind a button.
pub const ROOMY: f32 = 140.0;

/// The whole list is one stop for the Tab key.
pub fn case_list_id() -> Id {
    Id::unique("list of cases")
}

pub fn row_ui(ui: &Ui, rect: Rect, case: usize, model: &mut ModelLink) {
    let tab = model.tab();
    let colours = palette(ui);
    let (mut answer, colour) = match tab.answers().get(case) {
        Some(Answer::Presses(presses)) => (say!("press-count", count = presses), colours.text),
        Some(Answer::Board(_)) => (say!("solvable"), colours.text),
        Some(Answer::Undetermined) => (say!("case-undetermined"), colours.text),
        Some(Answer::Impossible) => (say!("impossible"), colours.warning),
        None => ("…".into(), colours.muted),
    };
    let number = grouped(case + 1);
    let is_right = is_answered_right(tab, case);
    let level = tab.answers().level(tab.content().cases[case]);
    let mut name = match is_right {
        None => say!("case-row", number = &number, answer = &answer),
        Some(true) => say!("case-row-right", number = &number, answer = &answer),
        Some(false) => say!("case-row-wrong", number = &number, answer = &answer),
    };
    if let Some(level) = level {
        name = say!("case-row-level", row = name, level = level.name());
    }
    let row = ListRow {
        list: case_list_id(),
        index: case,
        name,
        is_current: case == tab.content().selected(),
    };
    if row.ui(ui, rect).clicked() {
        model.send(TabCommand::Select(case));
    }

    let places = Places::within(rect, tab.content().cases.len(), level.is_some());
    let level_name = level.map(crate::puzzles::words::level);
    match (level_name, places.level) {
        (Some(name), Some(place)) => {
            paint_fitted(
                ui,
                place,
                Align::Min,
                &name,
                fonts::regular(12.0),
                colours.muted,
            );
        }
        // With room for one word, a number board's level says more than "Solvable".
        (Some(name), None) if tab.case().kind() == Kind::Numbers => answer = name,
        _ => {}
    }
    paint_fitted(
        ui,
        places.number,
        Align::Min,
        &number,
        fonts::regular(13.0),
        colours.muted,
    );
    widgets::paint_thumbnail(ui, places.picture, tab.content().cases[case], model.look());
    paint_fitted(
        ui,
        places.answer,
        places.align,
        &answer,
        fonts::regular(places.size),
        colour,
    );
    match is_right {
        Some(true) => paint_verdict(ui, places.picture, icons::CHECK, colours.good),
        Some(false) => paint_verdict(ui, places.picture, icons::CROSS, colours.bad),
        None => {}
    }
}

/// `None` unless a program's output has been checked against these very cases.
fn is_answered_right(tab: &Tab, case: usize) -> Option<bool> {
    let check = tab.check()?;
    if !check.is_about(tab.content()) {
        return None;
    }
    Some(check.report.cases.get(case)?.verdict.is_right())
}

fn paint_verdict(ui: &Ui, picture: Rect, icon: char, fill: Color32) {
    let colours = palette(ui);
    let centre = picture.right_bottom() - Vec2::splat(5.0);
    ui.painter().circle(centre, 8.5, fill, (1.5, colours.panel));
    widgets::paint_icon(ui, centre, icon, 12.0, colours.on_accent);
}

/// Where the parts of a row go.
struct Places {
    number: Rect,
    picture: Rect,
    answer: Rect,
    /// A slim row has no line for it.
    level: Option<Rect>,
    align: Align,
    size: f32,
}

impl Places {
    fn within(row: Rect, cases: usize, has_level: bool) -> Self {
        if row.width() < ROOMY {
            let (upper, answer) = row.shrink(4.0).split_top_bottom_at_y(row.top() + 46.0);
            let (number, picture) = upper.split_left_right_at_x(upper.right() - THUMBNAIL - 2.0);
            return Self {
                number: number.shrink(1.0),
                level: None,
                picture: picture.shrink(1.0),
                answer,
                align: Align::Max,
                size: 11.5,
            };
        }
        let inner = row.shrink2(vec2(8.0, 6.0));
        let digits = grouped(cases).len().max(2) as f32;
        let (number, rest) = inner.split_left_right_at_x(inner.left() + 6.0 * digits + 10.0);
        let (picture, answer) = rest.split_left_right_at_x(rest.left() + THUMBNAIL);
        let text = answer
            .with_min_x(answer.left() + 8.0)
            .with_max_x(row.right() - 4.0);
        let (upper, level) = text.split_top_bottom_at_fraction(0.55);
        Self {
            number: number.with_max_x(number.right() - 4.0),
            picture,
            answer: if has_level { upper } else { text },
            level: Some(level),
            align: Align::Min,
            size: BODY,
        }
    }
}
