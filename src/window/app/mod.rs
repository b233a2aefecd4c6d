//! One frame: take in time and input, draw, then carry out what was asked.

mod dialogs;
mod input;
mod languages;
mod launch;
mod parts;
mod placing;
mod quitting;
mod requests;

pub(crate) use launch::open_window;

use std::path::PathBuf;
use std::time::Duration;

use eframe::Frame;
use egui::{Context, RawInput, Ui, Vec2, ViewportCommand, Visuals};

use super::command::{FileCommand, PathQuestion, Purpose};
use super::document::words::document_name;
use super::editor::Draft;
use super::exporting::WorksheetForm;
use super::intent::{Intent, ModelLink, PictureUse};
use super::messages::{Loss, words};
use super::new_puzzle::NewPuzzleForm;
use super::session::Session;
use super::style::{palette_of, theme};
use super::system::{console, dialogs as file_dialogs};
use super::widgets::{board_id, paint_focus_ring, restore_focus};
use crate::language::say;
use dialogs::Dialog;
use input::{Focus, Pacing, blocking};
use languages::Languages;
use parts::window_ui;
use requests::Screenshot;

/// How often the window looks for results while something is being worked out.
const POLL: Duration = Duration::from_millis(40);

/// How the window starts.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// Opened after the saved state is restored.
    pub file: Option<PathBuf>,
    /// Where the state is kept; without it, nothing is.
    pub state_folder: Option<PathBuf>,
    /// Without them, paths are typed into a field.
    pub native_dialogs: bool,
    /// For Scramble and New puzzle.
    pub seed: u64,
    /// The system's locale, such as `zh-CN`. Empty if it has none.
    pub locale: String,
}

/// The window's contents.
pub struct App {
    session: Session,
    languages: Languages,
    is_presenting: bool,
    dialog: Option<Dialog>,
    screenshot: Option<(Screenshot, PictureUse)>,
    has_native_dialogs: bool,
    /// The system's open file dialog, and what its path is for.
    file_dialog: Option<(file_dialogs::Dialog, PathQuestion)>,
    /// Why closing was cancelled, kept until the window is drawn and can ask about it.
    loss_to_show: Option<Loss>,
    /// Whether the user has chosen "Quit anyway".
    has_accepted_loss: bool,
    /// As the last frame left it. egui drops the focus on Esc before this frame can see who had it.
    focus: Focus,
    time: Option<f64>,
    title: String,
    /// As the last frame had it.
    size: Option<Vec2>,
}

