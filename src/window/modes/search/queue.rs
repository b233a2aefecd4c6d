//! Breadth-first search: the board taken from the queue, its parent, its children and the queue.

use egui::{Color32, Rect, Ui, Vec2, pos2, vec2};

use super::drawing;
use super::drawing::{
    CAPTION_HEIGHT, board_size_within, card_ui, paint_arrow, paint_board, paint_caption,
    paint_title,
};
use super::queue_strip::queues_ui;
use super::{graph, masks};
use crate::language::say;
use crate::language::with_commas;
use crate::picture::Look;
use crate::search::flip::{Child, ChildFate, QueueEvent, QueueMoment, Side};
use crate::window::style::{fonts, palette};

const ARROW_WIDTH: f32 = 30.0;

pub fn queue_ui(ui: &Ui, area: Rect, moment: &QueueMoment, shows_presses: bool, look: Look) {
    let (main, strip) = drawing::split_off_strip(area);
    let inner = card_ui(ui, main, "main", || description(moment));
    let at = |share: f32| inner.left() + share * inner.width();
    let mut press = moment.children.last().map(|child| child.cell);
    if !shows_presses && !moment.ends_the_search() {
        press = None;
    }

    if let Some(graph) = &moment.graph {
        let (left, right) = inner.split_left_right_at_x(at(0.33));
        let (taken, children) = left.split_top_bottom_at_fraction(0.62);
        masks::board_with_bits_ui(ui, taken, &title(moment), moment.board, press, look);
        children_ui(ui, children, moment, press.is_some(), look);
        let made = moment.children.last().map(|child| child.board);
        let tried = if press.is_some() { made } else { None };
        graph::graph_ui(
            ui,
            right.with_min_x(right.left() + 12.0),
            graph,
            tried,
            &[],
            look,
        );
    } else {
        let (left, children) = inner.split_left_right_at_x(at(0.53));
        let (parent, taken) = left.split_left_right_at_x(at(0.175));
        let taken = taken.with_max_x(taken.right() - ARROW_WIDTH);
        let board = masks::board_with_bits_ui(ui, taken, &title(moment), moment.board, press, look);
        paint_parent(ui, parent, board.center().y, moment, look);
        paint_arrow(
            ui,
            pos2(taken.right() + ARROW_WIDTH / 2.0, board.center().y),
            None,
        );
        children_ui(ui, children, moment, press.is_some(), look);
    }
    queues_ui(ui, strip, moment, look);
}

fn title(moment: &QueueMoment) -> String {
    match moment.event {
        QueueEvent::Start | QueueEvent::AlreadyFinished => say!("lesson-the-puzzle"),
        _ => say!("lesson-taken"),
    }
}

fn description(moment: &QueueMoment) -> String {
    let children: Vec<String> = moment.children.iter().map(child_name).collect();
    say!(
        "lesson-queue-spoken",
        mask = moment.board.hex(),
        children = with_commas(&children)
    )
}

fn child_name(child: &Child) -> String {
    match child.fate {
        ChildFate::New => say!("lesson-child-new", cell = child.cell),
        ChildFate::Seen => say!("lesson-child-seen", cell = child.cell),
        ChildFate::Finished => say!("lesson-child-finished", cell = child.cell),
        ChildFate::Met => say!("lesson-child-met", cell = child.cell),
    }
}

fn paint_parent(ui: &Ui, area: Rect, middle: f32, moment: &QueueMoment, look: Look) {
    let muted = palette(ui).muted;
    let width = area.width() - ARROW_WIDTH;
    let centre = pos2(area.left() + width / 2.0, middle);
    let Some((parent, cell)) = moment.parent else {
        paint_caption(
            ui,
            centre,
            width + 8.0,
            &say!("lesson-no-parent"),
            fonts::regular(12.5),
            muted,
        );
        return;
    };
    let room = Rect::from_center_size(centre, vec2(width, width.max(0.4 * area.height())));
    let board = paint_board(ui, room, parent, Some(cell), look);
    let above = board.center_top() - vec2(0.0, 15.0);
    paint_title(ui, above, width + 14.0, &say!("lesson-parent"));
    let note = match (moment.depth, moment.side) {
        (1, Side::Puzzle) => say!("lesson-parent-is-puzzle"),
        (1, Side::Goal) => say!("lesson-parent-is-goal"),
        (depth, _) => say!("lesson-parent-layer", layer = depth - 1),
    };
    let below = board.center_bottom() + vec2(0.0, 15.0);
    paint_caption(ui, below, width + 14.0, &note, fonts::regular(12.0), muted);
    paint_arrow(
        ui,
        pos2(area.right() - ARROW_WIDTH / 2.0 + 2.0, middle),
        Some(cell),
    );
}

/// A place for each press, laid out like the board's cells if that leaves them large enough.
fn children_ui(ui: &Ui, area: Rect, moment: &QueueMoment, marks_last: bool, look: Look) {
    let size = moment.board.size();
    let picture_for = |columns: usize| {
        let rows = size.area().div_ceil(columns);
        let place = area.size() / vec2(columns as f32, rows as f32);
        let room = (place - vec2(0.18 * place.x, CAPTION_HEIGHT + 3.0)).min(Vec2::splat(84.0));
        board_size_within(&moment.board, room)
    };
    let mut columns = size.columns();
    for other in 2..=size.area() {
        if picture_for(other).x > 1.3 * picture_for(columns).x {
            columns = other;
        }
    }
    let picture = picture_for(columns);
    let rows = size.area().div_ceil(columns);
    let widest = area.width() / columns as f32;
    let stride = vec2(
        widest.min(picture.x + 24.0),
        picture.y + CAPTION_HEIGHT + 3.0,
    );
    let corner = area.center() - stride * vec2(columns as f32, rows as f32) / 2.0;

    let colours = palette(ui);
    for (index, cell) in size.cells().enumerate() {
        let offset = stride * vec2((index % columns) as f32, (index / columns) as f32);
        let place = Rect::from_min_size(corner + offset, stride);
        let rect = Rect::from_min_size(place.center_top() + vec2(-picture.x / 2.0, 4.0), picture);
        let Some(child) = moment.children.get(index) else {
            drawing::paint_empty_place(ui, rect);
            let font = fonts::regular(12.0);
            paint_caption(
                ui,
                rect.center(),
                rect.width(),
                &cell.to_string(),
                font,
                colours.muted,
            );
            continue;
        };
        let is_latest = marks_last && index + 1 == moment.children.len();
        if is_latest {
            let is_found = moment.ends_the_search();
            let colour = if is_found {
                colours.good
            } else {
                colours.accent
            };
            drawing::paint_highlight(ui, place.shrink(2.0), colour);
        }
        paint_board(ui, rect, child.board, Some(cell), look);
        if child.fate == ChildFate::Seen && !is_latest {
            drawing::paint_veil(ui, rect);
        }
        let below = pos2(rect.center().x, rect.bottom() + CAPTION_HEIGHT / 2.0 - 2.0);
        let font = fonts::medium(12.0);
        paint_caption(
            ui,
            below,
            place.width() - 5.0,
            &child_name(child),
            font,
            ink(ui, child.fate),
        );
    }
}

fn ink(ui: &Ui, fate: ChildFate) -> Color32 {
    match fate {
        ChildFate::Seen => palette(ui).muted,
        ChildFate::New | ChildFate::Finished | ChildFate::Met => palette(ui).good,
    }
}
