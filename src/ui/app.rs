//! One frame: take in time and input, draw, then carry out what was asked.

use std::mem::take;
use std::path::PathBuf;
use std::time::Duration;

use eframe::Frame;
use egui::{Context, Event, RawInput, Ui, Vec2, ViewportCommand};

use super::input::{self, Focus};
use super::pacing::Pacing;
use super::pass::{Intent, Pass, Transient};
use super::sheets::Sheet;
use super::system::dialogs::{Action, Dialog, Question, Reply};
use super::system::{blocking, closing, signals};
use super::widgets::{board_id, paint_focus_ring, restore_focus};
use super::{layout, theme};
use crate::files;
use crate::language::say;
use crate::model::{
    Command, FileCommand, Loss, Message, PathQuestion, Purpose, Request, Session, on_tab,
};

/// How often the window looks for results while something is being worked out.
const POLL: Duration = Duration::from_millis(30);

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
}

/// The window's contents.
pub struct App {
    session: Session,
    transient: Transient,
    sheet: Option<Sheet>,
    has_native_dialogs: bool,
    /// The open file dialog, and what its path is for.
    dialog: Option<(Dialog, PathQuestion)>,
    /// Why closing was cancelled, kept until the window is drawn and can ask about it.
    loss_to_show: Option<Loss>,
    /// As the last frame left it. egui drops the focus on Esc before this frame can see who had it.
    focus: Focus,
    time: Option<f64>,
    title: String,
}

impl App {
    pub(super) const SMALLEST_SIZE: Vec2 = theme::SMALLEST_WINDOW;

