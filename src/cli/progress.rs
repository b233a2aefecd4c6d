//! A progress line for long runs, shown only when standard error is a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use unicode_width::UnicodeWidthStr;

use super::words as commands;
use super::words::Activity;

const INTERVAL: Duration = Duration::from_millis(500);

/// Drawn by a thread of its own, so that one slow case shows it too. Dropping it erases the line.
pub(super) struct Progress {
    /// `None` if there is no terminal to draw on.
    state: Option<Arc<Mutex<State>>>,
}

#[derive(Default)]
struct State {
    cases_done: usize,
    total: usize,
    line: Line,
    is_finished: bool,
}

/// A line on standard error that each new text replaces.
#[derive(Default)]
pub(super) struct Line {
    width_on_screen: usize,
}

impl Progress {
    pub fn start(activity: Activity, total: usize) -> Self {
        if !io::stderr().is_terminal() {
            return Self { state: None };
        }
        let state = Arc::new(Mutex::new(State {
            total,
            ..State::default()
        }));
        let shared = Arc::clone(&state);
        thread::spawn(move || redraw_until_finished(&shared, activity));
        Self { state: Some(state) }
    }

    /// Counts one more case as done.
    pub fn advance(&self) {
        if let Some(state) = &self.state {
            lock(state).cases_done += 1;
        }
    }

    /// For work that learns its total only after it has started.
    pub fn set(&self, done: usize, total: usize) {
        if let Some(state) = &self.state {
            let mut state = lock(state);
            state.cases_done = done;
            state.total = total;
        }
    }

    /// Keeps the line off the screen while `print` writes to the same terminal.
    pub fn while_hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        let Some(state) = &self.state else {
            return print();
        };
        let mut state = lock(state);
        state.line.erase();
        print()
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(state) = &self.state {
            let mut state = lock(state);
            state.line.erase();
            state.is_finished = true;
        }
    }
}

impl Line {
    pub fn erase(&mut self) {
        if self.width_on_screen > 0 {
            self.show("");
        }
    }

    pub fn show(&mut self, text: &str) {
        let blanks = " ".repeat(self.width_on_screen);
        // The work goes on even if the terminal has gone, and there is nowhere to report that.
        let _ = write!(io::stderr(), "\r{blanks}\r{text}");
        self.width_on_screen = text.width();
    }
}

fn redraw_until_finished(state: &Mutex<State>, activity: Activity) {
    let start = Instant::now();
    loop {
        thread::sleep(INTERVAL);
        let mut state = lock(state);
        if state.is_finished {
            return;
        }
        let total = state.total;
        let case = total.min(state.cases_done + 1);
        let seconds = start.elapsed().as_secs();
        state
            .line
            .show(&commands::progress(activity, case, total, seconds));
    }
}

/// The state is only counters, so it is still usable after a panic in the other thread.
fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}
