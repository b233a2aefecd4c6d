//! The commands that have a name and a shortcut. Menus, buttons, keys and Help all go by these.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::command::{Command, FileCommand, TabCommand};
use super::document::{Example, Name};
use super::intent::{Intent, PictureUse};
use super::modes::Mode;
use super::modes::search::SearchCommand;
use super::modes::test::TestCommand;
use super::modes::try_it::TryItCommand;
use super::session::Session;
use super::settings::Settings;
use crate::language::say;
use crate::puzzles::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NewPuzzle,
    Open,
    Reload,
    Save,
    SaveAs,
    ExportAnswers,
    ExportPicture,
    Worksheet,
    CheckOutput,
    Quit,
    Undo,
    Redo,
    CopyBoard,
    CopyAnswer,
    CopyPicture,
    Paste,
    EditAsText,
    FlipTab,
    NumbersTab,
    SwitchMode,
    Search,
    Test,
    RunTest,
    NextMethod,
    NextStepSize,
    Compare,
    NextLessonBoard,
    GoToBoard,
    Hint,
    Present,
    ZoomIn,
    ZoomOut,
    ResetZoom,
    Help,
}

/// Cmd on macOS.
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);
const PLAIN: Modifiers = Modifiers::NONE;

/// A function, because the language can change while the window is open.
type Label = fn() -> String;

/// Every action's shortcut and label. Of two shortcuts, the first is the one that is shown.
#[rustfmt::skip]
const TABLE: [(Action, Modifiers, Key, Label); 35] = [
    (Action::NewPuzzle, CTRL, Key::N, || say!("action-new-puzzle")),
    (Action::Open, CTRL, Key::O, || say!("action-open")),
    (Action::Reload, PLAIN, Key::F5, || say!("action-reload")),
    (Action::Save, CTRL, Key::S, || say!("action-save")),
    (Action::SaveAs, CTRL_SHIFT, Key::S, || say!("action-save-as")),
    (Action::ExportAnswers, CTRL, Key::E, || say!("action-export-answers")),
    (Action::ExportPicture, CTRL_SHIFT, Key::E, || say!("action-export-picture")),
    (Action::Worksheet, CTRL_SHIFT, Key::W, || say!("action-worksheet")),
    (Action::CopyPicture, CTRL, Key::I, || say!("action-copy-picture")),
    (Action::CheckOutput, CTRL, Key::K, || say!("action-check-output")),
    (Action::Quit, CTRL, Key::Q, || say!("action-quit")),
    (Action::Undo, CTRL, Key::Z, || say!("action-undo")),
    (Action::Redo, CTRL_SHIFT, Key::Z, || say!("action-redo")),
    (Action::Redo, CTRL, Key::Y, || say!("action-redo")),
    (Action::CopyBoard, CTRL, Key::C, || say!("action-copy-board")),
    (Action::CopyAnswer, CTRL_SHIFT, Key::C, || say!("action-copy-answer")),
    (Action::Paste, CTRL, Key::V, || say!("action-paste")),
    (Action::EditAsText, CTRL, Key::U, || say!("action-edit-as-text")),
    (Action::FlipTab, CTRL, Key::Num1, || say!("tab-flip")),
    (Action::NumbersTab, CTRL, Key::Num2, || say!("tab-numbers")),
    (Action::SwitchMode, CTRL, Key::T, || say!("action-switch-mode")),
    (Action::Search, CTRL, Key::F, || say!("action-search")),
    (Action::Test, CTRL, Key::P, || say!("action-test")),
    (Action::RunTest, CTRL, Key::R, || say!("action-run-test")),
    (Action::NextMethod, PLAIN, Key::M, || say!("action-next-method")),
    (Action::NextStepSize, PLAIN, Key::S, || say!("action-next-step-size")),
    (Action::Compare, PLAIN, Key::C, || say!("action-compare")),
    (Action::NextLessonBoard, CTRL, Key::L, || say!("action-next-lesson-board")),
    (Action::GoToBoard, CTRL, Key::B, || say!("action-go-to-board")),
    (Action::Hint, PLAIN, Key::H, || say!("action-hint")),
    (Action::Present, PLAIN, Key::F11, || say!("action-present")),
    (Action::ZoomIn, CTRL, Key::Plus, || say!("action-zoom-in")),
    (Action::ZoomOut, CTRL, Key::Minus, || say!("action-zoom-out")),
    (Action::ResetZoom, CTRL, Key::Num0, || say!("action-reset-zoom")),
    (Action::Help, PLAIN, Key::F1, || say!("action-help")),
];

