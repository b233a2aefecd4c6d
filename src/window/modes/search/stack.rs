//! The searches that have no queue: the two with a stack, and every set of presses.

use egui::{Rect, Ui, Vec2, pos2, vec2};

use super::drawing::{self, board_size_within, card_ui, paint_arrow, paint_board};
use super::masks;
use crate::flip::Board;
use crate::grid::{Cell, Size};
use crate::language::{listed, say};
use crate::picture::Look;
use crate::search::flip::{Deepening, DeepeningEvent, DepthFirstEvent, DepthFirstMoment, EverySet};
use crate::window::boards::pen::{CAPTION_HEIGHT, Pen};
use crate::window::style::{fonts, palette};

const LINK: f32 = 30.0;

pub fn deepening_ui(ui: &Ui, area: Rect, search: &Deepening, look: Look) {
    let (main, strip) = drawing::split_off_strip(area);
    let boards = search.boards();
    let presses = search.presses();
    let before = boards[presses.len().saturating_sub(1)];
    let is_found = search.event == DeepeningEvent::Found;
    press_ui(ui, main, before, presses.last().copied(), is_found, look);

    let spoken = || {
        say!(
            "lesson-stack-spoken",
            count = presses.len(),
            cells = listed(&presses)
        )
    };
    let inner = card_ui(ui, strip, "strip", spoken);
    let limit = say!("lesson-stack-limit", count = search.limit);
    let bottom = say!("lesson-stack-bottom");
    let row = drawing::paint_strip_heading(ui, inner, &say!("lesson-stack"), &bottom, &limit);

    // There is a place for every press that the limit allows.
    paint_stack(ui, row, search.limit + 1, &boards, &presses, look);
}

pub fn depth_first_ui(ui: &Ui, area: Rect, moment: &DepthFirstMoment, look: Look) {
    let (main, strip) = drawing::split_off_strip(area);
    let (before, press) = match (moment.event, moment.top.last()) {
        (DepthFirstEvent::Seen(cell) | DepthFirstEvent::Popped(cell), _) => {
            (moment.board, Some(cell))
        }
        (_, Some(&(board, cell))) => (board, Some(cell)),
        (_, None) => (moment.board, None),
    };
    press_ui(
        ui,
        main,
        before,
        press,
        moment.event == DepthFirstEvent::Found,
        look,
    );

    let height = say!("lesson-stack-height", count = moment.depth);
    let title = say!("lesson-stack");
    let inner = card_ui(ui, strip, "strip", || format!("{title}: {height}"));
    let row = drawing::paint_strip_heading(ui, inner, &title, &height, &say!("lesson-stack-top"));
    // Only the top of a tall stack fits.
    let places = ((row.width() / (row.height() + LINK)) as usize).max(2);
    let hidden = moment.top.len().saturating_sub(places - 1);
    let (mut boards, presses): (Vec<Board>, Vec<Cell>) =
        moment.top[hidden..].iter().copied().unzip();
    boards.push(moment.board);
    paint_stack(ui, row, places, &boards, &presses, look);
}

/// A row of places for boards, with each press between the two boards that it joins.
fn paint_stack(ui: &Ui, row: Rect, places: usize, boards: &[Board], presses: &[Cell], look: Look) {
    let widest = row.width() / places as f32;
    let link = LINK.min(0.4 * widest);
    let size = board_size_within(&boards[0], vec2(widest - link, row.height()));
    for index in 0..places {
        let left = row.left() + index as f32 * (size.x + link);
        let rect = Rect::from_min_size(pos2(left, row.center().y - size.y / 2.0), size);
        match boards.get(index) {
            Some(&board) => {
                paint_board(ui, rect, board, presses.get(index).copied(), look);
            }
            None => drawing::paint_empty_place(ui, rect),
        }
        if let Some(cell) = presses.get(index) {
            let between = rect
                .with_min_x(rect.right() + 1.0)
                .with_max_x(rect.right() + link - 1.0);
            Pen::new(ui, fonts::medium(12.0), palette(ui).accent)
                .centre(between, &cell.to_string());
        }
    }
}

pub fn every_set_ui(ui: &Ui, area: Rect, search: &EverySet, look: Look) {
    let (main, strip) = drawing::split_off_strip(area);
    let press = search.latest();
    let before = press.map_or(search.board(), |cell| search.board().pressed(cell));
    press_ui(ui, main, before, press, search.is_finished(), look);

    let (left, right) = drawing::halves(strip);
    let size = search.board().size();
    set_ui(ui, left, &say!("lesson-set-now"), size, Some(search.set()));
    set_ui(ui, right, &say!("lesson-set-best"), size, search.best());
}

/// A set of presses, as dots on a grid and by name.
fn set_ui(ui: &Ui, area: Rect, title: &str, size: Size, set: Option<Vec<Cell>>) {
    let text = match &set {
        None => say!("lesson-set-none"),
        Some(cells) if cells.is_empty() => say!("lesson-set-empty"),
        Some(cells) => cells
            .iter()
            .map(Cell::to_string)
            .collect::<Vec<_>>()
            .join(" "),
    };
    let inner = card_ui(ui, area, title, || format!("{title}: {text}"));
    let colours = palette(ui);

    let shape = vec2(size.columns() as f32, size.rows() as f32);
    let pitch = (vec2(0.35 * inner.width(), inner.height()) / shape)
        .min_elem()
        .min(22.0);
    let corner = inner.left_center() - vec2(0.0, pitch * shape.y / 2.0);
    for cell in size.cells() {
        let centre =
            corner + (vec2(cell.column() as f32, cell.row() as f32) + Vec2::splat(0.5)) * pitch;
        let is_in_set = set.as_ref().is_some_and(|cells| cells.contains(&cell));
        let fill = if is_in_set {
            colours.accent
        } else {
            colours.hover
        };
        ui.painter().circle_filled(centre, 0.36 * pitch, fill);
    }
    let words = inner.with_min_x(corner.x + pitch * shape.x + 12.0);
    let (upper, lower) = words
        .shrink2(vec2(0.0, 0.15 * words.height()))
        .split_top_bottom_at_fraction(0.5);
    Pen::strong(ui, 13.0).left(upper, title);
    Pen::muted(ui, 13.0).left(lower, &text);
}

/// One press: the board that it is made on, and the child.
fn press_ui(ui: &Ui, area: Rect, board: Board, press: Option<Cell>, is_found: bool, look: Look) {
    let inner = card_ui(ui, area, "main", || board.hex());
    let (left, right) = inner.split_left_right_at_fraction(0.5);
    let title = match press {
        Some(_) => say!("lesson-before-press"),
        None => say!("lesson-the-puzzle"),
    };
    let left = left.shrink2(vec2(LINK / 2.0, 0.0));
    let before = masks::board_with_bits_ui(ui, left, &title, board, press, look);
    let after = Rect::from_center_size(pos2(right.center().x, before.center().y), before.size());
    let Some(cell) = press else {
        return drawing::paint_empty_place(ui, after);
    };
    paint_arrow(ui, pos2(inner.center().x, before.center().y), press);
    if is_found {
        drawing::paint_highlight(ui, after.expand(3.0), palette(ui).good);
    }
    paint_board(ui, after, board.pressed(cell), None, look);
    let above = after.center_top() - vec2(0.0, CAPTION_HEIGHT / 2.0 + 4.0);
    Pen::strong(ui, 13.0).caption(above, right.width(), &say!("lesson-after-press"));
}
