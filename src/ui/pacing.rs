//! Keeps input in order when the user is quicker than the frames.
//!
//! A click or Tab takes effect only when its widget is drawn, after the frame's keys. So whatever
//! follows one in the same frame waits for the next, and lands on what the click selected.

use egui::{Context, Event, Key, RawInput, Ui};

#[derive(Default)]
pub(super) struct Pacing {
    waiting: Vec<Event>,
}

impl egui::Plugin for Pacing {
    fn debug_name(&self) -> &'static str {
        "Pacing"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.splice(0..0, self.waiting.drain(..));
        let mut events = input.events.iter().enumerate();
        if events.any(|(_, event)| needs_drawing(event))
            && let Some((next, _)) = events.find(|(_, event)| is_action(event))
        {
            self.waiting = input.events.split_off(next);
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}

fn needs_drawing(event: &Event) -> bool {
    matches!(
        event,
        Event::PointerButton { .. }
            | Event::Key {
                key: Key::Tab | Key::Enter | Key::Escape,
                pressed: true,
                ..
            }
    )
}

fn is_action(event: &Event) -> bool {
    matches!(
        event,
        Event::PointerButton { .. }
            | Event::Key { pressed: true, .. }
            | Event::Text(_)
            | Event::Paste(_)
            | Event::Copy
    )
}
