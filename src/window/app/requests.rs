//! What only the window can do: ask for a path, use the clipboard, and take a screenshot.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use eframe::Frame;
use egui::{ColorImage, Context, Rect};

use super::App;
use super::dialogs::{Dialog, PathForm, purpose_title};
use crate::export::Pixels;
use crate::window::command::{Command, FileCommand, PathQuestion, Request};
use crate::window::exporting::{PictureForm, colour_image, subjects};
use crate::window::intent::PictureUse;
use crate::window::system::dialogs::{self as file_dialogs, Reply};
use crate::window::work::send_if_wanted;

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
            self.dialog = Some(Dialog::Path(PathForm::new(question)));
            return;
        }
        if self.file_dialog.is_some() {
            return;
        }
        let title = purpose_title(&question.purpose);
        let dialog = file_dialogs::Dialog::open(ctx, frame, &title, &question);
        self.file_dialog = Some((dialog, question));
    }

    pub(super) fn take_file_dialog_reply(&mut self) {
        let Some((dialog, question)) = self.file_dialog.take() else {
            return;
        };
        match dialog.reply() {
            None => self.file_dialog = Some((dialog, question)),
            Some(Reply::Chosen(path)) => {
                let command = FileCommand::Chosen(question.purpose, path);
                self.session.apply(command.into());
            }
            Some(Reply::Cancelled) => {}
            Some(Reply::Unavailable) => self.dialog = Some(Dialog::Path(PathForm::new(question))),
        }
    }
}

/// How far a screenshot has come.
pub enum Screenshot {
    /// The next frame is to be taken, since this one may still show the menu.
    Wanted,
    Requested(Receiver<Pixels>),
}

impl App {
    pub(super) fn use_picture(&mut self, purpose: PictureUse) {
        if self.session.tab().mode_state().has_own_picture() {
            self.screenshot = Some((Screenshot::Wanted, purpose));
        } else {
            self.use_screenshot(purpose, None);
        }
    }

    /// Call it after drawing, with the area that the picture was drawn in.
    pub(super) fn follow_screenshot(&mut self, ctx: &Context, area: Rect) {
        match &self.screenshot {
            None => {}
            Some((Screenshot::Wanted, purpose)) => {
                self.screenshot = Some((
                    Screenshot::Requested(request_screenshot(ctx, area)),
                    *purpose,
                ));
            }
            Some((Screenshot::Requested(receiver), purpose)) => {
                if let Ok(pixels) = receiver.try_recv() {
                    self.use_screenshot(*purpose, Some(Arc::new(pixels)));
                    ctx.request_repaint();
                }
            }
        }
    }

    fn use_screenshot(&mut self, purpose: PictureUse, screenshot: Option<Arc<Pixels>>) {
        self.screenshot = None;
        let mut subjects = subjects(self.session.tab(), screenshot);
        match purpose {
            PictureUse::Export => self.dialog = Some(Dialog::Picture(PictureForm::new(subjects))),
            PictureUse::Copy => {
                let (_, shown) = subjects.remove(0);
                let command = Command::CopyPicture(Box::new(shown), String::new());
                self.session.apply(command);
            }
        }
    }
}

fn request_screenshot(ctx: &Context, area: Rect) -> Receiver<Pixels> {
    let (sender, receiver) = mpsc::channel();
    let in_pixels = area * ctx.pixels_per_point();
    let waker = ctx.clone();
    ctx.request_screenshot(move |window| {
        send_if_wanted(&sender, cut_out(&window, in_pixels));
        waker.request_repaint();
    });
    receiver
}

fn cut_out(window: &ColorImage, area: Rect) -> Pixels {
    // The window may have become smaller since the area was measured.
    let corner = egui::pos2(window.width() as f32, window.height() as f32);
    let inside = Rect::from_two_pos(area.min.min(corner), area.max.min(corner));
    let part = window.region(&inside, None);
    Pixels {
        width: part.width() as u32,
        height: part.height() as u32,
        rgba: part
            .pixels()
            .iter()
            .flat_map(|pixel| pixel.to_opaque().to_array())
            .collect(),
    }
}
