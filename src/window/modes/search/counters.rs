//! The three counters under the pseudocode.

use egui::{Align, Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::drawing::WIDE_PANEL;
use crate::language::quoting::grouped;
use crate::language::say;
use crate::search::Moment;
use crate::window::style::{fonts, palette};
use crate::window::widgets::paint_fitted;

const SIDE_BY_SIDE_HEIGHT: f32 = 44.0;
const FIGURE_WIDTH: f32 = 72.0;

struct Counter {
    count: usize,
    name: String,
}

/// The room is taken even with no moment, so that nothing below moves when the search has run.
pub fn counters_ui(ui: &mut Ui, moment: Option<&Moment>, line_height: f32) {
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
    for (index, counter) in counters(moment).iter().enumerate() {
        let place = index as f32;
        if is_stacked {
            let corner = room.min + vec2(0.0, place * line_height);
            let row = Rect::from_min_size(corner, vec2(width, line_height));
            describe(ui, row, index, counter);
            paint_in_a_row(ui, row, counter);
        } else {
            let corner = room.min + vec2(place * width / 3.0, 0.0);
            let column = Rect::from_min_size(corner, vec2(width / 3.0 - 10.0, height));
            describe(ui, column, index, counter);
            paint_in_a_column(ui, column, counter);
        }
    }
}

fn counters(moment: &Moment) -> Vec<Counter> {
    let counter = |count, name| Counter { count, name };
    let presses = |count| counter(count, say!("lesson-count-presses", count = count));
    match moment {
        Moment::Queue(moment) => {
            let seen = say!("lesson-count-seen", count = moment.boards_seen);
            let repeats = say!("lesson-count-repeats", count = moment.repeats);
            vec![
                presses(moment.presses_tried),
                counter(moment.boards_seen, seen),
                counter(moment.repeats, repeats),
            ]
        }
        Moment::Deepening(search) => vec![
            presses(search.presses_tried),
            counter(search.limit, say!("lesson-count-limit")),
            counter(search.presses().len(), say!("lesson-count-stack")),
        ],
        Moment::EverySet(search) => {
            let solutions = say!("lesson-count-solutions", count = search.solutions);
            vec![
                presses(search.presses_tried),
                counter(search.set().len(), say!("lesson-count-set")),
                counter(search.solutions, solutions),
            ]
        }
        Moment::Backtracking(search) => {
            let placed = say!("lesson-count-placed", count = search.placed);
            let dead_ends = say!("lesson-count-dead-ends", count = search.dead_ends);
            let steps_back = say!("lesson-count-back", count = search.steps_back);
            vec![
                counter(search.placed, placed),
                counter(search.dead_ends, dead_ends),
                counter(search.steps_back, steps_back),
            ]
        }
        // The ending counts nothing of its own.
        Moment::Ending(_) => Vec::new(),
    }
}

fn describe(ui: &Ui, rect: Rect, index: usize, counter: &Counter) {
    let response = ui.interact(rect, Id::unique(("counter", index)), Sense::hover());
    let spoken = || format!("{} {}", grouped(counter.count), counter.name);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken()));
}

fn paint_in_a_column(ui: &Ui, rect: Rect, counter: &Counter) {
    let colours = palette(ui);
    let (upper, lower) = rect.split_top_bottom_at_y(rect.top() + 27.0);
    let figure = grouped(counter.count);
    let large = fonts::semibold(22.0);
    paint_fitted(ui, upper, Align::Min, &figure, large, colours.text);
    let small = fonts::regular(12.0);
    paint_fitted(ui, lower, Align::Min, &counter.name, small, colours.muted);
}

fn paint_in_a_row(ui: &Ui, rect: Rect, counter: &Counter) {
    let colours = palette(ui);
    let (left, right) = rect.split_left_right_at_x(rect.left() + FIGURE_WIDTH);
    let figure = grouped(counter.count);
    let bold = fonts::semibold(14.5);
    paint_fitted(ui, left, Align::Max, &figure, bold, colours.text);
    let right = right.with_min_x(right.left() + 7.0);
    let plain = fonts::regular(13.0);
    paint_fitted(ui, right, Align::Min, &counter.name, plain, colours.muted);
}
