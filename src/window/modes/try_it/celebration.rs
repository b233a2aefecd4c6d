//! The moment of a win: a frame, a badge, and a burst of confetti.

use std::f32::consts::TAU;

use egui::{Align, Id, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, emath, vec2};

use crate::language::say;
use crate::picture::{CONFETTI, Grid};
use crate::window::boards::paint_labels;
use crate::window::intent::ModelLink;
use crate::window::style::{fonts, icons, palette};
use crate::window::widgets::{paint_fitted, paint_icon, text_width};

const SECONDS: f32 = 1.6;
const PIECES: usize = 90;
/// Multiples of this spread evenly between 0 and 1, so the burst needs no random numbers.
const GOLDEN_RATIO: f32 = 0.618_034;

/// Call it in every frame that shows the board, so that it can tell a new win from an old one.
/// The badge of a win stands where the letters do, so only one of the two is drawn.
pub fn labels_or_celebration_ui(
    ui: &Ui,
    grid: &Grid,
    board: Rect,
    is_won: bool,
    model: &ModelLink,
) {
    let is_animated = is_won && !model.session.settings().reduced_motion;
    let seconds = if is_animated { SECONDS } else { 0.0 };
    let tab = model.tab();
    let id = Id::unique(("celebration", tab.case(), tab.content().selected()));
    let time = ui.ctx().animate_bool_with_time(id, is_won, seconds);
    if !is_won {
        return paint_labels(ui, grid);
    }
    let colours = palette(ui);
    let frame = Stroke::new(4.0, colours.good);
    ui.painter()
        .rect_stroke(board, 0.04 * board.width(), frame, StrokeKind::Outside);
    if time < 1.0 {
        paint_confetti(ui, board, time);
    }

    let text = say!("won-badge");
    let font = fonts::bold(18.0);
    let size = vec2(text_width(ui, &text, &font) + 66.0, 30.0);
    let growth = emath::easing::back_out((5.0 * time).min(1.0));
    let badge = Rect::from_center_size(board.center_top() - vec2(0.0, 13.0), size * growth);
    ui.painter().rect_filled(badge, 15.0, colours.good);
    if time >= 0.12 {
        let trophy = badge.left_center() + vec2(26.0, 0.0);
        paint_icon(ui, trophy, icons::TROPHY, 20.0, colours.on_accent);
        let label = badge.with_min_x(badge.left() + 44.0);
        paint_fitted(ui, label, Align::Min, &text, font, colours.on_accent);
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
