//! Breadth-first search: the board taken from the queue, its parent, its children and the queue.

use egui::{Rect, StrokeKind, Ui, Vec2, pos2, vec2};

use super::drawing::{self, board_size_within, card_ui, paint_arrow, paint_board};
use super::{graph, masks};
use crate::flip::Board;
use crate::language::{say, with_commas};
use crate::picture::Look;
use crate::search::flip::{Child, ChildFate, QueueEvent, QueueMoment, Side, Waiting};
use crate::window::boards::pen::{CAPTION_HEIGHT, Pen};
use crate::window::style::{fonts, palette};

const ARROW_WIDTH: f32 = 30.0;
/// A narrower card leaves out the parent, so that the bits stay large enough to read.
const WIDE_CARD: f32 = 620.0;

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
        let right = right.with_min_x(right.left() + 12.0);
        graph::graph_ui(ui, right, graph, tried, &[], look);
    } else {
        let (left, children) = inner.split_left_right_at_x(at(0.53));
        let shows_parent = inner.width() >= WIDE_CARD;
        let (parent, taken) =
            left.split_left_right_at_x(at(if shows_parent { 0.175 } else { 0.0 }));
        let taken = taken.with_max_x(taken.right() - ARROW_WIDTH);
        let board = masks::board_with_bits_ui(ui, taken, &title(moment), moment.board, press, look);
        if shows_parent {
            paint_parent(ui, parent, board.center().y, moment, look);
        }
        let between = pos2(taken.right() + ARROW_WIDTH / 2.0, board.center().y);
        paint_arrow(ui, between, None);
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
    let width = area.width() - ARROW_WIDTH;
    let centre = pos2(area.left() + width / 2.0, middle);
    let Some((parent, cell)) = moment.parent else {
        Pen::muted(ui, 12.5).caption(centre, width + 8.0, &say!("lesson-no-parent"));
        return;
    };
    let room = Rect::from_center_size(centre, vec2(width, width.max(0.4 * area.height())));
    let board = paint_board(ui, room, parent, Some(cell), look);
    let above = board.center_top() - vec2(0.0, 15.0);
    Pen::strong(ui, 13.0).caption(above, width + 14.0, &say!("lesson-parent"));
    let note = match (moment.depth, moment.side) {
        (1, Side::Puzzle) => say!("lesson-parent-is-puzzle"),
        (1, Side::Goal) => say!("lesson-parent-is-goal"),
        (depth, _) => say!("lesson-parent-layer", layer = depth - 1),
    };
    let below = board.center_bottom() + vec2(0.0, 15.0);
    Pen::muted(ui, 12.0).caption(below, width + 14.0, &note);
    let between = pos2(area.right() - ARROW_WIDTH / 2.0 + 2.0, middle);
    paint_arrow(ui, between, Some(cell));
}

