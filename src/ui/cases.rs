//! The list of cases. Only the rows in view are built, so its cost does not grow with the file.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{
    Align, Align2, FontId, Id, Layout, PopupCloseBehavior, Rect, Role, ScrollArea, Sense, Ui,
    WidgetInfo, vec2,
};

use super::colours::Colours;
use super::pass::Pass;
use super::theme::{CONTROL_HEIGHT, RADIUS};
use super::widgets;
use crate::model::{Puzzle, Study, Tab, TabCommand};
use crate::puzzles::Answer;
use crate::words::{counted, grouped};

const ROW: f32 = 28.0;

/// The whole list is one stop for the Tab key.
pub(super) fn list_id() -> Id {
    Id::unique("list of cases")
}

/// The cases that the list shows: all, or the impossible ones.
struct Rows<'a> {
    only: Option<&'a [usize]>,
    cases: usize,
}

impl<'a> Rows<'a> {
    fn of<S: Study>(tab: &'a Tab<S>) -> Self {
        Self {
            only: tab
                .shows_only_impossible()
                .then(|| tab.answers().impossible()),
            cases: tab.content().boards().len(),
        }
    }

    fn count(&self) -> usize {
        self.only.map_or(self.cases, <[usize]>::len)
    }

    fn case(&self, row: usize) -> Option<usize> {
        self.only.map_or((row < self.cases).then_some(row), |only| {
            only.get(row).copied()
        })
    }

    /// The case's row, or else the row before which it would stand.
    fn row(&self, case: usize) -> Result<usize, usize> {
        self.only.map_or(Ok(case), |only| only.binary_search(&case))
    }
}

/// The case so many rows below the selected one, stopping at the list's ends.
pub(super) fn neighbour<S: Study>(tab: &Tab<S>, down: isize) -> usize {
    let (rows, selected) = (Rows::of(tab), tab.content().selected());
    let row = match rows.row(selected) {
        Err(next) if down > 0 => next.saturating_add_signed(down - 1),
        Ok(row) | Err(row) => row.saturating_add_signed(down),
    };
    rows.case(row.min(rows.count().saturating_sub(1)))
        .unwrap_or(selected)
}

/// The list behind a button, for a narrow window.
pub(super) fn folded_ui<S: Study>(ui: &mut Ui, tab: &Tab<S>, pass: &mut Pass) {
    let content = tab.content();
    let label = format!(
        "Case {} of {} ▾",
        grouped(content.selected() + 1),
        grouped(content.boards().len())
    );
    let config = MenuConfig::new()
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .style(|_: &mut _| {});
    MenuButton::new(label).config(config).ui(ui, |ui| {
        let height = (104.0 + ROW * content.boards().len() as f32).min(380.0);
        ui.allocate_ui_with_layout(vec2(190.0, height), Layout::top_down(Align::Min), |ui| {
            cases_ui(ui, tab, pass)
        });
    });
}

pub(super) fn cases_ui<S: Study>(ui: &mut Ui, tab: &Tab<S>, pass: &mut Pass) {
    let (selected, cases) = (tab.content().selected(), tab.content().boards().len());
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    ui.horizontal(|ui| {
        let size = vec2(
            ui.available_width() - 2.0 * (CONTROL_HEIGHT + 4.0),
            CONTROL_HEIGHT,
        );
        ui.allocate_ui(size, |ui| {
            let (font, colour) = (FontId::proportional(13.0), Colours::of(ui).muted);
            widgets::fitted_line(
                ui,
                &format!(" {}", counted(cases, "case")),
                font,
                colour,
                size.y,
                Align::Min,
            );
        });
        widgets::sign_button(ui, "−", "Remove this case", TabCommand::RemoveCase, pass);
        widgets::sign_button(ui, "+", "Add a case", TabCommand::AddCase, pass);
    });
    if cases > 1 || tab.shows_only_impossible() {
        ui.horizontal(|ui| {
            widgets::note(ui, " Go to");
            if let Some(number) = widgets::number_field(ui, "Go to case", selected + 1, 1..=cases) {
                pass.send(TabCommand::Select(number - 1));
            }
        });
        let mut only = tab.shows_only_impossible();
        if ui.checkbox(&mut only, "Impossible only").changed() {
            pass.send(TabCommand::OnlyImpossible(only));
        }
    }
    list_ui(ui, tab, pass);
}

