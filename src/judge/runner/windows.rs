//! A running process on Windows, with a thread for each pipe.
//!
//! The process starts inside a job object, and its children join that job. Ending the job ends them
//! all, even if their parent has exited. Windows ends the job when Quadrille itself is killed.

use std::io::{self, Read};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject, KillOnDrop};
use winsafe::{HPROCESS, co};

use super::capture::{Capture, Stream};
use super::process::Exit;

const READ_BYTES: usize = 16 * 1024;
const WAITING_PIECES: usize = 4;
/// How often to look for the exit, once no pipe is left to announce it.
const EXIT_INTERVAL: Duration = Duration::from_micros(500);
/// How long to go on reading after the exit. A process outside the job may hold the pipes open.
const LAST_READS: Duration = Duration::from_millis(500);
/// With a hidden console of its own, a process opens no window and misses the user's Ctrl+C.
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

type Child = Box<dyn ChildWrapper>;
type Piece = io::Result<(Stream, Vec<u8>)>;

pub(super) fn spawn(command: Command) -> io::Result<Child> {
    CommandWrap::from(command)
        .wrap(CreationFlags(CREATE_NO_WINDOW))
        .wrap(KillOnDrop)
        // The job comes last, so that `inner_mut` leads to the process alone.
        .wrap(JobObject)
        .spawn()
}

/// Dropping it ends the process and its children.
pub(super) struct Running {
    child: Child,
    pieces: Receiver<Piece>,
}

impl Running {
    pub fn new(child: Child) -> io::Result<Self> {
        let (sender, pieces) = mpsc::sync_channel(WAITING_PIECES);
        let mut running = Self { child, pieces };
        if let Some(pipe) = running.child.stdout().take() {
            let sender = sender.clone();
            thread::Builder::new().spawn(move || forward(pipe, Stream::Output, &sender))?;
        }
        if let Some(pipe) = running.child.stderr().take() {
            thread::Builder::new().spawn(move || forward(pipe, Stream::Errors, &sender))?;
        }
        Ok(running)
    }

    /// `None` if Windows does not tell.
    pub fn peak_memory(&self) -> Option<u64> {
        let access = co::PROCESS::QUERY_LIMITED_INFORMATION;
        let process = HPROCESS::OpenProcess(access, false, self.child.id()).ok()?;
        let counters = process.GetProcessMemoryInfo().ok()?;
        Some(counters.PeakWorkingSetSize as u64)
    }

    /// Waits for at most `time`, and says whether the process has exited.
    pub fn wait(&mut self, time: Duration, capture: &mut Capture) -> io::Result<bool> {
        match self.pieces.recv_timeout(time) {
            Ok(piece) => {
                let (stream, bytes) = piece?;
                capture.add(stream, &bytes);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => thread::sleep(time.min(EXIT_INTERVAL)),
        }
        // The outer child stands for the whole job, which lasts as long as any of its processes.
        Ok(self.child.inner_mut().try_wait()?.is_some())
    }

    /// Ends whatever still runs, and reads what is left in the pipes.
    pub fn end(mut self, capture: &mut Capture) -> io::Result<Exit> {
        let peak_memory = self.peak_memory();
        let status = self.kill_and_reap()?;
        let start = Instant::now();
        while let Some(time_left) = LAST_READS.checked_sub(start.elapsed())
            && let Ok(piece) = self.pieces.recv_timeout(time_left)
        {
            let (stream, bytes) = piece?;
            capture.add(stream, &bytes);
        }
        Ok(Exit {
            status,
            peak_memory,
        })
    }

    fn kill_and_reap(&mut self) -> io::Result<ExitStatus> {
        self.child.start_kill()?;
        self.child.wait()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // An earlier error or a request to stop is already on its way to the caller.
        let _ = self.kill_and_reap();
    }
}

/// Passes on what comes through the pipe, until it closes or nobody listens.
fn forward(mut pipe: impl Read, stream: Stream, sender: &SyncSender<Piece>) {
    let mut buffer = [0; READ_BYTES];
    loop {
        let piece = match pipe.read(&mut buffer) {
            Ok(0) => return,
            Ok(count) => Ok((stream, buffer[..count].to_vec())),
            Err(error) => Err(error),
        };
        if sender.send(piece).is_err() {
            return;
        }
    }
}
