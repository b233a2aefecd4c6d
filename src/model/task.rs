//! Work that may outlast a frame.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::cancel::Cancel;

/// How long a frame waits for each new task, so that what is nearly instant never flickers as "working".
pub(super) const PATIENCE: Duration = Duration::from_millis(3);

/// A thread that sends results. Dropping it cancels the work and discards whatever it still sends,
/// which is why a stale result cannot be shown.
#[derive(Debug)]
pub(super) struct Worker<T> {
    pub results: Receiver<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Worker<T> {
    pub fn spawn(work: impl FnOnce(&Cancel, &Sender<T>) + Send + 'static) -> Self {
        let ((sender, results), cancel) = (mpsc::channel(), Cancel::new());
        let flag = cancel.clone();
        thread::spawn(move || work(&flag, &sender));
        Self { results, cancel }
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// One value, pending or ready. The default is neither: nothing was asked.
#[derive(Debug)]
pub(super) struct Task<T> {
    worker: Option<Worker<T>>,
    value: Option<T>,
}

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self {
            worker: None,
            value: None,
        }
    }
}

impl<T: Send + 'static> Task<T> {
    /// Quick work is done at once, and other work on a thread.
    pub fn start(quick: bool, work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Self {
        if quick {
            return Self {
                worker: None,
                value: Some(work(&Cancel::NEVER)),
            };
        }
        let worker = Worker::spawn(|cancel, results| drop(results.send(work(cancel))));
        let mut task = Self {
            worker: Some(worker),
            value: None,
        };
        task.wait(PATIENCE);
        task
    }

    pub fn poll(&mut self) {
        self.wait(Duration::ZERO);
    }

    fn wait(&mut self, longest: Duration) {
        match self
            .worker
            .as_ref()
            .map(|worker| worker.results.recv_timeout(longest))
        {
            None | Some(Err(RecvTimeoutError::Timeout)) => {}
            Some(result) => {
                *self = Self {
                    worker: None,
                    value: result.ok(),
                }
            }
        }
    }

    pub fn is_running(&self) -> bool {
        self.worker.is_some()
    }

    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub fn take(&mut self) -> Option<T> {
        self.value.take()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_task_stops_its_work() {
        let (stopped, was_stopped) = mpsc::channel();
        let task = Task::start(false, move |cancel| {
            while !cancel.is_cancelled() {
                thread::yield_now();
            }
            stopped.send(()).unwrap();
        });
        assert!(task.is_running());
        drop(task);
        assert_eq!(was_stopped.recv(), Ok(()));
    }
}
