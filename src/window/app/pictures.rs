//! Export picture and Copy as picture. What only the window can draw is taken as a screenshot.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use eframe::Frame;
use egui::{ColorImage, Context, Rect};

use super::App;
use super::dialogs::Dialog;
use crate::export::Pixels;
use crate::window::command::Command;
use crate::window::exporting::subjects;
use crate::window::intent::PictureUse;
use crate::window::work::send_if_wanted;

/// How far a screenshot has come.
pub enum Screenshot {
    /// The next frame is to be taken, since this one may still show the menu.
    Wanted,
    Requested(Receiver<Pixels>),
}

impl App {
    pub(super) fn use_picture(&mut self, ctx: &Context, frame: &Frame, purpose: PictureUse) {
        if self.session.tab().mode_state().has_own_picture() {
            self.screenshot = Some((Screenshot::Wanted, purpose));
        } else {
            self.use_screenshot(ctx, frame, purpose, None);
        }
    }

    /// Call it after drawing, with the area that the picture was drawn in.
    pub(super) fn follow_screenshot(&mut self, ctx: &Context, frame: &Frame, area: Rect) {
        match &self.screenshot {
            None => {}
            Some((Screenshot::Wanted, purpose)) => {
                self.screenshot = Some((Screenshot::Requested(request(ctx, area)), *purpose));
            }
            Some((Screenshot::Requested(receiver), purpose)) => {
                if let Ok(pixels) = receiver.try_recv() {
                    self.use_screenshot(ctx, frame, *purpose, Some(Arc::new(pixels)));
                }
            }
        }
    }

    fn use_screenshot(
        &mut self,
        ctx: &Context,
        frame: &Frame,
        purpose: PictureUse,
        screenshot: Option<Arc<Pixels>>,
    ) {
        self.screenshot = None;
        match purpose {
            PictureUse::Export => self.dialog = Some(Dialog::picture(&self.session, screenshot)),
            PictureUse::Copy => {
                if let Some((_, subject)) =
                    subjects(self.session.tab(), screenshot).into_iter().next()
                {
                    self.apply(
                        ctx,
                        frame,
                        Command::CopyPicture(Box::new(subject), String::new()),
                    );
                }
            }
        }
        ctx.request_repaint();
    }
}

fn request(ctx: &Context, area: Rect) -> Receiver<Pixels> {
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