    /// Styles the context and restores the saved state.
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        theme::install(ctx);
        ctx.add_plugin(Pacing::default());
        let waker = ctx.clone();
        let wake = move || waker.request_repaint();
        let folder = launch.state_folder.as_deref();
        Self {
            session: Session::start(folder, launch.file, launch.seed, wake),
            transient: Transient::default(),
            sheet: None,
            has_native_dialogs: launch.native_dialogs,
            dialog: None,
            loss_to_show: None,
            focus: Focus::Nothing,
            time: None,
            title: String::new(),
        }
    }

    /// Whether any answer or file is still being worked on.
    pub fn is_working(&self) -> bool {
        self.session.is_working()
    }

    fn is_asking_to_quit(&self) -> bool {
        matches!(self.sheet, Some(Sheet::Quit(_)))
    }

    /// A file dialog blocks the window, but the question about quitting must stay answerable.
    fn is_blocked(&self) -> bool {
        self.dialog.is_some() && !self.is_asking_to_quit()
    }

    fn advance_time(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        let before = self.time.unwrap_or(now);
        self.time = Some(now);
        self.session.tick(now - before);
    }

    /// Each event is carried out before the next is read, so quick typing lands where it should.
    fn take_events(&mut self, ctx: &Context, frame: &Frame) {
        let events = ctx.input_mut(|input| take(&mut input.events));
        let mut for_widgets = Vec::new();
        for event in events {
            // An earlier event of this frame may have opened a dialog.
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
        let mut pass = Pass::new(&self.session, &mut self.transient);
        let is_taken = match (&self.sheet, event) {
            (None, _) => input::handle(ctx, event, self.focus, &mut pass),
            (Some(Sheet::Check), Event::Paste(text)) => {
                pass.send(FileCommand::PasteOutput(text.clone()));
                self.sheet = None;
                true
            }
            (Some(_), _) => input::handle_quit(event, &mut pass),
        };
        for intent in pass.intents {
            self.carry_out(ctx, frame, intent);
        }
        is_taken
    }

    fn take_dropped_files(&mut self, ctx: &Context, frame: &Frame) {
        let dropped = ctx.input(|input| input.raw.dropped_files.clone());
        let Some(first) = dropped.first() else {
            return;
        };
        if self.dialog.is_some() {
            return;
        }
        let purpose = match self.sheet {
            Some(Sheet::Check) => Purpose::Check(self.session.shown),
            _ => Purpose::Open,
        };
        self.sheet = None;
        let command = FileCommand::Chosen(purpose, first.path().into());
        self.carry_out(ctx, frame, command.into());
        if dropped.len() > 1 {
            let title = say!("dropped-several", count = dropped.len());
            let text = say!("dropped-first-read", name = files::name(first.path()));
            let command = Command::Report(Message::notice(title, text));
            self.carry_out(ctx, frame, command.into());
        }
    }

    fn carry_out(&mut self, ctx: &Context, frame: &Frame, intent: Intent) {
        match intent {
            Intent::Model(command) => match self.session.apply(command) {
                Some(Request::Path(question)) => self.ask_for_path(ctx, frame, question),
                Some(Request::Copy(text)) => ctx.copy_text(text),
                None => {}
            },
            Intent::Show(sheet) => self.sheet = Some(sheet),
            Intent::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Intent::FocusBoard => {
                ctx.memory_mut(|memory| memory.request_focus(board_id()));
                self.focus = Focus::Board;
            }
            Intent::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
        ctx.request_repaint();
    }

    fn ask_for_path(&mut self, ctx: &Context, frame: &Frame, question: PathQuestion) {
        if !self.has_native_dialogs {
            self.sheet = Some(Sheet::path(question));
            return;
        }
        if self.dialog.is_some() {
            return;
        }
        let action = if question.purpose.writes() {
            Action::Save
        } else {
            Action::Open
        };
        let for_dialog = Question {
            title: question.purpose.title().to_owned(),
            action,
            folder: question.folder.clone(),
            name: question.name.clone(),
        };
        self.dialog = Some((Dialog::open(ctx, frame, for_dialog), question));
    }

    fn take_dialog_reply(&mut self, ctx: &Context, frame: &Frame) {
        let Some((dialog, question)) = self.dialog.take() else {
            return;
        };
        match dialog.reply() {
            None => self.dialog = Some((dialog, question)),
            Some(Reply::Chosen(path)) => {
                let command = FileCommand::Chosen(question.purpose, path);
                self.carry_out(ctx, frame, command.into());
            }
            Some(Reply::Cancelled) => {}
            Some(Reply::Unavailable) => self.sheet = Some(Sheet::path(question)),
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
        // A close request while the question shows means that the user confirmed.
        if !closing::is_requested(ctx) || self.is_asking_to_quit() {
            return;
        }
        let Some(loss) = self.session.prepare_to_close() else {
            return;
        };
        self.loss_to_show = Some(loss);
        closing::cancel_and_show_window(ctx);
        if let Some((dialog, _)) = &self.dialog {
            // It would cover the question.
            dialog.dismiss();
        }
    }

    fn update_title(&mut self, ctx: &Context) {
        let title = on_tab!(self.session, |tab| {
            let name = &tab.content().origin.name;
            if tab.content().is_unsaved() {
                say!("window-title-unsaved", name = name)
            } else {
                say!("window-title", name = name)
            }
        });
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    /// Draws everything, and returns what the user asked for.
    fn contents_ui(&mut self, ui: &mut Ui) -> Vec<Intent> {
        let ctx = &ui.ctx().clone();
        let is_blocked = self.is_blocked();
        let mut pass = Pass::new(&self.session, &mut self.transient);
        layout::window_ui(ui, is_blocked, &mut pass);
        if let Some(sheet) = self.sheet.take() {
            self.sheet = sheet.show(ctx, &mut pass);
        }
        restore_focus(ctx);
        paint_focus_ring(ui);
        if is_blocked {
            blocking::notice_ui(ctx);
        }
        pass.intents
    }
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        if self.is_blocked() {
            blocking::remove_input(input);
        }
    }

    /// eframe calls this before `ui`, and in place of it while the window is minimised or hidden.
    fn logic(&mut self, ctx: &Context, frame: &mut Frame) {
        // Time passes before the input is read, so that playback does not skip the idle time.
        self.advance_time(ctx);
        self.take_dialog_reply(ctx, frame);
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
        theme::follow(ctx, &self.session.settings);

        let before = self.transient.clone();
        for intent in self.contents_ui(ui) {
            self.carry_out(ctx, frame, intent);
        }
        self.focus = Focus::of(ctx);
        self.update_title(ctx);

        // An edit in the same frame as the close request came after `logic` had looked.
        if closing::is_requested(ctx) && self.loss_to_show.is_none() && !was_asking_to_quit {
            self.guard_closing(ctx);
        }
        if let Some(loss) = self.loss_to_show.take() {
            self.sheet = Some(Sheet::Quit(loss));
            ctx.request_repaint();
        }

        if self.transient != before {
            // Parts drawn earlier in this pass have not seen the change.
            ctx.request_discard("the transient state changed");
            ctx.request_repaint();
        }
        if self.session.is_moving() {
            ctx.request_repaint();
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.dialog = None;
        if let Some(loss) = self.session.prepare_to_close() {
            closing::warn(loss);
        }
    }
}
