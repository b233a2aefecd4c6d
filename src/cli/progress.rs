//! A progress line for long runs, shown only when standard error is a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::words::grouped;

const INTERVAL: Duration = Duration::from_millis(500);

/// Drawn by a thread of its own, so that one slow case shows it too. Dropping it erases the line.
pub(super) struct Progress(Option<Arc<Mutex<Line>>>);

#[derive(Default)]
struct Line {
    done: usize,
    /// The width of what is on screen.
    drawn: usize,
    finished: bool,
}

impl Line {
    fn draw(&mut self, text: &str) {
        if self.drawn > 0 || !text.is_empty() {
            let _ = write!(io::stderr(), "\r{:1$}\r{text}", "", self.drawn);
        }
        self.drawn = text.len();
    }
}

impl Progress {
    pub fn start(verb: &'static str, total: usize) -> Self {
        if !io::stderr().is_terminal() {
            return Self(None);
        }
        let line = Arc::<Mutex<Line>>::default();
        let (shared, start) = (Arc::clone(&line), Instant::now());
        thread::spawn(move || {
            loop {
                thread::sleep(INTERVAL);
                let Some(mut line) = shared.lock().ok().filter(|line| !line.finished) else {
                    break;
                };
                let (case, seconds) =
                    (grouped(total.min(line.done + 1)), start.elapsed().as_secs());
                line.draw(&format!(
                    "{verb} case {case} of {} ({seconds} s)",
                    grouped(total)
                ));
            }
        });
        Self(Some(line))
    }

    pub fn advance(&self) {
        self.with_line(|line| line.done += 1);
    }

    /// Erases the line while `print` writes to the same terminal.
    pub fn make_way<T>(&self, print: impl FnOnce() -> T) -> T {
        self.with_line(|line| {
            line.draw("");
            print()
        })
    }

    fn with_line<T>(&self, change: impl FnOnce(&mut Line) -> T) -> T {
        match &self.0 {
            Some(line) => change(&mut line.lock().unwrap_or_else(PoisonError::into_inner)),
            None => change(&mut Line::default()),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.with_line(|line| {
            line.draw("");
            line.finished = true;
        });
    }
}
