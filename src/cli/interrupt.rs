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
    pub fn watch(stop: &Cancel) -> io::Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        for number in watched_signals() {
            flag::register_usize(number, Arc::clone(&signal), number as usize)?;
            flag::register(number, stop.flag())?;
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

/// `nohup` wants the hang-up to stay ignored. Only Linux tells safe code whether it is. Elsewhere
/// the sign of `nohup` is that the output is off the terminal.
#[cfg(unix)]
fn should_watch_hang_up() -> bool {
    use std::io::IsTerminal;

    if let Ok(status) = std::fs::read_to_string("/proc/self/status")
        && let Some(digits) = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))
        && let Ok(ignored) = u64::from_str_radix(digits.trim(), 16)
    {
        let bit = 1 << (signal_hook::consts::SIGHUP - 1);
        return ignored & bit == 0;
    }
    io::stdout().is_terminal() || io::stderr().is_terminal()
}

#[cfg(not(unix))]
fn watched_signals() -> Vec<i32> {
    signal_hook::consts::TERM_SIGNALS.to_vec()
}
