//! Warnings, and the console that Windows opens for a program that was not started in a terminal.
//!
//! Quadrille is a console program there, because a terminal neither waits for any other kind nor
//! shows what it prints. The window has no use for a console of its own, and closes it.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::language::say;

static IS_GONE: AtomicBool = AtomicBool::new(false);

/// Whether the console has been closed. Write nothing to standard error then: Windows may have
/// given its handle to a file.
pub fn is_gone() -> bool {
    IS_GONE.load(Ordering::Relaxed)
}

/// A console closes when its last program leaves. A terminal still has its shell, so it stays and
/// can be joined again.
#[cfg(windows)]
pub fn close_if_own() {
    let has_left = winsafe::FreeConsole().is_ok();
    if has_left && winsafe::AttachConsole(winsafe::PidParent::Parent).is_err() {
        IS_GONE.store(true, Ordering::Relaxed);
    }
}

/// Shows a message box, for when there is neither a window nor a console.
#[cfg(windows)]
pub fn show_error(reason: &str) {
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Quadrille")
        .set_description(crate::language::capitalised(reason))
        .show();
}

/// Writes to standard error, for when the window cannot show the warning.
pub fn warn(warning: &str) {
    if is_gone() {
        return;
    }
    let line = say!("window-warning", warning = warning);
    // After SIGHUP the terminal may be gone. `eprintln!` would panic, and there is nobody to tell.
    let _ = writeln!(io::stderr(), "{line}");
}
