//! "Watch the search": one layer's boards, in the order they were queued.

use egui::{
    Align, Rect, Role, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::pieces::paint_thumbnail;
use crate::flip::Board;
use crate::model::flip::{Action, Phase, Search};
use crate::ui::colours::Colours;
use crate::ui::pass::Pass;
use crate::ui::tab_view::Caption;
use crate::ui::theme::{self, RADIUS};
use crate::ui::widgets::{self, Grid, board_id};
use crate::words::{counted, grouped};

/// The sides that a thumbnail's tile may have. The largest at which the whole layer fits is used.
const TILES: [f32; 6] = [110.0, 84.0, 66.0, 54.0, 46.0, 40.0];

pub(super) fn layer_ui(ui: &mut Ui, area: Rect, search: &Search, pass: &mut Pass) -> Caption {
    let (colours, depth) = (Colours::of(ui), search.depth());
    let layer = search.tree.layers()[depth].clone();
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(area));
    ui.spacing_mut().item_spacing.y = 0.0;
    let title = format!(
        "Layer {depth}: {} at {} from the goal",
        counted(layer.len(), "board"),
        counted(depth, "press")
    );
    widgets::fitted_line(
        ui,
        &title,
        theme::bold(13.0),
        colours.text,
        20.0,
        Align::Min,
    );

    let frame = ui.available_rect_before_wrap().shrink2(vec2(0.0, 1.0));
    let response = ui.interact(frame, board_id(), Sense::focusable_noninteractive());
    response.widget_info(|| WidgetInfo::labeled(Role::ListBox, true, "Queued boards"));
    let outline = if response.has_focus() {
        (2.0, colours.accent)
    } else {
        (1.0, colours.outline)
    };
    ui.painter()
        .rect(frame, RADIUS, colours.panel, outline, StrokeKind::Inside);
    let room = frame.shrink(5.0);
    let columns = |tile: f32| (((room.width() - 8.0) / tile) as usize).max(1);
    let fits = |&tile: &f32| layer.len().div_ceil(columns(tile)) as f32 * tile <= room.height();
    let tile = TILES
        .into_iter()
        .find(fits)
        .unwrap_or(TILES[TILES.len() - 1]);
    pass.transient.thumbnail_columns = columns(tile);
    tiles_ui(
        &mut ui.new_child(UiBuilder::new().max_rect(room)),
        search,
        tile,
        pass,
    );
    caption(search)
}

fn tiles_ui(ui: &mut Ui, search: &Search, tile: f32, pass: &mut Pass) {
    let (colours, queued, selected) = (Colours::of(ui), search.in_view(), search.selected());
    let columns = pass.transient.thumbnail_columns;
    ScrollArea::vertical()
        .id_salt("layer")
        .auto_shrink(false)
        .show_viewport(ui, |ui, view| {
            let corner = ui.max_rect().center_top() - vec2(columns as f32 * tile / 2.0, 0.0);
            let rect = |place: usize| {
                let index = place.saturating_sub(queued.start);
                Rect::from_min_size(
                    corner + vec2((index % columns) as f32, (index / columns) as f32) * tile,
                    Vec2::splat(tile),
                )
            };
            ui.set_height(queued.len().div_ceil(columns) as f32 * tile);
            let newest = if pass.session.settings.reduced_motion {
                queued.start
            } else {
                queued.end.saturating_sub(1)
            };
            widgets::follow(
                ui,
                selected.unwrap_or(newest),
                rect(selected.unwrap_or(newest)),
            );

            let first_of = |row: f32| (queued.start + row as usize * columns).min(queued.end);
            let ui = widgets::children_of(ui, board_id());
            for place in first_of(view.top() / tile)..first_of((view.bottom() / tile).ceil()) {
                let (board, is_selected) = (search.tree.board(place), selected == Some(place));
                let response = ui.interact(rect(place), board_id().with(place), Sense::CLICK);
                let name = || format!("Queued board {}, mask {}", place + 1, board.hex());
                response.widget_info(|| WidgetInfo::labeled(Role::ListBoxOption, true, name()));
                widgets::set_current(&ui, board_id(), response.id, is_selected);
                if response.clicked() {
                    pass.send(Action::Pick(place));
                }
                if is_selected || response.hovered() {
                    ui.painter().rect_filled(
                        rect(place),
                        RADIUS,
                        if is_selected {
                            colours.accent
                        } else {
                            colours.outline
                        },
                    );
                }
                if search.puzzle == Some(place) {
                    ui.painter().rect_stroke(
                        rect(place),
                        RADIUS,
                        (2.5, colours.warning),
                        StrokeKind::Inside,
                    );
                }
                let press = search
                    .tree
                    .parent(place)
                    .filter(|_| is_selected)
                    .map(|(_, cell)| cell);
                paint_thumbnail(
                    ui.painter(),
                    &Grid::within(rect(place).shrink(0.06 * tile + 2.0), board.size()),
                    &board,
                    press,
                );
            }
        });
}

/// The board that an arrow key leads to.
pub(super) fn moved(search: &Search, down: isize, right: isize, columns: usize) -> usize {
    let queued = search.in_view();
    let next = search
        .selected()
        .map(|place| place.saturating_add_signed(down * columns as isize + right));
    next.unwrap_or(queued.start)
        .min(queued.end.saturating_sub(1))
        .max(queued.start)
}

/// A reminder of the board that the search is looking for.
pub(super) fn puzzle_ui(ui: &mut Ui, board: &Board) {
    ui.label(
        egui::RichText::new("The puzzle")
            .small()
            .color(Colours::of(ui).warning),
    );
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(ui.available_width() - 8.0), Sense::hover());
    paint_thumbnail(ui.painter(), &Grid::within(rect, board.size()), board, None);
    ui.label(egui::RichText::new(board.hex()).monospace().weak());
}

fn caption(search: &Search) -> Caption {
    let (queued, depth) = (grouped(search.queued()), search.depth());
    let state = match search.phase() {
        Phase::Queueing if depth == 0 => "The queue starts with the goal".into(),
        Phase::Queueing => format!(
            "Trying every press on layer {}: {queued} queued in all",
            depth - 1
        ),
        Phase::Met => format!("The puzzle is met in layer {depth}, after {queued} boards in all"),
        Phase::Tracing(pointers) if depth == 0 => {
            format!("Home after {}", counted(pointers, "parent pointer"))
        }
        Phase::Tracing(_) => format!("Following the parent pointer to layer {depth}"),
        Phase::Exhausted => format!("The queue runs out after {queued} boards, without the puzzle"),
    };
    let help = search.selected().map(|place| {
        let mask = search.tree.board(place).hex();
        match search.tree.parent(place) {
            Some((parent, cell)) => {
                format!(
                    "{mask} was reached from its parent {} by pressing {cell}.",
                    search.tree.board(parent).hex()
                )
            }
            None => format!("{mask} is finished, so it has no parent."),
        }
    });
    Caption::new(
        state,
        help.unwrap_or("Select a board to see its parent.".into()),
    )
}