/// A place for each press, laid out like the board's cells if that leaves them large enough.
fn children_ui(ui: &Ui, area: Rect, moment: &QueueMoment, marks_last: bool, look: Look) {
    let presses = moment.board.game().presses();
    let picture_for = |columns: usize| {
        let rows = presses.len().div_ceil(columns);
        let place = area.size() / vec2(columns as f32, rows as f32);
        let room = (place - vec2(0.18 * place.x, CAPTION_HEIGHT + 3.0)).min(Vec2::splat(84.0));
        board_size_within(&moment.board, room)
    };
    let mut columns = moment.board.size().columns();
    for other in 2..=presses.len() {
        if picture_for(other).x > 1.3 * picture_for(columns).x {
            columns = other;
        }
    }
    let picture = picture_for(columns);
    let rows = presses.len().div_ceil(columns);
    let widest = area.width() / columns as f32;
    let stride = vec2(
        widest.min(picture.x + 24.0),
        picture.y + CAPTION_HEIGHT + 3.0,
    );
    let corner = area.center() - stride * vec2(columns as f32, rows as f32) / 2.0;

    let colours = palette(ui);
    for (index, &cell) in presses.iter().enumerate() {
        let offset = stride * vec2((index % columns) as f32, (index / columns) as f32);
        let place = Rect::from_min_size(corner + offset, stride);
        let rect = Rect::from_min_size(place.center_top() + vec2(-picture.x / 2.0, 4.0), picture);
        let Some(child) = moment.children.get(index) else {
            // The place of a single row is lower than its name.
            let lack = (CAPTION_HEIGHT - rect.height()).max(0.0);
            let rect = rect.with_max_y(rect.bottom() + lack);
            drawing::paint_empty_place(ui, rect);
            Pen::muted(ui, 12.0).caption(rect.center(), rect.width(), &cell.to_string());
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
        let ink = match child.fate {
            ChildFate::Seen => colours.muted,
            ChildFate::New | ChildFate::Finished | ChildFate::Met => colours.good,
        };
        let width = place.width() - 5.0;
        Pen::new(ui, fonts::medium(12.0), ink).caption(below, width, &child_name(child));
    }
}

const BOARD_GAP: f32 = 7.0;
/// For the count of the boards between the two ends of the queue.
const MORE_WIDTH: f32 = 70.0;

fn queues_ui(ui: &Ui, area: Rect, moment: &QueueMoment, look: Look) {
    if !moment.has_two_ends {
        let name = say!("lesson-queue");
        return strip_ui(ui, area, &name, &moment.queue, moment.board, look);
    }
    let (left, right) = drawing::halves(area);
    let halves = [
        (Side::Puzzle, left, say!("lesson-queue-of-puzzle")),
        (Side::Goal, right, say!("lesson-queue-of-goal")),
    ];
    for (side, half, name) in halves {
        let has_turn = side == moment.side;
        let queue = if has_turn {
            &moment.queue
        } else {
            &moment.other_queue
        };
        strip_ui(ui, half, &name, queue, moment.board, look);
        if has_turn && moment.event != QueueEvent::Start {
            let edge = (2.0, palette(ui).accent);
            ui.painter()
                .rect_stroke(half, 12.0, edge, StrokeKind::Inside);
        }
    }
}

/// `shape` is any board of the search, since the queue may be empty.
fn strip_ui(ui: &Ui, area: Rect, name: &str, queue: &Waiting, shape: Board, look: Look) {
    let spoken = || say!("lesson-strip-spoken", queue = name, count = queue.count);
    let inner = card_ui(ui, area, name, spoken);
    let picture_room = inner.height() - CAPTION_HEIGHT;
    let picture = board_size_within(&shape, vec2(1.6, 0.92) * picture_room);
    let stride = picture.x + BOARD_GAP;

    let boards: Vec<Board> = [queue.front.as_slice(), queue.back.as_slice()].concat();
    let fits = boards.len() == queue.count && boards.len() as f32 * stride <= inner.width();
    let mut end_remark = String::new();
    if !fits && queue.count > 1 {
        end_remark = say!("lesson-queue-back");
    }
    let front = say!("lesson-queue-front");
    let row = drawing::paint_strip_heading(ui, inner, name, &front, &end_remark);
    let paint_from = |left: f32, boards: &[Board]| {
        for (index, &board) in boards.iter().enumerate() {
            let rect = Rect::from_min_size(pos2(left + index as f32 * stride, row.top()), picture);
            paint_board(ui, rect, board, None, look);
        }
    };
    if boards.is_empty() {
        Pen::muted(ui, 13.0).left(row, &say!("lesson-queue-empty"));
    } else if fits {
        paint_from(row.left(), &boards);
    } else {
        let places = (((row.width() - MORE_WIDTH) / stride) as usize).clamp(2, boards.len());
        let at_back = (places / 3).max(1);
        let at_front = (places - at_back).min(queue.front.len());
        let back_start = row.right() - at_back as f32 * stride + BOARD_GAP;
        paint_from(row.left(), &boards[..at_front]);
        paint_from(back_start, &boards[boards.len() - at_back..]);
        let between = row
            .with_min_x(row.left() + at_front as f32 * stride)
            .with_max_x(back_start);
        let more = say!("lesson-more", count = queue.count - at_front - at_back);
        Pen::muted(ui, 13.0).centre(between.shrink(3.0), &more);
    }
}
