//! Turning keys and pastes into intents.

use egui::{Context, Event, FocusDirection, ImeEvent, Key, Modifiers, Popup};

use crate::language::quoting::half_width;
use crate::puzzles::Kind;
use crate::window::actions::Action;
use crate::window::app::parts::{case_list_id, is_menu_title, neighbouring_case};
use crate::window::command::{Command, FileCommand, TabCommand};
use crate::window::intent::{Intent, ModelLink};
use crate::window::modes::BoardInput;
use crate::window::playback::Transport;
use crate::window::widgets::board_id;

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
pub fn handle(ctx: &Context, event: &Event, focus: Focus, model: &mut ModelLink) -> bool {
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

/// Behind a dialog, only Quit still works.
pub fn handle_behind_dialog(event: &Event, model: &mut ModelLink) -> bool {
    if let &Event::Key {
        key,
        pressed: true,
        modifiers,
        ..
    } = event
        && Action::pressed(key, modifiers) == Some(Action::Quit)
    {
        model.send(Intent::Quit);
        return true;
    }
    false
}

fn type_text(text: &str, model: &mut ModelLink) {
    if model.session.shown() != Kind::Numbers {
        return;
    }
    for letter in text.chars().map(half_width) {
        if letter.is_ascii_digit() || letter == '-' {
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
    if model.allows(&input.into()) {
        model.send(Intent::FocusBoard);
        model.send(input);
    }
}
