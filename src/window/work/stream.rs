//! A worker that sends many results, one for each case that it gets through.

use super::task::{Worker, WorkerFailure};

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
