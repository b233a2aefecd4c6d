//! Stopping long work early.
//!
//! Long work takes a [`Cancel`] and asks it now and then whether to go on. It returns its whole
//! result or [`Cancelled`]. Work that can also fail has an error with a `Cancelled` variant.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

/// The work was stopped before it had a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cancelled;

/// A flag that one thread sets to stop another's work. Its clones share the flag.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cancel {
    flag: Arc<AtomicBool>,
    #[cfg(test)]
    checks: Option<Arc<testing::Checks>>,
}

impl Cancel {
    pub fn cancel(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// An error means that the work should end now.
    pub fn check(&self) -> Result<(), Cancelled> {
        #[cfg(test)]
        self.count_check()?;
        if self.flag.load(Ordering::Relaxed) {
            return Err(Cancelled);
        }
        Ok(())
    }

    /// The flag itself, for a signal handler to set.
    pub fn flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.flag)
    }
}

/// Runs work that nobody can cancel. The work must only check the flag, and never set it.
pub(crate) fn to_the_end<T>(work: impl FnOnce(&Cancel) -> Result<T, Cancelled>) -> T {
    // One flag serves every call, since making one would show in the time of a 4×4 board.
    static NEVER_SET: LazyLock<Cancel> = LazyLock::new(Cancel::default);
    work(&NEVER_SET).expect("nothing sets this flag")
}

/// Tests measure work in checks, which are the same on every machine.
#[cfg(test)]
mod testing {
    use std::sync::atomic::AtomicUsize;

    use super::*;

    #[derive(Debug)]
    pub(super) struct Checks {
        made: AtomicUsize,
        failing: usize,
    }

    impl Cancel {
        /// Fails one check, counted from 1, and passes all the others. So work that ignores the
        /// failure runs to its end.
        pub fn at_check(failing: usize) -> Self {
            let made = AtomicUsize::new(0);
            Self {
                flag: Arc::default(),
                checks: Some(Arc::new(Checks { made, failing })),
            }
        }

        pub fn checks_made(&self) -> usize {
            self.checks.as_ref().unwrap().made.load(Ordering::Relaxed)
        }

        pub(super) fn count_check(&self) -> Result<(), Cancelled> {
            if let Some(checks) = &self.checks {
                let earlier = checks.made.fetch_add(1, Ordering::Relaxed);
                if earlier + 1 == checks.failing {
                    return Err(Cancelled);
                }
            }
            Ok(())
        }
    }
}
