//! Making sure that closing loses nothing.

use std::time::{Duration, Instant};

use super::state::{Session, Unconfirmed};
use crate::puzzles::Kind;
use crate::window::message::{Loss, Message, Work};
use crate::window::storage::saved::StateWrite;

/// How long closing waits for files, and then for the state, before it asks the user.
const PATIENCE: Duration = Duration::from_secs(4);
/// How long the user needs to see that a write has missed its file. Closing sooner asks first.
const SECONDS_TO_NOTICE: f64 = 2.0;

impl Session {
    /// Finishes saves, writes the state at once, and says what closing would still lose.
    pub fn prepare_to_close(&mut self) -> Option<Loss> {
        self.stop_tests();
        self.collect_jobs();
        self.finish_file_work();

        let is_state_written = self.write_state_now();

        let is_exporting = self
            .jobs
            .iter()
            .any(|job| matches!(job.work, Work::Exporting(_)));
        if !is_state_written && self.has_only_copies() {
            Some(Loss::UnsavedWork)
        } else if is_exporting || self.has_just_missed_write() || self.file_queue.is_writing() {
            Some(Loss::UnfinishedWrite)
        } else {
            None
        }
    }

    /// Returns whether the state is on the disk. If it is not, a message says why.
    fn write_state_now(&mut self) -> bool {
        let Some(saver) = &self.saver else {
            return false;
        };
        let outcome = saver.save_now(self.state(), PATIENCE);
        self.messages.retain(|old| *old != Message::StateWriteSlow);
        self.hear_from_saver();
        if outcome == StateWrite::TimedOut {
            self.report(Message::StateWriteSlow);
        }
        outcome == StateWrite::Done
    }

    /// Bring back is not trimmed here, since nobody would see the message.
    fn finish_file_work(&mut self) {
        self.file_queue.cancel_opening();
        self.keep_replaced_work();
        let deadline = Instant::now() + PATIENCE;
        loop {
            self.start_file_work();
            let time_left = deadline.saturating_duration_since(Instant::now());
            match self.file_queue.finish(time_left) {
                Some(outcome) => self.take_file_outcome(outcome),
                None => break,
            }
        }
        // A file that has not answered cannot be counted on.
        for Unconfirmed { content, .. } in std::mem::take(&mut self.unconfirmed) {
            self.tab_mut(content.cases.kind()).bring_back.keep(content);
        }
    }

    /// For a save or an export that failed, crashed or needs a name.
    pub(super) fn note_missed_write(&mut self) {
        self.seconds_since_missed_write = Some(0.0);
    }

    fn has_just_missed_write(&self) -> bool {
        self.seconds_since_missed_write
            .is_some_and(|seconds| seconds < SECONDS_TO_NOTICE)
    }

    fn has_only_copies(&self) -> bool {
        Kind::ALL.into_iter().any(|kind| {
            let tab = self.tab_of(kind);
            self.disk.is_only_copy(tab.content()) || !tab.kept().is_empty()
        })
    }
}
