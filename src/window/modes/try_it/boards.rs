//! Both boards in Try it: their pictures, their instructions and the moment of a win.

use std::f32::consts::TAU;

use egui::{Id, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, emath, vec2};

use super::attempt::{Attempt, Hint};
use super::state::TryIt;
use super::{hints, words};
use crate::language::say;
use crate::picture::{CONFETTI, FlipPicture, Grid, NumberPicture};
use crate::puzzles::Case;
use crate::window::analysis::{FlipAnalysis, NumberAnalysis};
use crate::window::boards::flip::{self, FOLDED_METHOD, LargeBoard};
use crate::window::boards::numbers::{self, FilledBy};
use crate::window::boards::paint_labels;
use crate::window::boards::pen::Pen;
use crate::window::boards::words::{goal_key, look_key};
use crate::window::command::Command;
use crate::window::intent::ModelLink;
use crate::window::playback::Route;
use crate::window::style::{fonts, icons, palette};
use crate::window::widgets::{self, paint_icon, text_width};

/// How much more room "needs 11" takes beside the board than a sum does.
const NEEDS_ROOM: f32 = 24.0;

/// Returns the sentence that goes under the board.
pub fn flip_ui(
    ui: &mut Ui,
    area: Rect,
    try_it: &TryIt,
    analysis: &FlipAnalysis,
    model: &mut ModelLink,
) -> String {
    let steps = try_it.shown_presses.as_ref();
    let mut picture = FlipPicture::plain(analysis.board, model.look());
    if let Some(route) = steps {
        flip::mark_presses(&mut picture, route);
    } else if let Case::Flip(now, _) = try_it.attempt.history().now() {
        picture.board = now;
        picture.ringed = try_it.attempt.hint().and_then(Hint::cell);
    }
    let board = LargeBoard::place(ui, area, &picture, model);
    if let Some(cell) = board.pointed {
        let is_pressing = steps.is_none() && !try_it.shows_win();
        picture.lit = if is_pressing {
            picture.board.reach(cell)
        } else {
            vec![cell]
        };
    }
    board.paint(ui, picture, steps, model);
    let is_won = try_it.shows_win() && try_it.attempt.history().moves() > 0;
    labels_and_celebration_ui(ui, &board.grid, board.grid.whole(), is_won, model);

    let look = look_key(model.look());
    match steps {
        Some(route) => flip::step_sentence(route, look),
        None => words::flip_sentence(&try_it.attempt, analysis, look),
    }
}

pub fn flip_instructions_ui(ui: &mut Ui, analysis: &FlipAnalysis, model: &ModelLink) {
    if analysis.obstacle().is_some() {
        ui.label(say!("try-impossible"));
    } else {
        let goal = goal_key(analysis.goal, model.look());
        ui.label(say!("flip-try-goal", goal = goal));
    }
    widgets::note_ui(ui, say!("flip-try-note"));
}

pub fn shown_presses_ui(ui: &mut Ui, route: &Route, model: &mut ModelLink) {
    widgets::section_ui(ui, &say!("flip-rest-heading"));
    flip::moves_ui(ui, route, Some(route.playback.done()), FOLDED_METHOD, model);
    widgets::note_ui(ui, say!("flip-rest-note"));
}

/// Returns the sentence that goes under the board.
pub fn numbers_ui(
    ui: &mut Ui,
    area: Rect,
    attempt: &Attempt,
    analysis: &NumberAnalysis,
    model: &mut ModelLink,
) -> String {
    let cursor = model.tab().cursor();
    let mut picture = NumberPicture::plain(analysis.board);
    picture.numbers = attempt.numbers(analysis.board);
    match attempt.hint() {
        Some(Hint::Advice(advice, stage)) => picture.lit = hints::lit_cells(advice, *stage),
        Some(wrong) => picture.dashed.extend(wrong.cell()),
        None => {}
    }
    if !attempt.is_won() {
        picture.cursor = Some(cursor);
    }
    let room = if model.session.settings().shows_needs {
        NEEDS_ROOM
    } else {
        0.0
    };
    let area = area.with_max_x(area.right() - room);
    let grid = widgets::grid_within(area, model.tab().case());
    hints::paint_band(ui, &grid, attempt);
    numbers::board_ui(ui, &grid, picture, analysis.rules, FilledBy::Player, model);
    let is_won = attempt.is_won() && attempt.history().moves() > 0;
    labels_and_celebration_ui(ui, &grid, grid.cells(), is_won, model);
    numbers::refusal_sentence(&analysis.board, model)
        .unwrap_or_else(|| words::numbers_sentence(attempt, analysis, cursor))
}

