//! The large board as a widget: what is done to its cells, and what they are called.

use egui::accesskit::Action;
use egui::{
    Event, Id, PointerButton, Popup, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2,
};

use super::containers::children_of;
use super::focus::set_current;
use super::text::describe;
use crate::grid::Cell;
use crate::language::say;
use crate::picture::Grid;
use crate::puzzles::{Case, Kind};
use crate::window::command::BoardInput;
use crate::window::intent::ModelLink;

/// Room for the letters above a board.
const LETTERS: f32 = 23.0;
/// Keeps the cells of a 2×2 board from looking like a mistake.
const LARGEST_PITCH: f32 = 190.0;

/// The whole board is one stop for the Tab key.
pub fn board_id() -> Id {
    Id::unique("the board")
}

/// The large board, centred in the area, with room for its labels and its sums.
pub fn grid_within(area: Rect, case: Case) -> Grid {
    let room = match case.kind() {
        Kind::Flip => vec2(30.0, 3.0),
        Kind::Numbers => vec2(53.0, 20.0),
    };
    let size = case.size();
    let inner = Rect::from_min_max(area.min + vec2(room.x, LETTERS), area.max - room);
    let largest = vec2(size.columns() as f32, size.rows() as f32) * LARGEST_PITCH;
    let limited = Rect::from_center_size(inner.center(), inner.size().min(largest));
    Grid::within(limited, size, case.kind())
}

/// Names a board that can only be looked at, for screen readers.
pub fn describe_picture(ui: &Ui, grid: &Grid, name: impl Fn() -> String) {
    let id = board_id().with("picture");
    describe(ui, grid.whole(), id, Role::Image, name);
}

pub fn pointed_cell(board: &Response, grid: &Grid) -> Option<Cell> {
    grid.cell_at(board.hover_pos()?)
}

/// Sends what is done to the board. `cell_name` gives a cell's name and state, for screen readers.
pub fn board_ui(
    ui: &mut Ui,
    grid: &Grid,
    cell_name: impl Fn(Cell) -> String,
    model: &mut ModelLink,
) -> Response {
    let response = ui.interact(grid.whole(), board_id(), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, say!("board-name")));
    for input in pointer_inputs(ui, grid) {
        model.send(input);
    }
    // Naming each cell is wasted work unless a screen reader is listening.
    let is_heard = ui
        .ctx()
        .accesskit_node_builder(board_id(), |_| {})
        .is_some();
    if is_heard {
        let cells: Vec<Cell> = grid.size.cells().collect();
        let ui = &mut children_of(ui, board_id());
        for row in cells.chunks(grid.size.columns()) {
            row_ui(ui, grid, row, &cell_name, model);
        }
    }
    response
}

fn row_ui(
    ui: &mut Ui,
    grid: &Grid,
    cells: &[Cell],
    cell_name: impl Fn(Cell) -> String,
    model: &mut ModelLink,
) {
    let row_id = board_id().with(("row", cells[0].row()));
    let rect = grid.cell(cells[0]).with_max_x(grid.cells().right());
    ui.interact(rect, row_id, Sense::hover());
    ui.ctx()
        .accesskit_node_builder(row_id, |node| node.set_role(Role::Row));

    let ui = children_of(ui, row_id);
    for &cell in cells {
        let id = board_id().with(cell);
        describe(&ui, grid.cell(cell), id, Role::GridCell, || cell_name(cell));
        ui.ctx()
            .accesskit_node_builder(id, |node| node.add_action(Action::Click));
        set_current(&ui, board_id(), id, cell == model.tab().cursor());
        if ui.input(|input| input.has_accesskit_action_request(id, Action::Click)) {
            model.send(BoardInput::Click(cell));
        }
    }
}

/// What the board remembers of the pointer between frames.
#[derive(Clone, Copy, Default)]
struct PointerMemory {
    /// A click that closes a menu is not meant for the board.
    was_covered: bool,
    dragged_to: Option<Pos2>,
}

/// Read from the raw events, so that no quick click and no cell of a fast drag is missed.
fn pointer_inputs(ui: &Ui, grid: &Grid) -> Vec<BoardInput> {
    let mut memory: PointerMemory = ui
        .data(|data| data.get_temp(board_id()))
        .unwrap_or_default();
    let is_usable = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    let is_covered = Popup::is_any_open(ui.ctx()) || !is_usable;
    let takes_clicks = !is_covered && !memory.was_covered;

    let mut inputs = Vec::new();
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            } => {
                memory.dragged_to = None;
                let is_on_top = ui
                    .ctx()
                    .layer_id_at(pos)
                    .is_none_or(|top| top == ui.layer_id());
                let Some(cell) = grid.cell_at(pos) else {
                    continue;
                };
                if !pressed || !takes_clicks || !is_on_top {
                    continue;
                }
                // On macOS, Ctrl-click stands for a right click.
                let is_mac_right_click = modifiers.ctrl && ui.ctx().os().is_mac();
                if button == PointerButton::Primary && !modifiers.shift && !is_mac_right_click {
                    memory.dragged_to = Some(pos);
                    inputs.push(BoardInput::Click(cell));
                } else if matches!(button, PointerButton::Primary | PointerButton::Secondary) {
                    inputs.push(BoardInput::OtherClick(cell));
                }
            }
            Event::PointerMoved(to) => {
                if let Some(from) = memory.dragged_to {
                    inputs.extend(drags(grid, from, to));
                    memory.dragged_to = Some(to);
                }
            }
            _ => {}
        }
    }
    if !ui.input(|input| input.pointer.primary_down()) {
        memory.dragged_to = None;
    }
    memory.was_covered = is_covered;
    ui.data_mut(|data| data.insert_temp(board_id(), memory));
    inputs
}

/// One for each cell that the pointer has entered on its way.
fn drags(grid: &Grid, from: Pos2, to: Pos2) -> Vec<BoardInput> {
    let steps = (3.0 * from.distance(to) / grid.pitch)
        .ceil()
        .clamp(1.0, 500.0) as usize;
    let mut entered = Vec::new();
    let mut last = grid.cell_at(from);
    for step in 1..=steps {
        let cell = grid.cell_at(from.lerp(to, step as f32 / steps as f32));
        if cell != last {
            entered.extend(cell.map(BoardInput::Drag));
            last = cell;
        }
    }
    entered
}
