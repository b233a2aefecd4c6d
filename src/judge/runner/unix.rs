//! A running process on Unix. It leads a process group, so that one signal ends its children too.
//!
//! One thread serves all three pipes with `poll`. A contest program runs for about a millisecond,
//! so a thread for each pipe would be a good part of the cost.

use std::io::{self, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, Command, ExitStatus};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::capture::{Capture, Stream};

const READ_BYTES: usize = 16 * 1024;
/// Enough reads to empty the largest pipe. A child that left the group could write for ever.
const LAST_READS: usize = 64;
/// How often to look for the exit, once no pipe is left to announce it.
const EXIT_INTERVAL: Duration = Duration::from_micros(100);

/// How long a killed child may take to go. One that left the group is not waited for any longer.
const TIME_TO_DIE: Duration = Duration::from_millis(100);

pub(super) fn spawn(mut command: Command) -> io::Result<Child> {
    command.process_group(0).spawn()
}

/// Dropping it ends the process and its children.
pub(super) struct Running<'a> {
    child: Child,
    is_reaped: bool,
    stdin: Option<ChildStdin>,
    unsent: &'a [u8],
    /// Standard output and standard error, while they are open.
    pipes: Vec<(Stream, OwnedFd)>,
    /// Becomes readable when the process exits.
    exit_notice: Option<OwnedFd>,
}

impl<'a> Running<'a> {
    pub fn new(mut child: Child, input: &'a [u8]) -> io::Result<Self> {
        let mut pipes = Vec::new();
        if let Some(pipe) = child.stdout.take() {
            pipes.push((Stream::Output, pipe.into()));
        }
        if let Some(pipe) = child.stderr.take() {
            pipes.push((Stream::Errors, pipe.into()));
        }
        let mut running = Self {
            stdin: child.stdin.take(),
            exit_notice: exit_notice(&child),
            child,
            is_reaped: false,
            unsent: input,
            pipes,
        };
        if let Some(stdin) = &running.stdin {
            rustix::io::ioctl_fionbio(stdin, true)?;
        }
        running.send()?;
        Ok(running)
    }

    /// Waits for at most `time`, and says whether the process has exited.
    pub fn wait(&mut self, mut time: Duration, capture: &mut Capture) -> io::Result<bool> {
        if self.pipes.is_empty() && self.exit_notice.is_none() {
            time = time.min(EXIT_INTERVAL);
        }
        self.receive(time, capture)?;
        self.send()?;
        // The process is not reaped here, so no other can take its id before the group is ended.
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?;
        Ok(status.is_some())
    }

    /// Ends whatever still runs, and reads what is left in the pipes.
    pub fn end(mut self, capture: &mut Capture) -> io::Result<ExitStatus> {
        let status = self.kill_and_reap()?;
        // A killed child holds the pipes until it is gone, so their end shows that nothing is left.
        self.stdin = None;
        self.exit_notice = None;
        let deadline = Instant::now() + TIME_TO_DIE;
        for _ in 0..LAST_READS {
            if self.pipes.is_empty() {
                break;
            }
            let time_left = deadline.saturating_duration_since(Instant::now());
            let was_ready = self.receive(time_left, capture)?;
            if !was_ready {
                break;
            }
        }
        Ok(status)
    }

    /// Writes as much input as the pipe takes, and closes it after the last byte.
    fn send(&mut self) -> io::Result<()> {
        let Some(stdin) = &mut self.stdin else {
            return Ok(());
        };
        match stdin.write(self.unsent) {
            Ok(count) => self.unsent = &self.unsent[count..],
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
            // A program need not read all of its input.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.unsent = &[],
            Err(error) => return Err(error),
        }
        if self.unsent.is_empty() {
            self.stdin = None;
        }
        Ok(())
    }

    /// Waits for something to happen, and reads once from each pipe that is ready. Says whether
    /// any was.
    fn receive(&mut self, time: Duration, capture: &mut Capture) -> io::Result<bool> {
        let mut watched = Vec::with_capacity(4);
        for (_, pipe) in &self.pipes {
            watched.push(PollFd::new(pipe, PollFlags::IN));
        }
        if let Some(stdin) = &self.stdin {
            watched.push(PollFd::new(stdin, PollFlags::OUT));
        }
        if let Some(notice) = &self.exit_notice {
            watched.push(PollFd::new(notice, PollFlags::IN));
        }
        let timeout = Timespec::try_from(time).map_err(io::Error::other)?;
        rustix::io::retry_on_intr(|| poll(&mut watched, Some(&timeout)))?;
        let events: Vec<PollFlags> = watched.iter().map(PollFd::revents).collect();

        let mut was_ready = false;
        let mut buffer = [0; READ_BYTES];
        // Backwards, so that removing a pipe does not move those still to come.
        for index in (0..self.pipes.len()).rev() {
            if events[index].is_empty() {
                continue;
            }
            was_ready = true;
            let (stream, pipe) = &self.pipes[index];
            let count = rustix::io::read(pipe, &mut buffer)?;
            capture.add(*stream, &buffer[..count]);
            if count == 0 {
                self.pipes.remove(index);
            }
        }
        Ok(was_ready)
    }

    fn kill_and_reap(&mut self) -> io::Result<ExitStatus> {
        match kill_process_group(Pid::from_child(&self.child), Signal::KILL) {
            // The errors mean that nothing in the group is alive. macOS gives the second.
            Ok(()) | Err(Errno::SRCH | Errno::PERM) => {}
            Err(error) => return Err(error.into()),
        }
        // The process itself may have moved to another group.
        self.child.kill()?;
        self.is_reaped = true;
        self.child.wait()
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        if !self.is_reaped {
            // An earlier error or a request to stop is already on its way to the caller.
            let _ = self.kill_and_reap();
        }
    }
}

/// Old kernels cannot give one. The exit is then found by looking for it.
#[cfg(target_os = "linux")]
fn exit_notice(child: &Child) -> Option<OwnedFd> {
    use rustix::process::{PidfdFlags, pidfd_open};
    pidfd_open(Pid::from_child(child), PidfdFlags::empty()).ok()
}

#[cfg(not(target_os = "linux"))]
fn exit_notice(_child: &Child) -> Option<OwnedFd> {
    None
}
