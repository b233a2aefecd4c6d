//! The large Flip board.

use egui::{PointerButton, Rect, Response, StrokeKind, Ui};

use super::sentence::sentence;
use crate::grid::Cell;
use crate::language::say;
use crate::picture::{FlipPicture, Grid, Look};
use crate::puzzles::Case;
use crate::window::analysis::FlipAnalysis;
use crate::window::intent::ModelLink;
use crate::window::modes::{Mode, View};
use crate::window::playback::{Playback, Route};
use crate::window::style::{Colours, palette};
use crate::window::tab::Tab;
use crate::window::widgets;
use crate::window::widgets::{board_id, paint_shapes, to_rect};

/// The share of a step for which the pressed cell is only ringed, before the pieces turn.
const PAUSE: f32 = 0.25;
/// How long a piece takes to turn over after a click, in units of the style's animation time.
const CLICK_TURN: f32 = 2.0;

/// Returns the sentence that goes under the board.
pub fn board_ui(ui: &mut Ui, area: Rect, analysis: &FlipAnalysis, model: &mut ModelLink) -> String {
    let tab = model.tab();
    let grid = widgets::grid_within(area, tab.case());
    let mut picture = picture(tab, analysis, widgets::is_previewing_repair(ui));
    let response = widgets::board_ui(ui, &grid, |cell| describe(&picture, cell), model);

    let mut pointed = widgets::pointed_cell(&response, &grid);
    if pointed.is_none() && response.has_focus() {
        pointed = Some(tab.cursor());
    }
    let edited = just_edited(ui, &response, pointed, picture.look);
    // Most boards are impossible while a puzzle is half copied, and a proof would only distract.
    if edited.is_some() && picture.look == Look::Lights {
        picture.dashed.clear();
    }
    let is_won = matches!(tab.view(), View::Attempt) && tab.attempt().is_won();
    if let Some(cell) = pointed {
        let is_pressing = matches!(tab.view(), View::Attempt) && !is_won;
        let shows_proof = analysis.obstacle().is_some() && edited.is_none();
        picture.lit = if is_pressing || shows_proof {
            picture.board.reach(cell)
        } else {
            vec![cell]
        };
    }
    animate(ui, &mut picture, model);

    paint_shapes(ui.painter(), picture.shapes(&grid));
    let is_celebrating = is_won && tab.attempt().history().moves() > 0;
    // The badge of a win stands where the letters do.
    if !is_celebrating {
        paint_shapes(ui.painter(), grid.labels(palette(ui)));
    }
    if response.has_focus() {
        paint_cursor(ui, &grid, tab.cursor());
    }
    widgets::celebration_ui(ui, to_rect(grid.whole()), is_celebrating, model);
    sentence(ui, analysis, pointed, edited, model)
}

/// The cell of the latest plain click, for as long as the pointer stays on it. Lights are copied
/// one after another, so there it lasts until the pointer leaves the board.
fn just_edited(ui: &Ui, board: &Response, pointed: Option<Cell>, look: Look) -> Option<Cell> {
    let key = board_id().with("just edited");
    let mut edited: Option<Cell> = ui.data(|data| data.get_temp(key)).flatten();
    let is_editing = ui.input(|input| input.pointer.button_down(PointerButton::Primary))
        && board.is_pointer_button_down_on();
    if is_editing || board.clicked_by(PointerButton::Primary) {
        edited = pointed;
    }
    let has_moved_on = look == Look::Discs && edited != pointed;
    if has_moved_on || !board.contains_pointer() {
        edited = None;
    }
    ui.data_mut(|data| data.insert_temp(key, edited));
    edited
}

/// The board and its marks, before the pointer and time have their say.
fn picture(tab: &Tab, analysis: &FlipAnalysis, is_previewing: bool) -> FlipPicture {
    let mut picture = FlipPicture::plain(analysis.board, tab.content().look);
    if let Some((route, playback)) = tab.route() {
        mark_presses(&mut picture, route, &playback);
        // A ring means that a click takes the step. On the puzzle itself a click edits.
        if matches!(tab.view(), View::Puzzle) {
            picture.ringed = None;
        }
    } else if tab.mode() == Mode::TryIt {
        if let Case::Flip(now, _) = tab.attempt().history().now() {
            picture.board = now;
        }
        picture.ringed = tab.attempt().hint().and_then(|hint| hint.cell());
    } else if let Some(obstacle) = analysis.obstacle() {
        if is_previewing {
            picture.board = picture.board.turned(obstacle.repair.iter().copied());
            picture.dashed.clone_from(&obstacle.repair);
        } else {
            picture.dashed.clone_from(&obstacle.proof);
        }
    }
    picture
}

pub fn mark_presses(picture: &mut FlipPicture, route: &Route, playback: &Playback) {
    let done = playback.done();
    picture.board = route.boards[done];
    picture.ringed = route.presses.get(done).copied();
    for (index, &cell) in route.presses.iter().enumerate().skip(done) {
        // The number leaves a piece that has begun to turn.
        if index > done || playback.progress() < PAUSE {
            picture.numbered.push((cell, index + 1));
        }
    }
}

/// Playback turns the pieces by its own clock. Any other change turns them in a moment.
pub fn animate(ui: &Ui, picture: &mut FlipPicture, model: &ModelLink) {
    let playback = model.tab().playback();
    let press = match (playback, picture.ringed) {
        (Some(playback), Some(cell)) if playback.is_moving() => Some((cell, playback.progress())),
        _ => None,
    };
    let is_stepping = matches!(
        model.tab().view(),
        View::Solution(..) | View::ShowMe(..) | View::Test
    );
    if is_stepping {
        turn_within(ui, picture, 0.0);
    } else {
        turn_changed_pieces(ui, picture);
    }
    let Some((pressed, progress)) = press else {
        return;
    };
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
    let side = match (picture.look, picture.board.is_black(cell)) {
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
    let colours = Colours::of(ui);
    let rect = to_rect(grid.cell(cell));
    let width = (0.022 * grid.pitch).clamp(1.5, 3.0);
    let radius = 0.14 * grid.pitch;
    ui.painter()
        .rect_stroke(rect, radius, (width, colours.panel), StrokeKind::Inside);
    ui.painter()
        .rect_stroke(rect, radius, (width, colours.text), StrokeKind::Outside);
}
