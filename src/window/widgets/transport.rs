//! The transport bar, for solutions and searches alike.

use egui::{Align, Rect, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2};

use super::button::Button;
use super::choices::choices_menu_ui;
use super::fields::slider_ui;
use super::text::{label_space_ui, paint_fitted, text_width};
use crate::language::say;
use crate::window::intent::ModelLink;
use crate::window::playback::{Playback, Transport};
use crate::window::style::{BODY, fonts, icons, palette};

pub const BAR_HEIGHT: f32 = 44.0;

const PLAY_SIZE: f32 = 42.0;
/// Enough for the usual speeds.
const SPEED_WIDTH: f32 = 62.0;
/// The buttons for the two ends give way before the slider gets too short to drag. It reaches the
/// ends too, and so do Home and End.
const SHORTEST_SLIDER: f32 = 40.0;

/// Fills the width of a row that is laid out from left to right, but for `reserved` at its end.
pub fn transport_ui(ui: &mut Ui, playback: &Playback, reserved: f32, model: &mut ModelLink) {
    ui.spacing_mut().item_spacing.x = if ui.available_width() < 560.0 {
        2.0
    } else {
        8.0
    };
    let button = |icon, name, key| Button::icon(icon, name).with_shortcut(key);
    let first = button(icons::FIRST, say!("transport-first"), say!("key-home"));
    let back = button(icons::LEFT, say!("transport-back"), say!("key-page-up"));
    let forward = button(
        icons::RIGHT,
        say!("transport-forward"),
        say!("key-page-down"),
    );
    let last = button(icons::LAST, say!("transport-last"), say!("key-end"));

    // The counter gets the room of its longest text, so that nothing shifts during playback.
    let length = playback.length();
    let longest_count = say!("position-of", position = length, count = length);
    let counter_width = 1.06 * text_width(ui, &longest_count, &fonts::regular(BODY)) + 6.0;
    let speed = playback.speed(model.session.settings().speed);
    let spoken = say!("transport-speed", speed = speed_name(speed));
    let speed_button = Button::flat(speed_name(speed))
        .spoken_as(spoken)
        .with_arrow();
    let speed_width = speed_button.width(ui).max(SPEED_WIDTH);
    let gap = ui.spacing().item_spacing.x;
    let after_slider = counter_width + speed_width + 2.0 * gap + reserved;
    let buttons_width = 4.0 * first.width(ui) + PLAY_SIZE + 5.0 * gap;
    let has_ends = ui.available_width() - buttons_width - after_slider >= SHORTEST_SLIDER;

    if has_ends {
        first.send(ui, Transport::First, model);
    }
    back.send(ui, Transport::Back, model);
    play_ui(ui, playback.is_playing(), model);
    forward.send(ui, Transport::Forward, model);
    if has_ends {
        last.send(ui, Transport::Last, model);
    }

    let slider_width = (ui.available_width() - after_slider).max(24.0);
    let mut position = playback.position();
    let name = say!("transport-position");
    if slider_ui(ui, &name, &mut position, 0.0..=length as f64, slider_width).changed() {
        model.send(Transport::Seek(position.round() as usize));
    }
    let count = say!("position-of", position = playback.done(), count = length);
    let rect = label_space_ui(ui, vec2(counter_width, 24.0), &count).rect;
    paint_fitted(
        ui,
        rect,
        Align::Max,
        &count,
        fonts::regular(BODY),
        palette(ui).muted,
    );
    let named = |speed| (speed, speed_name(speed));
    let speeds: Vec<_> = playback.speeds().into_iter().map(named).collect();
    if let Some(chosen) = choices_menu_ui(&ui.add(speed_button), speed, &speeds) {
        model.send(Transport::Speed(chosen));
    }
}

fn play_ui(ui: &mut Ui, is_playing: bool, model: &mut ModelLink) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(PLAY_SIZE), Sense::click());
    if response.clicked() {
        model.send(Transport::PlayOrPause);
    }
    let name = if is_playing {
        say!("transport-pause")
    } else {
        say!("transport-play")
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &name));

    let colours = palette(ui);
    let centre = rect.center();
    let darkening = if response.hovered() { 0.18 } else { 0.0 };
    let fill = colours.accent.lerp_to_gamma(colours.text, darkening);
    ui.painter().circle_filled(centre, PLAY_SIZE / 2.0, fill);
    if is_playing {
        for x in [-4.0, 4.0] {
            let bar = Rect::from_center_size(centre + vec2(x, 0.0), vec2(4.5, 15.0));
            ui.painter().rect_filled(bar, 1.0, colours.on_accent);
        }
    } else {
        let corners = [vec2(-5.0, -8.5), vec2(9.0, 0.0), vec2(-5.0, 8.5)].map(|at| centre + at);
        let triangle = Shape::convex_polygon(corners.into(), colours.on_accent, Stroke::NONE);
        ui.painter().add(triangle);
    }
    response.on_hover_text(format!("{name} ({})", say!("key-space")));
}

fn speed_name(speed: f32) -> String {
    format!("{speed}×")
}

/// The transport bar across the whole row, if the tab has anything to play.
pub fn playback_ui(ui: &mut Ui, model: &mut ModelLink) {
    if let Some(playback) = model.tab().playback() {
        transport_ui(ui, &playback, 0.0, model);
    }
}
