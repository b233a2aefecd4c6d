//! One run of one process, within limits.

use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::program::{Ending, Error};
#[cfg(unix)]
use super::unix::{Running, spawn};
#[cfg(not(unix))]
use super::windows::{Running, spawn};
use crate::cancel::{Cancel, Stop};
use crate::language::quoting::escaped;

/// How long a request to stop may go unnoticed.
const LONGEST_WAIT: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub time: Duration,
    /// More standard output than this ends the run.
    pub output_bytes: usize,
    /// So much of the end of standard error is kept.
    pub error_bytes: usize,
}

#[derive(Debug)]
pub(crate) struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub time: Duration,
}

/// However this returns, the process and its children have been ended.
pub(super) fn run(
    mut command: Command,
    input: &[u8],
    limits: Limits,
    stop: &Cancel,
) -> Result<Run, Error> {
    stop.check()?;
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped());
    command.stderr(Stdio::piped());
    let name = escaped(command.get_program().to_string_lossy().chars());
    let mut start = Instant::now();
    let child = spawn(command).map_err(|error| Error::NotStarted {
        name,
        error: error.into(),
    })?;
    if cfg!(windows) {
        // A virus scanner can hold up the start of a new program for seconds.
        start = Instant::now();
    }
    let mut running = Running::new(child, input)?;
    let mut capture = Capture::new(limits.output_bytes, limits.error_bytes);

    let mut has_exited = false;
    while !has_exited && !capture.is_over_limit && start.elapsed() < limits.time {
        stop.check()?;
        let time_left = limits.time.saturating_sub(start.elapsed());
        has_exited = running.wait(time_left.min(LONGEST_WAIT), &mut capture)?;
    }
    let time = start.elapsed();
    let status = running.end(&mut capture)?;

    let ending = if capture.is_over_limit {
        Ending::OutputLimit(limits.output_bytes)
    } else if has_exited {
        ending_of(status)
    } else {
        Ending::TimedOut(limits.time)
    };
    Ok(Run {
        ending,
        output: capture.output,
        errors: capture.errors,
        time,
    })
}

fn ending_of(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Ending::Signal(signal);
    }
    match status.code() {
        Some(0) => Ending::Finished,
        Some(code) => Ending::Status(code),
        None => unreachable!("a process that no signal ended has an exit status"),
    }
}
