//! The system's file dialog: one at a time, and never blocking the window.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use egui::Context;
use rfd::{AsyncFileDialog, FileHandle};

use crate::model::{PathQuestion, Purpose};

/// rfd answers alike when the user cancels and when it has no dialog to show. Nobody cancels this
/// fast; where failing takes longer, rfd's log tells.
const TOO_FAST: Duration = Duration::from_millis(150);
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

pub(super) enum Reply {
    Chosen(Purpose, PathBuf),
    Cancelled,
    Unavailable(PathQuestion),
}

pub(super) struct Dialogs {
    is_native: bool,
    open: Option<Receiver<Reply>>,
}

impl Dialogs {
    pub fn new(is_native: bool) -> Self {
        Self {
            is_native,
            open: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn ask(&mut self, ctx: &Context, question: PathQuestion) {
        if self.is_open() {
            return;
        }
        let (sender, receiver) = mpsc::channel();
        self.open = Some(receiver);
        if !self.is_native {
            let _ = sender.send(Reply::Unavailable(question));
            return;
        }
        HAS_FAILED.store(false, Ordering::Relaxed);
        // macOS wants the dialog made on this thread; only the waiting may move to another.
        let (started, dialog, ctx) = (Instant::now(), dialog(&question), ctx.clone());
        thread::spawn(move || {
            let _ = sender.send(match pollster::block_on(dialog) {
                Some(file) => Reply::Chosen(question.purpose, file.path().into()),
                None if HAS_FAILED.load(Ordering::Relaxed) || started.elapsed() < TOO_FAST => {
                    Reply::Unavailable(question)
                }
                None => Reply::Cancelled,
            });
            ctx.request_repaint();
        });
    }

    pub fn reply(&mut self) -> Option<Reply> {
        let reply = self.open.as_ref()?.try_recv();
        if !matches!(reply, Err(TryRecvError::Empty)) {
            self.open = None;
        }
        reply.ok()
    }
}

fn dialog(question: &PathQuestion) -> Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> {
    // "All files" comes first, since judges' files often have no extension. Filters heed case.
    let mut dialog = AsyncFileDialog::new().set_title(question.purpose.title());
    if cfg!(not(target_os = "macos")) {
        dialog = dialog.add_filter("All files", &["*"]).add_filter(
            "Puzzles and outputs",
            &[
                "in", "IN", "out", "OUT", "txt", "TXT", "csv", "CSV", "tsv", "TSV",
            ],
        );
    }
    if let Some(folder) = &question.folder {
        dialog = dialog.set_directory(folder);
    }
    if question.purpose.writes() {
        Box::pin(dialog.set_file_name(&question.name).save_file())
    } else {
        Box::pin(dialog.pick_file())
    }
}

/// Listens for rfd's report that its last resort, zenity, has failed too.
pub(super) fn watch_log() {
    struct Watcher;

    impl log::Log for Watcher {
        fn enabled(&self, metadata: &log::Metadata) -> bool {
            metadata.target().starts_with("rfd")
        }

        fn log(&self, record: &log::Record) {
            if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
                HAS_FAILED.store(true, Ordering::Relaxed);
            }
        }

        fn flush(&self) {}
    }

    if log::set_logger(&Watcher).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
}
