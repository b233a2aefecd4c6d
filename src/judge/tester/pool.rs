//! Running trials on all cores, and handing back their results in order.
//!
//! Every decision is made on results in the order of the files, and whatever was started beyond the
//! last one taken is thrown away. So the report does not depend on the number of jobs.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::plan::Plan;
use super::report::{Error, Progress, Stage, Table};
use super::sample::Sample;
use super::trial::{self, LineEnd, Trial};
use crate::cancel::Cancel;
use crate::judge::runner::{self, Prepared};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// The index of a file, and what came of it.
type Finished = (usize, Result<Trial, Error>);

pub(super) struct Pool<'a> {
    pub program: &'a Prepared,
    pub plan: &'a Plan,
    pub stop: &'a Cancel,
    pub progress: Progress,
    pub on_progress: &'a mut dyn FnMut(&Progress),
    pub last_shown: Instant,
}

impl Pool<'_> {
    pub fn enter(&mut self, stage: Stage) {
        self.progress.stage = stage;
        self.show_progress();
    }

    fn show_progress(&mut self) {
        (self.on_progress)(&self.progress);
        self.last_shown = Instant::now();
    }

    /// Gives `take` the index and the trial of each file, until it breaks.
    pub fn run(
        &mut self,
        files: &[&[Sample]],
        line_end: LineEnd,
        take: impl FnMut(usize, Trial, &mut Table) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let program = self.program;
        let plan = self.plan;
        let next_file = AtomicUsize::new(0);
        let done = Cancel::default();
        let work = |sender: mpsc::Sender<Finished>| {
            loop {
                let index = next_file.fetch_add(1, Ordering::Relaxed);
                let Some(file) = files.get(index) else {
                    return;
                };
                let result = trial::run(program, plan, file, line_end, &done);
                let has_failed = result.is_err();
                let sent = sender.send((index, result));
                if has_failed || sent.is_err() {
                    return;
                }
            }
        };
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for _ in 0..plan.jobs.get().min(files.len()) {
                let sender = sender.clone();
                let started = thread::Builder::new().spawn_scoped(scope, || work(sender));
                if let Err(error) = started {
                    done.cancel();
                    return Err(runner::Error::from(error).into());
                }
            }
            drop(sender);
            let outcome = self.take_in_order(&results, take);
            done.cancel();
            outcome
        })
    }

    fn take_in_order(
        &mut self,
        results: &Receiver<Finished>,
        mut take: impl FnMut(usize, Trial, &mut Table) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let mut early = BTreeMap::new();
        let mut next = 0;
        loop {
            self.stop.check()?;
            match results.recv_timeout(PROGRESS_INTERVAL) {
                Ok((index, result)) => {
                    early.insert(index, result);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
            while let Some(result) = early.remove(&next) {
                let flow = take(next, result?, &mut self.progress.table);
                if flow.is_break() {
                    return Ok(());
                }
                next += 1;
            }
            if self.last_shown.elapsed() >= PROGRESS_INTERVAL {
                self.show_progress();
            }
        }
    }
}
