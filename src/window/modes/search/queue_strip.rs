//! The queue as a row of boards, or both queues of a search from both ends.

use egui::{Align, Rect, StrokeKind, Ui, pos2, vec2};

use super::drawing;
use super::drawing::{CAPTION_HEIGHT, board_size_within, card_ui, paint_board};
use crate::flip::Board;
use crate::language::say;
use crate::picture::Look;
use crate::search::flip::{QueueEvent, QueueMoment, Side, Waiting};
use crate::window::style::{fonts, palette};
use crate::window::widgets::paint_fitted;

const BOARD_GAP: f32 = 7.0;
/// For the count of the boards between the two ends of the queue.
const MORE_WIDTH: f32 = 70.0;

pub fn queues_ui(ui: &Ui, area: Rect, moment: &QueueMoment, look: Look) {
    if !moment.has_two_ends {
        return strip_ui(
            ui,
            area,
            &say!("lesson-queue"),
            &moment.queue,
            moment.board,
            look,
        );
    }
    let (left, right) = area.split_left_right_at_fraction(0.5);
    let left = left.with_max_x(left.right() - drawing::CARD_GAP / 2.0);
    let right = right.with_min_x(right.left() + drawing::CARD_GAP / 2.0);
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
    let is_long = queue.count > 1;
    let back = if is_long {
        say!("lesson-queue-back")
    } else {
        String::new()
    };
    let muted = palette(ui).muted;
    let picture_room = inner.height() - CAPTION_HEIGHT;
    let picture = board_size_within(&shape, vec2(1.6, 0.92) * picture_room);
    let stride = picture.x + BOARD_GAP;

    let boards: Vec<Board> = [queue.front.as_slice(), queue.back.as_slice()].concat();
    let fits = boards.len() == queue.count && boards.len() as f32 * stride <= inner.width();
    let end_remark = if fits { "" } else { &back };
    let row =
        drawing::paint_strip_heading(ui, inner, name, &say!("lesson-queue-front"), end_remark);
    let paint_from = |left: f32, boards: &[Board]| {
        for (index, &board) in boards.iter().enumerate() {
            let rect = Rect::from_min_size(pos2(left + index as f32 * stride, row.top()), picture);
            paint_board(ui, rect, board, None, look);
        }
    };
    if boards.is_empty() {
        paint_fitted(
            ui,
            row,
            Align::Min,
            &say!("lesson-queue-empty"),
            fonts::regular(13.0),
            muted,
        );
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
        paint_fitted(
            ui,
            between.shrink(3.0),
            Align::Center,
            &more,
            fonts::regular(13.0),
            muted,
        );
    }
}
