//! The dialog that rfd shows: the desktop portal's on Linux, and the system's own elsewhere.
//!
//! The system takes it away when the program ends.

use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use eframe::Frame;
use rfd::{AsyncFileDialog, FileHandle};

use super::question::{Action, Question, Reply, filters};

/// rfd answers alike when the user cancels and when it fails. Only its log tells them apart.
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

pub(super) type Prepared = Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>>;

/// macOS wants this done on the window's thread. On Linux, nothing appears before [`show`].
pub(super) fn prepare(window: &Frame, question: &Question) -> Prepared {
    let mut dialog = AsyncFileDialog::new()
        .set_parent(window)
        .set_title(&question.title);
    // macOS merges the filters, and would then refuse a file with no extension.
    if cfg!(not(target_os = "macos")) {
        for filter in filters(question.action) {
            dialog = dialog.add_filter(filter.name, &filter.extensions);
        }
    }
    if let Some(folder) = &question.folder {
        dialog = dialog.set_directory(folder);
    }
    match question.action {
        Action::Open => Box::pin(dialog.pick_file()),
        Action::Save { .. } => Box::pin(dialog.set_file_name(&question.name).save_file()),
    }
}

/// Waits until the dialog has closed.
pub(super) fn show(dialog: Prepared) -> Reply {
    HAS_FAILED.store(false, Ordering::Relaxed);
    let started = Instant::now();
    match pollster::block_on(dialog) {
        Some(file) => Reply::Chosen(file.path().into()),
        None if HAS_FAILED.load(Ordering::Relaxed) => Reply::Unavailable,
        None => Reply::without_path(started),
    }
}

/// Whether the desktop has a portal that can show file dialogs. This waits for it to start.
#[cfg(target_os = "linux")]
pub(super) fn has_portal() -> bool {
    async fn ask_for_version() -> zbus::Result<zbus::Message> {
        let bus = zbus::Connection::session().await?;
        bus.call_method(
            Some("org.freedesktop.portal.Desktop"),
            "/org/freedesktop/portal/desktop",
            Some("org.freedesktop.DBus.Properties"),
            "Get",
            &("org.freedesktop.portal.FileChooser", "version"),
        )
        .await
    }
    pollster::block_on(ask_for_version()).is_ok()
}

/// Listens for rfd's report that the portal failed and that its own last resort, zenity, did too.
pub fn watch_log() {
    if log::set_logger(&LogWatcher).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
}

struct LogWatcher;

impl log::Log for LogWatcher {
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
