//! The Flip board, its list of presses and its rules.

mod moves;
mod rule;
mod rules;

pub use moves::{FOLDED_METHOD, moves_ui};
pub use rule::rule_ui;
pub use rules::{goals_ui, looks_ui, rules_name, rules_ui, size_ui};

use egui::{Rect, Response, StrokeKind, Ui};

use crate::grid::Cell;
use crate::language::say;
use crate::picture::{FlipPicture, Grid, Look};
use crate::window::intent::ModelLink;
use crate::window::playback::Route;
use crate::window::style::palette;
use crate::window::widgets::{self, board_id, paint_shapes};

/// The share of a step for which the pressed cell is only ringed, before the pieces turn.
const PAUSE: f32 = 0.25;
/// How long a piece takes to turn over after a click, in units of the style's animation time.
const CLICK_TURN: f32 = 2.0;

/// A board that takes clicks and keys. A mode places it, marks what is pointed at, and paints it.
pub struct LargeBoard {
    pub grid: Grid,
    pub response: Response,
    /// The cell under the pointer, or else the cursor's while the board has the focus.
    pub pointed: Option<Cell>,
}

impl LargeBoard {
    pub fn place(ui: &mut Ui, area: Rect, picture: &FlipPicture, model: &mut ModelLink) -> Self {
        let grid = widgets::grid_within(area, model.tab().case());
        let response = widgets::board_ui(ui, &grid, |cell| describe(picture, cell), model);
        let mut pointed = widgets::pointed_cell(&response, &grid);
        if pointed.is_none() && response.has_focus() {
            pointed = Some(model.tab().cursor());
        }
        Self {
            grid,
            response,
            pointed,
        }
    }

    pub fn paint(
        &self,
        ui: &Ui,
        mut picture: FlipPicture,
        steps: Option<&Route>,
        model: &ModelLink,
    ) {
        animate(ui, &mut picture, steps, model);
        paint_shapes(ui.painter(), picture.shapes(&self.grid));
        if self.response.has_focus() {
            paint_cursor(ui, &self.grid, model.tab().cursor());
        }
    }
}

pub fn mark_presses(picture: &mut FlipPicture, route: &Route) {
    let done = route.playback.done();
    picture.board = route.boards[done];
    picture.mark_presses(&route.presses, done);
    // The number leaves a piece that has begun to turn.
    if route.playback.progress() >= PAUSE {
        picture.numbered.retain(|&(_, number)| number > done + 1);
    }
}

/// Playback turns the pieces by its own clock. Any other change turns them in a moment.
pub fn animate(ui: &Ui, picture: &mut FlipPicture, steps: Option<&Route>, model: &ModelLink) {
    let Some(route) = steps else {
        return turn_changed_pieces(ui, picture);
    };
    turn_within(ui, picture, 0.0);
    let Some(pressed) = picture.ringed else {
        return;
    };
    if !route.playback.is_moving() {
        return;
    }
    let progress = route.playback.progress();
    let mut turned = egui::emath::easing::sin_in_out(((progress - PAUSE) / (1.0 - PAUSE)).max(0.0));
    if model.session.settings().reduced_motion {
        turned = turned.round();
    }
    for cell in picture.board.reach(pressed) {
        let resting = f32::from(picture.board.is_black(cell));
        picture.turning.push((cell, (resting - turned).abs()));
    }
}

/// Each piece that has changed since it was last drawn takes a moment to turn over.
pub fn turn_changed_pieces(ui: &Ui, picture: &mut FlipPicture) {
    turn_within(ui, picture, CLICK_TURN * ui.style().animation_time);
}

fn turn_within(ui: &Ui, picture: &mut FlipPicture, seconds: f32) {
    let size = picture.board.size();
    for cell in size.cells() {
        let is_black = picture.board.is_black(cell);
        let id = board_id().with((size, cell));
        let turn = ui.ctx().animate_bool_with_time(id, is_black, seconds);
        if turn != f32::from(is_black) && seconds > 0.0 {
            picture.turning.push((cell, turn));
        }
    }
}

fn describe(picture: &FlipPicture, cell: Cell) -> String {
    let game = picture.board.game();
    let side = match (picture.look, picture.board.is_black(cell)) {
        _ if game.is_plain_switch(cell) => say!("piece-switch"),
        _ if !game.has_piece(cell) => say!("piece-hole"),
        (Look::Discs, true) => say!("piece-black"),
        (Look::Discs, false) => say!("piece-white"),
        (Look::Lights, true) => say!("piece-on"),
        (Look::Lights, false) => say!("piece-off"),
    };
    let number = picture
        .numbered
        .iter()
        .find(|(numbered, _)| *numbered == cell);
    match (number, picture.ringed == Some(cell)) {
        (_, true) => say!("piece-next", cell = cell, side = side),
        (Some(&(_, number)), _) => {
            say!("piece-numbered", cell = cell, side = side, number = number)
        }
        _ if picture.dashed.contains(&cell) => say!("piece-marked", cell = cell, side = side),
        _ => say!("piece-plain", cell = cell, side = side),
    }
}

/// A line in two colours, so that it shows beside either side of a piece.
fn paint_cursor(ui: &Ui, grid: &Grid, cell: Cell) {
    let colours = palette(ui);
    let rect = grid.cell(cell);
    let width = (0.022 * grid.pitch).clamp(1.5, 3.0);
    let radius = 0.14 * grid.pitch;
    ui.painter()
        .rect_stroke(rect, radius, (width, colours.panel), StrokeKind::Inside);
    ui.painter()
        .rect_stroke(rect, radius, (width, colours.text), StrokeKind::Outside);
}

pub fn step_sentence(route: &Route, look: &str) -> String {
    let Some(&cell) = route.presses.get(route.playback.done()) else {
        return say!("flip-say-finished", count = route.presses.len());
    };
    let turned = route.boards[0].reach(cell).len();
    say!("flip-say-next", cell = cell, count = turned, look = look)
}
