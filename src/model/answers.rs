//! Each case's answer, pending or ready, for the list of cases.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::Puzzle;
use super::document::{Content, Effect};
use super::task::{PATIENCE, Worker};
use crate::puzzles::Answer;

#[derive(Debug)]
pub(crate) struct Answers {
    list: Vec<Option<Answer>>,
    pending: usize,
    /// The cases known to be impossible, in order.
    impossible: Vec<usize>,
    /// Whether `list` has changed since `impossible` was made from it.
    changed: bool,
    sweep: Option<Worker<(usize, Answer)>>,
    /// The first case in view. The sweep jumps there whenever it moves.
    in_view: Arc<AtomicUsize>,
}

impl Answers {
    pub(super) fn new(cases: usize) -> Self {
        let in_view = Arc::default();
        Self {
            list: vec![None; cases],
            pending: cases,
            impossible: Vec::new(),
            changed: true,
            sweep: None,
            in_view,
        }
    }

    pub fn get(&self, index: usize) -> Option<Answer> {
        self.list.get(index).copied().flatten()
    }

    pub fn pending(&self) -> usize {
        self.pending
    }

    pub fn impossible(&self) -> &[usize] {
        &self.impossible
    }

    pub(super) fn list(&self) -> &[Option<Answer>] {
        &self.list
    }

    pub(super) fn look_at(&self, index: usize) {
        self.in_view.store(index, Ordering::Relaxed);
    }

    /// The sweep passes over the selected case, so it starts again if that is left unanswered.
    pub(super) fn leave(&mut self, selected: usize) {
        if self.get(selected).is_none() {
            self.sweep = None;
        }
    }

    pub(super) fn outdate(&mut self, effect: Effect, cases: usize) {
        match effect {
            Effect::Changed(index) => self.list[index] = None,
            Effect::Inserted(index) => self.list.insert(index, None),
            Effect::Removed(index) => drop(self.list.remove(index)),
            Effect::All => self.list = vec![None; cases],
        }
        self.pending = self.list.iter().filter(|answer| answer.is_none()).count();
        (self.sweep, self.changed) = (None, true);
    }

    /// Collects new answers and keeps the sweep going; says whether any came. The selected case's
    /// answer is passed in, since its study works it out anyway.
    pub(super) fn update<P: Puzzle>(
        &mut self,
        content: &Content<P>,
        selected: Option<Answer>,
    ) -> bool {
        if let Some(answer) = selected {
            self.set(content.selected(), answer);
        }
        let mut patience = Duration::ZERO;
        if self.sweep.is_none()
            && self.pending > usize::from(self.get(content.selected()).is_none())
        {
            (self.sweep, patience) = (Some(self.start_sweep(content.clone())), PATIENCE);
        }
        let deadline = Instant::now() + patience;
        while let Some(sweep) = &self.sweep {
            match sweep
                .results
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            {
                Ok((index, answer)) => self.set(index, answer),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => self.sweep = None,
            }
        }
        if self.changed {
            self.impossible = (0..self.list.len())
                .filter(|&index| self.list[index] == Some(Answer::Impossible))
                .collect();
        }
        std::mem::take(&mut self.changed)
    }

    fn set(&mut self, index: usize, answer: Answer) {
        if self.list[index].replace(answer).is_none() {
            (self.pending, self.changed) = (self.pending - 1, true);
        }
    }

    fn start_sweep<P: Puzzle>(&self, content: Content<P>) -> Worker<(usize, Answer)> {
        let mut wanted: Vec<bool> = self.list.iter().map(Option::is_none).collect();
        wanted[content.selected()] = false;
        let in_view = Arc::clone(&self.in_view);
        Worker::spawn(move |cancel, results| {
            let (mut seen, mut from) = (0, 0);
            loop {
                let first = in_view.load(Ordering::Relaxed).min(wanted.len());
                if first != seen {
                    (seen, from) = (first, first);
                }
                let Some(index) = (from..wanted.len())
                    .chain(0..from)
                    .find(|&index| wanted[index])
                else {
                    return;
                };
                (wanted[index], from) = (false, index);
                if results
                    .send((
                        index,
                        content.boards()[index].case(content.rules).answer(cancel),
                    ))
                    .is_err()
                {
                    return;
                }
            }
        })
    }
}
