//! Keys, pastes and dropped files, which become intents before the window is drawn.

pub mod blocking;
mod pacing;

use eframe::Frame;
use egui::{Context, Event, FocusDirection, ImeEvent, Key, Modifiers, Popup};

use super::App;
use super::dialogs::Dialog;
use super::parts::{case_list_id, is_menu_title, neighbouring_case};
use crate::language::quoting::half_width;
use crate::puzzles::Kind;
use crate::window::actions::Action;
use crate::window::command::{Command, FileCommand, Purpose, TabCommand};
use crate::window::intent::{Intent, ModelLink};
use crate::window::modes::BoardInput;
use crate::window::modes::typing::is_fraction_mark;
use crate::window::playback::Transport;
use crate::window::widgets::board_id;

pub use pacing::Pacing;

/// Further than any board is wide.
const TO_THE_EDGE: isize = 99;

/// Who has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Nothing,
    Board,
    Cases,
    Control,
    /// A menu's title, which keeps the arrows.
    MenuBar,
    /// A text field, which keeps its editing keys.
    Field,
    /// An open menu, which keeps the arrows and Esc.
    Menu,
}

impl Focus {
    pub fn of(ctx: &Context) -> Self {
        match ctx.memory(|memory| memory.focused()) {
            _ if ctx.text_edit_focused() => Self::Field,
            _ if Popup::is_any_open(ctx) => Self::Menu,
            Some(id) if id == case_list_id() => Self::Cases,
            Some(id) if id == board_id() => Self::Board,
            Some(id) if is_menu_title(ctx, id) => Self::MenuBar,
            Some(_) => Self::Control,
            None => Self::Nothing,
        }
    }

    fn leaves_keys_free(self) -> bool {
        !matches!(self, Self::Field | Self::Menu)
    }
}

/// Returns whether the event was meant for the window as a whole, and so must not reach a widget.
fn handle(ctx: &Context, event: &Event, focus: Focus, model: &mut ModelLink) -> bool {
    let is_free = focus.leaves_keys_free();
    match event {
        Event::Paste(text) if is_free => model.send(FileCommand::Paste(text.clone())),
        Event::Copy if is_free => model.send(Command::CopyBoard),
        Event::Text(text) | Event::Ime(ImeEvent::Commit(text)) if is_free => type_text(text, model),
        &Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } => return handle_key(ctx, key, modifiers, focus, model),
        _ => return false,
    }
    true
}

fn is_quit_shortcut(event: &Event) -> bool {
    matches!(*event, Event::Key { key, pressed: true, modifiers, .. }
        if Action::pressed(key, modifiers) == Some(Action::Quit))
}

fn type_text(text: &str, model: &mut ModelLink) {
    if model.session.shown() != Kind::Numbers {
        return;
    }
    for letter in text.chars().map(half_width) {
        if letter.is_ascii_digit() || letter == '-' || is_fraction_mark(letter) {
            send_to_board(BoardInput::Type(letter), model);
        }
    }
}

