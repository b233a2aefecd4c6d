//! A running process on Unix. It leads a process group, so that one signal ends its children too.
//!
//! One thread serves both pipes with `poll`. A contest program runs for about a millisecond,
//! so a thread for each pipe would be a good part of the cost.

use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use wait4::Wait4;

use super::capture::{Capture, Stream};
use super::memory;
use super::process::Exit;

const READ_BYTES: usize = 16 * 1024;
/// Enough reads to empty the largest pipe. A child that left the group could write for ever.
const LAST_READS: usize = 64;
/// How often to look for the exit, once no pipe is left to announce it.
const EXIT_INTERVAL: Duration = Duration::from_micros(100);

/// How long a killed child may take to go. One that left the group is not waited for any longer.
const TIME_TO_DIE: Duration = Duration::from_millis(100);

/// Children inherit the limit. The system's hard limit may leave them less.
#[cfg(target_os = "linux")]
pub(super) fn set_stack_of_children(bytes: u64) -> io::Result<()> {
    use rustix::process::{Resource, getrlimit, setrlimit};
    let mut limit = getrlimit(Resource::Stack);
    limit.current = Some(bytes.min(limit.maximum.unwrap_or(u64::MAX)));
    Ok(setrlimit(Resource::Stack, limit)?)
}

pub(super) fn spawn(mut command: Command) -> io::Result<Child> {
    command.process_group(0).spawn()
}

/// Dropping it ends the process and its children.
pub(super) struct Running {
    id: Pid,
    /// `None` once it has been reaped.
    child: Option<Child>,
    /// Standard output and standard error, while they are open.
    pipes: Vec<(Stream, OwnedFd)>,
    /// Becomes readable when the process exits.
    exit_notice: Option<OwnedFd>,
}

impl Running {
    pub fn new(mut child: Child) -> io::Result<Self> {
        let mut pipes = Vec::new();
        if let Some(pipe) = child.stdout.take() {
            pipes.push((Stream::Output, pipe.into()));
        }
        if let Some(pipe) = child.stderr.take() {
            pipes.push((Stream::Errors, pipe.into()));
        }
        Ok(Self {
            id: Pid::from_child(&child),
            exit_notice: exit_notice(&child),
            child: Some(child),
            pipes,
        })
    }

    pub fn peak_memory(&self) -> Option<u64> {
        memory::peak_so_far(self.child.as_ref()?.id())
    }

    /// Waits for at most `time`, and says whether the process has exited.
    pub fn wait(&mut self, mut time: Duration, capture: &mut Capture) -> io::Result<bool> {
        if self.pipes.is_empty() && self.exit_notice.is_none() {
            time = time.min(EXIT_INTERVAL);
        }
        self.receive(time, capture)?;
        // The process is not reaped here, so no other can take its id before the group is ended.
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = waitid(WaitId::Pid(self.id), options)?;
        Ok(status.is_some())
    }

    /// Ends whatever still runs, and reads what is left in the pipes.
    pub fn end(mut self, capture: &mut Capture) -> io::Result<Exit> {
        let child = self.child.take().expect("only the end takes the child");
        let exit = self.kill_and_reap(child)?;
        // A killed child holds the pipes until it is gone, so their end shows that nothing is left.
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
        Ok(exit)
    }

    /// Waits for something to happen, and reads once from each pipe that is ready. Says whether
    /// any was.
    fn receive(&mut self, time: Duration, capture: &mut Capture) -> io::Result<bool> {
        let mut watched = Vec::with_capacity(3);
        for (_, pipe) in &self.pipes {
            watched.push(PollFd::new(pipe, PollFlags::IN));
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

    fn kill_and_reap(&self, mut child: Child) -> io::Result<Exit> {
        match kill_process_group(self.id, Signal::KILL) {
            // The errors mean that nothing in the group is alive. macOS gives the second.
            Ok(()) | Err(Errno::SRCH | Errno::PERM) => {}
            Err(error) => return Err(error.into()),
        }
        // The process itself may have moved to another group.
        child.kill()?;
        let ended = child.wait4()?;
        Ok(Exit {
            status: ended.status,
            peak_memory: memory::peak_at_end(ended.rusage.maxrss),
        })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(child) = self.child.take() {
            // An earlier error or a request to stop is already on its way to the caller.
            let _ = self.kill_and_reap(child);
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
