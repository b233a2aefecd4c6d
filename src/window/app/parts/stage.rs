//! The picture, the sentence about it, and the controls under that. A presentation shows only this.

use egui::{Align, Layout, Rect, Ui, Vec2, vec2};

use crate::language::say;
use crate::window::analysis::Analysis;
use crate::window::boards::{flip, numbers};
use crate::window::intent::{Intent, ModelLink};
use crate::window::modes::{Mode, View};
use crate::window::modes::{search as lesson, test};
use crate::window::style::icons;
use crate::window::widgets;
use crate::window::widgets::{Button, Tracing, region};

const BAR_HEIGHT: f32 = 44.0;

/// The controls get no wider than this, however wide the window.
const WIDEST_BAR: f32 = 900.0;

pub fn stage_ui(ui: &mut Ui, area: Rect, model: &mut ModelLink) {
    let margin = if area.width() >= 640.0 { 20.0 } else { 10.0 };
    // A low window gives up the air around the sentence before any of the board.
    let air = if area.height() >= 540.0 { 10.0 } else { 2.0 };
    let inner = area
        .shrink2(vec2(margin, 0.0))
        .with_max_y(area.bottom() - 7.0 - air / 2.0);
    let mut bar_width = inner.width().min(WIDEST_BAR);
    if model.is_presenting {
        // The button that ends the presentation stands in the corner.
        bar_width = bar_width.min(inner.width() - 80.0);
    }
    let (upper, controls) =
        inner.split_top_bottom_at_y(inner.bottom() - bar_height(bar_width, model));
    let controls = Rect::from_center_size(controls.center(), vec2(bar_width, controls.height()));
    let mut sentence_height = (0.056 * area.height()).clamp(36.0, 56.0);
    if model.is_presenting {
        sentence_height = 52.0;
    }
    let (picture, line) = upper.split_top_bottom_at_y(upper.bottom() - sentence_height - air);

    let tracing = Tracing::start(ui);
    let sentence = region(ui, "picture", picture, |ui| picture_ui(ui, picture, model));
    let sentence_place = line.shrink2(vec2(0.0, air / 2.0));
    // The sentence of Try it speaks to the player, so it is no part of the picture.
    let is_trying = model.tab().mode() == Mode::TryIt;
    if !is_trying {
        widgets::sentence_ui(ui, sentence_place, &sentence);
    }
    if model.wants_tracing {
        model.traced = Some(tracing.finish(ui));
    }
    if is_trying {
        widgets::sentence_ui(ui, sentence_place, &sentence);
    }
    region(ui, "controls", controls, |ui| {
        controls_ui(ui, controls, model)
    });
    if model.is_presenting {
        let corner = inner.right_bottom() - vec2(32.0, 38.0);
        region(
            ui,
            "leave",
            Rect::from_min_size(corner, Vec2::splat(32.0)),
            |ui| {
                let leave = Button::icon(icons::STOP_PRESENTING, say!("stop-presenting"));
                leave
                    .with_shortcut(say!("key-escape"))
                    .send(ui, Intent::TogglePresenting, model);
            },
        );
    }
}

fn bar_height(width: f32, model: &ModelLink) -> f32 {
    match model.tab().analysis() {
        _ if model.is_presenting_solutions() => BAR_HEIGHT,
        Analysis::Numbers(analysis) if model.tab().mode().takes_board_input() => {
            numbers::keypad_height(analysis, width)
        }
        _ => BAR_HEIGHT,
    }
}

/// Returns the sentence that goes under the picture.
fn picture_ui(ui: &mut Ui, area: Rect, model: &mut ModelLink) -> String {
    let tab = model.tab();
    if let Some(test) = tab.shown_test() {
        return test::picture_ui(ui, area, test, model);
    }
    match (tab.lesson(), tab.analysis()) {
        (Some(lesson), _) if model.is_presenting => {
            let code_width = (0.27 * area.width()).max(220.0);
            let (picture, code) = area.split_left_right_at_x(area.right() - code_width);
            lesson::code_card_ui(ui, code.with_min_x(code.left() + 10.0), lesson, model);
            lesson::picture_ui(ui, picture, lesson, model)
        }
        (Some(lesson), _) => lesson::picture_ui(ui, area, lesson, model),
        (None, Analysis::Flip(analysis)) => flip::board_ui(ui, area, analysis, model),
        (None, Analysis::Numbers(analysis)) => numbers::board_ui(ui, area, analysis, model),
    }
}

fn controls_ui(ui: &mut Ui, area: Rect, model: &mut ModelLink) {
    let tab = model.tab();
    let is_won = matches!(tab.view(), View::Attempt) && tab.attempt().is_won();
    if is_won && model.is_presenting {
        // The side panel, which offers this otherwise, is hidden.
        ui.with_layout(Layout::top_down(Align::Center), |ui| {
            widgets::next_puzzle_ui(ui, model)
        });
    } else if model.is_presenting_solutions() {
        if tab.analysis().solution_count() > 1 {
            widgets::solution_arrows_ui(ui, model);
        }
    } else if let Some(playback) = tab.playback() {
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            match tab.lesson() {
                Some(lesson) => lesson::bar_ui(ui, lesson, &playback, model),
                None => widgets::transport_ui(ui, &playback, 0.0, model),
            }
        });
    } else if let Analysis::Numbers(analysis) = tab.analysis()
        && tab.mode().takes_board_input()
    {
        numbers::keypad_ui(ui, area, analysis, model);
    }
}
