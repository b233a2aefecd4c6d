//! Keeps input in order when the user is quicker than the frames.
//!
//! A click or Tab takes effect only when its widget is drawn, after the frame's keys. So whatever
//! follows one in the same frame waits for the next, and lands on what the click selected.

use egui::{Context, Event, Key, RawInput, Ui};

#[derive(Default)]
pub struct Pacing {
    waiting: Vec<Event>,
}

impl egui::Plugin for Pacing {
    fn debug_name(&self) -> &'static str {
        "Pacing"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.splice(0..0, self.waiting.drain(..));
        let Some(first) = input.events.iter().position(needs_drawing) else {
            return;
        };
        if let Some(offset) = input.events[first + 1..].iter().position(is_action) {
            self.waiting = input.events.split_off(first + 1 + offset);
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}

fn needs_drawing(event: &Event) -> bool {
    match event {
        Event::PointerButton { .. } => true,
        Event::Key { key, pressed, .. } => {
            *pressed && matches!(key, Key::Tab | Key::Enter | Key::Escape)
        }
        _ => false,
    }
}

fn is_action(event: &Event) -> bool {
    match event {
        Event::PointerButton { .. } | Event::Text(_) | Event::Paste(_) | Event::Copy => true,
        Event::Key { pressed, .. } => *pressed,
        _ => false,
    }
}
