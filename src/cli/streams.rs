//! Standard output for results, and standard error for everything else.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, StdoutLock, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressState, ProgressStyle};

use super::words::{self, Activity, Failure};

const BUFFER_BYTES: usize = 64 * 1024;
/// How often progress is drawn. A run that is shorter than this shows none.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(500);

pub(super) type Stdout = BufWriter<StdoutLock<'static>>;

/// Lets `write` fill standard output.
///
/// A closed pipe is no failure: a program such as `head` has all that it wants.
pub(super) fn print(write: impl FnOnce(&mut Stdout) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    let written = write(&mut out).and_then(|()| out.flush());
    match written {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(error) => Err(Failure::Output(error.into())),
    }
}

/// Writes to standard error. If that is closed too, there is nobody left to tell.
pub(super) fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "quadrille: {message}");
}

/// It shows only if standard error is a terminal. Dropping it erases it.
pub(super) fn progress_bar(activity: Activity, total: usize) -> ProgressBar {
    let write_line = move |state: &ProgressState, line: &mut dyn fmt::Write| {
        if state.elapsed() >= PROGRESS_INTERVAL {
            // The line is a string, which takes any text.
            let _ = line.write_str(&words::progress(activity, state));
        }
    };
    let style = ProgressStyle::with_template("{line}").expect("the template is valid");
    let bar = ProgressBar::new(total as u64).with_style(style.with_key("line", write_line));
    // With a thread of its own, the bar shows during one slow case too. Where nobody sees the bar,
    // starting that thread would only slow a short command.
    if !bar.is_hidden() {
        bar.enable_steady_tick(PROGRESS_INTERVAL);
    }
    bar
}
