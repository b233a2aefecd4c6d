//! The levels of the cases that the list shows.
//!
//! Grading a board can cost more than solving it, so only the rows in view are graded.

use std::collections::HashMap;

use crate::level::Level;
use crate::puzzles::Case;
use crate::window::document::Cases;
use crate::window::work::{Stream, Worker, WorkerFailure};

/// More rows than the tallest window shows.
const ROWS_IN_VIEW: usize = 64;
/// With more grades than this, all are forgotten, so that scrolling cannot fill the memory.
const MOST_REMEMBERED: usize = 4096;

#[derive(Debug, Default)]
pub(crate) struct Levels {
    known: HashMap<Case, Option<Level>>,
    grading: Stream<(Case, Option<Level>)>,
}

impl Levels {
    /// `None` if the case has no level, or has not been graded yet.
    pub fn get(&self, case: Case) -> Option<Level> {
        self.known.get(&case).copied().flatten()
    }

    pub fn is_working(&self) -> bool {
        self.grading.is_running()
    }

    /// Collects new grades, and starts on the rows in view that have none.
    pub fn update(&mut self, cases: &Cases, first_in_view: usize) -> Result<(), WorkerFailure> {
        self.grading.poll(&mut self.known)?;
        // A single case has no list.
        if self.grading.is_idle() && cases.len() > 1 {
            self.start_if_needed(cases, first_in_view);
        }
        Ok(())
    }

    fn start_if_needed(&mut self, cases: &Cases, first_in_view: usize) {
        if self.known.len() > MOST_REMEMBERED {
            self.known.clear();
        }
        let mut wanted = Vec::new();
        for index in first_in_view..cases.len().min(first_in_view + ROWS_IN_VIEW) {
            if !self.known.contains_key(&cases[index]) {
                wanted.push(cases[index]);
            }
        }
        if wanted.is_empty() {
            return;
        }
        self.grading = Stream::Running(Worker::start(move |_, reporter| {
            for case in wanted {
                reporter.report((case, case.level()))?;
            }
            Ok(())
        }));
    }
}
