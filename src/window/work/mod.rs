//! Work in the background.

mod stream;
mod task;

pub(crate) use stream::Stream;
pub(crate) use task::{Effort, Reporter, Task, Worker, WorkerFailure, panic_text, send_if_wanted};
