//! The board as a widget: where its cells are, what was done to them, and what they are called.

use egui::accesskit::Action;
use egui::{
    Align2, Color32, Event, FontId, Id, Painter, PointerButton, Popup, Pos2, Rect, Response, Role,
    Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::{children_of, set_current};
use crate::grid::{Cell, Size, column_letter};
use crate::ui::colours::Colours;
use crate::ui::theme;

/// Room for the letters above a board and the numbers to its left.
const LABELS: f32 = 24.0;
const LARGEST_PITCH: f32 = 170.0;

/// The whole board is one stop for the Tab key.
pub(in crate::ui) fn board_id() -> Id {
    Id::unique("the board")
}

/// The cell so many rows down and columns right, stopping at the edges.
pub(in crate::ui) fn moved(size: Size, cell: Cell, down: isize, right: isize) -> Cell {
    let along = |from: usize, by, length: usize| from.saturating_add_signed(by).min(length - 1);
    let cell = size.clamp(cell);
    size.cell(
        along(cell.row(), down, size.rows()),
        along(cell.column(), right, size.columns()),
    )
    .unwrap_or(cell)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum Touch {
    Click(Cell),
    /// With the right button, or with Shift.
    OtherClick(Cell),
    /// A drag that began with a plain click has entered this cell.
    Drag(Cell),
}

#[derive(Clone, Copy, Debug)]
pub(in crate::ui) struct Grid {
    pub rect: Rect,
    pub size: Size,
    /// The side of a cell.
    pub pitch: f32,
}

impl Grid {
    /// The largest square-celled grid in the middle of the rectangle.
    pub fn within(area: Rect, size: Size) -> Self {
        let cells = vec2(size.columns() as f32, size.rows() as f32);
        let pitch = (area.size() / cells).min_elem().clamp(0.5, LARGEST_PITCH);
        Self {
            rect: Rect::from_center_size(area.center(), cells * pitch),
            size,
            pitch,
        }
    }

    /// The large board, with room for its labels and for `after` to its right and below it. As far as
    /// the area allows, it is centred on the whole of `ui`, like what lies under it.
    pub fn labelled(ui: &Ui, area: Rect, size: Size, after: Vec2) -> Self {
        let room = Rect::from_min_max(area.min + Vec2::splat(LABELS), area.max - after);
        let grid = Self::within(room, size);
        let shift =
            (ui.max_rect().center().x - room.center().x).max(room.left() - grid.rect.left());
        Self {
            rect: grid.rect.translate(vec2(shift, 0.0)),
            ..grid
        }
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        let corner = self.rect.min + vec2(cell.column() as f32, cell.row() as f32) * self.pitch;
        Rect::from_min_size(corner, Vec2::splat(self.pitch))
    }

    pub fn cell_at(&self, position: Pos2) -> Option<Cell> {
        let offset = (position - self.rect.min) / self.pitch;
        self.size
            .cell(offset.y as usize, offset.x as usize)
            .filter(|_| offset.min_elem() >= 0.0)
    }

    pub fn paint_labels(&self, ui: &Ui) {
        let (font, colour) = (
            FontId::proportional((0.7 * self.pitch).clamp(8.0, 13.0)),
            Colours::of(ui).muted,
        );
        for cell in self.size.cells() {
            let centre = self.cell_rect(cell).center();
            if cell.row() == 0 {
                let above = pos2(centre.x, self.rect.top() - 9.0);
                ui.painter().text(
                    above,
                    Align2::CENTER_BOTTOM,
                    column_letter(cell.column()),
                    font.clone(),
                    colour,
                );
            }
            if cell.column() == 0 {
                let beside = pos2(self.rect.left() - 11.0, centre.y);
                ui.painter().text(
                    beside,
                    Align2::RIGHT_CENTER,
                    cell.row() + 1,
                    font.clone(),
                    colour,
                );
            }
        }
    }

    /// The labels, and a frame that says that the board is not showing the puzzle as set up.
    pub fn paint_replaying(&self, ui: &Ui) {
        self.paint_labels(ui);
        self.paint_frame(ui, Colours::of(ui).accent);
    }

    fn paint_frame(&self, ui: &Ui, colour: Color32) {
        ui.painter().rect_stroke(
            self.rect.expand(5.0),
            14.0,
            Stroke::new(3.0, colour),
            StrokeKind::Outside,
        );
    }

    /// The moment of success, in place of the labels.
    pub fn paint_won(&self, ui: &Ui) {
        let colours = Colours::of(ui);
        self.paint_frame(ui, colours.good);
        let badge =
            Rect::from_center_size(self.rect.center_top() - vec2(0.0, 9.0), vec2(132.0, 32.0));
        ui.painter().rect_filled(badge, 16.0, colours.good);
        ui.painter().text(
            badge.center(),
            Align2::CENTER_CENTER,
            "✓ Solved!",
            theme::bold(17.0),
            colours.on_accent,
        );
    }

    /// Registers the board and its cells. `describe` gives a cell's state, for screen readers.
    pub fn interact(
        &self,
        ui: &mut Ui,
        cursor: Cell,
        describe: impl Fn(Cell) -> String,
    ) -> (Response, Vec<Touch>) {
        let response = ui.interact(self.rect, board_id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, "Board"));
        let mut touches = self.pointer_touches(ui);
        let ui = children_of(ui, board_id());
        for cell in self.size.cells() {
            let id = board_id().with(cell);
            let part = ui.interact(self.cell_rect(cell), id, Sense::hover());
            part.widget_info(|| {
                WidgetInfo::labeled(Role::GridCell, true, format!("{cell}, {}", describe(cell)))
            });
            ui.ctx()
                .accesskit_node_builder(id, |node| node.add_action(Action::Click));
            set_current(&ui, board_id(), id, cell == cursor);
            if ui.input(|input| input.has_accesskit_action_request(id, Action::Click)) {
                touches.push(Touch::Click(cell));
            }
        }
        (response, touches)
    }

    /// Read from the raw events, so that no quick click and no cell of a fast drag is missed.
    fn pointer_touches(&self, ui: &Ui) -> Vec<Touch> {
        let ctx = ui.ctx();
        let is_open = !Popup::is_any_open(ctx)
            && ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
        let was_open =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(board_id(), true), is_open));
        let is_free = |at| {
            is_open
                && was_open
                && ctx
                    .layer_id_at(at)
                    .is_none_or(|layer| layer == ui.layer_id())
        };
        let mut dragged_to: Option<Pos2> = ui.data(|data| data.get_temp(board_id())).flatten();
        let mut touches = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton {
                    pos,
                    button,
                    pressed,
                    modifiers,
                } => {
                    dragged_to = None;
                    let Some(cell) = self.cell_at(pos).filter(|_| pressed && is_free(pos)) else {
                        continue;
                    };
                    if button == PointerButton::Primary && !modifiers.shift {
                        dragged_to = Some(pos);
                        touches.push(Touch::Click(cell));
                    } else if matches!(button, PointerButton::Primary | PointerButton::Secondary) {
                        touches.push(Touch::OtherClick(cell));
                    }
                }
                Event::PointerMoved(to) => {
                    if let Some(from) = &mut dragged_to {
                        touches.extend(
                            self.cells_entered(std::mem::replace(from, to), to)
                                .map(Touch::Drag),
                        );
                    }
                }
                _ => {}
            }
        }
        let dragged_to = dragged_to.filter(|_| ui.input(|input| input.pointer.primary_down()));
        ui.data_mut(|data| data.insert_temp(board_id(), dragged_to));
        touches
    }

    fn cells_entered(&self, from: Pos2, to: Pos2) -> impl Iterator<Item = Cell> {
        let steps = (3.0 * from.distance(to) / self.pitch)
            .ceil()
            .clamp(1.0, 500.0) as usize;
        let at = move |step: usize| self.cell_at(from.lerp(to, step as f32 / steps as f32));
        (1..=steps).filter_map(move |step| at(step).filter(|_| at(step) != at(step - 1)))
    }
}

/// The mark of a proof or a conflict.
pub(in crate::ui) fn dashed_box(painter: &Painter, rect: Rect, stroke: Stroke) {
    let mut outline = Vec::new();
    egui::epaint::tessellator::path::rounded_rectangle(
        &mut outline,
        egui::epaint::RoundedRect::new(rect, 0.16 * rect.width()),
    );
    outline.extend(outline.first().copied());
    let dash = (rect.width() / 9.0).max(3.0);
    painter.extend(Shape::dashed_line(&outline, stroke, dash, 0.6 * dash));
}
