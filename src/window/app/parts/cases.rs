//! The list of cases.

use egui::{Align, Layout, Role, Sense, Ui, WidgetInfo, vec2};

use super::case_row::{ROOMY, case_list_id, row_ui};
use crate::language::say;
use crate::window::command::TabCommand;
use crate::window::intent::ModelLink;
use crate::window::style::{BODY, fonts};
use crate::window::style::{icons, palette};
use crate::window::tab::Tab;
use crate::window::widgets;
use crate::window::widgets::Button;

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
    widgets::virtual_list_ui(
        ui,
        list.id,
        row_height,
        rows.count(),
        current,
        |ui, row, rect| {
            if let Some(case) = rows.case(row) {
                first_in_view.get_or_insert(case);
                row_ui(ui, rect.with_max_x(rect.right() - SCROLL_BAR), case, model);
            }
        },
    );
    if let Some(first) = first_in_view
        && first != tab.answers().first_in_view()
    {
        model.send(TabCommand::LookAt(first));
    }
}
