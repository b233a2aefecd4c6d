//! One frame: take in time and input, draw, then carry out what was asked.

use std::mem::take;
use std::path::PathBuf;
use std::time::Duration;

use egui::{Context, Event, Ui, ViewportCommand};

use super::dialogs::{Dialogs, Reply};
use super::input::{self, Focus};
use super::pacing::Pacing;
use super::pass::{Intent, Pass, Transient};
use super::sheets::Sheet;
use super::widgets::{board_id, paint_focus_ring, restore_focus};
use super::{layout, theme};
use crate::model::{Command, FileCommand, Message, Purpose, Request, Session, on_tab};
use crate::{files, words};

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
    dialogs: Dialogs,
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
        let Launch {
            file,
            state_folder,
            native_dialogs,
            seed,
        } = launch;
        let session = Session::start(state_folder.as_deref(), file, seed, move || {
            waker.request_repaint()
        });
        let (dialogs, transient) = (Dialogs::new(native_dialogs), Transient::default());
        Self {
            session,
            transient,
            sheet: None,
            dialogs,
            focus: Focus::Nothing,
            time: None,
            title: String::new(),
        }
    }

    /// Whether any answer or file is still being worked on.
    pub fn is_working(&self) -> bool {
        self.session.is_working()
    }

    /// Each event is carried out before the next is read, so quick typing lands where it should.
    fn take_input(&mut self, ctx: &Context) {
        let mut events = ctx.input_mut(|input| take(&mut input.events));
        events.retain(|event| !self.take_event(ctx, event));
        ctx.input_mut(|input| input.events = events);

        let dropped: Vec<PathBuf> = ctx.input(|input| {
            input
                .raw
                .dropped_files
                .iter()
                .map(|f| f.path().into())
                .collect()
        });
        if let Some(first) = dropped.first() {
            let is_output = self.sheet.take() == Some(Sheet::Check);
            let purpose = if is_output {
                Purpose::Check(self.session.shown)
            } else {
                Purpose::Open
            };
            self.carry_out(ctx, FileCommand::Chosen(purpose, first.clone()).into());
            if dropped.len() > 1 {
                let title = format!("{} were dropped", words::counted(dropped.len(), "file"));
                let text = format!("Only the first was read: {}.", files::name(first));
                self.carry_out(ctx, Command::Report(Message::notice(title, text)).into());
            }
        }
        match self.dialogs.reply() {
            Some(Reply::Chosen(purpose, path)) => {
                self.carry_out(ctx, FileCommand::Chosen(purpose, path).into())
            }
            Some(Reply::Unavailable(question)) => self.sheet = Some(Sheet::path(question)),
            Some(Reply::Cancelled) | None => {}
        }
    }

    fn take_event(&mut self, ctx: &Context, event: &Event) -> bool {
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
        pass.intents
            .into_iter()
            .for_each(|intent| self.carry_out(ctx, intent));
        is_taken
    }

    fn carry_out(&mut self, ctx: &Context, intent: Intent) {
        match intent {
            Intent::Model(command) => match self.session.apply(command) {
                Some(Request::Path(question)) => self.dialogs.ask(ctx, question),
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

    /// Closing needs no question, unless it would lose something. Closing again is the answer.
    fn guard_closing(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested())
            && !matches!(self.sheet, Some(Sheet::Quit(_)))
            && let Some(loss) = self.session.loss_on_closing()
        {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.sheet = Some(Sheet::Quit(loss));
        }
    }

    fn update_title(&mut self, ctx: &Context) {
        let title = on_tab!(self.session, |tab| {
            let unsaved = if tab.content().is_unsaved() {
                " (unsaved)"
            } else {
                ""
            };
            format!("{}{unsaved} - Quadrille", tab.content().origin.name)
        });
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        // Before the input, so that playback started now is not charged for the idle time before it.
        let now = ctx.input(|input| input.time);
        self.session
            .tick(now - self.time.replace(now).unwrap_or(now));
        self.take_input(ctx);
        self.guard_closing(ctx);
        theme::follow(ctx, &self.session.settings);

        let before = self.transient.clone();
        let mut pass = Pass::new(&self.session, &mut self.transient);
        layout::window_ui(ui, self.dialogs.is_open(), &mut pass);
        self.sheet = self
            .sheet
            .take()
            .and_then(|sheet| sheet.show(ctx, &mut pass));
        restore_focus(ctx);
        paint_focus_ring(ui);
        pass.intents
            .into_iter()
            .for_each(|intent| self.carry_out(ctx, intent));

        self.focus = Focus::of(ctx);
        self.update_title(ctx);
        if self.transient != before {
            // Parts drawn earlier in this pass have not seen the change.
            ctx.request_discard("the transient state changed");
        }
        if self.session.is_moving() || self.transient != before {
            ctx.request_repaint();
        } else if self.session.is_working() {
            ctx.request_repaint_after(POLL);
        }
    }
}
