//! What the user does. Each action returns once the window has finished with it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Event, Key, Modifiers, PointerButton, Popup, Pos2};

use super::{User, starts_with_words};

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

/// The left button going down or up.
pub fn button_event(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

pub fn key_event(modifiers: Modifiers, key: Key, pressed: bool) -> Event {
    Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    }
}

impl User {
    /// All in one frame, as when the user is quicker than the window.
    pub fn events(&mut self, events: impl IntoIterator<Item = Event>) {
        self.window.input_mut().events.extend(events);
        self.settle();
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.click_with(name, PointerButton::Primary, Modifiers::NONE);
    }

    #[track_caller]
    pub fn click_with(&mut self, name: &str, button: PointerButton, modifiers: Modifiers) {
        let middle = self.node(name).rect().center();
        self.click_at(middle, button, modifiers);
    }

    pub fn click_at(&mut self, pos: Pos2, button: PointerButton, modifiers: Modifiers) {
        let event = |pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers,
        };
        let events = &mut self.window.input_mut().events;
        events.push(Event::PointerMoved(pos));
        events.push(event(true));
        self.frame();
        self.events([event(false)]);
    }

    /// Clicks the menu items whose texts start so, whatever shortcut follows.
    #[track_caller]
    pub fn choose(&mut self, path: &[&str]) {
        for name in path {
            let middle = self.item(name).rect().center();
            self.click_at(middle, PointerButton::Primary, Modifiers::NONE);
        }
    }

    /// Opens the size and rules, makes one choice, and closes them.
    #[track_caller]
    pub fn choose_rule(&mut self, choice: &str) {
        self.click("Size and rules");
        self.choose(&[choice]);
        if Popup::is_any_open(&self.window.ctx) {
            self.key(Key::Escape);
        }
    }

    #[track_caller]
    pub fn hover(&mut self, name: &str) {
        self.node(name).hover();
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    pub fn ctrl(&mut self, key: Key) {
        self.chord(Modifiers::COMMAND, key);
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        let down = key_event(modifiers, key, true);
        let up = key_event(modifiers, key, false);
        self.events([down, up]);
    }

    /// Presses Tab until a control whose name starts so has the keyboard.
    #[track_caller]
    pub fn tab_to(&mut self, start: &str) {
        for _ in 0..90 {
            self.key(Key::Tab);
            if let Some(name) = self.focused()
                && starts_with_words(&name, start)
            {
                return;
            }
        }
        panic!("Tab never reaches {start:?}");
    }

    pub fn undo(&mut self, times: usize) {
        self.events(vec![key_event(Modifiers::COMMAND, Key::Z, true); times]);
    }

    pub fn types(&mut self, text: &str) {
        self.events(text.chars().map(|letter| Event::Text(letter.into())));
    }

    /// Replaces what a field holds, and confirms it.
    #[track_caller]
    pub fn fill(&mut self, name: &str, text: &str) {
        self.node(name).focus();
        self.settle();
        self.ctrl(Key::A);
        self.types(text);
        self.key(Key::Enter);
    }

    #[track_caller]
    pub fn slide(&mut self, name: &str, value: f64) {
        self.node(name).set_value_accesskit(value);
        self.settle();
    }

    #[track_caller]
    pub fn open(&mut self, path: &Path) {
        self.ctrl(Key::O);
        self.give_path(path);
    }

    #[track_caller]
    pub fn give_path(&mut self, path: &Path) {
        self.sees("No file dialog could be shown");
        self.fill("Path", path.to_str().unwrap());
    }

    pub fn paste(&mut self, text: &str) {
        self.events([Event::Paste(text.into())]);
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.drop_file_without_waiting(path);
        self.settle();
    }

    pub fn drop_file_without_waiting(&mut self, path: &Path) {
        let file = Arc::new(Dropped(path.into()));
        self.window.input_mut().dropped_files.push(file);
        self.frame();
    }

    /// The puzzle as set up, whatever the board is showing.
    pub fn copy_board(&mut self) -> String {
        self.clipboard.clear();
        self.events([Event::Copy]);
        self.clipboard.clone()
    }

    pub fn copy_answer(&mut self) -> String {
        self.clipboard.clear();
        self.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::C);
        self.clipboard.clone()
    }
}
