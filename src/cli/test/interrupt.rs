//! Turning Ctrl+C and its relatives into a request to stop, so that there is time to clean up.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::{flag, low_level};

use crate::cancel::Cancel;

pub(super) struct Interrupt {
    /// The number of the signal that arrived, or 0.
    signal: Arc<AtomicUsize>,
}

impl Interrupt {
    pub fn watch(cancel: &Cancel) -> io::Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        for number in watched_signals() {
            flag::register_usize(number, Arc::clone(&signal), number as usize)?;
            flag::register(number, cancel.flag())?;
        }
        Ok(Self { signal })
    }

    /// Ends Quadrille as the signal would have, so that a shell's loop around it ends too.
    pub fn end_if_arrived(&self) -> io::Result<()> {
        match self.signal.load(Ordering::SeqCst) {
            0 => Ok(()),
            number => low_level::emulate_default_handler(number as i32),
        }
    }
}

#[cfg(unix)]
fn watched_signals() -> Vec<i32> {
    let mut signals = signal_hook::consts::TERM_SIGNALS.to_vec();
    if should_watch_hang_up() {
        signals.push(signal_hook::consts::SIGHUP);
    }
    signals
}

/// `nohup` wants the hang-up to stay ignored. Where the system does not say whether it is, the sign
/// of `nohup` is that the output is off the terminal.
#[cfg(unix)]
fn should_watch_hang_up() -> bool {
    use std::io::IsTerminal;

    match crate::signals::is_ignored(signal_hook::consts::SIGHUP) {
        Some(is_ignored) => !is_ignored,
        None => io::stdout().is_terminal() || io::stderr().is_terminal(),
    }
}

#[cfg(not(unix))]
fn watched_signals() -> Vec<i32> {
    signal_hook::consts::TERM_SIGNALS.to_vec()
}
