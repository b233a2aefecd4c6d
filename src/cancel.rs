//! A flag that tells long work to give up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Cancelled work returns early with a meaningless result, so only cancel what nobody will read.
#[derive(Clone, Debug)]
pub(crate) struct Cancel(Option<Arc<AtomicBool>>);

impl Cancel {
    /// For work that always runs to its end.
    pub const NEVER: Self = Self(None);

    pub fn new() -> Self {
        Self(Some(Arc::default()))
    }

    pub fn cancel(&self) {
        if let Some(flag) = &self.0 {
            flag.store(true, Ordering::Relaxed);
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.0
            .as_ref()
            .is_some_and(|flag| flag.load(Ordering::Relaxed))
    }
}
