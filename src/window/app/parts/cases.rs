//! The list of cases.

use egui::{Align, Color32, Id, Layout, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::language::quoting::grouped;
use crate::language::say;
use crate::puzzles::{Answer, Kind};
use crate::window::command::TabCommand;
use crate::window::intent::ModelLink;
use crate::window::style::{BODY, fonts, icons, palette};
use crate::window::tab::Tab;
use crate::window::widgets::{self, Button, ListRow, paint_fitted};

const THUMBNAIL: f32 = 40.0;
/// A narrower list puts each answer under its picture, and its controls behind a button.
const ROOMY: f32 = 140.0;
const ROW_HEIGHT: f32 = 52.0;
const SLIM_ROW_HEIGHT: f32 = 66.0;
const SCROLL_BAR: f32 = 6.0;
/// A longer list has a field to go to a case.
const SHORT_LIST: usize = 12;

/// The cases that the list shows.
enum Rows<'a> {
    All(usize),
    Only(&'a [usize]),
}

impl<'a> Rows<'a> {
    fn of(tab: &'a Tab) -> Self {
        if tab.shows_only_impossible() {
            return Self::Only(tab.answers().impossible());
        }
        Self::All(tab.content().cases.len())
    }

    fn count(&self) -> usize {
        match self {
            Self::All(count) => *count,
            Self::Only(cases) => cases.len(),
        }
    }

    fn case(&self, row: usize) -> Option<usize> {
        match self {
            Self::All(count) => (row < *count).then_some(row),
            Self::Only(cases) => cases.get(row).copied(),
        }
    }

    /// The case's row, or else the row before which it would stand.
    fn row(&self, case: usize) -> Result<usize, usize> {
        match self {
            Self::All(_) => Ok(case),
            Self::Only(cases) => cases.binary_search(&case),
        }
    }
}

/// The case so many rows below the selected one, stopping at the list's ends.
pub fn neighbouring_case(tab: &Tab, down: isize) -> usize {
    let rows = Rows::of(tab);
    let selected = tab.content().selected();
    let row = match rows.row(selected) {
        Err(next) if down > 0 => next.saturating_add_signed(down - 1),
        Ok(row) | Err(row) => row.saturating_add_signed(down),
    };
    let last = rows.count().saturating_sub(1);
    rows.case(row.min(last)).unwrap_or(selected)
}

pub fn cases_ui(ui: &mut Ui, model: &mut ModelLink) {
    let count = model.tab().content().cases.len();
    let title = say!("case-count", count = count);
    ui.spacing_mut().item_spacing = vec2(0.0, 6.0);
    if ui.available_width() >= ROOMY {
        ui.add_space(4.0);
        controls_ui(ui, &title, model);
        list_ui(ui, ROW_HEIGHT, model);
    } else {
        let response = ui.add(Button::soft(title.clone()).small().wide());
        widgets::popover_ui(&response, &title, 190.0, |ui| {
            controls_ui(ui, &title, model)
        });
        list_ui(ui, SLIM_ROW_HEIGHT, model);
    }
}

fn controls_ui(ui: &mut Ui, title: &str, model: &mut ModelLink) {
    let tab = model.tab();
    let count = tab.content().cases.len();
    let is_filtered = tab.shows_only_impossible();
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.horizontal(|ui| {
        ui.add_space(8.0);
        let size = vec2(ui.available_width() - 3.0 * 27.0 - SCROLL_BAR, 27.0);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            widgets::fitted_line_ui(ui, title, fonts::semibold(BODY), palette(ui).text);
        });
        let filter = Button::icon(icons::FILTER, say!("case-filter")).on(is_filtered);
        filter
            .small()
            .send(ui, TabCommand::OnlyImpossible(!is_filtered), model);
        let remove = Button::icon(icons::MINUS, say!("case-remove"));
        remove.small().send(ui, TabCommand::RemoveCase, model);
        let add = Button::icon(icons::PLUS, say!("case-add"));
        add.small().send(ui, TabCommand::AddCase, model);
    });
    if count > SHORT_LIST {
        ui.horizontal(|ui| {
            ui.add_space(8.0);
            let name = say!("case-go-to");
            widgets::note_ui(ui, &name);
            ui.add_space(8.0);
            let shown = tab.content().selected() + 1;
            if let Some(number) = widgets::number_field_ui(ui, &name, shown, 1..=count) {
                model.send(TabCommand::Select(number - 1));
            }
        });
    }
}

fn list_ui(ui: &mut Ui, row_height: f32, model: &mut ModelLink) {
    let tab = model.tab();
    let rows = Rows::of(tab);
    if rows.count() == 0 {
        match tab.answers().pending() {
            0 => widgets::note_ui(ui, say!("case-none-impossible")),
            _ => widgets::note_ui(ui, say!("case-none-so-far")),
        };
        return;
    }
    let whole = ui.available_rect_before_wrap();
    let list = ui.interact(whole, case_list_id(), Sense::focusable_noninteractive());
    list.widget_info(|| WidgetInfo::labeled(Role::ListBox, true, say!("cases-name")));

    let (Ok(current) | Err(current)) = rows.row(tab.content().selected());
    let mut first_in_view = None;
    let case_ui = |ui: &Ui, row, rect: Rect| {
        if let Some(case) = rows.case(row) {
            first_in_view.get_or_insert(case);
            row_ui(ui, rect.with_max_x(rect.right() - SCROLL_BAR), case, model);
        }
    };
    widgets::virtual_list_ui(ui, list.id, row_height, rows.count(), current, case_ui);
    if let Some(first) = first_in_view
        && first != tab.answers().first_in_view()
    {
        model.send(TabCommand::LookAt(first));
    }
}

/// The whole list is one stop for the Tab key.
pub fn case_list_id() -> Id {
    Id::unique("list of cases")
}

fn row_ui(ui: &Ui, rect: Rect, case: usize, model: &mut ModelLink) {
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
    let paint = |place, align, text: &str, size, colour| {
        paint_fitted(ui, place, align, text, fonts::regular(size), colour);
    };
    match (level.map(crate::puzzles::words::level), places.level) {
        (Some(name), Some(place)) => paint(place, Align::Min, &name, 12.0, colours.muted),
        // With room for one word, a number board's level says more than "Solvable".
        (Some(name), None) if tab.case().kind() == Kind::Numbers => answer = name,
        _ => {}
    }
    paint(places.number, Align::Min, &number, 13.0, colours.muted);
    widgets::paint_thumbnail(ui, places.picture, tab.content().cases[case], model.look());
    paint(places.answer, places.align, &answer, places.size, colour);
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