/// macOS keeps F11 for showing the desktop.
const PRESENT_ON_MAC: KeyboardShortcut =
    KeyboardShortcut::new(Modifiers::MAC_CMD.plus(Modifiers::SHIFT), Key::F);

impl Action {
    /// The action that a key press stands for.
    pub fn pressed(key: Key, held: Modifiers) -> Option<Self> {
        // Which of these a keyboard sends, and whether with Shift, depends on its layout.
        if matches!(key, Key::Plus | Key::Equals) && held.command {
            return Some(Self::ZoomIn);
        }
        if key == PRESENT_ON_MAC.logical_key && held.matches_exact(PRESENT_ON_MAC.modifiers) {
            return Some(Self::Present);
        }
        for (action, modifiers, own_key, _) in TABLE {
            if own_key == key && held.matches_exact(modifiers) {
                return Some(action);
            }
        }
        None
    }

    /// Its shortcuts as the system writes them, the usual one first.
    pub fn shortcuts(self, ctx: &Context) -> Vec<String> {
        if self == Self::Present && ctx.os().is_mac() {
            return vec![ctx.format_shortcut(&PRESENT_ON_MAC)];
        }
        let mut names = Vec::new();
        for (action, modifiers, key, _) in TABLE {
            if action == self {
                let name = ctx.format_shortcut(&KeyboardShortcut::new(modifiers, key));
                names.push(name.replace("Plus", "+").replace("Minus", "−"));
            }
        }
        names
    }

    pub fn shortcut(self, ctx: &Context) -> String {
        self.shortcuts(ctx).into_iter().next().unwrap_or_default()
    }

    pub fn label(self) -> String {
        let row = TABLE.iter().find(|(action, ..)| *action == self);
        row.map(|(.., label)| label()).unwrap_or_default()
    }

    pub fn intent(self, session: &Session) -> Intent {
        let settings = session.settings();
        let toggled = |mode: Mode| {
            let is_in_it = session.tab().mode() == mode;
            TabCommand::Mode(if is_in_it { Mode::SetUp } else { mode })
        };
        match self {
            Self::NewPuzzle => Intent::ShowNewPuzzle,
            Self::Open => FileCommand::Open.into(),
            Self::Reload => FileCommand::Reload.into(),
            Self::Save => FileCommand::Save.into(),
            Self::SaveAs => FileCommand::SaveAs.into(),
            Self::ExportAnswers => FileCommand::ExportAnswers.into(),
            Self::ExportPicture => Intent::UsePicture(PictureUse::Export),
            Self::Worksheet => Intent::ShowWorksheet,
            Self::CopyPicture => Intent::UsePicture(PictureUse::Copy),
            Self::CheckOutput => Intent::ShowCheck,
            Self::Quit => Intent::Quit,
            Self::Undo => TabCommand::Undo.into(),
            Self::Redo => TabCommand::Redo.into(),
            Self::CopyBoard => Command::CopyBoard.into(),
            Self::CopyAnswer => Command::CopyAnswer.into(),
            Self::Paste => Intent::Paste,
            Self::EditAsText => Intent::EditAsText,
            Self::FlipTab => Command::ShowTab(Kind::Flip).into(),
            Self::NumbersTab => Command::ShowTab(Kind::Numbers).into(),
            Self::SwitchMode => toggled(Mode::TryIt).into(),
            Self::Search => toggled(Mode::Search).into(),
            Self::Test => toggled(Mode::Test).into(),
            Self::RunTest => TestCommand::Run.into(),
            Self::NextMethod => SearchCommand::NextMethod.into(),
            Self::NextStepSize => SearchCommand::NextStepSize.into(),
            Self::Compare => SearchCommand::ToggleComparison.into(),
            Self::NextLessonBoard => FileCommand::Example(next_lesson_board(session)).into(),
            Self::GoToBoard => Intent::FocusBoard,
            Self::Hint => TryItCommand::Hint.into(),
            Self::Present => Intent::TogglePresenting,
            Self::ZoomIn => Command::Settings(settings.zoomed(1)).into(),
            Self::ZoomOut => Command::Settings(settings.zoomed(-1)).into(),
            Self::ResetZoom => Command::Settings(Settings {
                zoom: 1.0,
                ..settings
            })
            .into(),
            Self::Help => Intent::ShowHelp,
        }
    }
}

/// The first, unless one of the others is being searched.
fn next_lesson_board(session: &Session) -> Example {
    let tab = session.tab();
    for pair in Example::LESSON.windows(2) {
        if tab.mode() == Mode::Search && tab.content().origin.name == Name::Example(pair[0]) {
            return pair[1];
        }
    }
    Example::LESSON[0]
}
