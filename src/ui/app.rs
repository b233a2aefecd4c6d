//! One frame: take in time and input, draw, then carry out what was asked.

use std::path::PathBuf;
use std::time::Duration;

use eframe::Frame;
use egui::{Context, Event, RawInput, Ui, ViewportCommand, Visuals};

use super::dialogs::{Dialog, colour_image, purpose_title, subjects};
use super::input::{self, Focus, Pacing};
use super::intent::{Intent, ModelLink, PictureUse};
use super::languages::Languages;
use super::parts::window_ui;
use super::style::{colour32, palette_of, theme};
use super::system::dialogs::{self as file_dialogs, Question, Reply};
use super::system::{blocking, closing, signals};
use super::widgets::{board_id, paint_focus_ring, restore_focus};
use super::wording;
use crate::language::say;
use crate::model::{Command, FileCommand, Loss, Mode, PathQuestion, Purpose, Request, Session};
use crate::picture::Drawing;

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
    /// What to do with the picture once the next frame has traced it.
    picture_use: Option<PictureUse>,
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
            picture_use: None,
            has_native_dialogs: launch.native_dialogs,
            file_dialog: None,
            loss_to_show: None,
            has_accepted_loss: false,
            focus: Focus::Nothing,
            time: None,
            title: String::new(),
        }
    }

    /// Whether any answer or file is still being worked on.
    pub fn is_working(&self) -> bool {
        self.session.is_working()
    }

    fn shows_quit_question(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Quit(_)))
    }

    fn is_asking_to_quit(&self) -> bool {
        self.loss_to_show.is_some() || self.shows_quit_question()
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

    /// Each event is carried out before the next is read, so quick typing lands where it should.
    fn take_events(&mut self, ctx: &Context, frame: &Frame) {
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
            (None, _) => input::handle(ctx, event, self.focus, &mut model),
            (Some(Dialog::Check), Event::Paste(text)) => {
                model.send(FileCommand::PasteOutput(text.clone()));
                self.dialog = None;
                true
            }
            (Some(_), _) => input::handle_behind_dialog(event, &mut model),
        };
        for intent in model.intents {
            self.carry_out(ctx, frame, intent);
        }
        is_taken
    }

    fn take_dropped_files(&mut self, ctx: &Context, frame: &Frame) {
        let dropped = ctx.input(|input| input.raw.dropped_files.clone());
        if dropped.is_empty() || self.file_dialog.is_some() {
            return;
        }
        let purpose = match self.dialog.take() {
            Some(Dialog::Check) => Purpose::Check(self.session.shown()),
            _ if self.session.tab().mode() == Mode::Test => Purpose::Program(self.session.shown()),
            _ => Purpose::Open,
        };
        let paths = dropped.iter().map(|file| file.path().into()).collect();
        self.carry_out(ctx, frame, FileCommand::Dropped(purpose, paths).into());
    }

    fn carry_out(&mut self, ctx: &Context, frame: &Frame, intent: Intent) {
        match intent {
            Intent::Model(command) => self.apply(ctx, frame, command),
            Intent::ShowHelp => self.dialog = Some(Dialog::Help),
            Intent::ShowNewPuzzle => self.dialog = Some(Dialog::new_puzzle(&self.session)),
            Intent::ShowCheck => self.dialog = Some(Dialog::Check),
            Intent::ShowWorksheet => self.dialog = Some(Dialog::worksheet(&self.session)),
            Intent::UsePicture(purpose) => self.picture_use = Some(purpose),
            Intent::TogglePresenting => {
                self.is_presenting = !self.is_presenting;
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.is_presenting));
            }
            Intent::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Intent::FocusBoard if !self.session.tab().mode().takes_board_input() => {}
            Intent::FocusBoard => {
                ctx.memory_mut(|memory| memory.request_focus(board_id()));
                self.focus = Focus::Board;
            }
            Intent::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
        ctx.request_repaint();
    }

    fn apply(&mut self, ctx: &Context, frame: &Frame, command: Command) {
        self.session.apply(command);
        self.serve_requests(ctx, frame);
    }

    fn serve_requests(&mut self, ctx: &Context, frame: &Frame) {
        // A save may ask for a name during closing. Its dialog waits until the user stays.
        if self.is_asking_to_quit() {
            return;
        }
        for request in self.session.take_requests() {
            match request {
                Request::Path(question) => self.ask_for_path(ctx, frame, question),
                Request::Copy(text) => ctx.copy_text(text),
                Request::CopyPicture(pixels) => ctx.copy_image(colour_image(&pixels)),
            }
        }
    }

    fn ask_for_path(&mut self, ctx: &Context, frame: &Frame, question: PathQuestion) {
        if !self.has_native_dialogs {
            self.dialog = Some(Dialog::path(question));
            return;
        }
        if self.file_dialog.is_some() {
            return;
        }
        let action = match question.purpose.ending() {
            Some(ending) => file_dialogs::Action::Save { ending },
            None => file_dialogs::Action::Open,
        };
        let for_system = Question {
            title: purpose_title(&question.purpose),
            action,
            folder: question.folder.clone(),
            name: question.name.clone(),
        };
        let dialog = file_dialogs::Dialog::open(ctx, frame, for_system);
        self.file_dialog = Some((dialog, question));
    }

    fn take_file_dialog_reply(&mut self, ctx: &Context, frame: &Frame) {
        let Some((dialog, question)) = self.file_dialog.take() else {
            return;
        };
        match dialog.reply() {
            None => self.file_dialog = Some((dialog, question)),
            Some(Reply::Chosen(path)) => {
                self.apply(
                    ctx,
                    frame,
                    FileCommand::Chosen(question.purpose, path).into(),
                );
            }
            Some(Reply::Cancelled) => {}
            Some(Reply::Unavailable) => self.dialog = Some(Dialog::path(question)),
        }
    }

    /// Writes the state before the window closes, and asks if something would still be lost.
    fn guard_closing(&mut self, ctx: &Context) {
        if signals::has_arrived() {
            // Nobody is there to ask. The display may go next, so the state is written at once.
            // `on_exit` writes it again with the last input, and reports what is lost.
            self.session.prepare_to_close();
            ctx.send_viewport_cmd(ViewportCommand::Close);
            return;
        }
        if !closing::is_requested(ctx) || self.has_accepted_loss {
            return;
        }
        // A held key or a double click repeats the request, and that is no answer.
        if self.is_asking_to_quit() {
            return closing::cancel_and_show_window(ctx);
        }
        let Some(loss) = self.session.prepare_to_close() else {
            return;
        };
        self.loss_to_show = Some(loss);
        closing::cancel_and_show_window(ctx);
        if let Some((dialog, _)) = &self.file_dialog {
            // It would cover the question.
            dialog.dismiss();
        }
    }

    fn update_title(&mut self, ctx: &Context) {
        let name = wording::document_name(&self.session.tab().content().origin.name);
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
        model.wants_tracing = self.picture_use.is_some();
        window_ui(ui, &mut model);
        match (self.picture_use.take(), model.traced.take()) {
            (Some(PictureUse::Export), Some(shown)) => {
                self.dialog = Some(Dialog::picture(&self.session, &shown))
            }
            (Some(PictureUse::Copy), Some(shown)) => copy_picture(&shown, &mut model),
            _ => {}
        }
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
        model.intents
    }
}

