//! Keys, pastes and dropped files, which are carried out before the window is drawn.

use eframe::Frame;
use egui::{Context, Event};

use super::dialogs::Dialog;
use super::{App, input};
use crate::window::command::{FileCommand, Purpose};
use crate::window::intent::ModelLink;
use crate::window::system::blocking;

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

    pub(super) fn take_dropped_files(&mut self, ctx: &Context, frame: &Frame) {
        let dropped = ctx.input(|input| input.raw.dropped_files.clone());
        if dropped.is_empty() || self.file_dialog.is_some() {
            return;
        }
        let purpose = match self.dialog.take() {
            Some(Dialog::Check) => Purpose::Check(self.session.shown()),
            _ => self.session.purpose_of_drop(),
        };
        let paths = dropped.iter().map(|file| file.path().into()).collect();
        self.carry_out(ctx, frame, FileCommand::Dropped(purpose, paths).into());
    }
}