pub fn numbers_options_ui(ui: &mut Ui, analysis: &NumberAnalysis, model: &mut ModelLink) {
    if !analysis.is_solvable() {
        ui.label(say!("try-impossible"));
    } else if analysis.board.may_repeat() {
        widgets::note_ui(ui, say!("numbers-try-repeats"));
    }
    let mut settings = model.session.settings();
    if ui
        .checkbox(&mut settings.shows_needs, say!("numbers-show-needs"))
        .changed()
    {
        model.send(Command::Settings(settings));
    }
}

const SECONDS: f32 = 1.6;
const PIECES: usize = 90;
/// Multiples of this spread evenly between 0 and 1, so the burst needs no random numbers.
const GOLDEN_RATIO: f32 = 0.618_034;

/// Call it in every frame that shows the board, so that it can tell a new win from an old one.
/// The badge goes with the confetti, and leaves the board in a green frame.
fn labels_and_celebration_ui(ui: &Ui, grid: &Grid, board: Rect, is_won: bool, model: &ModelLink) {
    let is_animated = is_won && !model.session.settings().reduced_motion;
    let seconds = if is_animated { SECONDS } else { 0.0 };
    let tab = model.tab();
    let id = Id::unique(("celebration", tab.case(), tab.content().selected()));
    let time = ui.ctx().animate_bool_with_time(id, is_won, seconds);
    paint_labels(ui, grid);
    if !is_won {
        return;
    }
    let colours = palette(ui);
    let frame = Stroke::new(4.0, colours.good);
    ui.painter()
        .rect_stroke(board, 0.04 * board.width(), frame, StrokeKind::Outside);
    if time >= 1.0 {
        return;
    }
    paint_confetti(ui, board, time);

    let text = say!("won-badge");
    let font = fonts::bold(18.0);
    let size = vec2(text_width(ui, &text, &font) + 66.0, 30.0);
    let growth = emath::easing::back_out((5.0 * time).min(1.0));
    let badge = Rect::from_center_size(board.center(), size * growth);
    ui.painter().rect_filled(badge, 15.0, colours.good);
    if time >= 0.12 {
        let trophy = badge.left_center() + vec2(26.0, 0.0);
        paint_icon(ui, trophy, icons::TROPHY, 20.0, colours.on_accent);
        let label = badge.with_min_x(badge.left() + 44.0);
        Pen::new(ui, font, colours.on_accent).left(label, &text);
    }
}

fn paint_confetti(ui: &Ui, board: Rect, time: f32) {
    let opacity = (3.0 * (1.0 - time)).min(1.0);
    let flight = emath::easing::cubic_out(time);
    for piece in 0..PIECES {
        let spread = (piece as f32 * GOLDEN_RATIO).fract();
        let direction = Vec2::angled(TAU * piece as f32 / PIECES as f32);
        let reach = board.width().max(board.height()) * (0.2 + 0.5 * spread);
        let fall = vec2(0.0, 0.2 * board.height() * time * time);
        let centre = board.center() + direction * reach * flight + fall;
        let half = Vec2::angled(TAU * (spread + 2.0 * time)) * 6.0;
        let ink = CONFETTI[piece % CONFETTI.len()].gamma_multiply(opacity);
        ui.painter().add(Shape::line_segment(
            [centre - half, centre + half],
            (6.0, ink),
        ));
    }
}
