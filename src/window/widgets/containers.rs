//! Regions, cards, lists and scrolling.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{
    Align, Color32, Frame, Id, Layout, Margin, Rect, Response, Role, ScrollArea, Sense, Ui,
    UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::focus::{reveal_focus, set_current};
use crate::window::style::{RADIUS, palette};

/// Fills a fixed rectangle. Whatever it holds cannot push its neighbours around.
pub fn region<R>(ui: &mut Ui, name: &str, rect: Rect, content: impl FnOnce(&mut Ui) -> R) -> R {
    let builder = UiBuilder::new().scope_id(Id::unique(name)).max_rect(rect);
    content(&mut ui.new_child(builder.layout(Layout::top_down(Align::Min))))
}

/// A region that is filled from left to right, with this gap between its widgets.
pub fn row_region(ui: &mut Ui, name: &str, rect: Rect, gap: f32, content: impl FnOnce(&mut Ui)) {
    region(ui, name, rect, |ui| {
        ui.spacing_mut().item_spacing.x = gap;
        ui.with_layout(Layout::left_to_right(Align::Center), content);
    });
}

/// A scope whose widgets a screen reader finds inside another widget.
pub fn children_of(ui: &mut Ui, parent: Id) -> Ui {
    ui.new_child(UiBuilder::new().accessibility_parent(parent))
}

/// Scrolls the content if it is too high, and returns its height.
pub fn scrolling_ui(
    ui: &mut Ui,
    name: impl Hash + Debug,
    margin: Vec2,
    content: impl FnOnce(&mut Ui),
) -> f32 {
    let area = ScrollArea::vertical().id_salt(name).auto_shrink(false);
    let output = area.min_scrolled_height(0.0).show(ui, |ui| {
        Frame::new()
            .inner_margin(Margin::from(margin))
            .show(ui, content);
        reveal_focus(ui);
    });
    output.content_size.y.ceil()
}

/// For content that is placed by the height that it had when it was last drawn.
pub fn remembered_height(ui: &Ui, key: Id) -> Option<f32> {
    ui.data(|data| data.get_temp(key))
}

/// Notes a new height, and has the frame drawn again with it.
pub fn redraw_with_height(ui: &Ui, key: Id, height: f32) {
    ui.data_mut(|data| data.insert_temp(key, height));
    ui.ctx().request_discard("some content has another height");
    ui.ctx().request_repaint();
}

/// Scrolls to the rectangle whenever `what` changes, and otherwise leaves scrolling to the user.
pub fn follow(ui: &Ui, what: impl Hash + Debug, rect: Rect) {
    let key = ui.scope_id().with("followed");
    let now = Id::unique(what);
    if ui.data(|data| data.get_temp(key)) != Some(now) && !ui.is_sizing_pass() {
        ui.data_mut(|data| data.insert_temp(key, now));
        ui.scroll_to_rect(rect, None);
    }
}

pub fn card_ui(ui: &mut Ui, fill: Color32, content: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(fill).corner_radius(10).inner_margin(12);
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        content(ui);
    });
}

/// A list whose rows are all of one height. Only the rows in view are built, so its cost does not
/// grow with its length. It keeps the `current` row in view.
pub fn virtual_list_ui(
    ui: &mut Ui,
    list: Id,
    row_height: f32,
    rows: usize,
    current: usize,
    mut row_ui: impl FnMut(&Ui, usize, Rect),
) {
    let area = ScrollArea::vertical().id_salt(list).auto_shrink(false);
    area.min_scrolled_height(0.0).show_viewport(ui, |ui, view| {
        let corner = ui.max_rect().min;
        let size = vec2(ui.available_width(), row_height);
        let place = |row: usize| Rect::from_min_size(corner + vec2(0.0, row as f32 * size.y), size);
        ui.set_height(rows as f32 * row_height);
        // The rows beside the current one show what comes next, if there is room for them.
        let context = if view.height() >= 3.0 * row_height {
            row_height
        } else {
            0.0
        };
        // A resized window moves the rows, so the current one has to be found again.
        let heights = (row_height as u32, view.height().round() as u32);
        follow(
            ui,
            (current, rows, heights),
            place(current).expand2(vec2(0.0, context)),
        );

        let first = (view.top() / row_height) as usize;
        let end = ((view.bottom() / row_height).ceil() as usize).min(rows);
        let ui = children_of(ui, list);
        for row in first..end {
            row_ui(&ui, row, place(row));
        }
    });
}

/// A row that can be clicked, in a list that is one stop for the Tab key.
pub struct ListRow {
    pub list: Id,
    pub index: usize,
    pub name: String,
    pub is_current: bool,
}

impl ListRow {
    /// Paints the row's ground. The caller paints its contents.
    pub fn ui(self, ui: &Ui, rect: Rect) -> Response {
        let response = ui.interact(rect, self.list.with(self.index), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::ListBoxOption, true, &self.name));
        set_current(ui, self.list, response.id, self.is_current);

        let colours = palette(ui);
        if self.is_current {
            ui.painter()
                .rect_filled(rect, RADIUS + 2.0, colours.selection);
        } else if response.hovered() {
            ui.painter()
                .rect_filled(rect, RADIUS + 2.0, colours.control);
        }
        response
    }
}
