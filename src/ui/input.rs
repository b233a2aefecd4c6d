//! Keys and pastes as intents.

use egui::{Context, Event, FocusDirection, Key, Modifiers, Popup};

use super::pass::{Intent, Pass};
use super::tab_view::{BoardKey, TabView};
use super::widgets::board_id;
use super::{cases, verbs};
use crate::model::{Command, FileCommand, Study, TabCommand, Transport, on_tab};

/// Who has the keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Focus {
    #[default]
    Nothing,
    Board,
    Cases,
    Control,
    /// A text field, which keeps its editing keys.
    Field,
    /// An open menu, which keeps the arrows and Esc.
    Menu,
}

impl Focus {
    pub fn of(ctx: &Context) -> Self {
        match ctx.memory(|memory| memory.focused()) {
            _ if ctx.text_edit_focused() => Self::Field,
            Some(id) if id == cases::list_id() => Self::Cases,
            _ if Popup::is_any_open(ctx) => Self::Menu,
            Some(id) if id == board_id() => Self::Board,
            Some(_) => Self::Control,
            None => Self::Nothing,
        }
    }
}

/// Says whether the event was meant for the window as a whole, and so must not reach a widget.
pub(super) fn handle(ctx: &Context, event: &Event, focus: Focus, pass: &mut Pass) -> bool {
    let is_free = !matches!(focus, Focus::Field | Focus::Menu);
    match event {
        Event::Paste(text) if is_free => pass.send(FileCommand::Paste(text.clone())),
        Event::Copy if is_free => pass.send(Command::CopyBoard),
        Event::Text(text) if is_free => {
            let digits = text.chars().filter_map(|letter| letter.to_digit(10));
            digits.for_each(|digit| to_board(ctx, BoardKey::Digit(digit as u8), pass));
        }
        &Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } => {
            let is_editing_key = matches!(key, Key::Z | Key::Y | Key::C | Key::V | Key::H);
            if let Some(verb) =
                verbs::pressed(key, modifiers).filter(|_| focus != Focus::Field || !is_editing_key)
            {
                Popup::close_all(ctx);
                pass.send((verb.intent)(pass.session));
            } else if is_free && modifiers.matches_logically(Modifiers::NONE) && !modifiers.alt {
                return plain_key(ctx, key, modifiers.shift, focus, pass);
            } else {
                return false;
            }
        }
        _ => return false,
    }
    true
}

/// The one key that still works behind a form.
pub(super) fn handle_quit(event: &Event, pass: &mut Pass) -> bool {
    let &Event::Key {
        key,
        pressed: true,
        modifiers,
        ..
    } = event
    else {
        return false;
    };
    let is_quit =
        verbs::pressed(key, modifiers).is_some_and(|verb| verb.shortcut == verbs::QUIT.shortcut);
    pass.intents.extend(is_quit.then_some(Intent::Quit));
    is_quit
}

fn plain_key(ctx: &Context, key: Key, shift: bool, focus: Focus, pass: &mut Pass) -> bool {
    // In an attempt there is nothing to step through, so the arrows need no click on the board first.
    let is_attempt = on_tab!(pass.session, |tab| !tab.is_editable()
        && tab.study().playback().is_none());
    let is_on_board = focus == Focus::Board || focus == Focus::Nothing && is_attempt;
    let board_key = match key {
        Key::Backspace | Key::Delete if focus != Focus::Cases => Some(BoardKey::Erase),
        Key::Enter if focus == Focus::Board => Some(BoardKey::Enter { shift }),
        _ => direction(key)
            .filter(|_| is_on_board)
            .map(|(down, right)| BoardKey::Move { down, right }),
    };
    match board_key {
        Some(key) => to_board(ctx, key, pass),
        None => {
            let Some(intent) = navigation(key, focus, pass) else {
                return false;
            };
            pass.send(intent);
        }
    }
    if key == Key::Escape {
        pass.send(Command::Dismiss);
    }
    if direction(key).is_some() {
        // egui would also move the focus to the next widget in that direction.
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    // A popup that holds the list of cases closes on Esc by itself.
    key != Key::Escape
}

fn direction(key: Key) -> Option<(isize, isize)> {
    const TO_THE_EDGE: isize = 99;
    Some(match key {
        Key::ArrowUp => (-1, 0),
        Key::ArrowDown => (1, 0),
        Key::ArrowLeft => (0, -1),
        Key::ArrowRight => (0, 1),
        Key::Home => (0, -TO_THE_EDGE),
        Key::End => (0, TO_THE_EDGE),
        _ => return None,
    })
}

fn navigation(key: Key, focus: Focus, pass: &Pass) -> Option<Intent> {
    let case = |rows| {
        on_tab!(pass.session, |tab| TabCommand::Select(cases::neighbour(
            tab, rows
        ))
        .into())
    };
    Some(match key {
        Key::ArrowUp => case(-1),
        Key::ArrowDown => case(1),
        Key::Home if focus == Focus::Cases => case(isize::MIN),
        Key::End if focus == Focus::Cases => case(isize::MAX),
        Key::Space if focus != Focus::Control => Transport::PlayOrPause.into(),
        Key::PageDown | Key::ArrowRight => Transport::Forward.into(),
        Key::PageUp | Key::ArrowLeft => Transport::Back.into(),
        Key::Home => Transport::First.into(),
        Key::End => Transport::Last.into(),
        Key::Escape => TabCommand::GoBack.into(),
        _ => return None,
    })
}

fn to_board(ctx: &Context, key: BoardKey, pass: &mut Pass) {
    let intent = on_tab!(pass.session, |tab| tab.study().on_key(key, pass.transient));
    if (intent.is_some() || matches!(key, BoardKey::Move { .. })) && Focus::of(ctx) != Focus::Board
    {
        pass.send(Intent::FocusBoard);
    }
    pass.intents.extend(intent);
}
