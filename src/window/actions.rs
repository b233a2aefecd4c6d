//! The commands that have a name and a shortcut. Menus, buttons, keys and Help all go by these.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::command::{Command, FileCommand, TabCommand};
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
    FlipTab,
    NumbersTab,
    SwitchMode,
    Search,
    Test,
    RunTest,
    NextMethod,
    NextStepSize,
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

/// An action's first shortcut is the one that is shown.
const SHORTCUTS: [(Action, Modifiers, Key); 32] = [
    (Action::NewPuzzle, CTRL, Key::N),
    (Action::Open, CTRL, Key::O),
    (Action::Reload, Modifiers::NONE, Key::F5),
    (Action::Save, CTRL, Key::S),
    (Action::SaveAs, CTRL_SHIFT, Key::S),
    (Action::ExportAnswers, CTRL, Key::E),
    (Action::ExportPicture, CTRL_SHIFT, Key::E),
    (Action::Worksheet, CTRL_SHIFT, Key::W),
    (Action::CopyPicture, CTRL, Key::I),
    (Action::CheckOutput, CTRL, Key::K),
    (Action::Quit, CTRL, Key::Q),
    (Action::Undo, CTRL, Key::Z),
    (Action::Redo, CTRL_SHIFT, Key::Z),
    (Action::Redo, CTRL, Key::Y),
    (Action::CopyBoard, CTRL, Key::C),
    (Action::CopyAnswer, CTRL_SHIFT, Key::C),
    (Action::Paste, CTRL, Key::V),
    (Action::FlipTab, CTRL, Key::Num1),
    (Action::NumbersTab, CTRL, Key::Num2),
    (Action::SwitchMode, CTRL, Key::T),
    (Action::Search, CTRL, Key::F),
    (Action::Test, CTRL, Key::P),
    (Action::RunTest, CTRL, Key::R),
    (Action::NextMethod, Modifiers::NONE, Key::M),
    (Action::NextStepSize, Modifiers::NONE, Key::S),
    (Action::GoToBoard, CTRL, Key::B),
    (Action::Hint, Modifiers::NONE, Key::H),
    (Action::Present, Modifiers::NONE, Key::F11),
    (Action::ZoomIn, CTRL, Key::Plus),
    (Action::ZoomOut, CTRL, Key::Minus),
    (Action::ResetZoom, CTRL, Key::Num0),
    (Action::Help, Modifiers::NONE, Key::F1),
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
        for (action, modifiers, own_key) in SHORTCUTS {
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
        for (action, modifiers, key) in SHORTCUTS {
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
        match self {
            Self::NewPuzzle => say!("action-new-puzzle"),
            Self::Open => say!("action-open"),
            Self::Reload => say!("action-reload"),
            Self::Save => say!("action-save"),
            Self::SaveAs => say!("action-save-as"),
            Self::ExportAnswers => say!("action-export-answers"),
            Self::ExportPicture => say!("action-export-picture"),
            Self::Worksheet => say!("action-worksheet"),
            Self::CopyPicture => say!("action-copy-picture"),
            Self::CheckOutput => say!("action-check-output"),
            Self::Quit => say!("action-quit"),
            Self::Undo => say!("action-undo"),
            Self::Redo => say!("action-redo"),
            Self::CopyBoard => say!("action-copy-board"),
            Self::CopyAnswer => say!("action-copy-answer"),
            Self::Paste => say!("action-paste"),
            Self::FlipTab => say!("tab-flip"),
            Self::NumbersTab => say!("tab-numbers"),
            Self::SwitchMode => say!("action-switch-mode"),
            Self::Search => say!("action-search"),
            Self::Test => say!("action-test"),
            Self::RunTest => say!("action-run-test"),
            Self::NextMethod => say!("action-next-method"),
            Self::NextStepSize => say!("action-next-step-size"),
            Self::GoToBoard => say!("action-go-to-board"),
            Self::Hint => say!("action-hint"),
            Self::Present => say!("action-present"),
            Self::ZoomIn => say!("action-zoom-in"),
            Self::ZoomOut => say!("action-zoom-out"),
            Self::ResetZoom => say!("action-reset-zoom"),
            Self::Help => say!("action-help"),
        }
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
            Self::FlipTab => Command::ShowTab(Kind::Flip).into(),
            Self::NumbersTab => Command::ShowTab(Kind::Numbers).into(),
            Self::SwitchMode => toggled(Mode::TryIt).into(),
            Self::Search => toggled(Mode::Search).into(),
            Self::Test => toggled(Mode::Test).into(),
            Self::RunTest => TestCommand::Run.into(),
            Self::NextMethod => SearchCommand::NextMethod.into(),
            Self::NextStepSize => SearchCommand::NextStepSize.into(),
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
