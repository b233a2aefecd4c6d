//! The system's file dialog, waited for on a thread of its own.
//!
//! On Linux it is the desktop portal's, or else zenity's. rfd can start zenity too, but it does not
//! attach it to the window and cannot end it, so [`zenity`] does that.

mod native;
mod question;
#[cfg(target_os = "linux")]
mod x11;
#[cfg(target_os = "linux")]
mod zenity;

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use eframe::Frame;
use egui::Context;

use crate::language::Language;

pub use native::watch_log;
pub use question::{Action, Question, Reply};

/// An open file dialog. Keep only one at a time. Dropping it dismisses it.
pub struct Dialog {
    replies: Receiver<Reply>,
}

impl Dialog {
    /// Shows a dialog that belongs to the window, and wakes the window when there is a reply.
    pub fn open(ctx: &Context, window: &Frame, question: Question) -> Self {
        let native = native::prepare(window, &question);
        #[cfg(target_os = "linux")]
        let zenity = zenity::prepare(window, &question);
        Self::wait_on_thread(ctx, move || {
            #[cfg(target_os = "linux")]
            if !native::has_portal() {
                return zenity::show(zenity);
            }
            native::show(native)
        })
    }

    fn wait_on_thread(ctx: &Context, show: impl FnOnce() -> Reply + Send + 'static) -> Self {
        let (sender, replies) = mpsc::channel();
        let waker = ctx.clone();
        let language = Language::current();
        let started = thread::Builder::new().spawn(move || {
            language.make_current();
            let reply = match panic::catch_unwind(AssertUnwindSafe(show)) {
                Ok(reply) => reply,
                Err(_) => Reply::Unavailable,
            };
            if sender.send(reply).is_ok() {
                waker.request_repaint();
            }
        });
        if started.is_err() {
            // The sender is gone, so the next frame finds the dialog unavailable.
            ctx.request_repaint();
        }
        Self { replies }
    }

    /// `None` while the dialog is open. After a reply, drop the dialog.
    pub fn reply(&self) -> Option<Reply> {
        match self.replies.try_recv() {
            Ok(reply) => Some(reply),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Reply::Unavailable),
        }
    }

    /// Cancels the dialog if it is zenity's. Any other stays until it is answered or the program
    /// ends, so go on asking for the reply.
    pub fn dismiss(&self) {
        dismiss_any();
    }
}

impl Drop for Dialog {
    fn drop(&mut self) {
        self.dismiss();
    }
}

/// Ends the one kind of dialog that would outlive the program. Any thread may call it.
pub(super) fn dismiss_any() {
    #[cfg(target_os = "linux")]
    zenity::dismiss();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dialog_whose_thread_panics_is_unavailable() {
        let dialog = Dialog::wait_on_thread(&Context::default(), || panic!("the dialog fails"));
        assert_eq!(dialog.replies.recv(), Ok(Reply::Unavailable));
    }

    #[test]
    fn an_open_dialog_has_no_reply_until_it_is_answered() {
        let (user, answers) = mpsc::channel();
        let dialog = Dialog::wait_on_thread(&Context::default(), move || answers.recv().unwrap());
        assert_eq!(dialog.reply(), None);
        user.send(Reply::Cancelled).unwrap();
        assert_eq!(dialog.replies.recv(), Ok(Reply::Cancelled));
    }
}
