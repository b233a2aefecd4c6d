//! SEAM: delete this file. Call `streams::progress_bar`, and the bar's own methods as below.

use super::words::Activity;

pub(super) struct Progress(indicatif::ProgressBar);

impl Progress {
    pub fn start(activity: Activity, total: usize) -> Self {
        Self(super::streams::progress_bar(activity, total))
    }

    pub fn advance(&self) {
        self.0.inc(1);
    }

    pub fn set(&self, done: usize, total: usize) {
        self.0.set_length(total as u64);
        self.0.set_position(done as u64);
    }

    pub fn while_hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}
