//! The Test mode: the user's program, how to test it, and what the latest test found.
//!
//! None of it is in the saved state, and only [`TestCommand::Run`] starts a program.

mod failure;
mod options;
mod state;

pub(crate) use failure::ShownFailure;
pub(crate) use options::{Amount, TestCommand};
pub(crate) use state::{Findings, ProgramTest, TestState};
