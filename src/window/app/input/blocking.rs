//! Keeping input from the window while a file dialog is open.
//!
//! Not every dialog blocks its window by itself. An edit behind Save as would change what is saved.

use egui::{Align2, Context, Event, Frame, Id, Modal, RawInput, vec2};

use super::is_quit_shortcut;
use crate::language::say;

/// Call this from `raw_input_hook`, before egui sees the input.
pub fn remove_input(input: &mut RawInput) {
    input.events.retain(lets_through);
    input.hovered_files.clear();
    input.dropped_files.clear();
}

/// Releases get through, so that no key or button seems held afterwards. So does Quit's shortcut.
pub fn lets_through(event: &Event) -> bool {
    match event {
        Event::Key { pressed: false, .. } | Event::PointerButton { pressed: false, .. } => true,
        Event::ModifiersChanged(_) | Event::PointerGone | Event::WindowFocused(_) => true,
        _ => is_quit_shortcut(event),
    }
}

/// Dims the window and says why.
pub fn notice_ui(ctx: &Context) {
    let id = Id::unique("file dialog notice");
    // The dialog itself covers the middle of the window.
    let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, 8.0));
    let frame = Frame::popup(&ctx.global_style()).inner_margin(12);
    Modal::new(id).area(area).frame(frame).show(ctx, |ui| {
        ui.label(say!("dialog-blocks-window"));
    });
}

#[cfg(test)]
mod tests {
    use egui::{Key, Modifiers, PointerButton, Pos2};

    use super::*;

    fn key(key: Key, pressed: bool) -> Event {
        Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::COMMAND,
        }
    }

    fn button(pressed: bool) -> Event {
        Event::PointerButton {
            pos: Pos2::ZERO,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        }
    }

    #[test]
    fn only_releases_and_quit_get_through() {
        let mut input = RawInput::default();
        input.events.push(key(Key::Z, true));
        input.events.push(key(Key::Z, false));
        input.events.push(Event::Paste("bw\nwb\n".into()));
        input.events.push(Event::Text("5".into()));
        input.events.push(button(true));
        input.events.push(button(false));
        input.events.push(key(Key::Q, true));
        input.hovered_files.push(egui::HoveredFile::default());

        remove_input(&mut input);

        let expected = [key(Key::Z, false), button(false), key(Key::Q, true)];
        assert_eq!(input.events, expected);
        assert_eq!(input.hovered_files.len(), 0);
    }
}
