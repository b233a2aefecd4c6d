//! Turning SIGTERM, SIGHUP and SIGINT into an orderly close. Windows has no such signals.

use std::sync::OnceLock;

/// The number of the first signal that arrived.
static SIGNAL: OnceLock<i32> = OnceLock::new();

/// Whether the window should write its state and close, without asking anything.
pub fn has_arrived() -> bool {
    SIGNAL.get().is_some()
}

#[cfg(unix)]
pub use unix::{end_if_arrived, watch};

#[cfg(not(unix))]
pub fn watch(_: &egui::Context) -> std::io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn end_if_arrived() {}

#[cfg(unix)]
mod unix {
    use std::time::Duration;
    use std::{io, process, thread};

    use egui::Context;
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use super::SIGNAL;
    use crate::language::say;
    use crate::signals::is_ignored;
    use crate::window::system::console;

    /// How long the window has to close. A second signal does not shorten this, because logging
    /// out sends SIGTERM and SIGHUP together.
    const TIME_LIMIT: Duration = Duration::from_secs(5);

    /// Starts a thread that sleeps until a signal arrives, and then wakes the window.
    pub fn watch(ctx: &Context) -> io::Result<()> {
        let mut numbers = vec![SIGTERM, SIGINT];
        let is_hang_up_ignored = is_ignored(SIGHUP) == Some(true);
        if !is_hang_up_ignored {
            numbers.push(SIGHUP);
        }
        let mut signals = Signals::new(numbers)?;
        let ctx = ctx.clone();
        thread::Builder::new().spawn(move || {
            let Some(signal) = signals.forever().next() else {
                return;
            };
            SIGNAL.get_or_init(|| signal);
            // Waking waits for egui's lock, which a stuck window may hold.
            thread::spawn(move || ctx.request_repaint());

            thread::sleep(TIME_LIMIT);
            console::warn(&say!("window-stuck"));
            end_if_arrived();
        })?;
        Ok(())
    }

    /// Ends the program as the signal would have, so that whoever sent it sees the usual status.
    pub fn end_if_arrived() {
        let Some(&signal) = SIGNAL.get() else {
            return;
        };
        if emulate_default_handler(signal).is_err() {
            process::exit(128 + signal);
        }
    }
}
