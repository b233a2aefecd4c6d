//! The Test mode: the program and its options, the simplest failure, and the verdict.

mod board;
mod cards;
mod failure;
mod judge;
mod options;
mod panel;
mod picture;
mod program_bar;
mod state;
mod table;
mod view;

pub(crate) use options::TestCommand;
pub(crate) use state::ProgramTest;
