//! Work that may outlast a frame.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::cancel::{Cancel, Cancelled};
use crate::language::Language;

/// Why work in the background has no result. Either cause is a fault of the program or the system,
/// never of the user's input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WorkerFailure {
    /// The system gave no thread, for this reason.
    NotStarted(String),
    /// The work panicked, with this text if it had one.
    Crashed(Option<String>),
}

impl WorkerFailure {
    fn from_panic(payload: &(dyn Any + Send)) -> Self {
        Self::Crashed(panic_text(payload))
    }
}

/// The message of a panic, if it has one.
pub(crate) fn panic_text(payload: &(dyn Any + Send)) -> Option<String> {
    if let Some(text) = payload.downcast_ref::<&str>() {
        return Some((*text).to_owned());
    }
    payload.downcast_ref::<String>().cloned()
}

/// The worker's end of the stream of progress.
pub(crate) struct Reporter<P>(Sender<P>);

impl<P> Reporter<P> {
    /// Fails once the worker has been dropped, which is how it is cancelled.
    pub fn report(&self, progress: P) -> Result<(), Cancelled> {
        self.0.send(progress).map_err(|_| Cancelled)
    }

    /// For a callback that cannot return an error. The work stops when it next checks `cancel`.
    pub fn report_or_cancel(&self, progress: P, cancel: &Cancel) {
        if self.report(progress).is_err() {
            cancel.cancel();
        }
    }
}

/// A thread that streams progress of type `P` and ends with a `T`.
///
/// Dropping it cancels the work and closes both channels, so a stale result has nowhere to arrive.
#[derive(Debug)]
pub(crate) struct Worker<T, P = ()> {
    progress: Receiver<P>,
    result: Receiver<Result<T, WorkerFailure>>,
    cancel: Cancel,
}

impl<T: Send + 'static, P: Send + 'static> Worker<T, P> {
    /// Returns at once. The work has the language of the thread that starts it.
    pub fn start(
        work: impl FnOnce(&Cancel, &Reporter<P>) -> Result<T, Cancelled> + Send + 'static,
    ) -> Self {
        let (progress_sender, progress) = mpsc::channel();
        let (result_sender, result) = mpsc::channel();
        let cancel = Cancel::default();

        let flag = cancel.clone();
        let sender = result_sender.clone();
        let language = Language::current();
        let started = thread::Builder::new().spawn(move || {
            language.make_current();
            let reporter = Reporter(progress_sender);
            match panic::catch_unwind(AssertUnwindSafe(|| work(&flag, &reporter))) {
                Ok(Ok(value)) => send_if_wanted(&sender, Ok(value)),
                Ok(Err(Cancelled)) => {}
                Err(payload) => send_if_wanted(&sender, Err(WorkerFailure::from_panic(&*payload))),
            }
        });
        if let Err(error) = started {
            let failure = WorkerFailure::NotStarted(error.to_string());
            send_if_wanted(&result_sender, Err(failure));
        }
        Self {
            progress,
            result,
            cancel,
        }
    }

    /// What has been reported since the last call. Once [`Self::result`] has come, this holds all
    /// the rest.
    pub fn progress(&self) -> impl Iterator<Item = P> {
        self.progress.try_iter()
    }

    /// Asks the work to stop, but keeps the channels open, so that its end can be awaited.
    pub fn ask_to_stop(&self) {
        self.cancel.cancel();
    }

    /// `None` while the work goes on.
    pub fn result(&self) -> Option<Result<T, WorkerFailure>> {
        self.result_within(Duration::ZERO)
    }

    pub fn result_within(&self, patience: Duration) -> Option<Result<T, WorkerFailure>> {
        match self.result.recv_timeout(patience) {
            Ok(result) => Some(result),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(WorkerFailure::Crashed(None))),
        }
    }
}

impl<T, P> Drop for Worker<T, P> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// Sending fails only when the receiver has been dropped, and then nobody wants the value.
pub(crate) fn send_if_wanted<T>(sender: &Sender<T>, value: T) {
    drop(sender.send(value));
}

/// One value that is asked for now and may come later.
#[derive(Debug)]
pub(crate) enum Task<T> {
    NotAsked,
    Running(Worker<T>),
    Done(T),
    /// It has failed, and [`Self::poll`] has yet to say so.
    JustFailed(WorkerFailure),
    Failed,
}

