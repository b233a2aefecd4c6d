//! The side panel of a lesson: the method, its pseudocode, its counters and the comparison.

use egui::{Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::code::code_ui;
use super::comparison::comparison_ui;
use super::drawing::{self, WIDE_PANEL};
use super::state::Lesson;
use super::words;
use crate::flip::Goal;
use crate::language::quoting::grouped;
use crate::language::say;
use crate::picture::Look;
use crate::puzzles::Case;
use crate::search::Moment;
use crate::window::actions::Action;
use crate::window::boards::pen::Pen;
use crate::window::intent::ModelLink;
use crate::window::style::{fonts, palette};
use crate::window::widgets::{self, Button, region};

pub fn panel_ui(ui: &mut Ui, lesson: &Lesson, model: &mut ModelLink) {
    let method = lesson.choice().method;
    let is_roomy = ui.available_height() >= 600.0;
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        title_ui(ui, lesson, if is_roomy { 24.0 } else { 20.0 });
        if is_roomy {
            widgets::muted_ui(ui, words::idea(method));
        }
        if let Some(goal) = goal_note(model) {
            widgets::note_ui(ui, goal);
        }
    });
    ui.spacing_mut().item_spacing.y = 6.0;
    code_and_counters_ui(ui, lesson, if is_roomy { 20.0 } else { 14.5 });
    if !lesson.is_too_large() {
        comparison_ui(ui, lesson, model);
    }
    // In a low window the idea comes last, so that all the bars are in view.
    if !is_roomy {
        widgets::note_ui(ui, words::idea(method));
    }
}

/// A presentation has no side panel, so the code stands beside the picture.
pub fn code_card_ui(ui: &mut Ui, area: Rect, lesson: &Lesson, model: &mut ModelLink) {
    let area = area.with_min_y(area.top() + 4.0);
    let inner = drawing::card_ui(ui, area, "code", || words::title(lesson.choice().method));
    region(ui, "code", inner.shrink(2.0), |ui| {
        title_ui(ui, lesson, 19.0);
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(goal) = goal_note(model) {
            widgets::fitted_line_ui(ui, &goal, fonts::regular(12.0), palette(ui).muted);
        }
        // The longest code and the counters have 15 lines, and the title and the button take the rest.
        let line_height = ((inner.height() - 105.0) / 15.0).clamp(13.0, 24.0);
        code_and_counters_ui(ui, lesson, line_height);
        // The counts answer questions that a teacher asks first, so they wait until they are wanted.
        if !lesson.is_too_large() {
            let button = Button::soft(Action::Compare.label()).on(lesson.shows_comparison());
            button.wide().act(ui, Action::Compare, model);
        }
    });
}

/// The usual goal, either colour, needs no note.
fn goal_note(model: &ModelLink) -> Option<String> {
    let Case::Flip(_, goal) = model.tab().case() else {
        return None;
    };
    match (goal, model.look()) {
        (Goal::Either, _) => None,
        (Goal::White, Look::Lights) => Some(say!("lesson-goal-off")),
        (Goal::Black, Look::Lights) => Some(say!("lesson-goal-on")),
        (Goal::White, Look::Discs) => Some(say!("lesson-goal-white")),
        (Goal::Black, Look::Discs) => Some(say!("lesson-goal-black")),
        (Goal::Picture(_), _) => Some(say!("lesson-goal-picture")),
    }
}

fn title_ui(ui: &mut Ui, lesson: &Lesson, size: f32) {
    let title = words::title(lesson.choice().method);
    let response = widgets::fitted_line_ui(ui, &title, fonts::bold(size), palette(ui).text);
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, &title));
    widgets::announce(&response);
}

fn code_and_counters_ui(ui: &mut Ui, lesson: &Lesson, line_height: f32) {
    let choice = lesson.choice();
    let moment = lesson.position().map(|position| &position.moment);
    code_ui(ui, choice.method, moment, choice.step_size, line_height);
    ui.separator();
    let search_moment = lesson.position().map(|position| &position.search_moment);
    counters_ui(ui, search_moment, line_height);
}

const SIDE_BY_SIDE_HEIGHT: f32 = 44.0;
const FIGURE_WIDTH: f32 = 72.0;

/// The room is taken even with no moment, so that nothing below moves when the search has run.
fn counters_ui(ui: &mut Ui, moment: Option<&Moment>, line_height: f32) {
    let width = ui.available_width();
    let is_stacked = width < WIDE_PANEL;
    let height = if is_stacked {
        3.0 * line_height
    } else {
        SIDE_BY_SIDE_HEIGHT
    };
    let (room, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
    let Some(moment) = moment else {
        return;
    };
    for (index, (count, name)) in words::counters(moment).into_iter().enumerate() {
        let place = index as f32;
        let figure = grouped(count);
        let rect = if is_stacked {
            let corner = room.min + vec2(0.0, place * line_height);
            let row = Rect::from_min_size(corner, vec2(width, line_height));
            let (left, right) = row.split_left_right_at_x(row.left() + FIGURE_WIDTH);
            Pen::strong(ui, 14.5).right(left, &figure);
            Pen::muted(ui, 13.0).left(right.with_min_x(right.left() + 7.0), &name);
            row
        } else {
            let corner = room.min + vec2(place * width / 3.0, 0.0);
            let column = Rect::from_min_size(corner, vec2(width / 3.0 - 10.0, height));
            let (upper, lower) = column.split_top_bottom_at_y(column.top() + 27.0);
            Pen::strong(ui, 22.0).left(upper, &figure);
            Pen::muted(ui, 12.0).left(lower, &name);
            column
        };
        let id = Id::unique(("counter", index));
        widgets::describe(ui, rect, id, Role::Label, || format!("{figure} {name}"));
    }
}
