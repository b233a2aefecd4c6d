//! One run of one process, within limits.

use std::io::{Seek, Write};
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

/// How long a request to stop, or a passed memory limit, may go unnoticed.
const LONGEST_WAIT: Duration = Duration::from_millis(20);
/// A wait that takes this long means that Quadrille itself was held up, as by Ctrl+Z or by a virus
/// scanner. That time is not the program's.
const HOLD_UP: Duration = Duration::from_millis(200);
/// So many lines of standard error are shown.
const ERROR_LINES: usize = 10;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub time: Duration,
    pub memory_mib: u32,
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
    /// It used more than this many MiB.
    MemoryLimit(u32),
    /// A sanitizer reported a fault, whether or not the program went on.
    Sanitizer,
}

#[derive(Debug)]
pub(crate) struct Run {
    pub end: RunEnd,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub time: Duration,
    /// In bytes. `None` if the run was too short and too small to measure.
    pub peak_memory: Option<u64>,
}

impl Run {
    /// The lines of standard error that tell most: the first of a sanitizer's report, or the last.
    pub fn telling_errors(&self) -> String {
        let text = String::from_utf8_lossy(&self.errors);
        let mut lines: Vec<&str> = text.trim_end().lines().collect();
        if self.end == RunEnd::Sanitizer {
            lines.truncate(ERROR_LINES);
        }
        lines[lines.len().saturating_sub(ERROR_LINES)..].join("\n")
    }
}

/// What the system says of a process that has ended.
pub(super) struct Exit {
    pub status: ExitStatus,
    pub peak_memory: Option<u64>,
}

/// However this returns, the process and its children have been ended.
pub(super) fn run(
    mut command: Command,
    input: &[u8],
    limits: Limits,
    cancel: &Cancel,
) -> Result<Run, Error> {
    cancel.check()?;
    // Judges give a file, so some programs ask for its size or map it into memory.
    let mut input_file = tempfile::tempfile()?;
    input_file.write_all(input)?;
    input_file.rewind()?;
    command.stdin(input_file);
    command.stdout(Stdio::piped());
    command.stderr(Stdio::piped());
    let name = escaped(command.get_program().to_string_lossy().chars());
    let mut clock = Clock::start();
    let child = spawn(command).map_err(|error| Error::NotStarted {
        name,
        error: error.into(),
    })?;
    let mut running = Running::new(child)?;
    let mut capture = Capture::new(limits.output_bytes, limits.error_bytes);

    let most_memory = Some(u64::from(limits.memory_mib) << 20);
    let mut peak_memory = None;
    let mut next_look = Duration::ZERO;
    let mut has_exited = false;
    while !has_exited
        && !capture.is_over_limit
        && clock.time < limits.time
        && peak_memory <= most_memory
    {
        cancel.check()?;
        let time_left = limits.time - clock.time;
        has_exited = running.wait(time_left.min(LONGEST_WAIT), &mut capture)?;
        clock.advance();
        if !has_exited && clock.time >= next_look {
            peak_memory = peak_memory.max(running.peak_memory());
            next_look = clock.time + LONGEST_WAIT / 2;
        }
    }
    let exit = running.end(&mut capture)?;
    peak_memory = peak_memory.max(exit.peak_memory);

    let end = if capture.has_report {
        RunEnd::Sanitizer
    } else if capture.is_over_limit {
        RunEnd::OutputLimit(limits.output_bytes)
    } else if peak_memory > most_memory {
        RunEnd::MemoryLimit(limits.memory_mib)
    } else if has_exited {
        end_of(exit.status)
    } else {
        RunEnd::TimedOut(limits.time)
    };
    Ok(Run {
        end,
        output: capture.output,
        errors: capture.errors,
        time: clock.time,
        peak_memory,
    })
}

/// The time that a run has taken.
struct Clock {
    time: Duration,
    last_read: Instant,
}

impl Clock {
    fn start() -> Self {
        Self {
            time: Duration::ZERO,
            last_read: Instant::now(),
        }
    }

    fn advance(&mut self) {
        let now = Instant::now();
        let step = now - self.last_read;
        self.time += if step < HOLD_UP { step } else { LONGEST_WAIT };
        self.last_read = now;
    }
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
