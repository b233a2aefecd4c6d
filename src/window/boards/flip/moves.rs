//! The list of presses. Each row shows the board that its press is made on, so on small boards the
//! list is also the search's chain of parent pointers.

use egui::{Id, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use crate::language::say;
use crate::picture::FlipPicture;
use crate::puzzles::Case;
use crate::window::boards::pen::Pen;
use crate::window::boards::words::{goal_key, look_key};
use crate::window::intent::ModelLink;
use crate::window::playback::{Route, Transport};
use crate::window::settings::Section;
use crate::window::style::{BODY, SMALL, fonts, palette};
use crate::window::widgets::{self, ListRow};

/// The height that the list leaves for a folded section under it.
pub const FOLDED_METHOD: f32 = 52.0;
/// Rows shrink within these heights before the list scrolls.
const TALLEST_ROW: f32 = 56.0;
const SHORTEST_ROW: f32 = 40.0;
/// As a multiple of its height. A row of lamps would be lost in a square.
const WIDEST_THUMBNAIL: f32 = 2.2;
/// A longer mask would say nothing to anyone.
const MOST_PIECES_WITH_MASK: usize = 16;
/// The end of a row in which the pointer is on the mask.
const MASK_WIDTH: f32 = 72.0;
/// How far the rows' ground reaches into the panel's margin.
const BLEED: f32 = 10.0;

/// `reserved` is the height to leave for what follows. On the puzzle itself a click edits, so there
/// `shown_step` is `None`, and no row looks like the step to take.
pub fn moves_ui(
    ui: &mut Ui,
    route: &Route,
    shown_step: Option<usize>,
    reserved: f32,
    model: &mut ModelLink,
) {
    let shows_masks = model.session.settings().is_open(Section::Method);
    let rows = route.boards.len();
    let room = (ui.available_height() - reserved).max(4.0 * SHORTEST_ROW);
    let row_height = (room / rows as f32)
        .floor()
        .clamp(SHORTEST_ROW, TALLEST_ROW);
    let mut height = rows as f32 * row_height;
    if height > room + row_height {
        height = room;
    }
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let rect = rect.expand2(vec2(BLEED, 0.0));

    let list = Id::unique("list of presses");
    let response = ui.interact(rect, list, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::ListBox, true, say!("moves-name")));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    widgets::virtual_list_ui(
        ui,
        list,
        row_height,
        rows,
        route.playback.done(),
        |ui, index, rect| {
            let label = label(route, index, model);
            let mask = if shows_masks {
                mask(route, index)
            } else {
                None
            };
            let name = match &mask {
                Some(mask) => say!("move-with-mask", label = &label, mask = mask),
                None => label.clone(),
            };
            let row = ListRow {
                list,
                index,
                name,
                is_current: shown_step == Some(index),
            };
            let response = row.ui(ui, rect);
            if response.clicked() {
                model.send(Transport::Seek(index));
            }
            let mask_place = rect.with_min_x(rect.right() - MASK_WIDTH);
            if mask.is_some() && ui.rect_contains_pointer(mask_place) {
                response.on_hover_text(say!("move-mask-tip", look = look_key(model.look())));
            }
            let mut picture = FlipPicture::plain(route.boards[index], model.look());
            picture.dotted = route.presses.get(index).copied();
            paint_row(ui, rect.shrink2(vec2(BLEED, 5.0)), &picture, &label, mask);
        },
    );
}

fn label(route: &Route, index: usize, model: &ModelLink) -> String {
    if let Some(&cell) = route.presses.get(index) {
        return say!("move-press", number = index + 1, cell = cell);
    }
    let Case::Flip(_, goal) = model.tab().case() else {
        return String::new();
    };
    let reached = goal.met_by(&route.boards[index]);
    say!("goal-choice", goal = goal_key(reached, model.look()))
}

fn mask(route: &Route, index: usize) -> Option<String> {
    let board = &route.boards[index];
    (board.game().piece_count() <= MOST_PIECES_WITH_MASK).then(|| board.hex())
}

fn paint_row(ui: &Ui, rect: Rect, picture: &FlipPicture, label: &str, mask: Option<String>) {
    let colours = palette(ui);
    let size = picture.board.size();
    let shape = (size.columns() as f32 / size.rows() as f32).clamp(1.0, WIDEST_THUMBNAIL);
    let thumbnail = Rect::from_min_size(rect.min, rect.height() * vec2(shape, 1.0));
    widgets::paint_flip(ui, thumbnail, picture);
    let text = rect.with_min_x(thumbnail.right() + 12.0);
    Pen::strong(ui, BODY).left(text, label);
    if let Some(mask) = mask {
        Pen::new(ui, fonts::mono(SMALL), colours.muted).right(text, &mask);
    }
}
