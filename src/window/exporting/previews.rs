//! What the dialogs for exporting show and remember.

use std::sync::Arc;

use super::order::{Export, Preview, WorksheetOrder};
use crate::window::messages::Message;
use crate::window::work::{Effort, Task, WorkerFailure};

pub struct Previews {
    latest: Task<Result<Arc<Preview>, Message>>,
    /// For new puzzles. It is another one after each preview.
    pub next_seed: u64,
    /// What the dialog for a worksheet was last set to.
    pub latest_worksheet: Option<WorksheetOrder>,
}

impl Previews {
    pub fn new(seed: u64) -> Self {
        Self {
            latest: Task::NotAsked,
            next_seed: seed,
            latest_worksheet: None,
        }
    }

    pub fn start(&mut self, export: Export) {
        if let Export::Worksheet(order) = &export {
            self.latest_worksheet = Some(order.clone());
        }
        self.next_seed = self.next_seed.wrapping_add(1);
        self.latest = Task::start(Effort::Unbounded, move |cancel| {
            Ok(export.preview(cancel).map(Arc::new))
        });
    }

    /// `None` while it is being made.
    pub fn latest(&self) -> Option<&Result<Arc<Preview>, Message>> {
        self.latest.get()
    }

    pub fn is_working(&self) -> bool {
        self.latest.is_running()
    }

    pub fn poll(&mut self) -> Result<(), WorkerFailure> {
        self.latest.poll()
    }
}
