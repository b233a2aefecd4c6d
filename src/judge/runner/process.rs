//! One run of one process, within limits.

use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use super::Error;
use super::capture::Capture;
#[cfg(unix)]
use super::unix::{Running, spawn};
#[cfg(not(unix))]
use super::windows::{Running, spawn};
use crate::cancel::Cancel;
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

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunEnd {
    /// With exit status 0.
    Finished,
    /// With this other exit status.
    Status(i32),
    /// By this signal, which Quadrille did not send.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
    Signal(i32),
    /// It was still running at this time limit.
    TimedOut(Duration),
    /// It printed more than this many bytes.
    OutputLimit(usize),
}

#[derive(Debug)]
pub(crate) struct Run {
    pub end: RunEnd,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub time: Duration,
}

/// However this returns, the process and its children have been ended.
pub(super) fn run(
    mut command: Command,
    input: &[u8],
    limits: Limits,
    cancel: &Cancel,
) -> Result<Run, Error> {
    cancel.check()?;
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
        cancel.check()?;
        let time_left = limits.time.saturating_sub(start.elapsed());
        has_exited = running.wait(time_left.min(LONGEST_WAIT), &mut capture)?;
    }
    let time = start.elapsed();
    let status = running.end(&mut capture)?;

    let end = if capture.is_over_limit {
        RunEnd::OutputLimit(limits.output_bytes)
    } else if has_exited {
        end_of(status)
    } else {
        RunEnd::TimedOut(limits.time)
    };
    Ok(Run {
        end,
        output: capture.output,
        errors: capture.errors,
        time,
    })
}

fn end_of(status: ExitStatus) -> RunEnd {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return RunEnd::Signal(signal);
    }
    match status.code() {
        Some(0) => RunEnd::Finished,
        Some(code) => RunEnd::Status(code),
        None => unreachable!("a process that no signal ended has an exit status"),
    }
}
