//! Work in the background.

mod task;

use super::messages::Message;
use crate::cancel::Cancel;

pub(crate) use task::{
    Effort, Reporter, Stream, Task, Worker, WorkerFailure, panic_text, send_if_wanted,
};

/// How many parts of a job are done, and of how many.
pub type Progress = (usize, usize);

/// Work that the user has asked for. Each job is named by an `N`, shows its progress, can be
/// cancelled, and ends with a `T`.
pub struct Jobs<N, T> {
    /// Oldest first.
    running: Vec<Job<N, T>>,
}

struct Job<N, T> {
    name: N,
    progress: Progress,
    worker: Worker<Result<T, Message>, Progress>,
}

impl<N, T: Send + 'static> Jobs<N, T> {
    pub fn new() -> Self {
        Self {
            running: Vec::new(),
        }
    }

    pub fn start(
        &mut self,
        name: N,
        run: impl FnOnce(&Cancel, &Reporter<Progress>) -> Result<T, Message> + Send + 'static,
    ) {
        self.running.push(Job {
            name,
            progress: (0, 0),
            worker: Worker::start(|cancel, reporter| Ok(run(cancel, reporter))),
        });
    }

    pub fn names(&self) -> impl Iterator<Item = &N> {
        self.running.iter().map(|job| &job.name)
    }

    /// The job that was started last.
    pub fn latest(&self) -> Option<(&N, Progress)> {
        self.running.last().map(|job| (&job.name, job.progress))
    }

    pub fn cancel_latest(&mut self) {
        self.running.pop();
    }

    pub fn cancel(&mut self, is_unwanted: impl Fn(&N) -> bool) {
        self.running.retain(|job| !is_unwanted(&job.name));
    }

    /// Takes in the jobs' progress, and takes out those that have ended.
    pub fn collect(&mut self) -> Vec<(N, Result<T, Message>)> {
        let mut ended = Vec::new();
        for mut job in std::mem::take(&mut self.running) {
            if let Some(progress) = job.worker.progress().last() {
                job.progress = progress;
            }
            match job.worker.result() {
                Some(Ok(result)) => ended.push((job.name, result)),
                Some(Err(failure)) => ended.push((job.name, Err(Message::WorkerFailed(failure)))),
                None => self.running.push(job),
            }
        }
        ended
    }
}