fn handle_key(
    ctx: &Context,
    key: Key,
    held: Modifiers,
    focus: Focus,
    model: &mut ModelLink,
) -> bool {
    // A text field keeps its letters, and its own undo and clipboard.
    let is_letter = held.is_none() && matches!(key, Key::H | Key::M | Key::S);
    let is_editing_key = is_letter || matches!(key, Key::Z | Key::Y | Key::C | Key::V);
    if let Some(action) = Action::pressed(key, held)
        && !(focus == Focus::Field && is_editing_key)
    {
        Popup::close_all(ctx);
        model.send(action.intent(model.session));
        return true;
    }
    let is_arrow = matches!(
        key,
        Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight
    );
    let is_plain = held.matches_logically(Modifiers::NONE) && !held.alt;
    if !is_plain || !focus.leaves_keys_free() || (is_arrow && focus == Focus::MenuBar) {
        return false;
    }
    if key == Key::Escape {
        escape(model);
    } else if let Some(input) = board_input(key, held.shift, focus, model) {
        send_to_board(input, model);
    } else if let Some(intent) = navigation(key, focus, model) {
        model.send(intent);
    } else {
        return false;
    }
    if is_arrow {
        // egui would also move the focus to the next widget in that direction.
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    true
}

fn escape(model: &mut ModelLink) {
    if model.is_presenting {
        model.send(Intent::TogglePresenting);
    } else {
        model.send(TabCommand::GoBack);
        model.send(Command::Dismiss);
    }
}

fn board_input(key: Key, has_shift: bool, focus: Focus, model: &ModelLink) -> Option<BoardInput> {
    if !model.view().takes_board_input(model) {
        return None;
    }
    let is_on_board =
        focus == Focus::Board || (focus == Focus::Nothing && model.view().gives_arrows_to_board());
    let can_erase = focus != Focus::Cases && model.session.shown() == Kind::Numbers;
    let (down, right) = match key {
        Key::Backspace | Key::Delete if can_erase => return Some(BoardInput::Put(None)),
        Key::Enter if focus == Focus::Board && has_shift => return Some(BoardInput::ShiftEnter),
        Key::Enter if focus == Focus::Board => return Some(BoardInput::Enter),
        Key::ArrowUp => (-1, 0),
        Key::ArrowDown => (1, 0),
        Key::ArrowLeft => (0, -1),
        Key::ArrowRight => (0, 1),
        Key::Home => (0, -TO_THE_EDGE),
        Key::End => (0, TO_THE_EDGE),
        _ => return None,
    };
    is_on_board.then_some(BoardInput::Move { down, right })
}

fn navigation(key: Key, focus: Focus, model: &ModelLink) -> Option<Intent> {
    let case = |rows| TabCommand::Select(neighbouring_case(model.tab(), rows)).into();
    let is_on_button = matches!(focus, Focus::Control | Focus::MenuBar);
    Some(match key {
        Key::ArrowUp => case(-1),
        Key::ArrowDown => case(1),
        Key::Home if focus == Focus::Cases => case(isize::MIN),
        Key::End if focus == Focus::Cases => case(isize::MAX),
        Key::Space if !is_on_button => Transport::PlayOrPause.into(),
        Key::PageDown | Key::ArrowRight => Transport::Forward.into(),
        Key::PageUp | Key::ArrowLeft => Transport::Back.into(),
        Key::Home => Transport::First.into(),
        Key::End => Transport::Last.into(),
        _ => return None,
    })
}

fn send_to_board(input: BoardInput, model: &mut ModelLink) {
    model.send(Intent::FocusBoard);
    model.send(input);
}

impl App {
    /// Each event is carried out before the next is read, so quick typing lands where it should.
    pub(super) fn take_events(&mut self, ctx: &Context, frame: &Frame) {
        let events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        let mut for_widgets = Vec::new();
        for event in events {
            // An earlier event of this frame may have opened a file dialog.
            if self.is_blocked() && !blocking::lets_through(&event) {
                continue;
            }
            let is_taken = self.take_event(ctx, frame, &event);
            if !is_taken {
                for_widgets.push(event);
            }
        }
        ctx.input_mut(|input| input.events = for_widgets);
    }

    fn take_event(&mut self, ctx: &Context, frame: &Frame, event: &Event) -> bool {
        let mut model = ModelLink::new(&self.session, self.is_presenting);
        let is_taken = match (&self.dialog, event) {
            // The user may be back from changing an open file in another program.
            (_, Event::WindowFocused(true)) => {
                model.send(FileCommand::LookAgain);
                false
            }
            (None, _) => handle(ctx, event, self.focus, &mut model),
            (Some(Dialog::Check), Event::Paste(text)) => {
                model.send(FileCommand::PasteOutput(text.clone()));
                self.dialog = None;
                true
            }
            // Behind a dialog, only Quit still works.
            (Some(_), _) if is_quit_shortcut(event) => {
                model.send(Intent::Quit);
                true
            }
            (Some(_), _) => false,
        };
        for intent in model.intents {
            self.carry_out(ctx, intent);
            self.serve_requests(ctx, frame);
        }
        is_taken
    }

    pub(super) fn take_dropped_files(&mut self, ctx: &Context) {
        let dropped = ctx.input(|input| input.raw.dropped_files.clone());
        if dropped.is_empty() || self.file_dialog.is_some() {
            return;
        }
        let purpose = match self.dialog.take() {
            Some(Dialog::Check) => Purpose::Check(self.session.shown()),
            _ => Purpose::Open,
        };
        let paths = dropped.iter().map(|file| file.path().into()).collect();
        self.carry_out(ctx, FileCommand::Dropped(purpose, paths).into());
    }
}