fn list_ui<S: Study>(ui: &mut Ui, tab: &Tab<S>, pass: &mut Pass) {
    let (rows, selected) = (Rows::of(tab), tab.content().selected());
    if rows.count() == 0 {
        widgets::note(
            ui,
            if tab.answers().pending() > 0 {
                " None so far."
            } else {
                " No case is impossible."
            },
        );
        return;
    }
    let list = ui.interact(
        ui.available_rect_before_wrap(),
        list_id(),
        Sense::focusable_noninteractive(),
    );
    list.widget_info(|| WidgetInfo::labeled(Role::ListBox, true, "Cases"));
    let scroll = ScrollArea::vertical()
        .id_salt(S::Board::KIND)
        .auto_shrink(false);
    scroll.show_viewport(ui, |ui, view| {
        let (top, width) = (ui.max_rect().min, ui.available_width() - 5.0);
        let place =
            |row: usize| Rect::from_min_size(top + vec2(0.0, row as f32 * ROW), vec2(width, ROW));
        ui.set_height(rows.count() as f32 * ROW);
        let (Ok(row) | Err(row)) = rows.row(selected);
        widgets::follow(ui, (selected, rows.only.is_some(), rows.cases), place(row));

        let in_view = (view.top() / ROW) as usize..(view.bottom() / ROW).ceil() as usize;
        tab.look_at(rows.case(in_view.start).unwrap_or(0));
        let ui = widgets::children_of(ui, list.id);
        for (row, case) in in_view.filter_map(|row| Some((row, rows.case(row)?))) {
            row_ui(&ui, place(row), tab, case, pass);
        }
    });
}

fn row_ui<S: Study>(ui: &Ui, rect: Rect, tab: &Tab<S>, case: usize, pass: &mut Pass) {
    let (colours, is_selected) = (Colours::of(ui), case == tab.content().selected());
    let response = ui.interact(rect, list_id().with(case), Sense::CLICK);
    if response.clicked() {
        pass.send(TabCommand::Select(case));
        // The folded list covers the board.
        egui::Popup::close_all(ui.ctx());
    }
    let (answer, colour) = match tab.answers().get(case) {
        Some(Answer::Presses(presses)) => (counted(presses, "press"), colours.text),
        Some(Answer::Board(_)) => ("Solvable".into(), colours.text),
        Some(Answer::Impossible) => ("Impossible".into(), colours.warning),
        None => ("…".into(), colours.muted),
    };
    let verdict = tab
        .check()
        .and_then(|check| check.is_right(tab.answers(), case));
    let verdict = verdict.map(|right| {
        if right {
            (", right", "✓", colours.good)
        } else {
            (", wrong", "✗", colours.bad)
        }
    });
    let name = || {
        format!(
            "Case {}: {answer}{}",
            case + 1,
            verdict.map_or("", |(word, ..)| word)
        )
    };
    response.widget_info(|| WidgetInfo::labeled(Role::ListBoxOption, true, name()));
    widgets::set_current(ui, list_id(), response.id, is_selected);

    let (painter, font, inner) = (
        ui.painter(),
        FontId::proportional(13.0),
        rect.shrink2(vec2(7.0, 0.0)),
    );
    if is_selected || response.hovered() {
        painter.rect_filled(
            rect,
            RADIUS,
            if is_selected {
                colours.selection
            } else {
                colours.hover
            },
        );
    }
    let number_font = if is_selected {
        super::theme::bold(12.0)
    } else {
        FontId::proportional(12.0)
    };
    painter.text(
        inner.left_center(),
        Align2::LEFT_CENTER,
        case + 1,
        number_font,
        colours.muted,
    );
    let mut right = inner.right_center();
    if let Some((_, sign, colour)) = verdict {
        right.x = painter
            .text(
                right,
                Align2::RIGHT_CENTER,
                sign,
                super::theme::bold(14.0),
                colour,
            )
            .left()
            - 4.0;
    }
    painter.text(right, Align2::RIGHT_CENTER, &answer, font, colour);
}