/// Where a task's work is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    /// It takes far less than a frame, so it is done at once and never shows as pending.
    Slight,
    /// It has no such bound, so it gets a thread.
    Unbounded,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(
        effort: Effort,
        work: impl FnOnce(&Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) -> Self {
        match effort {
            Effort::Unbounded => Self::Running(Worker::start(|cancel, _| work(cancel))),
            Effort::Slight => {
                match panic::catch_unwind(AssertUnwindSafe(|| work(&Cancel::default()))) {
                    Ok(Ok(value)) => Self::Done(value),
                    Ok(Err(Cancelled)) => Self::NotAsked,
                    Err(payload) => Self::JustFailed(WorkerFailure::from_panic(&*payload)),
                }
            }
        }
    }

    /// Takes in the result if it has come. A failure is returned once.
    pub fn poll(&mut self) -> Result<(), WorkerFailure> {
        let result = match self {
            Self::Running(worker) => worker.result(),
            Self::JustFailed(failure) => Some(Err(failure.clone())),
            Self::NotAsked | Self::Done(_) | Self::Failed => None,
        };
        match result {
            None => Ok(()),
            Some(Ok(value)) => {
                *self = Self::Done(value);
                Ok(())
            }
            Some(Err(failure)) => {
                *self = Self::Failed;
                Err(failure)
            }
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running(_))
    }

    pub fn has_failed(&self) -> bool {
        matches!(self, Self::JustFailed(_) | Self::Failed)
    }

    pub fn get(&self) -> Option<&T> {
        match self {
            Self::Done(value) => Some(value),
            _ => None,
        }
    }
}

/// A worker that sends many results, one for each case that it gets through.
#[derive(Debug, Default)]
pub(crate) enum Stream<T> {
    #[default]
    Idle,
    Running(Worker<(), T>),
    /// The same work is not started again, since it would only fail again.
    Failed,
}

impl<T: Send + 'static> Stream<T> {
    pub fn is_idle(&self) -> bool {
        matches!(self, Self::Idle)
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running(_))
    }

    /// Adds what has come since the last call to `results`, even if the work has failed since.
    /// A failure is returned once.
    pub fn poll(&mut self, results: &mut impl Extend<T>) -> Result<(), WorkerFailure> {
        let Self::Running(worker) = self else {
            return Ok(());
        };
        // The ending is looked at first, so that no result can come after the last collection.
        let ending = worker.result();
        results.extend(worker.progress());
        match ending {
            None => {}
            Some(Ok(())) => *self = Self::Idle,
            Some(Err(failure)) => {
                *self = Self::Failed;
                return Err(failure);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FOR_EVER: Duration = Duration::from_secs(600);

    #[test]
    fn a_task_is_pending_until_its_work_ends() {
        let (release, released) = mpsc::channel();
        let mut task = Task::start(Effort::Unbounded, move |_| Ok(released.recv().unwrap()));
        assert_eq!(task.poll(), Ok(()));
        assert!(task.is_running());
        assert_eq!(task.get(), None);

        release.send(7).unwrap();
        while task.is_running() {
            task.poll().unwrap();
        }
        assert_eq!(task.get(), Some(&7));
    }

    #[test]
    fn dropping_a_task_stops_its_work() {
        let (stopped, was_stopped) = mpsc::channel();
        let task = Task::start(Effort::Unbounded, move |cancel| {
            while cancel.check().is_ok() {
                thread::yield_now();
            }
            stopped.send(()).unwrap();
            Ok(())
        });
        drop(task);
        assert_eq!(was_stopped.recv(), Ok(()));
    }

    #[test]
    fn a_panic_is_reported_once_and_ends_the_task() {
        let mut task: Task<()> = Task::start(Effort::Unbounded, |_| panic!("planted"));
        let mut polled = Ok(());
        while task.is_running() {
            polled = task.poll();
        }
        assert_eq!(polled, Err(WorkerFailure::Crashed(Some("planted".into()))));
        assert!(task.has_failed());
        assert_eq!(task.poll(), Ok(()));
    }

    #[test]
    fn progress_is_streamed_in_order_before_the_result() {
        let worker = Worker::start(|_, reporter| {
            reporter.report(1)?;
            reporter.report(2)?;
            Ok("done")
        });
        assert_eq!(worker.result_within(FOR_EVER), Some(Ok("done")));
        assert_eq!(worker.progress().collect::<Vec<_>>(), [1, 2]);
    }

    #[test]
    fn a_panic_in_slight_work_is_reported_once_too() {
        let mut task: Task<()> = Task::start(Effort::Slight, |_| panic!("planted"));
        assert!(task.has_failed());
        assert_eq!(
            task.poll(),
            Err(WorkerFailure::Crashed(Some("planted".into())))
        );
        assert_eq!(task.poll(), Ok(()));
    }
}