fn copy_picture(shown: &Drawing, model: &mut ModelLink) {
    if let Some((_, subject)) = subjects(model.tab(), shown).into_iter().next() {
        model.send(Command::CopyPicture(Box::new(subject), String::new()));
    }
}

impl eframe::App for App {
    /// Clearing to the stage's colour is far cheaper than painting it, where there is no graphics card.
    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        colour32(palette_of(visuals).stage).to_normalized_gamma_f32()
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
        self.take_file_dialog_reply(ctx, frame);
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
        self.take_dropped_files(ctx, frame);
        theme::follow(ctx, self.session.settings(), self.is_presenting);

        let shows_quit_question = self.shows_quit_question();
        for intent in self.contents_ui(ui) {
            // The question covers all other controls, so this comes from its "Quit anyway".
            if shows_quit_question && matches!(intent, Intent::Quit) {
                self.has_accepted_loss = true;
            }
            self.carry_out(ctx, frame, intent);
        }
        self.focus = Focus::of(ctx);
        self.update_title(ctx);

        // An edit in the same frame as the close request came after `logic` had looked.
        if !was_asking_to_quit && closing::is_requested(ctx) {
            self.guard_closing(ctx);
        }
        if let Some(loss) = self.loss_to_show.take() {
            self.dialog = Some(Dialog::Quit(loss));
            ctx.request_repaint();
        }
        if self.session.is_moving() {
            ctx.request_repaint();
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.file_dialog = None;
        if let Some(loss) = self.session.prepare_to_close() {
            closing::warn(&wording::loss(loss));
        }
    }
}
