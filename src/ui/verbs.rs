//! The named commands. Menus, buttons, keys and Help all read this one table.

use egui::{Key, KeyboardShortcut, Modifiers};

use super::pass::Intent;
use super::sheets::Sheet;
use crate::model::{
    Command, FileCommand, Mode, Purpose, Session, Settings, Study, TabCommand, on_tab,
};
use crate::puzzles::Kind;

#[derive(Clone, Copy)]
pub(super) struct Verb {
    pub label: &'static str,
    pub shortcut: KeyboardShortcut,
    pub intent: fn(&Session) -> Intent,
}

const NONE: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);

macro_rules! verbs {
    ($($name:ident: $label:literal, $modifiers:ident + $key:ident, |$session:pat_param| $intent:expr;)*) => {
        $(pub(super) const $name: Verb = Verb {
            label: $label,
            shortcut: KeyboardShortcut::new($modifiers, Key::$key),
            intent: |$session| $intent.into(),
        };)*
        pub(super) const ALL: &[Verb] = &[$($name),*];
    };
}

verbs! {
    NEW: "New puzzle…", CTRL + N, |session| Intent::Show(Sheet::new_puzzle(session));
    OPEN: "Open…", CTRL + O, |_| FileCommand::Choose(Purpose::Open);
    RELOAD: "Reload", NONE + F5, |_| FileCommand::Reload;
    SAVE: "Save", CTRL + S, |_| FileCommand::Save;
    SAVE_AS: "Save as…", CTRL_SHIFT + S, |session| FileCommand::Choose(Purpose::SaveAs(session.shown));
    EXPORT: "Export answers…", CTRL + E, |session| FileCommand::Choose(Purpose::Export(session.shown));
    CHECK: "Check my output…", CTRL + K, |_| Intent::Show(Sheet::Check);
    QUIT: "Quit", CTRL + Q, |_| Intent::Quit;
    UNDO: "Undo", CTRL + Z, |_| TabCommand::Undo;
    REDO: "Redo", CTRL_SHIFT + Z, |_| TabCommand::Redo;
    COPY_BOARD: "Copy the board", CTRL + C, |_| Command::CopyBoard;
    COPY_ANSWER: "Copy the answer", CTRL_SHIFT + C, |_| Command::CopyAnswer;
    PASTE: "Paste", CTRL + V, |_| Intent::Paste;
    FLIP_TAB: "Flip Game", CTRL + Num1, |_| Command::ShowTab(Kind::Flip);
    NUMBERS_TAB: "Number Board", CTRL + Num2, |_| Command::ShowTab(Kind::Numbers);
    SWITCH_MODE: "Switch Set up / Try it", CTRL + T, |session| TabCommand::Mode(other_mode(session));
    BOARD: "Go to the board", CTRL + B, |_| Intent::FocusBoard;
    HINT: "Hint", NONE + H, |_| TabCommand::Hint;
    ZOOM_IN: "Zoom in", CTRL + Plus, |session| Command::Settings(session.settings.zoomed(1));
    ZOOM_OUT: "Zoom out", CTRL + Minus, |session| Command::Settings(session.settings.zoomed(-1));
    RESET_ZOOM: "Reset zoom", CTRL + Num0, |session| Command::Settings(Settings { zoom: 1.0, ..session.settings });
    HELP: "Rules and shortcuts", NONE + F1, |_| Intent::Show(Sheet::Help);
}

fn other_mode(session: &Session) -> Mode {
    if on_tab!(session, |tab| tab.study().mode()) == Mode::SetUp {
        Mode::TryIt
    } else {
        Mode::SetUp
    }
}

/// The verb that a key press stands for, by its shortcut or by a common second one.
pub(super) fn pressed(key: Key, modifiers: Modifiers) -> Option<Verb> {
    match key {
        Key::Y if modifiers.matches_exact(CTRL) => Some(REDO),
        // Which of these a keyboard sends, and whether with Shift, depends on its layout.
        Key::Plus | Key::Equals if modifiers.command => Some(ZOOM_IN),
        _ => (ALL.iter().copied()).find(|verb| {
            verb.shortcut.logical_key == key && modifiers.matches_exact(verb.shortcut.modifiers)
        }),
    }
}
