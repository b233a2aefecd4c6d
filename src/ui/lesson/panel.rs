//! The side panel of a lesson: the method, its pseudocode, its counters and the comparison.

use egui::{Align, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use super::code::code_ui;
use super::comparison::comparison_ui;
use super::{drawing, names};
use crate::language::say;
use crate::model::Lesson;
use crate::search::Moment;
use crate::ui::intent::ModelLink;
use crate::ui::style::{Colours, fonts};
use crate::ui::widgets::{self, paint_fitted, region};
use crate::words::grouped;

pub fn panel_ui(ui: &mut Ui, lesson: &Lesson, model: &mut ModelLink) {
    let method = lesson.choice().method;
    let is_roomy = ui.available_height() >= 600.0;
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        title_ui(ui, lesson, 24.0);
        let size = if is_roomy { fonts::BODY } else { fonts::SMALL };
        ui.label(RichText::new(names::idea(method)).size(size).weak());
    });
    ui.spacing_mut().item_spacing.y = 6.0;
    code_and_counters_ui(ui, lesson, if is_roomy { 20.0 } else { 16.0 });
    if !lesson.is_too_large() {
        comparison_ui(ui, lesson, model);
    }
}

/// A presentation has no side panel, so the code stands beside the picture.
pub fn code_card_ui(ui: &mut Ui, area: Rect, lesson: &Lesson) {
    let area = area.with_min_y(area.top() + 4.0);
    let inner = drawing::card_ui(ui, area, "code", || names::title(lesson.choice().method));
    region(ui, "code", inner.shrink(6.0), |ui| {
        title_ui(ui, lesson, 19.0);
        code_and_counters_ui(ui, lesson, 23.0);
    });
}

fn title_ui(ui: &mut Ui, lesson: &Lesson, size: f32) {
    let title = names::title(lesson.choice().method);
    let response = widgets::fitted_line_ui(ui, &title, fonts::bold(size), Colours::of(ui).text);
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, &title));
    widgets::announce(&response);
}

fn code_and_counters_ui(ui: &mut Ui, lesson: &Lesson, line_height: f32) {
    let choice = lesson.choice();
    let moment = lesson.position().map(|position| &position.moment);
    code_ui(ui, choice.method, moment, choice.step_size, line_height);
    ui.separator();
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::hover());
    let Some(position) = lesson.position() else {
        return;
    };
    let width = rect.width() / 3.0;
    for (index, (count, name)) in counters(&position.search_moment).into_iter().enumerate() {
        let corner = rect.min + vec2(index as f32 * width, 0.0);
        counter_ui(
            ui,
            Rect::from_min_size(corner, vec2(width - 5.0, rect.height())),
            count,
            &name,
        );
    }
}

fn counters(moment: &Moment) -> Vec<(usize, String)> {
    let presses = |count: usize| (count, say!("lesson-count-presses", count = count));
    match moment {
        Moment::Queue(moment) => vec![
            presses(moment.presses_tried),
            (
                moment.boards_seen,
                say!("lesson-count-seen", count = moment.boards_seen),
            ),
            (
                moment.repeats,
                say!("lesson-count-repeats", count = moment.repeats),
            ),
        ],
        Moment::Deepening(search) => vec![
            presses(search.presses_tried),
            (search.limit, say!("lesson-count-limit")),
            (search.presses().len(), say!("lesson-count-stack")),
        ],
        Moment::EverySet(search) => vec![
            presses(search.presses_tried),
            (search.set().len(), say!("lesson-count-set")),
            (
                search.solutions,
                say!("lesson-count-solutions", count = search.solutions),
            ),
        ],
        Moment::Backtracking(search) => vec![
            (
                search.placed,
                say!("lesson-count-placed", count = search.placed),
            ),
            (
                search.dead_ends,
                say!("lesson-count-dead-ends", count = search.dead_ends),
            ),
            (
                search.steps_back,
                say!("lesson-count-back", count = search.steps_back),
            ),
        ],
        // The ending counts nothing of its own.
        Moment::Ending(_) => Vec::new(),
    }
}

fn counter_ui(ui: &Ui, rect: Rect, count: usize, name: &str) {
    let figure = grouped(count);
    let response = ui.interact(
        rect,
        egui::Id::unique(("counter", rect.left() as i32)),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{figure} {name}")));
    let colours = Colours::of(ui);
    let (upper, lower) = rect.split_top_bottom_at_y(rect.top() + 27.0);
    paint_fitted(
        ui,
        upper,
        Align::Min,
        &figure,
        fonts::semibold(22.0),
        colours.text,
    );
    paint_fitted(
        ui,
        lower,
        Align::Min,
        name,
        fonts::regular(12.0),
        colours.muted,
    );
}
