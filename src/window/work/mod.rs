//! Work in the background.

mod jobs;
mod stream;
mod task;

pub(crate) use jobs::{Jobs, Progress};
pub(crate) use stream::Stream;
pub(crate) use task::{Effort, Reporter, Task, Worker, WorkerFailure, panic_text, send_if_wanted};
