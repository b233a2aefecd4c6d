//! What the model asks of the window: a path from the user, or something for the clipboard.

use eframe::Frame;
use egui::Context;

use super::App;
use super::dialogs::{Dialog, colour_image, purpose_title};
use crate::window::command::{FileCommand, PathQuestion, Request};
use crate::window::system::dialogs::{self as file_dialogs, Reply};

impl App {
    pub(super) fn serve_requests(&mut self, ctx: &Context, frame: &Frame) {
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
        let title = purpose_title(&question.purpose);
        let dialog = file_dialogs::Dialog::open(ctx, frame, &title, &question);
        self.file_dialog = Some((dialog, question));
    }

    pub(super) fn take_file_dialog_reply(&mut self, ctx: &Context, frame: &Frame) {
        let Some((dialog, question)) = self.file_dialog.take() else {
            return;
        };
        match dialog.reply() {
            None => self.file_dialog = Some((dialog, question)),
            Some(Reply::Chosen(path)) => {
                let command = FileCommand::Chosen(question.purpose, path);
                self.apply(ctx, frame, command.into());
            }
            Some(Reply::Cancelled) => {}
            Some(Reply::Unavailable) => self.dialog = Some(Dialog::path(question)),
        }
    }
}
