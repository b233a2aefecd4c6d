//! The whole application state: two tabs and what they share.
//!
//! [`Session`] is one type, with a file for each of its jobs.

mod background;
mod checking;
mod closing;
mod commands;
mod export_answers;
mod file_queue;
mod file_reading;
mod file_writing;
mod generating;
mod job;
mod keeping;
mod opening;
mod pasted_path;
mod pictures;
mod remedies;
mod saving;
mod state;
mod test_mode;
#[cfg(test)]
mod tests;

pub(crate) use state::Session;
