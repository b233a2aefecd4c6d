//! The small things that every picture of a search is made of.

use egui::{Color32, Id, Pos2, Rect, Role, StrokeKind, Ui, Vec2, vec2};

use crate::flip::Board;
use crate::grid::Cell;
use crate::picture::{FlipPicture, Look, Shape};
use crate::window::boards::pen::{CAPTION_HEIGHT, Pen};
use crate::window::style::{fonts, icons, palette};
use crate::window::widgets;

/// In a narrower panel the counters stand under each other and the methods' names are smaller, so
/// that all stay readable.
pub const WIDE_PANEL: f32 = 280.0;

pub const CARD_GAP: f32 = 10.0;

/// Paints a card, and returns the room inside it. A screen reader knows it by `description`.
pub fn card_ui(ui: &Ui, rect: Rect, name: &str, description: impl Fn() -> String) -> Rect {
    let id = Id::unique(("card", name));
    widgets::describe(ui, rect, id, Role::Image, description);
    let colours = palette(ui);
    let edge = (1.0, colours.rule);
    ui.painter()
        .rect(rect, 12.0, colours.panel, edge, StrokeKind::Inside);
    let margin: f32 = if rect.width() >= 600.0 { 16.0 } else { 9.0 };
    rect.shrink(margin.min(0.1 * rect.height()))
}

/// The main card, and a low one under it.
pub fn split_off_strip(area: Rect) -> (Rect, Rect) {
    let height = (0.185 * area.height()).clamp(82.0, 120.0);
    let (main, strip) = area.split_top_bottom_at_y(area.bottom() - height);
    (main.with_max_y(main.bottom() - CARD_GAP), strip)
}

/// Two cards side by side.
pub fn halves(area: Rect) -> (Rect, Rect) {
    let (left, right) = area.split_left_right_at_fraction(0.5);
    let left = left.with_max_x(left.right() - CARD_GAP / 2.0);
    (left, right.with_min_x(left.right() + CARD_GAP))
}

/// Paints a board as large as fits, with a dot on a press. Returns the rectangle that it takes.
pub fn paint_board(ui: &Ui, rect: Rect, board: Board, press: Option<Cell>, look: Look) -> Rect {
    let mut picture = FlipPicture::plain(board, look);
    picture.dotted = press;
    widgets::paint_flip(ui, rect, &picture).whole()
}

/// Makes what is under it pale, for a board that does not count.
pub fn paint_veil(ui: &Ui, rect: Rect) {
    let veil = palette(ui).panel.gamma_multiply(0.5);
    ui.painter().rect_filled(rect.expand(1.0), 0.0, veil);
}

/// A place that nothing has filled yet.
pub fn paint_empty_place(ui: &Ui, rect: Rect) {
    let outline = Shape::dashed_outline(rect, 1.0, palette(ui).outline);
    widgets::paint_shapes(ui.painter(), vec![outline]);
}

pub fn paint_highlight(ui: &Ui, rect: Rect, colour: Color32) {
    let fill = palette(ui).selection;
    ui.painter()
        .rect(rect, 8.0, fill, (2.0, colour), StrokeKind::Outside);
}

/// An arrow to the right, with the press that it stands for above it.
pub fn paint_arrow(ui: &Ui, centre: Pos2, press: Option<Cell>) {
    let colour = palette(ui).muted;
    widgets::paint_icon(ui, centre, icons::ONWARD, 19.0, colour);
    if let Some(cell) = press {
        let above = centre - vec2(0.0, 19.0);
        Pen::muted(ui, 12.5).caption(above, 34.0, &cell.to_string());
    }
}

/// The largest size with the board's shape that fits the room.
pub fn board_size_within(board: &Board, room: Vec2) -> Vec2 {
    let shape = vec2(board.size().columns() as f32, board.size().rows() as f32) + Vec2::splat(0.16);
    shape * (room / shape).min_elem().max(0.0)
}

/// The heading of a low card, with a remark at each end. Returns the room under it.
pub fn paint_strip_heading(ui: &Ui, inner: Rect, title: &str, start: &str, end: &str) -> Rect {
    let colours = palette(ui);
    let (line, rest) = inner.split_top_bottom_at_y(inner.top() + CAPTION_HEIGHT);
    let font = fonts::semibold(13.0);
    let after_title = line.left() + widgets::text_width(ui, title, &font) + 8.0;
    Pen::new(ui, font, colours.text).left(line, title);
    let remarks = line.with_min_x(after_title);
    Pen::muted(ui, 12.0).left(remarks, start);
    Pen::muted(ui, 12.0).right(remarks, end);
    rest.with_min_y(rest.top() + 0.08 * rest.height())
}
