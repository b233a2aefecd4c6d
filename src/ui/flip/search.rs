//! The search's layer: its boards, in the order in which they were queued.

use egui::{Id, Rect, Role, Sense, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

use crate::language::say;
use crate::model::{LayerSearch, Phase, TabCommand};
use crate::picture::FlipPicture;
use crate::ui::intent::ModelLink;
use crate::ui::style::Colours;
use crate::ui::widgets::{self, ListRow};

const TILE: f32 = 62.0;

/// Returns the sentence that goes under it.
pub fn layer_ui(ui: &mut Ui, area: Rect, search: &LayerSearch, model: &mut ModelLink) -> String {
    let colours = Colours::of(ui);
    ui.painter().rect(
        area,
        12.0,
        colours.panel,
        (1.0, colours.rule),
        StrokeKind::Inside,
    );
    let list = Id::unique("queued boards");
    let response = ui.interact(area, list, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::ListBox, true, say!("flip-search-heading")));

    let queued = search.in_view();
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(area.shrink(10.0)));
    let columns = ((ui.available_width() / TILE) as usize).max(1);
    let followed = search.selected().unwrap_or(queued.end.saturating_sub(1));
    let current = followed.saturating_sub(queued.start) / columns;
    let rows = queued.len().div_ceil(columns);
    widgets::virtual_list_ui(ui, list, TILE, rows, current, |ui, row, rect| {
        let places = queued.clone().skip(row * columns).take(columns);
        for (column, place) in places.enumerate() {
            let corner = rect.min + vec2(column as f32 * TILE, 0.0);
            let tile = Rect::from_min_size(corner, Vec2::splat(TILE));
            let board = search.tree.board(place);
            let item = ListRow {
                list,
                index: place,
                name: board.hex(),
                is_current: search.selected() == Some(place),
            };
            if item.ui(ui, tile).clicked() {
                model.send(TabCommand::PickQueued(place));
            }
            widgets::paint_flip(
                ui,
                tile.shrink(6.0),
                &FlipPicture::plain(board, model.look()),
            );
        }
    });
    sentence(search)
}

fn sentence(search: &LayerSearch) -> String {
    if let Some(place) = search.selected()
        && let Some((parent, cell)) = search.tree.parent(place)
    {
        let mask = search.tree.board(place).hex();
        let parent = search.tree.board(parent).hex();
        return say!(
            "flip-search-parent",
            mask = mask,
            parent = parent,
            cell = cell
        );
    }
    match search.phase() {
        Phase::Exhausted => say!("flip-search-exhausted", count = search.queued()),
        Phase::Tracing(pointers) => say!("flip-search-home", count = pointers),
        Phase::Queueing | Phase::Met => {
            say!(
                "flip-search-layer",
                layer = search.depth(),
                count = search.queued()
            )
        }
    }
}