impl App {
    /// Styles the context and restores the saved state.
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        theme::install(ctx);
        ctx.add_plugin(Pacing::default());
        let waker = ctx.clone();
        let wake = move || waker.request_repaint();
        let mut session = Session::start(launch.state_folder.as_deref(), launch.seed, wake);
        if let Some(file) = launch.file {
            session.apply(FileCommand::Chosen(Purpose::Open, file).into());
        }
        Self {
            session,
            languages: Languages::new(&launch.locale),
            is_presenting: false,
            dialog: None,
            screenshot: None,
            has_native_dialogs: launch.native_dialogs,
            file_dialog: None,
            loss_to_show: None,
            has_accepted_loss: false,
            focus: Focus::Nothing,
            time: None,
            title: String::new(),
            size: None,
        }
    }

    /// Whether any answer, file or screenshot is still being worked on.
    pub fn is_working(&self) -> bool {
        self.session.is_working() || self.screenshot.is_some()
    }

    /// A file dialog blocks the window, but the question about quitting must stay answerable.
    fn is_blocked(&self) -> bool {
        self.file_dialog.is_some() && !self.is_asking_to_quit()
    }

    fn advance_time(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        let before = self.time.unwrap_or(now);
        self.time = Some(now);
        self.session.tick(now - before);
    }

    fn carry_out(&mut self, ctx: &Context, intent: Intent) {
        if !ModelLink::new(&self.session, self.is_presenting).allows(&intent) {
            return;
        }
        match intent {
            Intent::Model(command) => self.session.apply(command),
            Intent::ShowHelp => self.dialog = Some(Dialog::Help),
            Intent::ShowNewPuzzle => {
                self.dialog = Some(Dialog::NewPuzzle(NewPuzzleForm::new(&self.session)))
            }
            Intent::ShowCheck => self.dialog = Some(Dialog::Check),
            Intent::ShowWorksheet => {
                let form = WorksheetForm::new(&self.session);
                self.dialog = Some(Dialog::Worksheet(Box::new(form)));
            }
            Intent::EditAsText => {
                let draft = Draft::of_open(self.session.tab().content());
                self.dialog = Some(Dialog::Editor(Box::new(draft)));
            }
            Intent::EditRefused(name, text) => {
                let draft = Draft::of_refused(name, text);
                self.dialog = Some(Dialog::Editor(Box::new(draft)));
            }
            Intent::UsePicture(purpose) => self.use_picture(purpose),
            Intent::TogglePresenting => {
                self.is_presenting = !self.is_presenting;
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.is_presenting));
            }
            Intent::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Intent::FocusBoard => {
                ctx.memory_mut(|memory| memory.request_focus(board_id()));
                self.focus = Focus::Board;
            }
            Intent::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
        ctx.request_repaint();
    }

    fn update_title(&mut self, ctx: &Context) {
        let name = document_name(&self.session.tab().content().origin.name);
        let title = if self.session.is_unsaved() {
            say!("window-title-unsaved", name = name)
        } else {
            say!("window-title", name = name)
        };
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    /// Draws everything, and returns what the user asked for.
    fn contents_ui(&mut self, ui: &mut Ui) -> Vec<Intent> {
        let ctx = &ui.ctx().clone();
        let mut model = ModelLink::new(&self.session, self.is_presenting);
        window_ui(ui, &mut model);
        if let Some(dialog) = self.dialog.take() {
            self.dialog = dialog.show(ctx, &mut model);
        }
        restore_focus(ctx);
        paint_focus_ring(ui, board_id());
        if self.is_blocked() {
            blocking::notice_ui(ctx);
        }
        let window = egui::accesskit_root_id();
        ctx.accesskit_node_builder(window, |node| node.set_label(self.title.as_str()));
        let intents = model.intents;
        self.follow_screenshot(ctx, model.picture_area);
        intents
    }
}

impl eframe::App for App {
    /// Clearing to the stage's colour is far cheaper than painting it, where there is no graphics card.
    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        palette_of(visuals).stage.to_normalized_gamma_f32()
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        if self.is_blocked() {
            blocking::remove_input(input);
        }
    }

    /// eframe calls this before `ui`, and in place of it while the window is minimised or hidden.
    fn logic(&mut self, ctx: &Context, frame: &mut Frame) {
        self.languages.follow(ctx, &mut self.session);
        // Time passes before the input is read, so that playback does not skip the idle time.
        self.advance_time(ctx);
        self.take_file_dialog_reply();
        self.serve_requests(ctx, frame);
        if self.session.is_working() {
            ctx.request_repaint_after(POLL);
        }
        self.update_title(ctx);
        self.guard_closing(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let ctx = &ui.ctx().clone();
        let was_asking_to_quit = self.is_asking_to_quit();
        self.take_events(ctx, frame);
        self.take_dropped_files(ctx);
        self.remember_size(ctx);
        theme::follow(ctx, self.session.settings(), self.is_presenting);

        let shows_quit_question = self.shows_quit_question();
        for intent in self.contents_ui(ui) {
            // The question covers all other controls, so this comes from its "Quit anyway".
            if shows_quit_question && matches!(intent, Intent::Quit) {
                self.has_accepted_loss = true;
            }
            self.carry_out(ctx, intent);
            self.serve_requests(ctx, frame);
        }
        self.focus = Focus::of(ctx);
        self.update_title(ctx);

        // An edit in the same frame as the close request came after `logic` had looked.
        if !was_asking_to_quit && quitting::is_requested(ctx) {
            self.guard_closing(ctx);
        }
        if let Some(loss) = self.loss_to_show.take() {
            self.dialog = Some(Dialog::Quit(loss));
            ctx.request_repaint();
        }
        let playback = self.session.tab().playback();
        if playback.is_some_and(|playback| playback.is_moving()) {
            ctx.request_repaint();
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.file_dialog = None;
        if let Some(loss) = self.session.prepare_to_close() {
            console::warn(&words::loss(loss));
        }
    }
}
