//! The picture, the sentence about it, and the controls under that. A presentation shows only this.

use egui::{Align, Layout, Rect, Ui, Vec2, vec2};

use crate::language::say;
use crate::window::intent::{Intent, ModelLink};
use crate::window::modes::Shows;
use crate::window::style::icons;
use crate::window::widgets::{self, Button, region};

/// The controls get no wider than this, however wide the window.
const WIDEST_BAR: f32 = 900.0;

pub fn stage_ui(ui: &mut Ui, area: Rect, model: &mut ModelLink) {
    let view = model.view();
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
        inner.split_top_bottom_at_y(inner.bottom() - view.controls_height(bar_width, model));
    let controls = Rect::from_center_size(controls.center(), vec2(bar_width, controls.height()));
    let mut sentence_height = (0.056 * area.height()).clamp(36.0, 56.0);
    if model.is_presenting {
        sentence_height = 52.0;
    }
    let (picture, line) = upper.split_top_bottom_at_y(upper.bottom() - sentence_height - air);

    let sentence = region(ui, "picture", picture, |ui| {
        view.picture_ui(ui, picture, model)
    });
    widgets::sentence_ui(ui, line.shrink2(vec2(0.0, air / 2.0)), &sentence);
    // A sentence that speaks to the player is no part of the picture.
    let is_playing = model.tab().mode().shows() == Shows::Puzzle;
    model.picture_area = if is_playing { picture } else { upper };
    region(ui, "controls", controls, |ui| {
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            view.controls_ui(ui, controls, model)
        });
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
