//! The transport bar, for solutions and searches alike.

use egui::{
    Align, Button, Color32, FontId, Painter, Pos2, Rect, Shape, Slider, SliderClamping, Stroke, Ui,
    vec2,
};

use super::{act, dropdown, fitted_line};
use crate::model::{Playback, Transport};
use crate::ui::colours::Colours;
use crate::ui::pass::Pass;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::words::grouped;

/// Icons are painted from these, left to right, so that they are sharp and need no font.
#[derive(Clone, Copy)]
enum Part {
    Bar,
    Left,
    Right,
}

pub(in crate::ui) fn transport_ui(ui: &mut Ui, playback: &Playback, pass: &mut Pass) {
    use Part::{Bar, Left, Right};
    let (play, icon): (_, &[_]) = if playback.is_playing() {
        ("Pause", &[Bar, Bar])
    } else {
        ("Play", &[Right])
    };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (control, name, key, icon) in [
            (
                Transport::First,
                "First step",
                "Home",
                &[Bar, Left, Left][..],
            ),
            (Transport::Back, "Step back", "Page Up", &[Left, Bar]),
            (Transport::PlayOrPause, play, "Space", icon),
            (
                Transport::Forward,
                "Step forward",
                "Page Down",
                &[Bar, Right],
            ),
            (Transport::Last, "Last step", "End", &[Right, Right, Bar]),
        ] {
            let (colours, is_main) = (Colours::of(ui), control == Transport::PlayOrPause);
            let button =
                Button::new("").min_size(vec2(if is_main { 44.0 } else { 36.0 }, CONTROL_HEIGHT));
            let response = act(
                ui,
                if is_main {
                    button.fill(colours.accent)
                } else {
                    button
                },
                control,
                pass,
            );
            paint_icon(
                ui.painter(),
                response.rect.center(),
                icon,
                if is_main {
                    colours.on_accent
                } else {
                    colours.text
                },
            );
            response
                .accessible_name(name)
                .on_hover_text(format!("{name} ({key})"));
        }
        ui.add_space(8.0);
        scrubber_ui(ui, playback, pass);

        let speed = playback.speed(pass.session.settings.speed);
        let speeds = playback.speeds().map(|speed| (speed, format!("{speed}×")));
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            if let Some(speed) = dropdown(ui, "Speed: ", &format!("{speed}×"), speed, speeds) {
                pass.send(Transport::Speed(speed));
            }
        });
    });
}

fn scrubber_ui(ui: &mut Ui, playback: &Playback, pass: &mut Pass) {
    const SPEED_WIDTH: f32 = 84.0;
    let (colours, length) = (Colours::of(ui), grouped(playback.length()));
    let counter_width = 36.0 + 15.0 * length.len() as f32;
    let mut position = playback.position();
    let response = ui.scope(|ui| {
        ui.spacing_mut().slider_width =
            (ui.available_width() - counter_width - SPEED_WIDTH).max(20.0);
        ui.spacing_mut().interact_size.y = 20.0;
        let widgets = &mut ui.visuals_mut().widgets;
        widgets.inactive.bg_fill = colours.outline;
        for widget in [
            &mut widgets.inactive,
            &mut widgets.hovered,
            &mut widgets.active,
        ] {
            widget.fg_stroke = Stroke::new(2.0, colours.accent);
        }
        let slider = Slider::new(&mut position, 0.0..=playback.length() as f64)
            .clamping(SliderClamping::Edits);
        ui.add(slider.step_by(1.0).smart_aim(false).show_value(false))
            .accessible_name("Position")
    });
    if response.inner.changed() {
        pass.send(Transport::Seek(position.round() as usize));
    }
    ui.allocate_ui(vec2(counter_width, CONTROL_HEIGHT), |ui| {
        let counter = format!("{} of {length}", grouped(playback.begun()));
        fitted_line(
            ui,
            &counter,
            FontId::proportional(13.0),
            colours.text,
            CONTROL_HEIGHT,
            Align::Center,
        );
    });
}

fn paint_icon(painter: &Painter, centre: Pos2, parts: &[Part], colour: Color32) {
    let width = |part: &Part| match part {
        Part::Bar => 3.0,
        _ => [12.0, 9.0, 6.5][parts.len() - 1],
    };
    let gap = if parts.len() == 2 { 2.5 } else { 0.0 };
    let mut x = centre.x - (parts.iter().map(width).sum::<f32>() + gap) / 2.0;
    for part in parts {
        let rect = Rect::from_x_y_ranges(x..=x + width(part), centre.y - 6.0..=centre.y + 6.0);
        let corners = match part {
            Part::Bar => vec![
                rect.left_top(),
                rect.right_top(),
                rect.right_bottom(),
                rect.left_bottom(),
            ],
            Part::Left => vec![rect.right_top(), rect.right_bottom(), rect.left_center()],
            Part::Right => vec![rect.left_top(), rect.right_center(), rect.left_bottom()],
        };
        painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
        x = rect.right() + gap;
    }
}
