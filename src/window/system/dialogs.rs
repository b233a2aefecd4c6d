//! The system's file dialog, which rfd shows, waited for on a thread of its own.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use eframe::Frame;
use egui::Context;
use rfd::{AsyncFileDialog, FileHandle};

use crate::language::say;
use crate::window::command::PathQuestion;

/// rfd gives no path both when the user cancels and when it has no dialog to show. Nobody cancels
/// this fast.
const TOO_FAST: Duration = Duration::from_millis(500);

/// Capital letters count as different.
const PUZZLE_ENDINGS: [&str; 10] = [
    "in", "IN", "out", "OUT", "txt", "TXT", "csv", "CSV", "tsv", "TSV",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Chosen(PathBuf),
    Cancelled,
    /// No dialog could be shown. The path has to be typed.
    Unavailable,
}

/// An open file dialog. Only the user can close it.
pub struct Dialog {
    replies: Receiver<Reply>,
}

impl Dialog {
    /// Shows a dialog that belongs to the window, and wakes the window when there is a reply.
    pub fn open(ctx: &Context, window: &Frame, title: &str, question: &PathQuestion) -> Self {
        let ending = question.purpose.ending();
        let mut dialog = AsyncFileDialog::new().set_parent(window).set_title(title);
        // macOS merges the filters, and would then refuse a file with no extension.
        if cfg!(not(target_os = "macos")) {
            dialog = with_filters(dialog, ending);
        }
        if let Some(folder) = &question.folder {
            dialog = dialog.set_directory(folder);
        }
        // macOS wants the dialog to be made on the window's thread.
        let choice: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match ending {
            Some(_) => Box::pin(dialog.set_file_name(&question.name).save_file()),
            None => Box::pin(dialog.pick_file()),
        };
        Self::wait_on_thread(ctx, || pollster::block_on(choice).map(PathBuf::from))
    }

    fn wait_on_thread(
        ctx: &Context,
        choose: impl FnOnce() -> Option<PathBuf> + Send + 'static,
    ) -> Self {
        let (sender, replies) = mpsc::channel();
        let waker = ctx.clone();
        let started = thread::Builder::new().spawn(move || {
            let opened = Instant::now();
            let reply = match choose() {
                Some(path) => Reply::Chosen(path),
                None if opened.elapsed() < TOO_FAST => Reply::Unavailable,
                None => Reply::Cancelled,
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
}

/// For saving, the file's own `ending` comes first, since Windows takes the default extension from
/// the first filter. For opening, all files do, since judges' files often have no extension.
fn with_filters(dialog: AsyncFileDialog, ending: Option<&str>) -> AsyncFileDialog {
    let all_files = say!("dialog-all-files");
    match ending {
        Some(ending) => {
            let own_kind = say!("dialog-files-of-kind", kind = ending.to_uppercase());
            dialog
                .add_filter(own_kind, &[ending])
                .add_filter(all_files, &["*"])
        }
        None => dialog
            .add_filter(all_files, &["*"])
            .add_filter(say!("dialog-puzzle-files"), &PUZZLE_ENDINGS),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reply_to(choose: fn() -> Option<PathBuf>) -> Reply {
        let dialog = Dialog::wait_on_thread(&Context::default(), choose);
        loop {
            match dialog.reply() {
                Some(reply) => return reply,
                None => thread::yield_now(),
            }
        }
    }

    #[test]
    fn a_dialog_whose_thread_panics_is_unavailable() {
        assert_eq!(reply_to(|| panic!("the dialog fails")), Reply::Unavailable);
    }

    #[test]
    fn no_path_at_once_means_no_dialog_and_later_means_cancel() {
        assert_eq!(reply_to(|| None), Reply::Unavailable);
        let cancel_later = || {
            thread::sleep(TOO_FAST);
            None
        };
        assert_eq!(reply_to(cancel_later), Reply::Cancelled);
    }

    #[test]
    fn an_open_dialog_has_no_reply_until_it_is_answered() {
        let (user, answers) = mpsc::channel();
        let dialog = Dialog::wait_on_thread(&Context::default(), move || answers.recv().ok());
        assert_eq!(dialog.reply(), None);
        user.send(PathBuf::from("a.in")).unwrap();
        assert_eq!(dialog.replies.recv(), Ok(Reply::Chosen("a.in".into())));
    }
}
