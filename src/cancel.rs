//! Stopping long work early.
//!
//! A search takes something that implements [`Stop`] and asks it now and then whether to go on.
//! With a [`Cancel`] flag the search may end in `Err(Cancelled)`. With [`Never`] its error type
//! has no values, so the caller takes the answer with `let Ok(answer) = …`.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) trait Stop {
    /// What work returns instead of its result when it is stopped.
    type Reason;

    /// An error means that the work should end now.
    fn check(&self) -> Result<(), Self::Reason>;
}

/// For work that always runs to its end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Never;

impl Stop for Never {
    type Reason = Infallible;

    fn check(&self) -> Result<(), Infallible> {
        Ok(())
    }
}

/// The work was stopped before it had a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cancelled;

/// A flag that one thread sets to stop another's work. Its clones share the flag.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// The flag itself, for a signal handler to set.
    pub fn flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.0)
    }
}

impl Stop for Cancel {
    type Reason = Cancelled;

    fn check(&self) -> Result<(), Cancelled> {
        if self.0.load(Ordering::Relaxed) {
            return Err(Cancelled);
        }
        Ok(())
    }
}
